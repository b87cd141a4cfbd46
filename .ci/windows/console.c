// Stands in for the parts of Windows' console that Wine 8 lacks. Keys still go through Wine's.
//
// Usage: console.exe "COMMAND LINE"
// What the command draws is copied to the file `screen`, since Wine's console garbles escape codes.
// A number in the file `control` is sent to the command as a console control event.
#include <stdio.h>
#include <windows.h>

// Rust takes a pipe with such a name for a terminal.
#define PIPE_NAME "\\\\.\\pipe\\msys-0-pty0-to-master"

static PROCESS_INFORMATION game;

// As Windows does it: the handlers run on a new thread, and a closing ends when they return.
static void send_control_event(DWORD event) {
    void *routine = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    HANDLE thread =
        CreateRemoteThread(game.hProcess, NULL, 0, routine, (void *)(DWORD_PTR)event, 0, NULL);
    if (event == CTRL_CLOSE_EVENT) {
        WaitForSingleObject(thread, 5000);
        TerminateProcess(game.hProcess, STATUS_CONTROL_C_EXIT);
    }
}

static DWORD WINAPI watch_control_file(void *unused) {
    FILE *file;
    DWORD event;
    while (!(file = fopen("control", "r"))) Sleep(50);
    if (fscanf(file, "%lu", &event) == 1) send_control_event(event);
    return 0;
}

// Wine sends Ctrl-C to every process on the console, and this one must outlive the command.
static BOOL WINAPI ignore_control_event(DWORD event) {
    return TRUE;
}

int main(int count, char **arguments) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE pipe = CreateNamedPipeA(PIPE_NAME, PIPE_ACCESS_INBOUND, 0, 1, 0, 1 << 16, 0, NULL);
    HANDLE output = CreateFileA(PIPE_NAME, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
                                OPEN_EXISTING, 0, NULL);
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input, .hStdOutput = output, .hStdError = output};
    DWORD mode_before, mode_after, length, status;
    GetConsoleMode(input, &mode_before);
    SetConsoleCtrlHandler(ignore_control_event, TRUE);
    if (count != 2 || !CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "cannot start the command: error %lu\n", GetLastError());
        return 1;
    }
    CloseHandle(output);
    CreateThread(NULL, 0, watch_control_file, NULL, 0, NULL);

    FILE *screen = fopen("screen", "ab");
    char bytes[4096];
    while (ReadFile(pipe, bytes, sizeof bytes, &length, NULL)) {
        fwrite(bytes, 1, length, screen);
        fflush(screen);
    }
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    GetConsoleMode(input, &mode_after);
    if (mode_after == mode_before) {
        fprintf(screen, "\nExit status %lu.\n", status);
    } else {
        fprintf(screen, "\nThe console's mode was not restored.\n");
    }
    return 0;
}

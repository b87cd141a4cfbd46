//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::layout::Size;

/// Shared with the panic hook, so that the terminal is given back exactly once.
static IS_OURS: AtomicBool = AtomicBool::new(false);

/// The terminal is the game's from [`Guard::enter`] until [`Guard::leave`], a drop or a panic.
pub struct Guard {
    has_pointer: bool,
}

impl Guard {
    pub fn new() -> Self {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the game cannot go on without its screen.
            std::process::exit(101);
        }));
        Self { has_pointer: false }
    }

    pub fn enter(&mut self) -> io::Result<()> {
        // This switches on virtual-terminal mode, without which escape codes show as text.
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("this console does not take escape codes"));
        }
        // After a SIGSTOP the shell has changed the modes, while crossterm thinks they are raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        if !IS_OURS.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        self.has_pointer = false;
        // With no wrapping, a character in the last cell cannot scroll the screen.
        execute!(
            io::stdout(),
            Hide,
            DisableLineWrap,
            Print(wheel_as_arrows(false)),
            EnableBracketedPaste
        )
    }

    pub fn leave(&mut self) {
        restore();
    }

    pub fn size(&self) -> Size {
        // A window can claim any size, and each cell costs memory.
        const MAX_SIDE: u16 = 1000;
        let (width, height) = terminal::size().unwrap_or_default();
        Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))
    }

    pub fn set_pointer(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.has_pointer, is_on) != is_on {
            let _ = report_pointer(is_on);
        }
    }

    /// Not every terminal allows this, and none says whether it did.
    pub fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Draws a glyph in the first cell and asks where that left the cursor.
    pub fn measure_glyph(&self) {
        let _ = execute!(io::stdout(), MoveTo(0, 0), Print("●\x1b[6n"));
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Most terminals turn the wheel into arrows on the alternate screen, and those would spend moves.
fn wheel_as_arrows(is_on: bool) -> String {
    let code = format!("\x1b[?1007{}", if is_on { 'h' } else { 'l' });
    // GNU screen drops this code, unless it is wrapped for the terminal outside.
    if std::env::var_os("STY").is_some() { format!("{code}\x1bP{code}\x1b\\") } else { code }
}

/// Clicks, drags and the wheel. crossterm would ask for every motion too, which wakes an idle game.
#[cfg(unix)]
fn report_pointer(is_on: bool) -> io::Result<()> {
    let switch = if is_on { 'h' } else { 'l' };
    write!(io::stdout(), "\x1b[?1000{switch}\x1b[?1002{switch}\x1b[?1006{switch}")?;
    io::stdout().flush()
}

#[cfg(not(unix))]
fn report_pointer(is_on: bool) -> io::Result<()> {
    match is_on {
        true => execute!(io::stdout(), crossterm::event::EnableMouseCapture)?,
        false => execute!(io::stdout(), crossterm::event::DisableMouseCapture)?,
    }
    io::stdout().flush()
}

/// Errors are ignored: the terminal may be gone, and printing about that would abort.
fn restore() {
    if IS_OURS.swap(false, Ordering::SeqCst) {
        let _ = report_pointer(false);
        // The clearing is for terminals that have no second screen to leave.
        let _ = execute!(io::stdout(), ResetColor, Clear(ClearType::All), MoveTo(0, 0));
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = execute!(io::stdout(), Print(wheel_as_arrows(true)), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;

    use super::*;

    const IN_CHILD: &str = "MOUSEHOLE_TEST_PANIC";

    /// The game has no way to panic on request, so this test runs itself again in a terminal.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os(IN_CHILD).is_some() {
            let mut guard = Guard::new();
            guard.enter().unwrap();
            guard.set_pointer(true);
            panic!("on purpose");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let modes = || format!("{:?}", rustix::termios::tcgetattr(&pts).unwrap());
        let modes_before = modes();
        let mut command = pty_process::blocking::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_gives_the_terminal_back", "--nocapture"])
            .envs([(IN_CHILD, "1"), ("RUST_BACKTRACE", "0")]);
        assert_eq!(command.spawn_borrowed(&pts).unwrap().wait().unwrap().code(), Some(101));
        assert_eq!(modes(), modes_before);

        drop((command, pts));
        let mut output = Vec::new();
        let _ = pty.read_to_end(&mut output);
        let output = String::from_utf8(output).unwrap();
        let order =
            ["\x1b[?1049h", "\x1b[?1000h", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h", "on purpose"]
                .map(|part| output.find(part).unwrap());
        assert!(order.is_sorted(), "{output:?}");
    }
}

//! The `mousehole` program.

fn main() -> std::process::ExitCode {
    mousehole::main()
}

//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::layout::Size;

use super::app::App;
use super::look::Look;
use super::painter::Painter;

/// Shared with the panic hook, so that the terminal is given back exactly once.
static IS_OURS: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    painter: Painter,
}

impl Terminal {
    pub fn open(look: Look) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the game cannot go on without its screen.
            std::process::exit(101);
        }));
        let mut terminal = Self { painter: Painter::new(look.colours) };
        terminal.enter()?;
        Ok(terminal)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        // After a SIGSTOP the shell has changed the modes, while crossterm thinks they are raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        if !IS_OURS.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        // Older Windows consoles have no bracketed paste, and play well enough without it.
        let _ = execute!(io::stdout(), Hide, EnableBracketedPaste);
        Ok(())
    }

    pub fn leave(&mut self) {
        restore();
    }

    pub fn is_ours(&self) -> bool {
        IS_OURS.load(Ordering::SeqCst)
    }

    pub fn size(&self) -> Size {
        // A window can claim any size, and each cell costs memory.
        const MAX_SIDE: u16 = 1000;
        let (width, height) = terminal::size().unwrap_or_default();
        Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))
    }

    /// Makes the next frame paint every cell.
    pub fn forget_screen(&mut self) {
        self.painter.forget();
    }

    /// Sends what changed since the last frame, in one write.
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        if !self.is_ours() {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.painter.paint(app).as_bytes())?;
        stdout.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: the terminal may be gone, and printing about that would abort.
fn restore() {
    if IS_OURS.swap(false, Ordering::SeqCst) {
        // The clearing is for terminals that have no second screen to leave.
        let _ = execute!(
            io::stdout(),
            ResetColor,
            Clear(ClearType::All),
            MoveTo(0, 0),
            LeaveAlternateScreen,
            Show
        );
        let _ = execute!(io::stdout(), DisableBracketedPaste);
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
            let _terminal = Terminal::open(Look::detect(|_| None)).unwrap();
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
        let order = ["\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h", "on purpose"]
            .map(|part| output.find(part).unwrap());
        assert!(order.is_sorted(), "{output:?}");
    }
}

//! Sets the terminal's modes for the game, and restores them however it exits.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::layout::Size;

use super::environment::Environment;
use super::kitty;
use super::output::Output;

/// Shared with the panic hook, so that the terminal is restored exactly once.
static IS_ACTIVE: AtomicBool = AtomicBool::new(false);
static HAS_SAVED_WHEEL_MODE: AtomicBool = AtomicBool::new(false);

/// The Windows console turns what a terminal sends back into key presses, so nothing is asked of it.
const READS_ESCAPE_CODES: bool = cfg!(unix);

// In mode 1007 the wheel sends arrows on the alternate screen, and those would spend moves.
const SAVE_WHEEL_MODE: &str = "\x1b[?1007s";
const DISABLE_WHEEL_MODE: &str = "\x1b[?1007l";
/// Sets the mode first, since that is the default of the terminals that cannot restore one.
const RESTORE_WHEEL_MODE: &str = "\x1b[?1007h\x1b[?1007r";

/// The game's modes hold from [`Guard::enter`] until [`Guard::leave`], a drop or a panic.
pub struct Guard {
    /// `None` until the terminal has been told.
    has_pointer: Option<bool>,
    /// Whether the terminal has ever reported a size. A serial console never does.
    reports_size: bool,
}

impl Guard {
    pub fn new() -> Self {
        let default_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            default_hook(panic);
            // Whichever thread it was, the game cannot go on without its screen.
            std::process::exit(101);
        }));
        Self { has_pointer: None, reports_size: false }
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
        if !IS_ACTIVE.swap(true, Ordering::SeqCst) {
            execute!(Output, EnterAlternateScreen)?;
        }
        self.has_pointer = None;
        // With no wrapping, a character in the last cell cannot scroll the screen.
        execute!(Output, Hide, DisableLineWrap)?;
        if READS_ESCAPE_CODES {
            execute!(Output, EnableBracketedPaste)?;
        }
        Ok(())
    }

    pub fn leave(&mut self) {
        restore();
    }

    pub fn size(&mut self) -> Size {
        // A window can claim any size, and each cell costs memory.
        const MAX_SIDE: u16 = 1000;
        let (mut width, mut height) = terminal::size().unwrap_or_default();
        self.reports_size |= width > 0 && height > 0;
        if !self.reports_size {
            width = side_from_variable("COLUMNS").unwrap_or(80);
            height = side_from_variable("LINES").unwrap_or(24);
        }
        Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))
    }

    /// A cell's size in pixels, if the terminal gives one.
    pub fn cell_size(&self) -> Option<Size> {
        let window = terminal::window_size().ok()?;
        let width = window.width.checked_div(window.columns)?;
        let height = window.height.checked_div(window.rows)?;
        (width > 0 && height > 0).then_some(Size { width, height })
    }

    pub fn set_pointer(&mut self, is_on: bool) {
        let was_on = self.has_pointer.replace(is_on);
        if was_on.unwrap_or(false) != is_on {
            let _ = set_pointer_reporting(is_on);
        }
        // While the pointer is reported the wheel sends no arrows, so its mode is left alone.
        if !is_on && was_on != Some(false) {
            let _ = disable_wheel_mode();
        }
    }

    /// Draws a glyph in the first cell and asks where that left the cursor.
    pub fn measure_glyph(&self) {
        if READS_ESCAPE_CODES {
            let _ = execute!(Output, MoveTo(0, 0), Print("●\x1b[6n"));
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn side_from_variable(name: &str) -> Option<u16> {
    std::env::var(name).ok()?.parse().ok().filter(|&cells| cells > 0)
}

fn disable_wheel_mode() -> io::Result<()> {
    if !HAS_SAVED_WHEEL_MODE.swap(true, Ordering::SeqCst) {
        execute!(Output, wheel_code(SAVE_WHEEL_MODE))?;
    }
    execute!(Output, wheel_code(DISABLE_WHEEL_MODE))
}

/// GNU screen does not know the wheel mode, so its codes go to the terminal outside.
fn wheel_code(code: &str) -> Print<String> {
    Print(Environment::read(|name| std::env::var(name).ok()).pass_through(code))
}

/// Clicks, drags and the wheel. crossterm would ask for every motion too, which wakes an idle game.
#[cfg(unix)]
fn set_pointer_reporting(is_on: bool) -> io::Result<()> {
    let switch = if is_on { 'h' } else { 'l' };
    write!(Output, "\x1b[?1000{switch}\x1b[?1002{switch}\x1b[?1006{switch}")?;
    Output.flush()
}

#[cfg(not(unix))]
fn set_pointer_reporting(is_on: bool) -> io::Result<()> {
    match is_on {
        true => execute!(Output, crossterm::event::EnableMouseCapture)?,
        false => execute!(Output, crossterm::event::DisableMouseCapture)?,
    }
    Output.flush()
}

/// Errors are ignored: the terminal may be gone, and printing about that would abort.
fn restore() {
    if IS_ACTIVE.swap(false, Ordering::SeqCst) {
        let _ = kitty::remove_all(&mut Output);
        let _ = set_pointer_reporting(false);
        if HAS_SAVED_WHEEL_MODE.swap(false, Ordering::SeqCst) {
            let _ = execute!(Output, wheel_code(RESTORE_WHEEL_MODE));
        }
        let _ = execute!(Output, DisableBracketedPaste);
        // The clearing is for terminals that have no alternate screen.
        let _ = execute!(Output, ResetColor, Clear(ClearType::All), MoveTo(0, 0));
        let _ = execute!(Output, EnableLineWrap, LeaveAlternateScreen, Show);
        // In the background the shell has set its own modes, and changing them would stop the game.
        #[cfg(unix)]
        if super::unix::signals::is_in_background() == Some(true) {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::Read;

    use ratatui::layout::Rect;

    use super::*;
    use crate::content::sprites::Sprite;
    use crate::tui::sprite_layer::PlacedSprite;

    const IN_CHILD: &str = "MOUSEHOLE_TEST_PANIC";

    /// The game has no way to panic on request, so this test runs itself again in a terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os(IN_CHILD).is_some() {
            let mut guard = Guard::new();
            guard.enter().unwrap();
            guard.set_pointer(true);
            let (mut kitty, tile) = (kitty::Kitty::default(), Rect::new(0, 0, 6, 2));
            let cat = PlacedSprite { sprite: Sprite::Awake, tile, visible: tile };
            kitty.reset(Size::new(10, 20), &mut Output).unwrap();
            kitty.show(vec![cat], &mut Output).unwrap();
            panic!("on purpose");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let modes = || format!("{:?}", rustix::termios::tcgetattr(&pts).unwrap());
        let modes_before = modes();
        let mut command = pty_process::blocking::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_restores_the_terminal", "--nocapture"])
            .envs([(IN_CHILD, "1"), ("RUST_BACKTRACE", "0")]);
        assert_eq!(command.spawn_borrowed(&pts).unwrap().wait().unwrap().code(), Some(101));
        assert_eq!(modes(), modes_before);

        drop((command, pts));
        let mut output = Vec::new();
        let _ = pty.read_to_end(&mut output);
        let output = String::from_utf8(output).unwrap();
        let order = [
            "\x1b[?1049h",
            "\x1b[?1000h",
            "_Ga=p",
            "_Ga=d,d=A",
            "\x1b[?1000l",
            "\x1b[?1049l",
            "\x1b[?25h",
            "on purpose",
        ]
        .map(|part| output.find(part).unwrap());
        assert!(order.is_sorted(), "{output:?}");
    }
}

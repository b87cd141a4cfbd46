//! Copies text, and reports only what is known of the result.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

use super::environment::Environment;
use super::output::Output;
use crate::platform::ansi::event::Waker;

const NO_CLIPBOARD: &str = "This terminal has no clipboard.";
const UNCONFIRMED: &str = "Sent to the clipboard, if this terminal allows it.";
const IN_TMUX_BUFFER: &str = "Copied to tmux's paste buffer.";

pub struct Clipboard {
    sender: Sender<&'static str>,
    notices: Receiver<&'static str>,
    waker: Waker,
}

impl Clipboard {
    /// `waker` is called whenever there is a new notice.
    pub fn new(waker: Waker) -> Self {
        let (sender, notices) = mpsc::channel();
        Self { sender, notices, waker }
    }

    pub fn copy(&self, text: String) {
        let (sender, wake) = (self.sender.clone(), self.waker.clone());
        let notify = move |notice| {
            let _ = sender.send(notice);
            wake();
        };
        // Older consoles have no escape code for it.
        #[cfg(windows)]
        if clipboard_win::set_clipboard_string(&text.replace('\n', "\r\n")).is_ok() {
            return notify("Copied.");
        }
        let environment = Environment::read(|name| std::env::var(name).ok());
        if environment.is_console() {
            return notify(NO_CLIPBOARD);
        }
        // A terminal that cannot be written to ends the game at the next frame.
        let _ = crossterm::execute!(Output, crossterm::style::Print(osc_52(&text, &environment)));
        notify(UNCONFIRMED);
        if environment.is_in_tmux {
            // Never joined, since tmux may never answer.
            thread::spawn(move || {
                if load_tmux_buffer(&text).is_ok_and(|has_loaded| has_loaded) {
                    notify(IN_TMUX_BUFFER);
                }
            });
        }
    }

    pub fn take_notices(&self) -> impl Iterator<Item = String> {
        self.notices.try_iter().map(str::to_owned)
    }
}

/// The escape code that asks a terminal to copy. No terminal says whether it did.
fn osc_52(text: &str, environment: &Environment) -> String {
    let mut code = String::new();
    let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut code);
    if environment.is_in_screen {
        // The usual terminator would end GNU screen's wrapper instead.
        code = code.replace("\x1b\\", "\x07");
    }
    environment.pass_through(&code)
}

/// By default tmux ignores OSC 52 from a program, but `-w` makes it send its own to the terminal.
fn load_tmux_buffer(text: &str) -> io::Result<bool> {
    let mut tmux = Command::new("tmux")
        .args(["load-buffer", "-w", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let is_written = tmux.stdin.take().is_some_and(|mut pipe| write!(pipe, "{text}").is_ok());
    Ok(tmux.wait()?.success() && is_written)
}

//! Waits for the console, control events and other threads, all through one channel.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm_winapi::{Console, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent};
use ratatui::layout::Position;

use super::keys::{KeyDecoder, KeyRecord, PASTE};
use super::{control, paste};
use crate::platform::ansi::event::{Event, Waker};
use crate::rules::grid::Direction;
use crate::tui::event::{Key, Pointer};

/// The channel carries `None` for a wake-up.
pub struct Events {
    sender: Sender<Option<Event>>,
    receiver: Receiver<Option<Event>>,
}

impl Events {
    pub fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let (control_sender, input_sender) = (sender.clone(), sender.clone());
        control::catch(move || drop(control_sender.send(Some(Event::Quit))))?;

        // Neither thread is joined, since a read may never return. The second tells pastes from
        // typing by time, which the loop cannot do while it draws.
        let console = Console::from(Handle::current_in_handle()?);
        let (console_sender, console_events) = mpsc::channel();
        thread::spawn(move || read_console(&console, &console_sender));
        thread::spawn(move || {
            for first in &console_events {
                for event in paste::read_burst(first, |gap| console_events.recv_timeout(gap).ok()) {
                    let _ = input_sender.send(with_clipboard(event));
                }
            }
            // The console has gone.
            input_sender.send(Some(Event::Quit))
        });
        Ok(Self { sender, receiver })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(None)))
    }

    /// Waits at most `timeout` for events. It may return early with none.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(self.receiver.try_iter()).flatten().collect()
    }

    /// There are no background jobs here.
    pub fn wait_for_foreground(&mut self) -> bool {
        true
    }
}

/// A request to paste becomes the clipboard's text, or nothing if it holds none.
fn with_clipboard(event: Event) -> Option<Event> {
    if event != Event::Key(PASTE) {
        return Some(event);
    }
    let text = clipboard_win::get_clipboard_string().ok()?;
    Some(Event::Key(Key::Paste(text)))
}

fn read_console(console: &Console, sender: &Sender<Event>) {
    let mut decoder = KeyDecoder::default();
    while let Ok(record) = console.read_single_input_event() {
        let event = match record {
            InputRecord::KeyEvent(key) => decoder.decode(key_record(&key)).map(Event::Key),
            InputRecord::MouseEvent(mouse) if is_right_click(mouse) => Some(Event::Key(PASTE)),
            InputRecord::MouseEvent(mouse) => pointer(mouse).map(Event::Pointer),
            InputRecord::WindowBufferSizeEvent(_) => Some(Event::Resize),
            InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_) => None,
        };
        if let Some(event) = event {
            let _ = sender.send(event);
        }
    }
}

fn key_record(key: &KeyEventRecord) -> KeyRecord {
    const EITHER_ALT_PRESSED: u32 = 0b0011;
    const EITHER_CTRL_PRESSED: u32 = 0b1100;
    const SHIFT_PRESSED: u32 = 0b1_0000;
    KeyRecord {
        is_down: key.key_down,
        has_alt: key.control_key_state.has_state(EITHER_ALT_PRESSED),
        has_ctrl: key.control_key_state.has_state(EITHER_CTRL_PRESSED),
        has_shift: key.control_key_state.has_state(SHIFT_PRESSED),
        virtual_key: key.virtual_key_code,
        unit: key.u_char,
    }
}

fn is_right_click(mouse: MouseEvent) -> bool {
    mouse.event_flags == EventFlags::PressOrRelease && mouse.button_state.right_button()
}

fn pointer(mouse: MouseEvent) -> Option<Pointer> {
    let (cell, buttons) = (mouse.mouse_position, mouse.button_state);
    let at = Position::new(cell.x.try_into().ok()?, cell.y.try_into().ok()?);
    match mouse.event_flags {
        EventFlags::PressOrRelease | EventFlags::DoubleClick if buttons.left_button() => {
            Some(Pointer::Click(at))
        }
        EventFlags::MouseMoved if buttons.left_button() => Some(Pointer::Drag(at)),
        EventFlags::MouseWheeled if buttons.scroll_down() => Some(Pointer::Wheel(Direction::Down)),
        EventFlags::MouseWheeled => Some(Pointer::Wheel(Direction::Up)),
        _ => None,
    }
}

//! Waits for keys where there is no `poll`: on Windows, whose console reports them whole.
#![cfg_attr(unix, expect(dead_code, reason = "on Unix it is built only to be tested"))]

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self as native, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};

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
        let input_sender = sender.clone();
        // Never joined, since `read` may never return.
        thread::spawn(move || {
            while let Ok(event) = native::read() {
                translate(event).into_iter().for_each(|event| drop(input_sender.send(Some(event))));
            }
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

fn translate(event: native::Event) -> Option<Event> {
    match event {
        native::Event::Resize(..) => Some(Event::Resize),
        native::Event::Paste(text) => Some(Event::Key(Key::Paste(text))),
        native::Event::Key(press) if !press.is_release() => key(press).map(Event::Key),
        native::Event::Mouse(mouse) => Some(Event::Pointer(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Pointer::Click((mouse.column, mouse.row).into())
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Pointer::Drag((mouse.column, mouse.row).into())
            }
            MouseEventKind::ScrollUp => Pointer::Wheel(Direction::Up),
            MouseEventKind::ScrollDown => Pointer::Wheel(Direction::Down),
            _ => return None,
        })),
        _ => None,
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    // Ctrl with Alt is how Windows reports AltGr, which only picks a character.
    let has = |modifier| press.modifiers.contains(modifier);
    let is_ctrl = has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT);
    Some(match press.code {
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    #[test]
    fn presses_and_repeats_count_but_releases_do_not() {
        let up = |kind| {
            translate(native::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Up,
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(up(KeyEventKind::Press), Some(Event::Key(Key::Arrow(Direction::Up))));
        assert_eq!(up(KeyEventKind::Repeat), Some(Event::Key(Key::Arrow(Direction::Up))));
        assert_eq!(up(KeyEventKind::Release), None);
    }

    #[test]
    fn altgr_is_a_character() {
        let altgr = KeyModifiers::ALT | KeyModifiers::CONTROL;
        assert_eq!(key(KeyEvent::new(KeyCode::Char('ë'), altgr)), Some(Key::Char('ë')));
    }
}

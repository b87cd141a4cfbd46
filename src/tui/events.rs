//! Everything that can wake the loop, and the threads that wait for it.
//!
//! None of these threads is ever joined: after a hang-up, crossterm's `read` may never return.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::keys::Key;
use super::screen::Job;
use crate::rules::grid::Direction;

/// How long the rest of an escape sequence may lag behind its first byte.
const ESCAPE_GRACE: Duration = Duration::from_millis(50);

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix can suspend"))]
pub enum Message {
    Key(Key),
    Resize,
    Quit,
    Suspend,
    Resume,
    /// Something the player should be told.
    Notice(String),
    /// A job has finished, and its answer can be drawn.
    Thought,
}

pub fn watch_keys(sender: Sender<Message>) {
    thread::spawn(move || {
        let mut soon =
            || -> io::Result<_> { event::poll(ESCAPE_GRACE)?.then(event::read).transpose() };
        while let Ok(messages) = event::read().and_then(|event| decode(event, &mut soon)) {
            messages.into_iter().for_each(|message| drop(sender.send(message)));
        }
        let _ = sender.send(Message::Quit);
    });
}

/// Runs jobs that might take longer than a frame.
pub fn start_thinker(sender: Sender<Message>) -> Sender<Job> {
    let (thinker, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for job in jobs {
            job();
            let _ = sender.send(Message::Thought);
        }
    });
    thinker
}

/// The messages for an event. `soon` gives the next event, if one follows closely.
fn decode(
    mut event: Event,
    soon: &mut impl FnMut() -> io::Result<Option<Event>>,
) -> io::Result<Vec<Message>> {
    let mut messages = Vec::new();
    // A slow link can split an arrow key after its ESC, which must not mean "back".
    while plain_key(&event) == Some(KeyCode::Esc) {
        let next = soon()?;
        if let Some(KeyCode::Char('[' | 'O')) = next.as_ref().and_then(plain_key) {
            messages.extend(rest_of_sequence(soon)?.map(Message::Key));
            return Ok(messages);
        }
        messages.push(Message::Key(Key::Esc));
        match next {
            Some(next) => event = next,
            None => return Ok(messages),
        }
    }
    match event {
        Event::Resize(..) => messages.push(Message::Resize),
        Event::Paste(text) => messages.push(Message::Key(Key::Paste(text))),
        Event::Key(press) if press.kind != KeyEventKind::Release => {
            messages.extend(keys_of(press).map(Message::Key))
        }
        _ => {}
    }
    Ok(messages)
}

fn plain_key(event: &Event) -> Option<KeyCode> {
    event
        .as_key_press_event()
        .filter(|press| !press.modifiers.contains(KeyModifiers::ALT))
        .map(|press| press.code)
}

/// Reads to the end of a sequence. Only arrows and pastes matter; any other key is swallowed.
fn rest_of_sequence(
    soon: &mut impl FnMut() -> io::Result<Option<Event>>,
) -> io::Result<Option<Key>> {
    let mut parameters = String::new();
    loop {
        let way = match soon()?.as_ref().and_then(plain_key) {
            Some(KeyCode::Char(parameter @ ('0'..='9' | ';'))) => {
                parameters.push(parameter);
                continue;
            }
            Some(KeyCode::Char('~')) if parameters == "200" => {
                return rest_of_paste(soon).map(Some);
            }
            Some(KeyCode::Char('A')) => Direction::Up,
            Some(KeyCode::Char('B')) => Direction::Down,
            Some(KeyCode::Char('C')) => Direction::Right,
            Some(KeyCode::Char('D')) => Direction::Left,
            _ => return Ok(None),
        };
        return Ok(Some(Key::Arrow(way)));
    }
}

/// crossterm missed the start of this paste, so it comes as keys, and ends when they do.
fn rest_of_paste(soon: &mut impl FnMut() -> io::Result<Option<Event>>) -> io::Result<Key> {
    let mut pasted = String::new();
    while let Some(event) = soon()? {
        pasted.push(plain_key(&event).and_then(|key| key.as_char()).unwrap_or(' '));
    }
    Ok(Key::Paste(pasted))
}

fn keys_of(press: KeyEvent) -> impl Iterator<Item = Key> {
    // Both at once is how Windows reports AltGr, which only picks a character.
    let has = |modifier| press.modifiers.contains(modifier);
    let ctrl = has(KeyModifiers::CONTROL) && !has(KeyModifiers::ALT);
    let alt = has(KeyModifiers::ALT) && !has(KeyModifiers::CONTROL);
    let key = match press.code {
        KeyCode::Char('h') if ctrl => Some(Key::Backspace),
        KeyCode::Char('j') if ctrl => Some(Key::Enter),
        KeyCode::Char('c') if has(KeyModifiers::CONTROL) => Some(Key::Ctrl('c')),
        KeyCode::Char(letter) if ctrl => Some(Key::Ctrl(letter.to_ascii_lowercase())),
        KeyCode::Char(typed) => Some(Key::Char(typed)),
        KeyCode::Up => Some(Key::Arrow(Direction::Up)),
        KeyCode::Down => Some(Key::Arrow(Direction::Down)),
        KeyCode::Left => Some(Key::Arrow(Direction::Left)),
        KeyCode::Right => Some(Key::Arrow(Direction::Right)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        _ => None,
    };
    // Esc and a key in one write arrive as Alt plus that key.
    let was_escaped = alt && matches!(press.code, KeyCode::Char(_) | KeyCode::Enter);
    was_escaped.then_some(Key::Esc).into_iter().chain(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(first: KeyEvent, later: &str) -> Vec<Key> {
        let mut later = later.chars().map(|c| Event::Key(KeyCode::Char(c).into()));
        let messages = decode(Event::Key(first), &mut || Ok(later.next())).unwrap();
        messages
            .into_iter()
            .filter_map(|message| if let Message::Key(key) = message { Some(key) } else { None })
            .collect()
    }

    #[test]
    fn presses_and_repeats_count_but_releases_do_not() {
        let up = |kind| keys(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind), "");
        assert_eq!(up(KeyEventKind::Press), [Key::Arrow(Direction::Up)]);
        assert_eq!(up(KeyEventKind::Repeat), [Key::Arrow(Direction::Up)]);
        assert_eq!(up(KeyEventKind::Release), []);
    }

    #[test]
    fn a_split_sequence_is_joined_again() {
        let after_esc = |later| keys(KeyCode::Esc.into(), later);
        assert_eq!(after_esc("[A"), [Key::Arrow(Direction::Up)]);
        assert_eq!(after_esc("OD"), [Key::Arrow(Direction::Left)]);
        assert_eq!(after_esc("[1;5C"), [Key::Arrow(Direction::Right)]);
        assert_eq!(after_esc("[15~"), []);
        assert_eq!(after_esc("[200~ddq"), [Key::Paste("ddq".into())]);
        assert_eq!(after_esc(""), [Key::Esc]);
        assert_eq!(after_esc("d"), [Key::Esc, Key::Char('d')]);
    }

    #[test]
    fn alt_is_a_quick_esc_but_altgr_is_a_character() {
        let with = |modifiers| keys(KeyEvent::new(KeyCode::Char('ë'), modifiers), "");
        assert_eq!(with(KeyModifiers::ALT), [Key::Esc, Key::Char('ë')]);
        assert_eq!(with(KeyModifiers::ALT | KeyModifiers::CONTROL), [Key::Char('ë')]);
    }
}

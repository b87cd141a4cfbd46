//! The player's walk through the Haunted House.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::journal::JournalScreen;
use super::scenery::Focus;
use super::stage::HouseStage;
use crate::content::words::{house as words, messages, sharing};
use crate::play::games::AnyRun;
use crate::progress::session::Session;
use crate::progress::tally::ending_tally;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::house::{Answer, Choice, Request, Visit};
use crate::text;
use crate::tui::autosave::{Outcome, SavedGame};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::text_field::TextField;

pub struct Walk {
    stage: HouseStage,
    /// The option that the player has moved to since the last answer. Enter alone takes an item only
    /// if it is this one, so a held Enter cannot end the game, however fast or slowly it repeats.
    cursor: Option<usize>,
    /// The item that the player is being asked about.
    asked: Option<Choice>,
    field: TextField,
    /// The letters that have just moved the cursor. They are text if another letter follows.
    cursor_letters: String,
    /// The replies to the last input, such as the answer to `backpack`.
    remarks: Vec<String>,
}

impl Walk {
    pub fn new(session: Session<Visit>, cx: &mut Context) -> Self {
        let resumed = messages::resumed(session.run().moves_made(), "choice");
        Self {
            remarks: Vec::from_iter(session.is_resumed().then_some(resumed)),
            stage: HouseStage::new(session, cx),
            cursor: None,
            asked: None,
            field: TextField::new(48, ""),
            cursor_letters: String::new(),
        }
    }

    fn visit(&self) -> &Visit {
        self.stage.run().now()
    }

    /// The option that Enter alone takes. Until the player moves the cursor, it is never an item.
    fn selected(&self) -> Option<usize> {
        let first = self.visit().options().first().map(|&(choice, _)| choice);
        let starts_with_door = first.is_some_and(|choice| !choice.is_item());
        self.cursor.or((starts_with_door && self.asked.is_none()).then_some(0))
    }

    /// What Enter asks for: what is typed, or else what is selected.
    fn request(&self) -> Result<Request, String> {
        let answer = match (self.selected(), self.asked) {
            _ if !self.field.is_empty() => {
                return self.visit().read_line(self.field.answer(), self.asked);
            }
            _ if self.visit().is_over() => Answer::Retry,
            (Some(index), _) => Answer::Choice(self.visit().options()[index].0),
            (None, Some(item)) => Answer::Ask(item),
            (None, None) => return Err(words::NOTHING_SELECTED.to_owned()),
        };
        Ok(Request { answer, left_out: None })
    }

    fn confirm(&mut self, cx: &mut Context) -> Next {
        let request = self.request();
        self.cursor = None;
        self.asked = None;
        self.field.clear();
        match request {
            Ok(Request { answer, left_out }) => {
                self.remarks.extend(left_out.as_deref().map(words::left_out));
                return self.carry_out(answer, cx);
            }
            Err(_) if self.visit().is_over() => self.field.refuse(words::WORDS_ON_AN_ENDING),
            Err(error) => self.field.refuse(error),
        }
        Next::Stay
    }

    fn carry_out(&mut self, answer: Answer, cx: &mut Context) -> Next {
        let is_over = self.visit().is_over();
        match answer {
            Answer::Choice(choice) => self.choose(choice, cx),
            Answer::Ask(item) => self.asked = Some(item),
            Answer::Decline => self.remarks.push(words::DECLINED.to_owned()),
            Answer::Look => self.stage.focus = Focus::Room,
            Answer::Map => {
                self.stage.focus = Focus::Map;
                self.remarks.push(format!("You are the @: {}.", words::location(self.visit())));
            }
            Answer::Help if is_over => self.remarks.push(words::WORDS_ON_AN_ENDING.to_owned()),
            Answer::Help => self.remarks.push(words::HOW_TO_ANSWER.to_owned()),
            Answer::Backpack => self.remarks.push(words::backpack(self.visit())),
            Answer::Journal => {
                let ending = self.visit().ending().filter(|_| self.visit().house.is_built_in());
                return Next::push(JournalScreen::new(ending, cx));
            }
            Answer::Share | Answer::Keep if !is_over => self.field.refuse(words::NO_ENDING_YET),
            Answer::Share => cx.share(format!("Mousehole: {}", sharing::ending(self.visit()))),
            Answer::Keep => self.stage.keep(sharing::ending(self.visit()), cx),
            Answer::Undo => self.undo_redo_or_retry(&Input::Undo, cx),
            Answer::Redo => self.undo_redo_or_retry(&Input::Redo, cx),
            Answer::Retry => self.undo_redo_or_retry(&Input::Retry, cx),
            Answer::Quit => return Next::Pop,
        }
        Next::Stay
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let moved = self.stage.play(choice, cx);
        self.after_move(moved);
    }

    fn undo_redo_or_retry(&mut self, input: &Input, cx: &mut Context) {
        let moved = self.stage.undo_redo_or_retry(input, cx);
        self.after_move(moved);
    }

    fn after_move(&mut self, moved: Result<(), impl ToString>) {
        if let Err(reason) = moved {
            return self.field.refuse(reason);
        }
        self.cursor = None;
        self.asked = None;
        self.field.clear();
    }

    fn select_or_type(&mut self, input: Input, cx: &mut Context) {
        let options: Vec<_> =
            self.visit().options().into_iter().map(|(choice, _)| choice).collect();
        let moved = match (self.selected(), &input) {
            // Home and End belong to the text field.
            (_, Input::Key(_)) => None,
            _ if options.is_empty() => None,
            (Some(index), _) => input.list_move(index, options.len()),
            (None, Input::Move(Direction::Down) | Input::Scroll(_)) => Some(0),
            (None, _) => input.list_move(0, options.len()),
        };
        match (input, moved) {
            (_, Some(index)) => {
                self.field.clear();
                self.cursor = Some(index);
                // The letter may yet be the start of "sure".
                self.asked.take_if(|_| self.cursor_letters.is_empty());
                self.stage.focus = Focus::None;
            }
            // An item takes a second click, since it ends the game.
            (Input::Pick(index), _) if options[index].is_item() && self.cursor != Some(index) => {
                self.field.clear();
                self.cursor = Some(index);
                self.stage.awaits_second_pick = true;
            }
            (Input::Pick(index), _) => self.choose(options[index], cx),
            (Input::PickRoom(room), _) if !options.is_empty() => self.go_to(room, cx),
            (input, _) => self.field.edit(input),
        }
    }

    /// Takes the door to a room on the map, or says that none is on offer.
    fn go_to(&mut self, room: usize, cx: &mut Context) {
        let visit = self.visit();
        let leads_there = |&choice: &Choice| {
            let mut visit = visit.clone();
            !choice.is_item() && visit.play(choice).is_ok() && visit.room_index() == room
        };
        match visit.options().into_iter().map(|(choice, _)| choice).find(leads_there) {
            Some(door) => self.choose(door, cx),
            None => self.remarks.push(words::no_way_to(room, visit)),
        }
    }

    /// While nothing else is typed, the letters for up and down move the cursor.
    fn letter_as_move(&mut self, input: Input, cx: &Context) -> Input {
        let earlier = std::mem::take(&mut self.cursor_letters);
        let Input::Key(key @ Key::Char(typed)) = &input else { return input };
        match Input::of(key.clone(), cx.settings().keys, false) {
            _ if !self.field.is_empty() || self.visit().is_over() => input,
            step @ Input::Move(Direction::Up | Direction::Down) => {
                self.cursor_letters = format!("{earlier}{typed}");
                step
            }
            _ if earlier.is_empty() || !typed.is_alphabetic() => input,
            _ => {
                self.cursor = None;
                Input::Key(Key::Paste(format!("{earlier}{typed}")))
            }
        }
    }

    /// The only option that matches what is typed, by its number or the start of a word.
    /// A whole sentence is parsed only on Enter.
    fn option_being_typed(&self) -> Option<usize> {
        let typed = text::plain_answer(self.field.answer());
        // One letter may be a command, so it names no option yet.
        if typed.chars().count() == 1 && !typed.contains(char::is_numeric) {
            return self.selected().filter(|_| self.cursor.is_none());
        }
        let typed = format!(" {typed}");
        let mut matching = Vec::new();
        for (index, (_, label)) in self.visit().options().into_iter().enumerate() {
            let is_number = typed == format!(" {}", index + 1);
            if is_number || format!(" {}", label.to_lowercase()).contains(&typed) {
                matching.push(index);
            }
        }
        if let [only] = matching[..] { Some(only) } else { None }
    }

    /// Gives the stage the selection, the prompt, the header's facts and the unexplored rooms.
    fn update_stage(&mut self, cx: &Context) {
        let (visit, journal) = (self.visit(), &cx.profile.journal);
        // A phone has a field of its own to type in, and few rows to spare.
        let has_prompt = !cx.machine.has_finger || !self.field.is_empty();
        let prompt = has_prompt.then(|| self.field.line(&format!("{}> ", visit.name()), true));
        let error = self.field.error().map(|line| Line::styled(line.to_string(), line.style));
        let question = self.asked.map(|item| words::question(visit, item));
        let remarks = self.remarks.iter().cloned().chain(question);
        let remarks = remarks.map(|remark| Line::styled(remark, theme::SPOOKY));
        let replies = error.into_iter().chain(remarks).collect();
        let (mut unexplored, mut facts) = (Vec::new(), Vec::new());
        if self.stage.session().is_new_ending() {
            facts.push("New!".to_owned());
        }
        // Only the built-in house has a journal.
        if visit.house.is_built_in() {
            let missing = visit.house.endings().filter(|&ending| !journal.has(ending));
            unexplored.extend(missing.map(|ending| ending.room));
            let has_any = visit.house.endings().any(|ending| journal.has(ending));
            facts.extend(has_any.then(|| ending_tally(journal)));
        }
        // The selection follows what is typed. There is none while that names no option outright.
        let selected =
            if self.field.is_empty() { self.selected() } else { self.option_being_typed() };
        let stage = &mut self.stage;
        stage.selected = selected;
        stage.prompt = prompt;
        stage.replies = replies;
        stage.facts = facts;
        stage.unexplored = unexplored;
    }
}

impl Screen for Walk {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.stage.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let undo = key(Input::Undo, "undo").named("ctrl-u");
        let journal = key(Input::Key(Key::Tab), "journal");
        let other_view = if self.stage.focus == Focus::Map { "look" } else { "map" };
        let map = key(Input::Move(Direction::Right), other_view).named("→");
        let retry_key = if cx.machine.is_browser { "type" } else { "ctrl-r" };
        let keys = match self.visit().is_over() {
            true => vec![
                key(Input::Confirm, "again"),
                map,
                journal,
                key(Input::Share, "share").named("ctrl-s"),
                key(Input::Keep, "keep").named("ctrl-k"),
                undo,
            ],
            false => vec![
                KeyHint::group("↑↓", "choose"),
                map,
                key(Input::Confirm, "do it"),
                KeyHint::group("a-z", "or type"),
                undo,
                journal,
                key(Input::Redo, "redo").named("ctrl-y"),
                key(Input::Retry, "retry").named(retry_key),
            ],
        };
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.remarks.clear();
        self.stage.awaits_second_pick = false;
        let mut next = Next::Stay;
        match self.letter_as_move(input, cx) {
            // As at any prompt, Ctrl-U first clears what is typed.
            Input::Undo if !self.field.is_empty() => self.field.clear(),
            input @ (Input::Undo | Input::Redo | Input::Retry) => {
                self.undo_redo_or_retry(&input, cx);
            }
            Input::Confirm => next = self.confirm(cx),
            Input::Back => next = Next::Pop,
            Input::Key(Key::Tab) => next = self.carry_out(Answer::Journal, cx),
            Input::Share | Input::Key(Key::Ctrl('s')) => next = self.carry_out(Answer::Share, cx),
            Input::Keep | Input::Key(Key::Ctrl('k')) => next = self.carry_out(Answer::Keep, cx),
            Input::Move(Direction::Left | Direction::Right) if self.field.is_empty() => {
                let shows_map = self.stage.focus == Focus::Map;
                self.field.clear();
                next = self.carry_out(if shows_map { Answer::Look } else { Answer::Map }, cx);
            }
            input => self.select_or_type(input, cx),
        }
        self.update_stage(cx);
        next
    }

    fn resume(&mut self, _: Option<Reply>, cx: &mut Context) -> Next {
        // The Enter that closed the screen above may still be held.
        self.cursor = None;
        self.update_stage(cx);
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Option<HelpTopic> {
        Some(self.stage.help(cx))
    }

    fn takes_as_text(&self, typed: char) -> bool {
        self.field.takes(typed)
    }

    /// A held Enter stops at an ending, and a held undo at the start of this try.
    fn properties(&self) -> Properties<'_> {
        let needs_fresh_press = match self.visit().is_over() {
            true => self.field.is_empty().then_some(Input::Confirm),
            false => self.stage.run().is_after_retry().then_some(Input::Undo),
        };
        Properties { needs_fresh_press, ..Properties::typing(&self.field) }
    }

    fn run(&self) -> Option<AnyRun> {
        Some(AnyRun::House(self.stage.run().clone()))
    }

    fn save_game(&self, cx: &mut Context) -> Option<SavedGame> {
        let visit = self.visit();
        let outcome = visit.is_over().then(|| Outcome {
            text: format!(
                "{}: {}\n{}",
                visit.house.title,
                words::game_over(visit),
                words::backpack(visit)
            ),
            is_win: true,
        });
        Some(self.stage.save(outcome, cx))
    }
}

//! The player's walk through the Haunted House.

use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::journal::JournalScreen;
use super::stage::HouseStage;
use crate::content::words::{house as words, sharing};
use crate::play::run::Run;
use crate::progress::journal::record_ending;
use crate::progress::tally::ending_tally;
use crate::rules::Game;
use crate::rules::grid::Direction;
use crate::rules::house::{Answer, Choice, Visit};
use crate::text;
use crate::tui::autosave::{GameToSave, Outcome};
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::screens::session::Session;
use crate::tui::screens::stage::Stage;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::text_field::TextField;

pub struct Walk {
    session: Session<HouseStage>,
    /// The option that the player has moved to since the last answer. Enter alone takes an item only
    /// if it is this one, so a held Enter cannot end the game, however fast or slowly it repeats.
    cursor: Option<usize>,
    /// The item that the player is being asked about.
    asked: Option<Choice>,
    field: TextField,
    /// The answer to a word such as `backpack`.
    remark: Option<String>,
    /// This ending was not in the journal before.
    is_new_ending: bool,
}

impl Walk {
    pub fn new(run: Run<Visit>, cx: &mut Context) -> Self {
        let (session, field) = (Session::new(run, cx), TextField::new(48, ""));
        Self { session, cursor: None, asked: None, field, remark: None, is_new_ending: false }
    }

    fn visit(&self) -> &Visit {
        self.session.run().now()
    }

    /// The option that Enter alone takes. Until the player moves the cursor, it is never an item.
    fn selected(&self) -> Option<usize> {
        let first = self.visit().options().first().map(|&(choice, _)| choice);
        let starts_with_door = first.is_some_and(|choice| !choice.is_item());
        self.cursor.or((starts_with_door && self.asked.is_none()).then_some(0))
    }

    fn answer(&mut self, cx: &mut Context) -> Next {
        let answer = match (self.selected(), self.asked) {
            _ if !self.field.is_empty() => self.visit().understand(self.field.answer(), self.asked),
            (Some(index), _) => Ok(Answer::Choice(self.visit().options()[index].0)),
            (None, Some(item)) => Ok(Answer::Ask(item)),
            (None, None) => Err(words::NOTHING_SELECTED.to_owned()),
        };
        self.cursor = None;
        self.asked = None;
        self.field.clear();
        match answer {
            Err(error) => self.field.refuse(error),
            Ok(Answer::Choice(choice)) => self.choose(choice, cx),
            Ok(Answer::Ask(item)) => self.asked = Some(item),
            Ok(Answer::Decline) => self.remark = Some(words::DECLINED.to_owned()),
            Ok(Answer::Look) => self.session.stage.shows_whole_map = false,
            Ok(Answer::Map) => {
                self.session.stage.shows_whole_map = true;
                self.remark = Some(format!("You are the @: {}.", words::location(self.visit())));
            }
            Ok(Answer::Help) => self.remark = Some(words::HOW_TO_ANSWER.to_owned()),
            Ok(Answer::Backpack) => self.remark = Some(words::backpack(self.visit())),
            Ok(Answer::Undo) => self.undo_redo_or_retry(&Input::Undo, cx),
            Ok(Answer::Redo) => self.undo_redo_or_retry(&Input::Redo, cx),
            Ok(Answer::Retry) => self.undo_redo_or_retry(&Input::Retry, cx),
            Ok(Answer::Quit) => return Next::Pop,
        }
        Next::Stay
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let moved = self.session.play(choice, cx);
        self.after_move(moved, cx);
    }

    fn undo_redo_or_retry(&mut self, input: &Input, cx: &mut Context) {
        let moved = self.session.undo_redo_or_retry(input, cx);
        self.after_move(moved, cx);
    }

    fn after_move(&mut self, moved: Result<(), impl ToString>, cx: &mut Context) {
        if let Err(reason) = moved {
            return self.field.refuse(reason);
        }
        self.cursor = None;
        self.asked = None;
        self.field.clear();
        self.is_new_ending = record_ending(self.visit(), cx);
    }

    fn input_in_room(&mut self, input: Input, cx: &mut Context) -> Next {
        let options: Vec<_> =
            self.visit().options().into_iter().map(|(choice, _)| choice).collect();
        let moved = match (self.selected(), &input) {
            // Home and End belong to the text field.
            (_, Input::Key(_)) => None,
            (Some(index), _) => input.list_move(index, options.len()),
            (None, Input::Move(Direction::Down) | Input::Scroll(_)) => Some(0),
            (None, _) => input.list_move(0, options.len()),
        };
        match (input, moved) {
            (_, Some(index)) => {
                self.field.clear();
                (self.cursor, self.asked) = (Some(index), None);
            }
            (Input::Confirm, _) => return self.answer(cx),
            // An item takes a second click, since it ends the game.
            (Input::Pick(index), _) if options[index].is_item() && self.cursor != Some(index) => {
                self.field.clear();
                self.cursor = Some(index);
            }
            (Input::Pick(index), _) => self.choose(options[index], cx),
            (input, _) => self.field.edit(input),
        }
        Next::Stay
    }

    /// The only option that matches what is typed, by its number or the start of a word.
    /// A whole sentence is parsed only on Enter.
    fn option_being_typed(&self) -> Option<usize> {
        let typed = text::plain_answer(self.field.answer());
        // One letter may be a command.
        if typed.chars().count() == 1 && !typed.contains(char::is_numeric) {
            return None;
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
        let mut prompt = Text::from(self.field.line(&format!("{}> ", visit.name()), true));
        prompt.extend(self.field.error().map(|line| Line::styled(line.to_string(), line.style)));
        prompt.extend(self.remark.clone().map(|remark| Line::styled(remark, theme::SPOOKY)));
        let question = self.asked.map(|item| words::question(visit, item));
        prompt.extend(question.map(|question| Line::styled(question, theme::SPOOKY)));
        let (mut unexplored, mut facts) = (Vec::new(), Vec::new());
        if visit.is_over() && self.is_new_ending {
            facts.push("New!".to_owned());
        }
        // Only the built-in house has a journal.
        if visit.house.is_built_in() {
            let missing = visit.house.endings().filter(|&ending| !journal.has(ending));
            unexplored.extend(missing.map(|ending| ending.room));
            facts.push(ending_tally(journal));
        }
        // The selection follows what is typed. There is none while that names no option outright.
        let selected =
            if self.field.is_empty() { self.selected() } else { self.option_being_typed() };
        let stage = &mut self.session.stage;
        stage.selected = selected;
        stage.prompt = prompt;
        stage.facts = facts;
        stage.unexplored = unexplored;
    }
}

impl Screen for Walk {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        self.session.stage.draw(frame, area, cx);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let journal = key(Input::Key(Key::Tab), "journal");
        let keys = match self.visit().is_over() {
            true => {
                vec![
                    key(Input::Confirm, "once more"),
                    key(Input::Undo, "put it back"),
                    journal,
                    key(Input::Share, "share"),
                    key(Input::Keep, "keep"),
                    key(Input::Retry, "go in again"),
                ]
            }
            false => vec![
                KeyHint::group("↑↓", "choose"),
                key(Input::Confirm, "do it"),
                KeyHint::group("a-z 1-9", "or type"),
                key(Input::Undo, "undo").named("ctrl-u"),
                journal,
                key(Input::Redo, "redo").named("ctrl-y"),
                key(Input::Retry, "retry").named(if cx.machine.is_browser {
                    "type"
                } else {
                    "ctrl-r"
                }),
            ],
        };
        KeyHint::with_help_and_back(keys, cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.remark = None;
        let mut next = Next::Stay;
        match input {
            // As at any prompt, Ctrl-U first clears what is typed.
            Input::Undo if !self.field.is_empty() => self.field.clear(),
            Input::Undo | Input::Redo | Input::Retry => self.undo_redo_or_retry(&input, cx),
            Input::NewDeal => self.undo_redo_or_retry(&Input::Retry, cx),
            Input::Confirm if self.visit().is_over() => self.undo_redo_or_retry(&Input::Retry, cx),
            Input::Back => next = Next::Pop,
            Input::Key(Key::Tab) => next = Next::push(JournalScreen::new(cx)),
            Input::Share if self.visit().is_over() => {
                cx.share(format!("Mousehole: {}", sharing::ending(self.visit())));
            }
            Input::Keep if self.visit().is_over() => {
                self.session.keep(sharing::ending(self.visit()), cx);
            }
            _ if self.visit().is_over() => {}
            _ => next = self.input_in_room(input, cx),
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
        Some(self.session.stage.help(cx))
    }

    fn takes_as_text(&self, typed: char) -> bool {
        !self.visit().is_over() && self.field.takes(typed)
    }

    /// A held Enter stops at an ending, and a held undo at the start of this try.
    fn properties(&self) -> Properties {
        let needs_fresh_press = match self.visit().is_over() {
            true => Some(Input::Confirm),
            false => self.session.run().is_after_retry().then_some(Input::Undo),
        };
        Properties { needs_fresh_press, ..Properties::default() }
    }

    fn game_to_save(&self, _: &Context) -> Option<GameToSave> {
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
        Some(self.session.game_to_save(outcome))
    }
}

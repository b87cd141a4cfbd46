//! Takes codes, pasted or typed, and offers their level, pack or run.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};

use crate::content::art::Poster;
use crate::content::words::puzzle::your_best;
use crate::content::words::{sharing, workshop};
use crate::play::challenge::Challenge;
use crate::play::games::{with_game, with_kind, with_run};
use crate::play::playable::Playable;
use crate::play::puzzle::{Analysis, Par};
use crate::play::received::{ReceiveError, Received};
use crate::progress::packs;
use crate::rules::code::{self, CodeError};
use crate::rules::raw_level::RawLevel;
use crate::text::count;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Screen};
use crate::tui::screens::paste;
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::browser::Illustration;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::{centered_rect, height, prose};
use crate::tui::widgets::text_field::TextField;

/// No person presses Enter this soon after a letter, so that Enter is part of a paste.
const PASTE_GAP: Duration = Duration::from_millis(30);

pub struct CodeEntry {
    field: TextField,
    found: Result<Offer, ReceiveError>,
    /// What is left of [`PASTE_GAP`] since the last letter.
    gap_left: Duration,
}

/// What the codes hold, and what is shown of it. Computed once, since that may take a search.
struct Offer {
    received: Received,
    name: String,
    about: String,
    level: Option<RawLevel>,
}

impl Offer {
    fn new(received: Received) -> Self {
        let titled = |game: &str, title: &str| match title {
            "" => game.to_owned(),
            _ => format!("{game} · {title}"),
        };
        let (name, about, level) = match &received {
            Received::Level(Challenge { code, .. }) => {
                let steps = code.steps.map(|steps| format!("You get {}. ", count(steps, "step")));
                let to_beat = with_kind!(code.kind, G => {
                    let start = code.raw_level().game::<G>().filter(|_| code.to_beat.is_some());
                    let analysis = start.as_ref().and_then(Analysis::if_quick);
                    sharing::to_beat_line::<G>(code, analysis.map_or(Par::GaveUp, |it| it.par))
                });
                let about = steps.unwrap_or_default() + &to_beat;
                (titled(code.kind.title(), &code.title), about, Some(code.raw_level()))
            }
            Received::Pack(pack) => {
                let (levels, first) = (count(pack.levels.len(), "level"), &pack.levels[0].level);
                let name = match (pack.is_named, pack.has_scores()) {
                    (false, true) => format!("A friend's results on {levels}"),
                    _ => titled(&format!("A pack of {levels}"), &pack.name),
                };
                let about = "Open it? Whatever is new is kept in My levels.".to_owned();
                (name, about, Some(RawLevel::clone(first)))
            }
            Received::Run(run) => {
                let (game, level) = (with_game!(run.game(), G => G::TITLE), run.raw_level());
                let moves = count(with_run!(run, run => run.moves_made()), "move");
                let name = titled(game, level.as_ref().map_or("", |level| &level.title));
                (name, format!("A run of {moves}. Watch it?"), level)
            }
        };
        Self { received, name, about, level }
    }
}

impl CodeEntry {
    pub fn new(message: String) -> Self {
        let found = Received::find(&message).map(Offer::new);
        Self { field: TextField::unlimited(message), found, gap_left: Duration::ZERO }
    }

    fn text(&self, cx: &Context) -> Text<'_> {
        match &self.found {
            _ if self.field.is_empty() => {
                "Paste a code or several, or the whole message they came in. You can type, too."
                    .into()
            }
            Err(error) => Text::styled(error.to_string(), theme::DANGER),
            Ok(Offer { name, about, received, .. }) => {
                let mut text =
                    Text::from(vec![Line::styled(name, theme::TITLE), about.as_str().into()]);
                if let Received::Level(challenge) = received
                    && let Some(best) = packs::result(&challenge.clone().into(), &cx.profile).own
                {
                    text.push_line(with_kind!(challenge.code.kind, G => your_best::<G>(best)));
                }
                text
            }
        }
    }

    fn is_damaged(&self) -> bool {
        matches!(self.found, Err(ReceiveError::Code(_)))
    }

    fn is_run(&self) -> bool {
        matches!(self.found, Ok(Offer { received: Received::Run(_), .. }))
    }
}

impl Screen for CodeEntry {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let whole = centered_rect(area, 116, 54);
        let words = prose(self.text(cx)).centered();
        let text_rows = height(&words, whole.width - 2).max(3);
        let rows = Layout::vertical([Length(1), Fill(1), Length(text_rows), Length(1)]);
        let [header, level, text, field] = rows.areas(whole);
        frame.render_widget(
            Header { title: "Workshop", subject: "Play a code", facts: Vec::new() },
            header,
        );
        let illustration = match self.found.as_ref().map(|offer| &offer.level) {
            Ok(Some(level)) => Illustration::Level(level),
            Ok(None) => Illustration::Poster(Poster::House),
            Err(_) => Illustration::Poster(Poster::Room),
        };
        illustration.draw(frame, level, cx.capabilities());
        frame.on_clicks(self.found.is_ok().then_some((level, Input::Confirm)));
        frame.render_widget(words, text.inner(Margin::new(1, 0)));
        frame.render_widget(self.field.line_end("Code: ", field.width - 2).centered(), field);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let key = |input, action| KeyHint::new(input, action, cx);
        let keys = [
            self.found
                .is_ok()
                .then(|| key(Input::Confirm, if self.is_run() { "watch" } else { "play" })),
            (!self.field.is_empty()).then(|| key(Input::Undo, "clear").named("ctrl-u")),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let is_letter = matches!(input, Input::Key(Key::Char(_)));
        let is_line_break = input == Input::Confirm && !self.gap_left.is_zero();
        match (input, &self.found) {
            (Input::Back, _) => return Next::Pop,
            (Input::Confirm, Ok(offer)) if !is_line_break => {
                return Next::Switch(offer.received.clone().destination());
            }
            // Where a paste arrives as keys, this is a line break in or between codes.
            (Input::Confirm, _) if !self.field.is_empty() => {
                self.field.edit(Input::Key(Key::Char(' ')))
            }
            (
                input @ (Input::Undo | Input::Text(_) | Input::Key(Key::Char(_) | Key::Backspace)),
                _,
            ) => self.field.edit(input),
            (Input::Key(Key::Paste(pasted)), _) => match code::find(&pasted) {
                Err(CodeError::Missing) if RawLevel::read_any(&pasted).is_ok() => {
                    return paste::open(pasted, cx);
                }
                // Another code takes the place of a damaged one.
                found if found != Err(CodeError::Missing) && self.is_damaged() => {
                    self.field = TextField::unlimited(pasted)
                }
                // It may be the rest of a code that came in two parts, or more codes of a pack.
                _ => {
                    let joint = if self.field.is_empty() { "" } else { " " };
                    self.field = TextField::unlimited([self.field.answer(), &pasted].join(joint))
                }
            },
            _ => return Next::Stay,
        }
        *self = Self::new(self.field.answer().to_owned());
        if is_letter || is_line_break {
            self.gap_left = PASTE_GAP;
        }
        Next::Stay
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.gap_left = self.gap_left.saturating_sub(elapsed);
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new("Codes", workshop::CODE_HELP))
    }

    fn properties(&self) -> Properties<'_> {
        Properties::typing(&self.field)
    }

    fn takes_as_text(&self, typed: char) -> bool {
        // A pasted message may ask a question before it comes to the code.
        typed != '?' || (!self.field.is_empty() && self.found.is_err())
    }
}

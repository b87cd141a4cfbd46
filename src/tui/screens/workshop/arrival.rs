//! Keeps a pack that came as codes, and opens it. It shows only if there is a question to ask.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::content::words::packs as words;
use crate::play::job::Pending;
use crate::play::pack::Pack;
use crate::progress::{library, packs};
use crate::store::library::{Arrival, LibraryEdit, LibraryFolder, Listing};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Decision, Next, Reply, Screen};
use crate::tui::screens::dialogs::Question;
use crate::tui::surface::Surface;
use crate::tui::widgets::browser::Illustration;
use crate::tui::widgets::header::Header;
use crate::tui::widgets::text::centered_rect;

/// In the narrowest window.
const QUESTION_HEIGHT: u16 = 5;

pub struct PackArrival {
    pack: Arc<Pack>,
    my_levels: Pending<Listing>,
    /// The pack of the same name that the player is being asked about.
    namesake: Option<Arc<Listing>>,
}

impl PackArrival {
    pub fn new(pack: Arc<Pack>, cx: &mut Context) -> Self {
        Self { pack, my_levels: cx.list_library(LibraryFolder::Levels), namesake: None }
    }

    fn open(&self, edit: LibraryEdit, is_known: bool, cx: &mut Context) -> Next {
        packs::note_friends_scores(&self.pack, cx);
        cx.edit_library(edit);
        Next::Switch(packs::opening(self.pack.clone(), is_known))
    }
}

impl Screen for PackArrival {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let rows = Layout::vertical([Length(1), Fill(1), Length(QUESTION_HEIGHT)]);
        let whole = centered_rect(area, 116, 54);
        let [header, picture, _] = rows.areas(whole);
        let (subject, facts) = (&self.pack.name, Vec::new());
        frame.render_widget(Header { title: "Workshop", subject, facts }, header);
        Illustration::Level(&self.pack.levels[0].level).draw(frame, picture, cx.capabilities());
        frame.reserve(whole);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        KeyHint::with_help_and_back([], cx)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Next {
        if input == Input::Back { Next::Pop } else { Next::Stay }
    }

    fn resume(&mut self, reply: Option<Reply>, cx: &mut Context) -> Next {
        let (Some(own), pack) = (self.namesake.take(), self.pack.clone()) else {
            return self.tick(Duration::ZERO, cx);
        };
        match reply {
            Some(Reply::Decision(Decision::ReplaceFile)) => {
                self.open(LibraryEdit::UpdatePack { own, pack }, false, cx)
            }
            Some(_) => self.open(LibraryEdit::Receive(pack), false, cx),
            None => Next::Pop,
        }
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Next {
        let Some(my_levels) = self.my_levels.answer() else { return Next::Stay };
        match Arrival::of(&self.pack, my_levels) {
            Arrival::Differs(own) => {
                let dropped = Vec::from_iter(own.dropped_by(&self.pack).map(library::title));
                let text = words::namesake(&own.name, &dropped);
                self.namesake = Some(own);
                let options = &[
                    ("Keep both", Some(Decision::KeepBothFiles)),
                    ("Update", Some(Decision::ReplaceFile)),
                ];
                Question::ask("Update the pack?", &text, options)
            }
            arrival => {
                let is_known = matches!(arrival, Arrival::Known);
                self.open(LibraryEdit::Receive(self.pack.clone()), is_known, cx)
            }
        }
    }
}

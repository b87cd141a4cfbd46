//! A short list that can deal: the kinds of deal, the game's other ways to play, one more option,
//! and a seed.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Span, Text};

use crate::content::art::Poster;
use crate::play::destination::Destination;
use crate::play::origin;
use crate::progress::menu::{Section, Way};
use crate::rules::grid::Direction;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, DealField, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Reply, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, OptionRow};
use crate::tui::widgets::menu_page::{MenuPage, entry};
use crate::tui::widgets::text_field::TextField;

const ABOUT_SEED: &str = "A seed is any number. The same seed always gives the same deal.";

/// One game's options for a deal, and the function that deals with them.
pub struct DealForm {
    pub title: &'static str,
    pub rules: &'static str,
    pub poster: Poster,
    /// What a kind is called: "Mode".
    pub noun: &'static str,
    pub kinds: Vec<DealKind>,
    /// The row of the menu whose other ways are listed after the kinds.
    pub section: Option<Section>,
    /// Reads a kind that was typed, where the game has its own error message.
    pub parse: Option<ParseKind>,
    pub extra: Option<SecondOption>,
    pub deal: fn(Answers, &mut Context) -> Destination,
}

type ParseKind = fn(&str) -> Result<usize, String>;

pub struct DealKind {
    pub name: String,
    /// A few words, beside its name.
    pub detail: String,
    pub about: String,
}

pub struct SecondOption {
    pub name: &'static str,
    /// What the line of keys calls it.
    pub action: &'static str,
    pub options: Vec<DealOption>,
    pub selected: usize,
}

pub struct DealOption {
    pub name: String,
    pub about: String,
}

pub struct Answers {
    pub kind: usize,
    pub extra: usize,
    pub seed: u64,
}

pub struct DealDialog {
    form: DealForm,
    ways: Vec<Way>,
    /// It was opened from the menu, so going back from a game leads here.
    is_short_list: bool,
    /// Counts the kinds first, and then the ways.
    selected: usize,
    kind_field: TextField,
    seed_field: TextField,
    focus: DealField,
    /// The last input changed the second option, so the line under the list is about that.
    is_about_extra: bool,
}

impl DealDialog {
    pub fn new(form: DealForm, seed: Option<u64>) -> Self {
        let seed = seed.map_or("any".to_owned(), |seed| seed.to_string());
        let kind_field = TextField::new(14, &form.kinds[0].name);
        Self {
            form,
            ways: Vec::new(),
            is_short_list: false,
            selected: 0,
            kind_field,
            seed_field: TextField::new(20, &seed),
            focus: DealField::Kind,
            is_about_extra: false,
        }
    }

    /// It starts on the first of the other ways to play, which is the next level.
    pub fn short_list(form: DealForm) -> Self {
        Self { selected: form.kinds.len(), is_short_list: true, ..Self::new(form, None) }
    }

    fn open(&mut self, destination: Destination) -> Next {
        self.kind_field.clear();
        self.seed_field.clear();
        self.focus = DealField::Kind;
        if self.is_short_list { Next::Open(destination) } else { Next::Switch(destination) }
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.kind_field.set_default(self.form.kinds.get(index).map_or("", |kind| &kind.name));
    }

    /// The selected way, unless a kind is selected or is being typed.
    fn way(&self) -> Option<&Way> {
        let index = self.selected.checked_sub(self.form.kinds.len());
        self.ways.get(index?).filter(|_| self.kind_field.is_empty())
    }

    /// The fields are for a deal, so this leaves a way that deals nothing.
    fn focus_on(&mut self, field: DealField) {
        self.focus = field;
        if self.way().is_some() {
            self.select(0);
        }
    }

    /// The index of the kind whose name or number was typed.
    fn typed_kind(&self) -> Result<usize, String> {
        let (typed, kinds) = (self.kind_field.answer(), &self.form.kinds);
        if let Some(parse) = self.form.parse {
            return parse(typed);
        }
        let answer = text::plain_answer(typed);
        for (index, kind) in kinds.iter().enumerate() {
            if answer == kind.name || answer == (index + 1).to_string() {
                return Ok(index);
            }
        }
        let names = text::list(kinds.iter().map(|kind| kind.name.clone()), "or");
        Err(format!("\"{answer}\" is not one of these. Try {names}."))
    }

    fn confirm(&mut self, cx: &mut Context) -> Next {
        if let Some(way) = self.way() {
            return self.open((way.open)(&cx.profile));
        }
        let seed = match self.seed_field.answer().trim() {
            "any" | "" => Ok(cx.fresh_seed()),
            typed => origin::parse_seed(typed).map_err(|cause| format!("That is no seed. {cause}")),
        };
        match (self.typed_kind(), seed) {
            (Err(error), _) => self.kind_field.refuse(error),
            (_, Err(error)) => self.seed_field.refuse(error),
            (Ok(kind), Ok(seed)) => {
                let extra = self.form.extra.as_ref().map_or(0, |extra| extra.selected);
                return self.open((self.form.deal)(Answers { kind, extra, seed }, cx));
            }
        }
        Next::Stay
    }

    fn focused(&self) -> &TextField {
        match self.focus {
            DealField::Kind => &self.kind_field,
            DealField::Seed => &self.seed_field,
        }
    }

    fn list(&self) -> Chooser<'static> {
        let kinds = (1..).zip(&self.form.kinds);
        let kinds =
            kinds.map(|(number, kind)| entry(&format!("{number} {}", kind.name), &kind.detail));
        let ways = self.ways.iter().map(|way| entry(way.name, &way.detail));
        Chooser { entries: kinds.chain(ways).collect(), selected: Some(self.selected) }
    }

    fn about(&self) -> Text<'_> {
        if let Some(error) = self.kind_field.error().or(self.seed_field.error()) {
            return error.into();
        }
        match (self.way(), &self.form.extra) {
            (_, Some(extra)) if self.is_about_extra => {
                extra.options[extra.selected].about.as_str().into()
            }
            _ if self.focus == DealField::Seed => ABOUT_SEED.into(),
            (Some(way), _) => format!("{}.", way.about).into(),
            (None, _) => self.form.kinds.get(self.selected).map_or("", |kind| &kind.about).into(),
        }
    }
}

impl Screen for DealDialog {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let form = &self.form;
        let extra_rows = if form.extra.is_some() { cx.row_height() } else { 0 };
        let page = MenuPage {
            heading: Some(form.title),
            poster: form.poster,
            list: self.list(),
            form_rows: 1 + extra_rows + 2,
            about: self.about(),
            capabilities: cx.capabilities(),
        };
        let rows = Layout::vertical([1, 1, extra_rows, 1]);
        let [_, kind_row, extra_row, seed_row] = rows.areas(page.draw(frame, area).form);
        if let Some(SecondOption { name, options, selected, .. }) = &form.extra {
            let [label, row] = Layout::horizontal([Length(5), Length(16)]).areas(extra_row);
            frame.render_widget(Span::styled(format!("{name}:"), theme::KEY), label);
            let options =
                OptionRow::new(options.iter().map(|option| &option.name), Some(*selected));
            options.draw(frame, row, Input::PickOption);
        }
        if self.way().is_some() {
            return;
        }
        let fields = [
            (DealField::Kind, &self.kind_field, form.noun, kind_row),
            (DealField::Seed, &self.seed_field, "Seed", seed_row),
        ];
        for (name, field, label, row) in fields {
            frame.render_widget(field.line(&format!("{label}: "), self.focus == name), row);
            frame.on_click(row, Input::Focus(name));
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let tab = if self.focus == DealField::Seed { "other field" } else { "type a seed" };
        let keys = [
            Some(KeyHint::group("↑↓", "choose")),
            Some(KeyHint::new(Input::Confirm, "play", cx)),
            self.form.extra.as_ref().map(|extra| KeyHint::group("←→", extra.action)),
            Some(KeyHint::new(Input::Key(Key::Tab), tab, cx)),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.focused().is_back_key(&input) {
            return Next::Pop;
        }
        let moved = input.list_move(self.selected, self.form.kinds.len() + self.ways.len());
        self.is_about_extra =
            matches!(input, Input::PickOption(_) | Input::Move(Direction::Left | Direction::Right));
        match (input, &mut self.form.extra) {
            (Input::Confirm, _) => return self.confirm(cx),
            (Input::Key(Key::Tab), _) => self.focus_on(match self.focus {
                DealField::Kind => DealField::Seed,
                DealField::Seed => DealField::Kind,
            }),
            (Input::Focus(field), _) => self.focus_on(field),
            (Input::PickOption(option), Some(extra)) => extra.selected = option,
            (Input::Move(direction @ (Direction::Left | Direction::Right)), Some(extra)) => {
                extra.selected = input::cycle(extra.selected, direction, extra.options.len());
            }
            (Input::Pick(index), _) => {
                self.kind_field.clear();
                self.select(index);
                return self.confirm(cx);
            }
            (Input::Move(_) | Input::Scroll(_), _) if moved.is_some() => {
                self.kind_field.clear();
                self.select(moved.unwrap_or(self.selected));
            }
            (input, _) if self.focus == DealField::Seed => self.seed_field.edit(input),
            (input, _) => {
                self.kind_field.edit(input);
                self.select(self.typed_kind().unwrap_or(self.selected));
            }
        }
        Next::Stay
    }

    fn resume(&mut self, _: Option<Reply>, cx: &mut Context) -> Next {
        // The kinds stand for the first way, which is a new deal.
        self.ways = self.form.section.map_or(Vec::new(), |section| section.ways(cx).split_off(1));
        self.select(self.selected.min(self.form.kinds.len() + self.ways.len() - 1));
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(self.form.title, self.form.rules))
    }

    /// A finger picks a kind from the list, so only the seed asks for a phone's keyboard.
    fn properties(&self) -> Properties<'_> {
        let field = (self.focus == DealField::Seed).then_some(&self.seed_field);
        Properties { field, ..Properties::default() }
    }

    fn takes_as_text(&self, typed: char) -> bool {
        typed != '?'
    }
}

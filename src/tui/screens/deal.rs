//! The dialog before a deal: what kind, one more option, and a seed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::content::sprites::{BOARD_SHEETS, Sprite};
use crate::play::origin;
use crate::rules::grid::Direction;
use crate::text;
use crate::tui::context::Context;
use crate::tui::event::Key;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, DealField, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::chooser::{Chooser, Entry, OptionRow};
use crate::tui::widgets::text::{centered_rect, dialog, prose};
use crate::tui::widgets::text_field::TextField;
use crate::tui::widgets::tiles::Tiles;

/// One game's options for a deal, and the function that deals with them.
pub struct DealForm {
    pub title: &'static str,
    pub rules: &'static str,
    /// What a kind is called: "Mode".
    pub noun: &'static str,
    pub kinds: Vec<DealKind>,
    /// Reads a kind that was typed, where the game has its own error message.
    pub parse: Option<ParseKind>,
    pub extra: Option<SecondOption>,
    pub deal: fn(Answers, &mut Context) -> Next,
}

type ParseKind = fn(&str) -> Result<usize, String>;

pub struct DealKind {
    pub name: String,
    pub about: String,
    /// Shown in a row at the top of the dialog.
    pub sprites: Vec<Sprite>,
}

pub struct SecondOption {
    pub name: &'static str,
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
    kind: usize,
    kind_field: TextField,
    seed_field: TextField,
    focus: DealField,
}

struct DealLayout {
    dialog: Rect,
    sprites: Rect,
    kinds: Rect,
    extra_name: Rect,
    extra: Rect,
    about_extra: Rect,
    kind_field: Rect,
    seed_field: Rect,
    error: Rect,
}

impl DealDialog {
    pub fn new(form: DealForm, seed: Option<u64>) -> Self {
        let seed = seed.map_or("any".to_owned(), |seed| seed.to_string());
        let kind_field = TextField::new(14, &form.kinds[0].name);
        Self {
            form,
            kind: 0,
            kind_field,
            seed_field: TextField::new(20, &seed),
            focus: DealField::Kind,
        }
    }

    fn choose(&mut self, kind: usize) {
        self.kind = kind;
        self.kind_field.set_default(&self.form.kinds[kind].name);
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
        let seed = match self.seed_field.answer().trim() {
            "any" | "" => Ok(cx.fresh_seed()),
            typed => origin::parse_seed(typed).map_err(|cause| format!("That is no seed. {cause}")),
        };
        match (self.typed_kind(), seed) {
            (Err(error), _) => self.kind_field.refuse(error),
            (_, Err(error)) => self.seed_field.refuse(error),
            (Ok(kind), Ok(seed)) => {
                let extra = self.form.extra.as_ref().map_or(0, |extra| extra.selected);
                return (self.form.deal)(Answers { kind, extra, seed }, cx);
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

    fn kinds(&self) -> Chooser<'_> {
        let entries = (1..).zip(&self.form.kinds).map(|(number, kind)| {
            Entry::new(
                format!("{number} {:6}", kind.name),
                Span::styled(format!(" {}", kind.about), theme::QUIET),
            )
        });
        Chooser { entries: entries.collect(), selected: Some(self.kind) }
    }

    fn extras(&self) -> Option<OptionRow> {
        let extra = self.form.extra.as_ref()?;
        Some(OptionRow::new(extra.options.iter().map(|option| &option.name), Some(extra.selected)))
    }

    fn layout(&self, area: Rect, cx: &Context) -> DealLayout {
        let (kinds, extra) =
            (self.form.kinds.len() as u16 * cx.row_height(), u16::from(self.form.extra.is_some()));
        let text = kinds + 1 + 3 * extra + 3;
        let sprites = if text + 8 <= area.height { 6 } else { 1 };
        let dialog = centered_rect(area, 60, sprites + text + 2);
        let rows = Layout::vertical([sprites, kinds, 1, extra, 2 * extra, 1, 2]);
        let [sprites, kinds, _, extra, about, fields, error] =
            rows.areas(dialog.inner(Margin::new(2, 1)));
        let labelled = Layout::horizontal([Length(6), Fill(1)]);
        let ([extra_name, extra], [_, about_extra]) =
            (labelled.areas(extra), labelled.areas(about));
        let [kind_field, seed_field] = Layout::horizontal([Length(26), Fill(1)]).areas(fields);
        DealLayout {
            dialog,
            sprites,
            kinds,
            extra_name,
            extra,
            about_extra,
            kind_field,
            seed_field,
            error,
        }
    }
}

impl Screen for DealDialog {
    fn draw(&self, frame: &mut Surface, area: Rect, cx: &Context) {
        let (layout, form) = (self.layout(area, cx), &self.form);
        frame.render_widget(dialog(form.title), layout.dialog);
        let (tiles, sprites) =
            (Tiles::of_height(&BOARD_SHEETS, 4, cx.capabilities()), &form.kinds[self.kind].sprites);
        let row = layout.sprites.inner(Margin::new(0, 1));
        let rects =
            Layout::horizontal(vec![10; sprites.len()]).spacing(2).flex(Flex::Center).split(row);
        for (&sprite, &rect) in sprites.iter().zip(rects.iter()) {
            frame.render_widget(tiles.sprite(sprite), rect);
        }
        self.kinds().draw(frame, layout.kinds);
        if let Some(extras) = self.extras() {
            extras.draw(frame, layout.extra, Input::PickOption);
        }
        frame.on_click(layout.kind_field, Input::Focus(DealField::Kind));
        frame.on_click(layout.seed_field, Input::Focus(DealField::Seed));
        if let Some(SecondOption { name, options, selected }) = &form.extra {
            frame.render_widget(Line::styled(format!("{name}:"), theme::KEY), layout.extra_name);
            frame.render_widget(
                Line::styled(&options[*selected].about, theme::QUIET),
                layout.about_extra,
            );
        }
        let kind_label = format!("{}: ", form.noun);
        frame.render_widget(
            self.kind_field.line(&kind_label, self.focus == DealField::Kind),
            layout.kind_field,
        );
        frame.render_widget(
            self.seed_field.line("Seed: ", self.focus == DealField::Seed),
            layout.seed_field,
        );
        let error = self.kind_field.error().or(self.seed_field.error());
        frame.render_widget(error.map(prose), layout.error);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let keys = [
            Some(KeyHint::new(Input::Confirm, "deal", cx)),
            Some(KeyHint::group("↑↓", "choose")),
            Some(KeyHint::new(
                Input::Key(Key::Tab),
                if self.focus == DealField::Seed { "other field" } else { "type a seed" },
                cx,
            )),
            self.form.extra.as_ref().map(|_| KeyHint::group("←→", "option")),
        ];
        KeyHint::with_help_and_back(keys.into_iter().flatten(), cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.focused().is_back_key(&input) {
            return Next::Pop;
        }
        let chosen = input.list_move(self.kind, self.form.kinds.len());
        match (input, &mut self.form.extra) {
            (Input::Confirm, _) => return self.confirm(cx),
            (Input::Key(Key::Tab), _) => {
                self.focus = match self.focus {
                    DealField::Kind => DealField::Seed,
                    DealField::Seed => DealField::Kind,
                };
            }
            (Input::Focus(field), _) => self.focus = field,
            (Input::PickOption(option), Some(extra)) => extra.selected = option,
            (Input::Move(direction @ (Direction::Left | Direction::Right)), Some(extra)) => {
                extra.selected = input::cycle(extra.selected, direction, extra.options.len());
            }
            (Input::Pick(kind), _) => {
                self.kind_field.clear();
                self.choose(kind);
                return self.confirm(cx);
            }
            (Input::Move(_) | Input::Scroll(_), _) if chosen.is_some() => {
                self.kind_field.clear();
                self.choose(chosen.unwrap_or(self.kind));
            }
            (input, _) if self.focus == DealField::Seed => self.seed_field.edit(input),
            (input, _) => {
                self.kind_field.edit(input);
                self.choose(self.typed_kind().unwrap_or(self.kind));
            }
        }
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        Some(HelpTopic::new(self.form.title, self.form.rules))
    }

    fn field(&self) -> Option<&TextField> {
        Some(self.focused())
    }
}

//! The rules of the current game, the keys that work in it, and its pieces.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use crate::content::pieces::LegendEntry;
use crate::rules::grid::Direction;
use crate::tui::context::Context;
use crate::tui::help_topic::HelpTopic;
use crate::tui::input::{self, Input};
use crate::tui::key_hint::KeyHint;
use crate::tui::screen::{Next, Properties, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::legend::PieceTile;
use crate::tui::widgets::text::{centered_rect, dialog, height, prose};
use crate::tui::widgets::tiles::Tiles;

pub struct Help {
    topic: HelpTopic,
    rules: String,
    keys: Vec<KeyHint>,
    page: usize,
}

enum Content<'a> {
    Rules(Paragraph<'a>),
    Keys { columns: usize },
    Pieces { pieces: &'a [LegendEntry], columns: usize, tiles: Tiles },
}

/// The help is a column of these, with a new page wherever the next one would not fit.
struct Section<'a> {
    content: Content<'a>,
    height: u16,
}

type Page<'a> = Vec<Section<'a>>;

/// The dialog, and the page that is open in it.
struct HelpLayout<'a> {
    rect: Rect,
    block: Block<'static>,
    contents: Vec<(Content<'a>, Rect)>,
}

impl Help {
    /// `keys` are those of the screen beneath.
    pub fn new(topic: HelpTopic, keys: Vec<KeyHint>, cx: &Context) -> Self {
        let is_listed =
            |hint: &KeyHint| hint.input != Some(Input::Help) && !hint.label.action.is_empty();
        let listed = keys.into_iter().filter(is_listed);
        let mut keys: Vec<_> = match cx.machine.has_finger {
            true => listed.filter_map(|hint| hint.as_gesture()).collect(),
            false => listed.map(|hint| hint.with_letters(cx)).collect(),
        };
        if !cx.machine.is_browser {
            keys.push(KeyHint::new(Input::QUIT, "quit", cx).named("ctrl-c"));
        }
        if cx.machine.can_suspend {
            keys.push(KeyHint::new(Input::SUSPEND, "suspend", cx).named("ctrl-z"));
        }
        Self { rules: cx.reword(topic.rules), topic, keys, page: 0 }
    }

    /// The width of the text, which grows with the tiles.
    fn width(&self, area: Rect) -> u16 {
        let tile = self.topic.legend.as_ref().map(|legend| legend.tiles.size().width);
        tile.map_or(56, |tile| 76.max(3 * (tile + 18))).min(area.width - 4)
    }

    fn pages(&self, area: Rect) -> Vec<Page<'_>> {
        let width = self.width(area);
        let rules = prose(self.rules.as_str());
        let widest = self.keys.iter().map(|hint| hint.label.width()).max().unwrap_or(0);
        let columns = usize::from(width / (widest + 2)).max(1);
        let rule_rows = height(&rules, width);
        let key_rows = self.keys.len().div_ceil(columns) as u16;
        let mut sections = vec![
            Section { content: Content::Rules(rules), height: rule_rows },
            Section { content: Content::Keys { columns }, height: key_rows },
        ];
        sections.retain(|section| section.height > 0);
        if let Some(legend) = &self.topic.legend {
            let (tiles, tile) = (legend.tiles, legend.tiles.size());
            let longest = legend
                .pieces
                .iter()
                .map(|piece| piece.rule.len() + piece.details.len())
                .max()
                .unwrap_or(0);
            let columns = (width / (tile.width + 2 + longest.min(48) as u16)).max(1);
            for pieces in legend.pieces.chunks(columns.into()) {
                let text_width = width / columns - tile.width - 2;
                let rows = pieces.iter().map(|piece| height(&about(piece), text_width));
                let content = Content::Pieces { pieces, columns: columns.into(), tiles };
                sections.push(Section { content, height: rows.fold(tile.height, u16::max) });
            }
        }
        let mut pages: Vec<Page> = Vec::new();
        for section in sections {
            match pages.last_mut() {
                Some(page) if page_height(page) + 1 + section.height + 2 <= area.height => {
                    page.push(section)
                }
                _ => pages.push(vec![section]),
            }
        }
        pages
    }

    fn layout(&self, area: Rect) -> HelpLayout<'_> {
        let mut pages = self.pages(area);
        let rows = pages.iter().map(page_height).max().unwrap_or(0);
        let rect = centered_rect(area, self.width(area) + 4, rows + 2);
        let (count, page) = (pages.len(), self.page.min(pages.len() - 1));
        let number =
            if count > 1 { format!(" page {} of {count} ", page + 1) } else { String::new() };
        let block = dialog(self.topic.title).title_bottom(Line::from(number).right_aligned());
        let page = pages.swap_remove(page);
        let rows = Layout::vertical(page.iter().map(|section| section.height))
            .spacing(1)
            .split(block.inner(rect));
        let contents = page.into_iter().map(|section| section.content);
        HelpLayout { rect, block, contents: contents.zip(rows.iter().copied()).collect() }
    }

    /// Each key, and its place in a table of this many columns.
    fn key_table(&self, columns: usize, area: Rect) -> impl Iterator<Item = (&KeyHint, Rect)> {
        let row_of_cells = Layout::horizontal(vec![Fill(1); columns]).spacing(1);
        self.keys.iter().zip(area.rows().flat_map(move |row| row_of_cells.split(row).to_vec()))
    }
}

/// A key that the help lists is for the screen beneath, unless it works on every screen.
fn from_help(input: Input) -> Input {
    match input {
        Input::QUIT | Input::SUSPEND => input,
        _ => Input::FromHelp(input.into()),
    }
}

fn page_height(page: &Page) -> u16 {
    page.iter().map(|section| section.height + 1).sum::<u16>() - 1
}

fn about(piece: &LegendEntry) -> Paragraph<'static> {
    let name = Span::styled(piece.name, theme::STRONG);
    match piece.rule.len() {
        ..20 => prose(vec![name.into(), Line::from(piece.rule)]),
        _ => {
            let details = Span::styled(piece.details, theme::QUIET);
            prose(name + Span::raw(format!(": {} ", piece.rule)) + details)
        }
    }
}

impl Screen for Help {
    fn draw(&self, frame: &mut Surface, area: Rect, _: &Context) {
        let HelpLayout { rect, block, contents } = self.layout(area);
        // A line or two of the game showing round the dialog would look like a drawing error.
        if area.height < rect.height + 4 {
            frame.cover(area);
        }
        frame.on_click(area, Input::Back);
        frame.cover(rect);
        frame.render_widget(block, rect);
        for (content, row) in contents {
            match content {
                Content::Rules(rules) => frame.render_widget(rules, row),
                Content::Keys { columns } => {
                    for (hint, cell) in self.key_table(columns, row) {
                        frame.render_widget(Line::from_iter(hint.label.spans()), cell);
                        frame.on_clicks(
                            hint.clicks(cell).map(|(rect, input)| (rect, from_help(input))),
                        );
                    }
                }
                Content::Pieces { pieces, columns, tiles } => {
                    let rects =
                        Layout::horizontal(vec![row.width / columns as u16; columns]).split(row);
                    for (piece, &rect) in pieces.iter().zip(rects.iter()) {
                        let parts =
                            Layout::horizontal([Length(tiles.size().width), Fill(1), Length(0)]);
                        let [tile, text, _] = parts.spacing(1).areas(rect);
                        frame.render_widget(PieceTile { piece: *piece, tiles }, tile);
                        frame.render_widget(about(piece), text);
                    }
                }
            }
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyHint> {
        let turn =
            (self.pages(cx.area).len() > 1).then(|| KeyHint::new(Input::Wait, "turn the page", cx));
        turn.into_iter().chain([KeyHint::new(Input::Back, "close", cx)]).collect()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Next {
        let pages = self.pages(cx.area).len();
        let page = self.page.min(pages - 1);
        self.page = match input {
            Input::Back | Input::Confirm | Input::Help => return Next::Pop,
            Input::Wait => input::cycle(page, Direction::Right, pages),
            Input::Move(direction) => input::cycle(page, direction, pages),
            _ => input.list_move(page, pages).unwrap_or(page),
        };
        Next::Stay
    }

    fn help(&self, _: &Context) -> Option<HelpTopic> {
        None
    }

    fn properties(&self) -> Properties {
        Properties::OVERLAY
    }
}

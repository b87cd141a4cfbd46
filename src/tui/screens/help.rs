//! The rules of the current game, the keys that work in it, and its pieces.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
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

/// Beside a tile of one row, a piece's name shares the line with its rule.
const NAME_WIDTH: u16 = 10;

pub struct Help {
    topic: HelpTopic,
    rules: String,
    keys: Vec<KeyHint>,
    page: usize,
}

enum Content<'a> {
    Rules(Paragraph<'a>),
    Keys { keys: &'a [KeyHint], columns: usize },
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
        let (page_rows, rule_rows) = (area.height - 2, height(&rules, width));
        let mut sections = Vec::new();
        for first in (0..rule_rows).step_by(page_rows.into()) {
            let content = Content::Rules(rules.clone().scroll((first, 0)));
            sections.push(Section { content, height: page_rows.min(rule_rows - first) });
        }
        for keys in self.keys.chunks(columns * usize::from(page_rows)) {
            let height = keys.len().div_ceil(columns) as u16;
            sections.push(Section { content: Content::Keys { keys, columns }, height });
        }
        if let Some(legend) = &self.topic.legend {
            let (tiles, tile) = (legend.tiles, legend.tiles.size());
            let longest = legend
                .pieces
                .iter()
                .map(|piece| piece.rule.len() + piece.details.len())
                .max()
                .unwrap_or(0);
            let name = if tile.height == 1 { NAME_WIDTH } else { 0 };
            let columns = (width / (tile.width + 2 + name + longest.min(48) as u16)).max(1);
            for pieces in legend.pieces.chunks(columns.into()) {
                let text_width = width / columns - tile.width - 2;
                let rows = pieces.iter().map(|piece| height(&about(piece, tile), text_width));
                let content = Content::Pieces { pieces, columns: columns.into(), tiles };
                let height = rows.fold(tile.height, u16::max);
                sections.push(Section { content, height });
            }
        }
        let mut pages: Vec<Page> = Vec::new();
        for section in sections {
            match pages.last_mut() {
                Some(page) if page_height(page) + 1 + section.height <= page_rows => {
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
        let inner = block.inner(rect);
        let (mut contents, mut y) = (Vec::new(), inner.y);
        for Section { content, height } in page {
            contents.push((content, Rect { y, height, ..inner }.intersection(inner)));
            y += height + 1;
        }
        HelpLayout { rect, block, contents }
    }
}

/// The cells of a table of this many columns, in reading order.
fn table_cells(columns: usize, area: Rect) -> impl Iterator<Item = Rect> {
    let row_of_cells = Layout::horizontal(vec![Fill(1); columns]).spacing(1);
    area.rows().flat_map(move |row| row_of_cells.split(row).to_vec())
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

fn about(piece: &LegendEntry, tile: Size) -> Paragraph<'static> {
    let name = Span::styled(piece.name, theme::STRONG);
    match piece.rule.len() {
        ..20 if tile.height > 1 => prose(vec![name.into(), Line::from(piece.rule)]),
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
        frame.on_click(rect, Input::Wait);
        frame.render_widget(block, rect);
        for (content, row) in contents {
            match content {
                Content::Rules(rules) => frame.render_widget(rules, row),
                Content::Keys { keys, columns } => {
                    for (hint, cell) in keys.iter().zip(table_cells(columns, row)) {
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
                        frame.render_widget(about(piece, tiles.size()), text);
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

    fn properties(&self) -> Properties<'_> {
        Properties::OVERLAY
    }
}

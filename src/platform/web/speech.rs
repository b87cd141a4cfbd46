//! What a screen reader is told: the words of each frame, and a board in sentences.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::characters;
use crate::content::words::describe::Describe;
use crate::play::games::{AnyRun, with_puzzle};
use crate::rules::history::History;

/// What marks the selected entry of a list.
const POINTER: char = '►';

#[derive(Default)]
pub struct Speech {
    /// Every line of the last frame.
    lines: Vec<String>,
    /// How the board then stood, if there was one.
    board: Option<Board>,
}

#[derive(PartialEq)]
struct Board {
    whole: Vec<String>,
    last_move: Vec<String>,
}

impl Speech {
    /// Takes a new frame. If that changes anything, gives all that it says, and what is news.
    pub fn update(&mut self, cells: &Buffer, run: Option<&AnyRun>) -> Option<[String; 2]> {
        let (lines, board) = (lines(cells), run.and_then(board));
        if lines == self.lines && board == self.board {
            return None;
        }
        let mut news: Vec<_> = lines.iter().filter(|line| !self.lines.contains(line)).collect();
        match (&self.board, &board) {
            (Some(old), Some(new)) if old == new => {}
            (Some(_), Some(new)) if !new.last_move.is_empty() => news.extend(&new.last_move),
            (_, Some(new)) => news.extend(&new.whole),
            (_, None) => {}
        }
        let whole = lines.iter().chain(board.iter().flat_map(|board| &board.whole));
        let said = [whole.collect(), news].map(|lines: Vec<_>| {
            lines.into_iter().map(String::as_str).collect::<Vec<_>>().join("\n")
        });
        *self = Self { lines, board };
        Some(said)
    }
}

/// None in the house, whose screen is in sentences already.
fn board(run: &AnyRun) -> Option<Board> {
    with_puzzle!(run, run => describe(&run.history))
}

fn describe<G: Describe>(history: &History<G>) -> Board {
    let now = history.now();
    let mut whole = now.overview();
    if !now.is_over() {
        whole.extend(now.whereabouts().into_iter().chain(now.surroundings()));
    }
    let (mut earlier, mut last_move) = (history.clone(), Vec::new());
    if earlier.undo() {
        let before = earlier.now().clone();
        last_move = now.news(&before, earlier.redo().as_slice());
    }
    Board { whole, last_move }
}

/// The frame's phrases, a column at a time, and then what is selected.
fn lines(cells: &Buffer) -> Vec<String> {
    let (mut columns, mut selected) = (Vec::<Vec<(Rect, String)>>::new(), Vec::new());
    for y in 0..cells.area.height {
        let row = characters(cells, y);
        let marked = phrases(&row, |cell| cell.modifier.contains(Modifier::REVERSED));
        for (area, text) in phrases(&row, |_| true) {
            let entry = text.strip_prefix(POINTER).map(str::trim);
            let option =
                marked.iter().find(|(part, words)| part.intersects(area) && *words != text);
            selected.extend(entry.or(option.map(|(_, words)| words.as_str())).map(str::to_owned));
            let phrase = (area, entry.unwrap_or(&text).to_owned());
            let above = Rect { y: y.wrapping_sub(1), ..area };
            match columns.iter_mut().find(|column| column[column.len() - 1].0.intersects(above)) {
                Some(column) => column.push(phrase),
                None => columns.push(vec![phrase]),
            }
        }
    }
    let selected = selected.into_iter().map(|words| format!("Selected: {words}"));
    columns.into_iter().flatten().map(|(_, text)| text).chain(selected).collect()
}

/// The stretches of a row between pictures and wide gaps that hold a word or a number.
fn phrases(row: &[(Rect, &Cell)], is_wanted: impl Fn(&Cell) -> bool) -> Vec<(Rect, String)> {
    const WIDEST_GAP: u16 = 1;
    let mut phrases: Vec<(Rect, String)> = Vec::new();
    for &(area, cell) in row.iter().filter(|(_, cell)| is_text(cell.symbol()) && is_wanted(cell)) {
        match phrases.last_mut().filter(|(last, _)| area.x - last.right() <= WIDEST_GAP) {
            Some((last, text)) => {
                text.push_str(if area.x > last.right() { " " } else { "" });
                text.push_str(cell.symbol());
                *last = last.union(area);
            }
            None => phrases.push((area, cell.symbol().to_owned())),
        }
    }
    let has_word = |text: &str| text.chars().filter(|letter| letter.is_alphanumeric()).count() > 1;
    phrases.retain(|(_, text)| has_word(text) || text.contains('★'));
    phrases
}

/// Pictures are made of Unicode's mathematical signs, lines, blocks and shapes.
fn is_text(symbol: &str) -> bool {
    symbol.starts_with(POINTER) || !symbol.starts_with(|first| matches!(first, ' ' | '∀'..='◿'))
}

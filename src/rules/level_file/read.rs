//! Reads a level as people write and send it.

use super::cells::{self, Cell, EMPTY, Spacing};
use super::error::LevelError;
use super::exact;
use super::file::{GridRules, LevelFile, Row};
use super::line::{self, AS_DRAWN_MARK, CARRY_MARK, ELLIPSIS, GRID_MARK, Line, TITLE_MARK};
use super::notice::{Assumption, NOT_TEXT, Notice};
use super::pasted_level::PastedLevel;
use super::title::{self, Candidate};
use super::wrapping::{self, FileKind};
use crate::rules::item::Item;

impl LevelFile {
    pub fn read(source: &str, rules: GridRules) -> Result<Self, LevelError> {
        let PastedLevel { message, unwrapped } = PastedLevel::new(source, rules)?;
        let whole_lines: Vec<&str> = message.lines().collect();
        let lines: Vec<Line> = line::lines(&unwrapped).map(Line::trim).collect();
        let reader = Reader::new(&lines, &whole_lines, rules);
        let mut file = reader.read();
        // In a room an ellipsis can be a cell, and is one if the rows are even no other way.
        if file.is_err() && rules.takes_any_glyph && unwrapped.contains(ELLIPSIS) {
            file = Reader { expands_ellipsis: false, ..reader }.read().or(file);
        }
        let mut file = file?;
        file.notices.extend(Notice::bad_bytes(&message));
        file.notices.sort_by_key(|notice| notice.line);
        Ok(file)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    lines: &'a [Line<'a>],
    /// The same lines before they were unwrapped and trimmed.
    whole_lines: &'a [&'a str],
    rules: GridRules<'a>,
    spacing: Spacing,
    expands_ellipsis: bool,
    /// The comment that gives the title.
    title_mark: Option<&'a Line<'a>>,
    /// The number of a line after which all lines are rows, if a comment says so.
    grid_after: Option<usize>,
    /// The number of the line under a table's header.
    rule: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(lines: &'a [Line<'a>], whole_lines: &'a [&'a str], rules: GridRules<'a>) -> Self {
        let marked = |mark| lines.iter().find(|line| line.text.starts_with(mark));
        let title_mark = marked(TITLE_MARK);
        let as_drawn = marked(AS_DRAWN_MARK);
        let grid_after = as_drawn.or(marked(GRID_MARK)).or(title_mark).map(|l| l.number);
        let below_mark = &lines[grid_after.unwrap_or(0)..];
        let rule = cells::table_rule(below_mark);
        let spacing = match as_drawn {
            Some(_) => Spacing::Adjacent,
            None => Spacing::of(&certain_rows(below_mark, rules), rules, rule.is_some()),
        };
        let rule = rule.filter(|_| spacing == Spacing::TABLE);
        let expands_ellipsis = as_drawn.is_none();
        Self { lines, whole_lines, rules, spacing, expands_ellipsis, title_mark, grid_after, rule }
    }

    fn read(self) -> Result<LevelFile, LevelError> {
        let lines =
            self.lines.iter().filter(|&&line| self.spacing.without_padding(line).is_content());
        let lines = lines.filter(|line| Some(line.number) != self.rule);
        let lines: Vec<Candidate> = lines.map(|&line| self.candidate(line)).collect();
        let top = match self.grid_after {
            Some(mark) => lines.partition_point(|candidate| candidate.line.number < mark),
            None => title::line_count(&lines, self.rules),
        };
        let lines: Vec<Line> = lines.iter().map(|candidate| candidate.line).collect();
        let (above, rows) = lines.split_at(top);
        let rows = &rows[..rows.len().min(self.rules.max_side + 1)];
        let (title, title_lines) = self.title(above)?;
        let mut file = self.grid(&title, rows)?;

        file.notes = self.notes(if self.title_mark.is_some() { above } else { &[] });
        file.title_lines = title_lines;
        file.carried = self.lines.iter().find_map(|line| self.carried_item(line.text));
        let notices = [
            other_characters(&file, self.rules),
            uneven_indent(rows, self.whole_lines),
            title_like_top_row(&file).filter(|_| self.grid_after.is_none()),
            self.row_like_title(above, &file).filter(|_| self.grid_after.is_none()),
            self.unknown_item(),
        ];
        file.notices.extend(notices.into_iter().flatten());
        Ok(file)
    }

    fn carried_item(self, text: &str) -> Option<Item> {
        line::carried_item(text).filter(|_| self.rules.has_items())
    }

    fn unknown_item(self) -> Option<Notice> {
        let mut marks = self.lines.iter().filter(|line| line.text.starts_with(CARRY_MARK));
        let line = marks.find(|line| line::carried_item(line.text).is_none())?.number;
        self.rules.has_items().then_some(Notice { line, assumption: Assumption::NothingCarried })
    }

    /// A title's last line that would do as the top row: one with an item or, in a room, a number.
    fn row_like_title(self, above: &[Line], file: &LevelFile) -> Option<Notice> {
        let Candidate { line, text, .. } = self.candidate(*above.last()?);
        let has_item = text.contains(|c| self.rules.item_glyphs.contains(c))
            && (text.contains(|c| self.rules.has(c)) || title::could_be_cells(&text, self.rules));
        let is_number = self.rules.takes_any_glyph && text.chars().all(char::is_numeric);
        let is_like_row = text.chars().count() == file.glyphs.width
            && text.chars().all(|c| self.rules.allows(c))
            && (has_item || is_number);
        is_like_row.then_some(Notice { line: line.number, assumption: Assumption::TitleIsNoRow })
    }

    /// The title, and the numbers of its lines.
    fn title(self, above: &[Line]) -> Result<(String, Vec<usize>), LevelError> {
        let Some(mark) = self.title_mark else {
            let texts = above.iter().map(|&line| self.spacing.without_padding(line).text);
            return Ok((line::join_title(texts), above.iter().map(|line| line.number).collect()));
        };
        match above.iter().find(|line| self.rules.score(line.text) > 0) {
            Some(row) => Err(row.error(format!("`{TITLE_MARK}` belongs above this row"))),
            None => Ok((mark.text[TITLE_MARK.len()..].to_owned(), vec![mark.number])),
        }
    }

    fn grid(self, title: &str, lines: &[Line]) -> Result<LevelFile, LevelError> {
        let mut characters = lines.iter().flat_map(|l| l.characters().map(|c| (l.number, c)));
        let bad_byte = characters.find(|&(_, (_, c))| c == char::REPLACEMENT_CHARACTER);
        let bad_byte = bad_byte.map(|(line, (column, _))| LevelError::new(line, column, NOT_TEXT));
        let rows: Result<Vec<Row>, _> = lines.iter().map(|&line| self.row(line)).collect();
        let file = rows.and_then(|rows| {
            if rows.iter().any(|row| row.width != rows[0].width) {
                self.check_spaces(lines)?;
            }
            LevelFile::new(title, rows.into_iter(), self.rules.max_side)
        });
        match bad_byte {
            Some(error) if file.is_err() || !self.rules.takes_any_glyph => Err(error),
            _ => file,
        }
    }

    /// Refuses uneven rows in which a space that was dropped stands for floor.
    fn check_spaces(self, rows: &[Line]) -> Result<(), LevelError> {
        let margin = rows.iter().map(|row| row.column).min().unwrap_or(1);
        let whole = |row: &Line| (1..).zip(self.whole_lines[row.number - 1].chars());
        let is_even = rows.iter().all(|row| whole(row).count() == whole(&rows[0]).count());
        let has_unspaced_row = rows.iter().any(|row| !row.text.contains(' '));
        for &row in rows {
            let is_inside = |column| (row.column..row.column + row.width()).contains(&column);
            let is_dropped_floor = |&(column, c): &(usize, char)| match self.spacing {
                _ if c != ' ' || column < margin => false,
                Spacing::Adjacent => is_even && !is_inside(column),
                Spacing::AnyGaps => {
                    (is_even && has_unspaced_row)
                        || (is_inside(column) && Spacing::Spaced.cells(row).is_none())
                }
                _ => false,
            };
            if let Some((column, _)) = whole(&row).find(is_dropped_floor) {
                let cause = "this space is not a cell: write . for floor";
                return Err(LevelError::new(row.number, column, cause));
            }
        }
        Ok(())
    }

    /// The comments, with the `ignored` lines and the text outside the wrapping as comments too.
    fn notes(self, ignored: &[Line]) -> String {
        let mut notes = String::new();
        for (index, &whole) in self.whole_lines.iter().enumerate() {
            let line = self.lines.get(index).filter(|line| !line.text.is_empty());
            let (before, after) = line.map_or((whole, ""), |line| line.surroundings(whole));
            let is_ignored = ignored.binary_search_by_key(&(index + 1), |line| line.number).is_ok();
            let inside = line.filter(|line| is_ignored || !line.is_content());
            let inside = inside.map_or("", |line| line.text);
            for part in [wrapping::message_text(before), inside, wrapping::message_text(after)] {
                let note = if part.starts_with(';') { part.into() } else { format!("; {part}") };
                if !part.is_empty() && !line::is_mark(&note) && self.carried_item(&note).is_none() {
                    notes.extend([&note, "\n"]);
                }
            }
        }
        notes
    }

    fn candidate(self, line: Line<'a>) -> Candidate<'a> {
        let bare = self.spacing.without_padding(line);
        // Closing up the gaps between words would make them look like a row.
        let is_words = self.spacing == Spacing::AnyGaps && title::longest_word(line.text) > 2;
        let cells = self.spacing.cells(line).filter(|_| !is_words);
        let is_separated = cells.as_ref().is_some_and(|cells| cells.len() < bare.width());
        let cells = cells.unwrap_or_else(|| bare.characters().collect());
        Candidate {
            line,
            text: self.expand_ellipses(cells).map(|(_, c)| c).collect(),
            is_separated,
        }
    }

    fn row(self, line: Line) -> Result<Row, LevelError> {
        let cells = self.spacing.cells(line).ok_or_else(|| line.error(self.spacing.mismatch()))?;
        if let Some(column) = self.empty_cell(&cells) {
            let cause = format!(
                "this cell is empty: write . for floor or, if every character is a cell, put the \
                 line `{AS_DRAWN_MARK}` just above the top row"
            );
            return Err(LevelError::new(line.number, column, cause));
        }
        if let Some(&(column, ';')) = cells.first() {
            return Err(LevelError::new(line.number, column, "a row cannot start with ;"));
        }
        Ok(Row::new(line.number, self.expand_ellipses(cells), self.rules.max_side))
    }

    /// The column of a spreadsheet's cell that is empty, or blank where no row can show it.
    fn empty_cell(self, cells: &[Cell]) -> Option<usize> {
        let ends = cells.first().into_iter().chain(cells.last());
        let empty = cells.iter().filter(|&&(_, c)| c == EMPTY);
        let empty_cell = empty.chain(ends.filter(|(_, c)| c.is_whitespace())).next();
        empty_cell.filter(|_| self.spacing != Spacing::Adjacent).map(|&(column, _)| column)
    }

    fn expand_ellipses(self, cells: Vec<Cell>) -> impl Iterator<Item = Cell> {
        cells.into_iter().flat_map(move |(column, c)| match c {
            ELLIPSIS if self.expands_ellipsis => std::iter::repeat_n((column, '.'), 3),
            _ => std::iter::repeat_n((column, c), 1),
        })
    }
}

/// The lines that are rows however they are spaced: the mouse's, those below, and their like above.
fn certain_rows<'a>(lines: &[Line<'a>], rules: GridRules) -> Vec<Line<'a>> {
    let lines: Vec<Line> = lines.iter().copied().filter(|line| line.is_content()).collect();
    let is_mouse_row = |line: &Line| line.text.contains('@') && !line.text.starts_with("\"; ");
    let mouse = lines.iter().rposition(is_mouse_row).unwrap_or(lines.len().saturating_sub(1));
    let (above, from_mouse) = lines.split_at(mouse);
    let width = from_mouse.first().map_or(0, |row| row.width());
    let is_like_rows = |line: &&Line| {
        let is_padded =
            line.text.ends_with([',', ';']) && line.text.contains(char::is_alphanumeric);
        let is_framed = line.text.starts_with('#') && line.text.ends_with('#');
        let is_row = exact::is_row(line.text, rules.alphabet, width) && line.width() == width;
        !is_padded && (rules.score(line.text) > 0 && line.width() > 2 || is_row && is_framed)
    };
    let rows = above.iter().filter(is_like_rows).chain(from_mouse);
    let mut rows: Vec<Line> = rows.copied().collect();
    // More than this cannot be a level, and parsing each as CSV is slow.
    rows.split_off(rows.len().saturating_sub(2 * rules.max_side))
}

fn other_characters(file: &LevelFile, rules: GridRules) -> Option<Notice> {
    let at = file.glyphs.positions().find(|&at| !rules.has(file.glyphs[at]))?;
    let assumption = Assumption::Floor(file.glyphs[at]);
    rules.takes_any_glyph.then_some(Notice { line: file.line_of(at), assumption })
}

/// `source` has the lines as they were before quoting and backticks were removed.
fn uneven_indent(rows: &[Line], source: &[&str]) -> Option<Notice> {
    let mut indents = rows.iter().filter_map(|row| {
        let (before, after) = row.surroundings(source[row.number - 1]);
        // A row that follows an opening fence on the same line has no indent to compare.
        let follows_fence = before.ends_with('`') && !after.contains('`');
        let indent = before.chars().rev().take_while(|c| c.is_whitespace()).count();
        (!follows_fence).then_some((row.number, indent))
    });
    let (_, first) = indents.next()?;
    let (line, _) = indents.find(|&(_, indent)| indent != first)?;
    Some(Notice { line, assumption: Assumption::IndentDropped })
}

fn title_like_top_row(file: &LevelFile) -> Option<Notice> {
    let top_row = || file.glyphs.positions().take(file.glyphs.width).map(|at| file.glyphs[at]);
    let is_like_title = top_row().any(char::is_numeric) && top_row().all(|c| c != '.');
    let (line, assumption) = (file.line_of(Default::default()), Assumption::TopRowIsNoTitle);
    (file.title.is_empty() && is_like_title).then_some(Notice { line, assumption })
}

//! Reads a level as people write and send it.

use super::cells::{self, Cell, EMPTY, Spacing};
use super::clutter;
use super::error::LevelError;
use super::exact::{self, is_scenery};
use super::file::{GridRules, LevelFile, Row};
use super::line::{self, AS_DRAWN_MARK, GRID_MARK, Line, TITLE_MARK};
use super::title::{self, Candidate};
use super::wrapping::{self, Contents};
use crate::text;

const ELLIPSIS: char = '…';

impl LevelFile {
    pub fn read(source: &str, rules: GridRules) -> Result<Self, LevelError> {
        let message = text::tidy(source);
        let file = wrapping::unwrap(message.clone(), &rules);
        check_wrapping(&message, &file, rules)?;
        let lines: Vec<Line> = line::lines(&file).map(Line::trim).collect();
        let reading = Self::from_lines(&lines, rules);
        if !lines.iter().any(|line| line.text.starts_with(AS_DRAWN_MARK)) {
            clutter::check_rows(&lines, rules, reading.as_ref().ok(), |text| {
                Self::from_lines(&line::lines(text).collect::<Vec<_>>(), rules).is_ok()
            })?;
            clutter::check_below(&lines, rules, reading.is_ok())?;
        }
        reading
    }

    fn from_lines(lines: &[Line], rules: GridRules) -> Result<Self, LevelError> {
        let reader = Reader::new(lines, rules);
        let has_ellipsis = || lines.iter().any(|line| line.text.contains(ELLIPSIS));
        // In a room an ellipsis can be a cell, and is one if the rows are even no other way.
        reader.read().or_else(|error| match rules.takes_any_glyph && has_ellipsis() {
            true => Reader { spells_out_dots: false, ..reader }.read().map_err(|_| error),
            false => Err(error),
        })
    }
}

impl Contents for GridRules<'_> {
    /// The mouse's row weighs most, and more than an `@` that the talk only mentions.
    fn weight(&self, line: &str) -> usize {
        if line.starts_with(';') {
            return if line.starts_with(AS_DRAWN_MARK) { usize::MAX } else { 0 };
        }
        let is_plain = |c: char| self.has(c) || !c.is_alphanumeric();
        let is_mostly_plain = 2 * line.matches(is_plain).count() > line.chars().count();
        let has_no_words = line.chars().all(is_plain) || title::longest_word(line) < 3;
        let has_scenery = line.contains(is_scenery) || line.contains(ELLIPSIS);
        match has_scenery && has_no_words && (is_mostly_plain || title::longest_word(line) < 2) {
            true if line.contains('@') => 1 + line.chars().count(),
            is_row => usize::from(is_row),
        }
    }

    fn is_bare(&self, text: &str) -> bool {
        let mut head = text.lines().map(str::trim).take_while(|l| !l.starts_with(['`', '~']));
        !text.contains(['`', '~', '>']) || head.any(|line| line == AS_DRAWN_MARK)
    }
}

/// Refuses a message in which the wrapping could be cells, or which holds another level.
fn check_wrapping<'a>(message: &str, file: &'a str, rules: GridRules) -> Result<(), LevelError> {
    let is_marked = file.contains(AS_DRAWN_MARK);
    let either = |line: Line, what: &str, remedy: &str| {
        Err(line.trim().error(format!(
            "this could be {what} or a part of the level: {remedy}, or put the line \
             `{AS_DRAWN_MARK}` just above the top row"
        )))
    };
    let kept_lines = file.lines().chain(std::iter::repeat(""));
    for (line, kept) in line::lines(message).zip(kept_lines) {
        let bare = wrapping::without_quotes(line.text);
        let is_mouse_row = rules.weight(bare.trim_end().trim_matches('`')) > 3;
        let is_quoted_tight = line.text[..line.text.len() - bare.len()].ends_with('>');
        if is_mouse_row && kept.trim().is_empty() {
            return Err(line.trim().error("a second level seems to be here: keep only one"));
        } else if rules.takes_any_glyph
            && !is_marked
            && is_quoted_tight
            && kept.contains('@')
            && !kept.contains('>')
        {
            return either(line, "quoting", "put a space after each >");
        }
    }
    // Three tildes round rows of three cells are the one fence that is left on.
    let narrow = line::lines(file).map(Line::trim).filter(|l| l.is_content() && l.width() == 3);
    let tildes = |line: Option<Line<'a>>| line.filter(|line| line.text == "~~~");
    match (tildes(narrow.clone().next()), tildes(narrow.clone().last())) {
        (Some(top), Some(_))
            if narrow.clone().any(|line| line.text.contains('@'))
                && !(is_marked || file.contains(GRID_MARK)) =>
        {
            either(top, "a fence", "fence it with backticks")
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    lines: &'a [Line<'a>],
    rules: GridRules<'a>,
    spacing: Spacing,
    spells_out_dots: bool,
    /// The title, if a comment gives it.
    title: Option<&'a str>,
    /// The number of a line after which all lines are rows, if a comment says so.
    grid_after: Option<usize>,
    /// The number of the line under a table's header.
    rule: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(lines: &'a [Line<'a>], rules: GridRules<'a>) -> Self {
        let marked = |mark| lines.iter().find(|line| line.text.starts_with(mark));
        let title = marked(TITLE_MARK).map(|line| &line.text[TITLE_MARK.len()..]);
        let as_drawn = marked(AS_DRAWN_MARK);
        let grid_after = as_drawn.or(marked(GRID_MARK)).or(marked(TITLE_MARK)).map(|l| l.number);
        let below_mark = &lines[grid_after.unwrap_or(0)..];
        let rule = cells::table_rule(below_mark);
        let spacing = match as_drawn {
            Some(_) => Spacing::Tight,
            None => Spacing::of(&surest_rows(below_mark, rules), rules, rule.is_some()),
        };
        let rule = rule.filter(|_| spacing == Spacing::TABLE);
        let spells_out_dots = as_drawn.is_none();
        Self { lines, rules, spacing, spells_out_dots, title, grid_after, rule }
    }

    fn read(self) -> Result<LevelFile, LevelError> {
        let lines = self.lines.iter().filter(|&&line| self.spacing.bare(line).is_content());
        let lines = lines.filter(|line| Some(line.number) != self.rule);
        let lines: Vec<Candidate> = lines.map(|&line| self.candidate(line)).collect();
        let top = match self.grid_after {
            Some(mark) => lines.partition_point(|candidate| candidate.line.number < mark),
            None => title::length(&lines, self.rules)?,
        };
        let (above, rows) = lines.split_at(top);
        if let Some(stray) = above
            .iter()
            .find(|above| self.title.is_some() && self.rules.weight(above.line.text) > 0)
        {
            return Err(stray.line.error(format!("`{TITLE_MARK}` belongs above this row")));
        }
        let written =
            line::join_title(above.iter().map(|above| self.spacing.bare(above.line).text));
        let rows = rows.iter().take(self.rules.max_side + 1).map(|row| self.row(row.line));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        if let Some(row) = rows.iter().find(|row| row.starts_with(';')) {
            return Err(row.error(0, "a row cannot start with ;"));
        }
        LevelFile::new(self.title.unwrap_or(&written), rows.into_iter(), self.rules.max_side)
    }

    fn candidate(self, line: Line<'a>) -> Candidate<'a> {
        let bare = self.spacing.bare(line);
        // Closing up the gaps between words would make them look like a row.
        let is_words = self.spacing == Spacing::Loose && title::longest_word(line.text) > 2;
        let cells = self.spacing.cells(line).filter(|_| !is_words);
        let is_spaced_out = cells.as_ref().is_some_and(|cells| cells.len() < bare.width());
        let cells = cells.unwrap_or_else(|| bare.characters().collect());
        Candidate { line, text: self.spell_out(cells).map(|(_, c)| c).collect(), is_spaced_out }
    }

    fn row(self, line: Line) -> Result<Row, LevelError> {
        let cells = self.spacing.cells(line).ok_or_else(|| line.error(self.spacing.fault()))?;
        if let Some(column) = self.unfilled(&cells) {
            let cause = format!(
                "this cell is empty: write . for floor or, if every character is a cell, put the \
                 line `{AS_DRAWN_MARK}` just above the top row"
            );
            return Err(LevelError::new(line.number, column, cause));
        }
        Ok(Row::new(line.number, self.spell_out(cells), self.rules.max_side))
    }

    /// The column of a spreadsheet's cell that is empty, or blank where no row can show it.
    fn unfilled(self, cells: &[Cell]) -> Option<usize> {
        let ends = cells.first().into_iter().chain(cells.last());
        let empty = cells.iter().filter(|&&(_, c)| c == EMPTY);
        let unfilled = empty.chain(ends.filter(|(_, c)| c.is_whitespace())).next();
        unfilled.filter(|_| self.spacing != Spacing::Tight).map(|&(column, _)| column)
    }

    fn spell_out(self, cells: Vec<Cell>) -> impl Iterator<Item = Cell> {
        cells.into_iter().flat_map(move |(column, c)| match c {
            ELLIPSIS if self.spells_out_dots => std::iter::repeat_n((column, '.'), 3),
            _ => std::iter::repeat_n((column, c), 1),
        })
    }
}

/// The lines that are rows however they are spaced: the mouse's, those below, and their like above.
fn surest_rows<'a>(lines: &[Line<'a>], rules: GridRules) -> Vec<Line<'a>> {
    let lines: Vec<Line> = lines.iter().copied().filter(|line| line.is_content()).collect();
    let is_mouse_row = |line: &Line| line.text.contains('@') && !line.text.starts_with("\"; ");
    let mouse = lines.iter().rposition(is_mouse_row).unwrap_or(lines.len().saturating_sub(1));
    let (above, from_mouse) = lines.split_at(mouse);
    let width = from_mouse.first().map_or(0, |row| row.width());
    let is_like_rows = |line: &&Line| {
        let is_padded =
            line.text.ends_with([',', ';']) && line.text.contains(char::is_alphanumeric);
        let is_framed = line.text.starts_with('#') && line.text.ends_with('#');
        let is_drawn = exact::is_row(line.text, rules.alphabet, width) && line.width() == width;
        !is_padded && (rules.weight(line.text) > 0 && line.width() > 2 || is_drawn && is_framed)
    };
    above.iter().filter(is_like_rows).chain(from_mouse).copied().collect()
}

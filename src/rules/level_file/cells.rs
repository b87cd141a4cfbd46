//! Finds the cells in a line that has been spaced out, or has been through a spreadsheet.

use super::file::GridRules;
use super::line::Line;

/// A character, and its column in the text.
pub type Cell = (usize, char);

/// Stands for a spreadsheet's cell that holds nothing.
pub const EMPTY: char = '\0';

/// How the cells of a row are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Side by side.
    Adjacent,
    /// With one space between them.
    Spaced,
    /// With any gaps between them, which is clear only where a space cannot be a cell.
    AnyGaps,
    /// One to a field, after so many empty fields.
    Fields { separator: char, margin: usize },
    /// All in one field, which is quoted or has empty fields round it.
    OneField { separator: char },
}

impl Spacing {
    pub const TABLE: Self = Self::Fields { separator: '|', margin: 1 };

    /// The spacing of these rows, of which the last is surely one, and which may have a table's rule.
    pub fn of(rows: &[Line], rules: GridRules, has_rule: bool) -> Self {
        let Some(last) = rows.last() else { return Self::Adjacent };
        let is_used =
            |&separator: &char| rows.iter().any(|row| row.text.contains([separator, '"']));
        let in_fields = [',', ';', '\t'].into_iter().filter(is_used).flat_map(|separator| {
            let rows = rows.iter().map(|&row| fields(row, separator)).filter(|row| !row.is_empty());
            let margins = rows.map(|row| row.iter().take_while(|field| field.is_empty()).count());
            let margin = margins.min().unwrap_or(0);
            [Self::Fields { separator, margin }, Self::OneField { separator }]
        });
        let table = (has_rule || last.text.starts_with("| ")).then_some(Self::TABLE);
        let spaced = if rules.takes_any_glyph { Self::Spaced } else { Self::AnyGaps };
        let is_rectangle = rows.iter().all(|row| row.width() == last.width());
        let matches_rows = |spacing: &Self| {
            let rows = rows.iter().filter(|&&row| spacing.without_padding(row).is_content());
            let counted = rows.clone().filter_map(|&row| Some((spacing.cells(row)?.len(), row)));
            let counts: Vec<_> = counted.collect();
            let (fitting, all) = (counts.len(), rows.count());
            // A row that breaks the pattern is a typo, unless the rows make a room as they are.
            let allows_typos = !(rules.takes_any_glyph && is_rectangle);
            counts.iter().any(|(count, row)| *count != row.width())
                && (fitting == all || (allows_typos && 2 * fitting > all))
        };
        in_fields.chain(table).chain([spaced]).find(matches_rows).unwrap_or(Self::Adjacent)
    }

    /// The cells of a line, if it is spaced this way.
    pub fn cells(self, line: Line) -> Option<Vec<Cell>> {
        match self {
            Self::Adjacent => Some(line.characters().collect()),
            Self::AnyGaps => Some(line.characters().filter(|(_, c)| !c.is_whitespace()).collect()),
            Self::Spaced => {
                let mut characters = line.text.chars().enumerate();
                let alternates = characters.all(|(x, c)| c.is_whitespace() == (x % 2 == 1));
                alternates.then(|| line.characters().step_by(2).collect())
            }
            Self::Fields { separator, margin } => {
                let mut after_last = line.column + margin;
                let cell = |field: Vec<Cell>| {
                    let cell = field.first().copied().unwrap_or((after_last, EMPTY));
                    after_last = cell.0 + field.len() + 1;
                    (field.len() <= 1).then_some(cell)
                };
                let mut fields = fields(line, separator).into_iter();
                let has_margin = fields.by_ref().take(margin).all(|field| field.is_empty());
                fields.map(cell).collect::<Option<_>>().filter(|_| has_margin)
            }
            Self::OneField { separator } => {
                let mut filled = fields(line, separator).into_iter().filter(|f| !f.is_empty());
                let only = filled.next().filter(|field| field.len() < line.width());
                only.filter(|_| filled.next().is_none())
            }
        }
    }

    /// A line that is no row, without what a spreadsheet has put round it.
    pub fn without_padding(self, line: Line) -> Line {
        let (Self::Fields { separator, .. } | Self::OneField { separator }) = self else {
            return line;
        };
        let is_padding = |c: char| c == separator || c.is_whitespace();
        let is_table_rule =
            separator == '|' && ["--", ":-", "-:"].iter().any(|rule| line.text.contains(rule));
        let is_blank = |c| is_padding(c) || c == '"' || (is_table_rule && matches!(c, '-' | ':'));
        if line.text.chars().all(is_blank) || !line.is_content() {
            return Line { text: "", ..line };
        }
        let mut text = line.text.trim_matches(is_padding);
        while let Some(rest) = text.strip_suffix("\"\"").and_then(|t| t.strip_suffix(separator)) {
            text = rest;
        }
        let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        Line { text: inside.unwrap_or(text).trim(), ..line }
    }

    /// The error for a line that is not spaced this way.
    pub fn mismatch(self) -> String {
        let gap = match self {
            Self::OneField { .. } => return "this row is not set out like the others".into(),
            Self::Fields { separator: ',', .. } => "comma",
            Self::Fields { separator: ';', .. } => "semicolon",
            Self::Fields { separator: '|', .. } => "bar",
            Self::Fields { .. } => "tab",
            _ => "space",
        };
        format!("the other rows have one {gap} between all cells, but this one does not")
    }
}

/// The number of the line that would part a Markdown table's header from its body.
pub fn table_rule(lines: &[Line]) -> Option<usize> {
    let second = lines.iter().filter(|line| line.text.starts_with('|')).nth(1)?;
    let is_rule = |field: &Vec<Cell>| field.iter().any(|&(_, c)| c == '-');
    let is_drawn = second.text.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '));
    (is_drawn && fields(*second, '|').iter().skip(1).all(is_rule)).then_some(second.number)
}

/// Splits a line as CSV, and drops the empty fields at its end.
fn fields(line: Line, separator: char) -> Vec<Vec<Cell>> {
    // CSV would take a quotation mark after a space literally, as in `"a", "b"`.
    let parts = line.text.split(separator);
    let parts =
        parts.map(|part| if part.trim().starts_with('"') { part.trim_start() } else { part });
    // A separator at the end leaves an empty last field, unless a quotation mark is never closed.
    let text: String = parts.flat_map(|part| part.chars().chain([separator])).collect();
    let mut csv = csv::ReaderBuilder::new();
    csv.delimiter(separator as u8).has_headers(false).buffer_capacity(text.len());
    let record = csv.from_reader(text.as_bytes()).into_records().flatten().next();
    let Some(record) = record.filter(|record| record.iter().next_back() == Some("")) else {
        return vec![line.characters().collect()];
    };
    // The crate gives no columns, so each character is looked up in the rest of the line.
    let mut rest = line.characters();
    let cells = record.iter().map(|field| {
        // One space may stand before a separator and any number after it. Quoted ones are cells.
        let shortened = field.strip_suffix(char::is_whitespace).unwrap_or(field);
        let is_quoted = |part: &&str| *part != part.trim() && text.contains(&format!("\"{part}\""));
        let quoted = [field, shortened].into_iter().find(is_quoted);
        let field = quoted.unwrap_or(shortened.trim_start());
        field.chars().filter_map(|c| rest.find(|&(_, other)| other == c)).collect()
    });
    let mut fields: Vec<Vec<Cell>> = cells.collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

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
    Tight,
    /// With one space between them.
    Spaced,
    /// With any gaps between them, which is clear only where a space cannot be a cell.
    Loose,
    /// One to a field, after so many empty fields.
    Fields { separator: char, margin: usize },
    /// All in one field, which is quoted or has empty fields round it.
    OneField { separator: char },
}

impl Spacing {
    pub const TABLE: Self = Self::Fields { separator: '|', margin: 1 };

    /// The spacing of these rows, of which the last is surely one, and which may have a table's rule.
    pub fn of(rows: &[Line], rules: GridRules, has_rule: bool) -> Self {
        let Some(last) = rows.last() else { return Self::Tight };
        let in_fields = [',', ';', '\t'].into_iter().flat_map(|separator| {
            let rows = rows.iter().map(|&row| fields(row, separator)).filter(|row| !row.is_empty());
            let margins = rows.map(|row| row.iter().take_while(|field| field.is_empty()).count());
            let margin = margins.min().unwrap_or(0);
            [Self::Fields { separator, margin }, Self::OneField { separator }]
        });
        let table = (has_rule || last.text.starts_with("| ")).then_some(Self::TABLE);
        let spaced = if rules.takes_any_glyph { Self::Spaced } else { Self::Loose };
        let is_rectangle = rows.iter().all(|row| row.width() == last.width());
        let suits = |spacing: &Self| {
            let rows = rows.iter().filter(|&&row| spacing.bare(row).is_content());
            let cells = rows.clone().filter_map(|&row| Some((spacing.cells(row)?.len(), row)));
            let (fitting, all) = (cells.clone().count(), rows.count());
            // A row that breaks the pattern is a slip, unless the rows make a room as they are.
            let allows_slips = !(rules.takes_any_glyph && is_rectangle);
            cells.clone().any(|(count, row)| count != row.width())
                && (fitting == all || (allows_slips && 2 * fitting > all))
        };
        in_fields.chain(table).chain([spaced]).find(suits).unwrap_or(Self::Tight)
    }

    /// The cells of a line, if it is spaced this way.
    pub fn cells(self, line: Line) -> Option<Vec<Cell>> {
        match self {
            Self::Tight => Some(line.characters().collect()),
            Self::Loose => Some(line.characters().filter(|(_, c)| !c.is_whitespace()).collect()),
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
    pub fn bare(self, line: Line) -> Line {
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

    /// What a line that is not spaced this way lacks.
    pub fn fault(self) -> String {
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

/// Splits a line as CSV, keeping columns, and drops the empty fields at its end.
fn fields(line: Line, separator: char) -> Vec<Vec<Cell>> {
    let mut fields = vec![Vec::new()];
    let mut is_quoted = false;
    let mut characters = line.characters().peekable();
    while let Some((column, c)) = characters.next() {
        let last = fields.len() - 1;
        let field = &mut fields[last];
        match c {
            '"' if is_quoted && characters.next_if(|&(_, c)| c == '"').is_some() => {
                field.push((column, c));
            }
            '"' if is_quoted || field.is_empty() => is_quoted = !is_quoted,
            _ if is_quoted => field.push((column, c)),
            _ if c == separator => fields.push(Vec::new()),
            _ if c.is_whitespace() && field.is_empty() => {}
            _ if c.is_whitespace() && characters.peek().is_some_and(|&(_, c)| c == separator) => {}
            _ => field.push((column, c)),
        }
    }
    if is_quoted {
        return vec![line.characters().collect()];
    }
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

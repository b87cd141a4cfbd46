//! What a player plans with, beside a board or below it: some facts, and when each cat is awake.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::surface::Surface;
use crate::tui::theme;
use crate::tui::widgets::cat_strips::CatStrips;
use crate::tui::widgets::legend::Legend;
use crate::tui::widgets::text::Lines;

const GAP: &str = "   ";

pub struct Panel<'a> {
    pub facts: Vec<Line<'static>>,
    /// None for a level that has no par.
    pub par: Option<usize>,
    /// What par means here, in a few words.
    pub about_par: &'static str,
    pub is_solving: bool,
    pub cats: CatStrips<'a>,
    pub legend: Option<Legend>,
}

impl Panel<'_> {
    /// Each line has a row of its own if all fit so, and the legend has what is left. Otherwise the
    /// lines are shortened, and run on across the rows.
    pub fn draw(self, frame: &mut Surface, area: Rect) {
        let mut lines = self.facts.clone();
        lines.extend(self.par_lines(area.width));
        let strips = self.cats.lines(area.width);
        if !strips.is_empty() && lines.len() + strips.len() < area.height.into() {
            lines.push(Line::default());
        }
        lines.extend(strips);
        if lines.len() > area.height.into() {
            return frame.render_widget(Lines(self.run_on(area)), area);
        }
        let used = area.height.min(lines.len() as u16 + 1);
        let rest = Rect { y: area.y + used, height: area.height - used, ..area };
        frame.render_widget(Lines(lines), area);
        if let Some(legend) = &self.legend {
            frame.render_widget(legend, rest);
        }
    }

    fn par_lines(&self, width: u16) -> Vec<Line<'static>> {
        let lines = match self.par {
            _ if self.is_solving => vec!["solving...".to_owned()],
            None => Vec::new(),
            Some(par) => match format!("par {par}: {}", self.about_par) {
                line if line.len() <= width.into() => vec![line],
                _ => vec![format!("par {par}:"), self.about_par.to_owned()],
            },
        };
        lines.into_iter().map(|line| Line::styled(line, theme::QUIET)).collect()
    }

    /// Par is the first thing to be shortened, and then to go last, where it may be cut off.
    fn run_on(self, area: Rect) -> Vec<Line<'static>> {
        let rows = |facts: Vec<_>, strips: Vec<_>| {
            [wrap(facts, area.width), wrap(strips, area.width)].concat()
        };
        let (facts, strips) = (self.facts.clone(), self.cats.short_lines());
        let par =
            Vec::from_iter(self.par.map(|par| Line::styled(format!("par {par}"), theme::QUIET)));
        for par in [self.par_lines(area.width), par.clone()] {
            let lines = rows([facts.clone(), par].concat(), strips.clone());
            if lines.len() <= area.height.into() {
                return lines;
            }
        }
        rows(facts, [strips, par].concat())
    }
}

/// Joins lines, as words are wrapped. Blank ones are left out.
fn wrap(lines: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    for line in lines.into_iter().filter(|line| !line.to_string().trim().is_empty()) {
        let style = line.style;
        let spans = line.spans.into_iter().map(|span| span.patch_style(style));
        let line = Line::from_iter(spans);
        match rows.last_mut() {
            Some(row) if row.width() + GAP.len() + line.width() <= width.into() => {
                row.push_span(GAP);
                row.extend(line);
            }
            _ => rows.push(line),
        }
    }
    rows
}

//! Where the parts of the main menu go.

use ratatui::layout::{Flex, Layout, Margin, Rect, Size};

use crate::tui::capabilities::Capabilities;
use crate::tui::widgets::picture::{POSTER, scale_to_fit};

pub const LIST_WIDTH: u16 = 44;
pub const CHOICES_PER_LINE: usize = 4;
const TITLE: Size = Size::new(58, 4);

pub struct MenuLayout {
    pub title: Rect,
    pub poster: Rect,
    pub rows: Vec<RowLayout>,
    pub about: Rect,
}

pub struct RowLayout {
    pub name: Rect,
    pub choices: Rect,
}

impl MenuLayout {
    /// `choices` says how many each row has.
    pub fn new(choices: &[usize], selected: usize, area: Rect, capabilities: Capabilities) -> Self {
        let scale =
            |size, width, height| scale_to_fit(size, Size::new(width, height), capabilities).max(1);
        let title_rows = TITLE.height * scale(TITLE, area.width, area.height / 5);
        let most = area.height.saturating_sub(title_rows + 1);
        let poster_scale = scale(POSTER, area.width.saturating_sub(LIST_WIDTH + 2), most);

        let mut lines: Vec<_> =
            choices.iter().map(|count| count.div_ceil(CHOICES_PER_LINE) as u16).collect();
        let height_of = |lines: &[u16]| lines.iter().map(|lines| 1 + lines).sum::<u16>();
        // Where there is no room for every row's choices, only the selected one has them.
        if height_of(&lines) > most {
            (0..lines.len()).filter(|&row| row != selected).for_each(|row| lines[row] = 0);
        }
        // Blank lines part the games, as far as there is room, and grow with the poster.
        let (mut spare, games) = (most.saturating_sub(height_of(&lines)), lines.len() - 3);
        let gap = (2 * poster_scale - 1).min(spare / games as u16).max(u16::from(spare >= 3));
        let mut heights: Vec<_> = lines.iter().map(|lines| 1 + lines).collect();
        for height in heights[..games].iter_mut().rev() {
            *height += gap.min(spare);
            spare = spare.saturating_sub(gap);
        }

        let body = heights.iter().sum::<u16>().max(POSTER.height * poster_scale);
        let [over, under] = [1, 2].map(|rows| u16::from(body + rows <= most));
        let parts = Layout::vertical([title_rows, over, body, under, 1]);
        let [title, _, body, _, about] = parts.flex(Flex::Center).areas(area);
        let has_poster = area.width >= POSTER.width + 2 + LIST_WIDTH;
        let poster_width = if has_poster { (POSTER.width + 2) * poster_scale } else { 0 };
        let columns = Layout::horizontal([
            poster_width.min(area.width.saturating_sub(LIST_WIDTH)),
            LIST_WIDTH,
        ]);
        let [poster, list] = columns.flex(Flex::Center).areas(body);
        let rows = Layout::vertical(heights).flex(Flex::Center).split(list);
        let halves = |(&row, lines)| {
            let [name, choices] = Layout::vertical([1, lines]).areas(row);
            RowLayout { name, choices: choices.inner(Margin::new(2, 0)) }
        };
        Self { title, poster, rows: rows.iter().zip(lines).map(halves).collect(), about }
    }
}

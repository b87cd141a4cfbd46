//! Which messages stand under a board.

use ratatui::text::{Line, Span};

use super::layout::MESSAGE_ROWS;
use super::stage::{PuzzleStage, styled};
use super::view::PuzzleView;
use crate::content::words::puzzle::PuzzleWords;
use crate::content::words::{sharing, tricks};
use crate::tui::context::Context;
use crate::tui::screens::stage::Stage;
use crate::tui::theme;
use crate::tui::widgets::messages::rows_of;

/// The longest rule, idea or hint that is usual.
const USUAL_LENGTH: u16 = 78;

/// The rows to keep for messages, so that the board stays put as they come and go.
pub fn usual_rows(width: u16, has_status: bool) -> u16 {
    (USUAL_LENGTH.div_ceil(width - 2) + u16::from(has_status)).max(MESSAGE_ROWS)
}

impl<V: PuzzleView> PuzzleStage<V> {
    /// What is worth saying while nothing has just happened, most important first.
    fn introduction(&self) -> [Option<Line<'static>>; 3] {
        let (run, session) = (self.run(), &self.session);
        let caveat = V::Game::caveat(run.start(), session.analysis());
        let lesson = match session.clue() {
            _ if self.banner.is_some() => None,
            Some(clue) => Some(Span::styled(tricks::clue::<V::Game>(clue), theme::GOOD.not_bold())),
            None => V::lesson(run, self.new_rule).map(styled(theme::TEXT)),
        };
        [
            caveat.filter(|_| !session.is_solving()).map(styled(theme::KEY)),
            sharing::to_beat(run, session.par()).map(styled(theme::TITLE)),
            lesson,
        ]
        .map(|span| span.map(Line::from))
    }

    /// What has just happened, most important first.
    fn news(&self) -> Vec<Line<'static>> {
        let hint = match self.session.hint() {
            Some(nudge) => Some(tricks::nudge::<V::Game>(nudge, self.session.par())),
            None => self.session.awaits_hint().then(|| "Thinking...".to_owned()),
        };
        self.note.clone().into_iter().chain(hint.map(styled(theme::GOOD))).map(Line::from).collect()
    }

    /// In play there is the news, or else the introduction, and as much of it as two rows hold.
    pub fn message_lines(&self, width: u16, cx: &Context) -> Vec<Line<'static>> {
        let run = self.run();
        let status = V::status(run, width).into_iter().map(styled(theme::STRONG));
        if run.is_finished() && !self.is_looking {
            let afterword = V::afterword(run).map(styled(theme::SPOOKY));
            let own = self.own_result(cx).and_then(|own| own.line).map(styled(theme::STRONG));
            let own = own.filter(|_| self.session.hint().is_none());
            let lines = status.chain(afterword).chain(own).map(Line::from);
            return lines.chain(self.news()).collect();
        }
        let mut wanted = self.news();
        if wanted.is_empty() {
            wanted.extend(self.introduction().into_iter().flatten());
        }
        let mut lines = Vec::from_iter(status.map(Line::from));
        let mut rows = lines.len() as u16;
        for (index, line) in wanted.into_iter().enumerate() {
            rows += rows_of(&line, width);
            if index == 0 || rows <= MESSAGE_ROWS {
                lines.push(line);
            }
        }
        lines
    }
}

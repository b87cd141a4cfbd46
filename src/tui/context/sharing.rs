//! Copies a line, a level or a pack for a friend.

use super::{Context, Effect};
use crate::content::words::{packs, sharing};
use crate::play::challenge;
use crate::play::job::Pending;
use crate::play::pack::Pack;
use crate::play::search::{Found, Search};
use crate::progress;
use crate::rules::code::Code;
use crate::rules::raw_level::RawLevel;

/// Levels that wait to be shared. A room that was drawn without steps has to be solved first.
pub(super) struct Sharing {
    /// None for a level by itself.
    pack_name: Option<String>,
    codes: Vec<Code>,
    with_steps: Pending<Found>,
}

impl Context {
    pub fn share(&mut self, line: String) {
        let line = self.code_form.apply_to(line);
        self.send(line.clone(), &["This is also printed when you quit:", &line]);
    }

    /// Not every terminal lets a program copy, so there the message is also printed on exit, and
    /// `notices` say so. A browser says for itself how the sharing went.
    fn send(&mut self, message: String, notices: &[&str]) {
        self.outbox.effects.push(Effect::Copy(message.clone()));
        if !self.machine.is_browser {
            notices.iter().for_each(|notice| self.notify(notice));
            self.outbox.shared.retain(|earlier| *earlier != message);
            self.outbox.shared.push(message);
        }
    }

    pub fn share_level(&mut self, raw_level: &RawLevel) {
        self.start_sharing(None, vec![challenge::contents_of_file(raw_level)]);
    }

    pub fn share_pack(&mut self, pack: &Pack) {
        match packs::contents(pack, &progress::packs::bests(pack, &self.profile)) {
            Ok(codes) => self.start_sharing(Some(pack.name.clone()), codes),
            Err(why) => self.notify(why),
        }
    }

    fn start_sharing(&mut self, pack_name: Option<String>, codes: Vec<Code>) {
        let with_steps = self.search(Search::Steps(codes.clone()));
        self.outbox.sharing = Some(Sharing { pack_name, codes, with_steps });
        self.share_if_solved();
    }

    pub fn share_if_solved(&mut self) {
        if self.outbox.sharing.as_ref().is_some_and(|waiting| waiting.with_steps.answer().is_some())
        {
            self.share_now();
        }
    }

    /// Shares what waits. On the way out its search may not be over, and is then made here.
    pub fn share_now(&mut self) {
        let Some(Sharing { pack_name, codes, with_steps }) = self.outbox.sharing.take() else {
            return;
        };
        let found = with_steps.answer().and_then(Found::try_as_steps_ref).cloned();
        let codes = found.unwrap_or_else(|| challenge::all_with_steps(codes));
        let Some(name) = pack_name else {
            return match sharing::level_line(&codes[0]) {
                Ok(line) => self.share(line),
                Err(too_large) => self.notify(too_large),
            };
        };
        match packs::message(&name, &codes, &self.code_form) {
            // The codes would fill the screen, so they are only copied and printed.
            Ok(message) => {
                let warning = packs::length_warning(&message);
                self.send(message, &["The pack's codes are also printed when you quit."]);
                warning.into_iter().for_each(|warning| self.notify(warning));
            }
            Err(why) => self.notify(why),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::content::words::sharing::CodeForm;
    use crate::platform::test::player::Player;
    use crate::play::challenge::Challenge;
    use crate::play::destination::Destination;

    /// Shares a room that is too slow to solve on a key. Its par is 16.
    fn sharing_a_slow_room() -> Player {
        let mut player = Player::new(Destination::Menu);
        player.paste(&format!("@{}", "%".repeat(16))).hold_searches().press("c");
        assert!(player.copied.is_empty());
        player
    }

    #[test]
    fn a_room_with_no_steps_is_shared_once_it_is_solved() {
        let mut player = sharing_a_slow_room();
        player.finish_searches().sees("also printed when you quit");
        assert_eq!(Challenge::find(&player.copied[0]).unwrap().code.steps, Some(26));
    }

    #[test]
    fn it_is_printed_even_if_the_player_quits_first() {
        let mut player = sharing_a_slow_room();
        player.press("\x03");
        let printed = player.app.exit_lines(Default::default()).join("\n");
        assert_eq!(Challenge::find(&printed).unwrap().code.steps, Some(26));
    }

    #[test]
    fn with_a_homepage_a_level_is_shared_as_a_link_that_can_be_pasted() {
        let mut sender = Player::new(Destination::Menu);
        sender.app.cx.code_form = CodeForm::for_homepage("https://example.org/");
        let line = &sender.open("CheeseWorld", "").press("⏎").press("c").copied[0];
        let link = &line[line.find("https://example.org/#mhole1").unwrap()..];
        Player::new(Destination::Menu).paste(link).press("⏎").sees("Supper").sees("from a code");
    }
}

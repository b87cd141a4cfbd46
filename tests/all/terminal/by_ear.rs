//! Console play by a person, who has the whole game and the same progress as in full screen.

use super::{DATA, SAVES};
use crate::support::pty::{Terminal, star_tally};
use crate::support::{Home, assert_has};

/// Knows only what the game has said since the last line that it typed.
struct Listener {
    terminal: Terminal,
    heard: String,
}

impl Listener {
    fn start(home: &Home, args: &str) -> Self {
        Self::in_zone(home, &format!("--describe {args}"), "UTC0")
    }

    fn in_zone(home: &Home, args: &str, zone: &str) -> Self {
        let terminal = Terminal::shell(home, &format!("exec \"$GAME\" {args}"), &[("TZ", zone)]);
        let mut listener = Self { terminal, heard: String::new() };
        listener.listen();
        listener
    }

    #[track_caller]
    fn listen(&mut self) -> &mut Self {
        const PROMPTS: [&str; 8] =
            ["Your move", "Type ", "Choose", "One or", "Bring", "What", "Enter", "Paste"];
        self.terminal.wait_until(|terminal| {
            let output = String::from_utf8_lossy(&terminal.output);
            let last = output.rsplit('\n').next().unwrap();
            PROMPTS.iter().any(|start| last.starts_with(start))
                && (last.ends_with(": ") || last.ends_with("? "))
        });
        let output = std::mem::take(&mut self.terminal.output);
        self.heard = String::from_utf8(output).unwrap().replace('\r', "");
        assert!(!self.heard.contains('\x1b'), "{}", self.heard);
        self
    }

    #[track_caller]
    fn say(&mut self, line: &str) -> &mut Self {
        self.terminal.send(format!("{line}\n"));
        self.listen()
    }

    /// For a replay or a paste, whose prompts do not wait for an answer.
    #[track_caller]
    fn say_until(&mut self, lines: &str, part: &str) -> &mut Self {
        self.terminal.send(format!("{lines}\n"));
        self.terminal
            .wait_until(|terminal| String::from_utf8_lossy(&terminal.output).contains(part));
        self.listen()
    }

    #[track_caller]
    fn hears(&mut self, part: &str) -> &mut Self {
        assert_has(&self.heard, part);
        self
    }

    /// The lines between the echo of what was typed and the prompt.
    fn reply(&self) -> Vec<&str> {
        let lines: Vec<_> = self.heard.lines().collect();
        lines[1..lines.len() - 1].to_vec()
    }

    /// What follows `start` in what was heard, up to `end`.
    #[track_caller]
    fn between(&self, start: &str, end: char) -> String {
        assert_has(&self.heard, start);
        self.heard.split_once(start).unwrap().1.split(end).next().unwrap().trim().to_owned()
    }

    /// Makes each move that a hint names.
    #[track_caller]
    fn win(&mut self) -> &mut Self {
        while self.heard.ends_with("Your move: ") {
            assert_eq!(self.say("hint").reply().len(), 1);
            let step = self.between("Hint: ", '(');
            self.say(step.trim_start_matches("go "));
            if self.heard.ends_with("Your move: ") {
                assert!(self.reply().len() <= 2, "{}", self.heard);
            }
        }
        self.hears("Hooray!")
    }

    #[track_caller]
    fn leave(&mut self, lines: &str) {
        assert!(self.terminal.send(lines).exit().success());
    }
}

#[test]
fn a_listener_goes_from_a_fresh_home_to_dawn_and_full_screen_has_their_stars() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    ear.say("night").hears("The Night: 0 of").say("7").hears("once you have passed: Dining Room");
    ear.say("next").hears("The door locks behind you").hears("where, cats, look, help");
    let mut boards = 0;
    while !ear.heard.contains("\nDawn. ") {
        if ear.heard.ends_with("Your move: ") {
            ear.win();
            boards += 1;
            assert!(boards <= 36, "{}", ear.heard);
        } else {
            ear.say("next");
        }
    }
    ear.hears("The sun gets one finger over the sill").say("next").say("rooms");
    ear.hears("Kitchen: levels 7, 8, 9, 41 and 42; 3 won. Passed.").hears("Small Hours:");
    ear.say("40").win().hears("The candles light themselves").say("quit");
    ear.say("backpack").hears("1 of 17 things: the candelabra.");
    ear.say("stories").hears("Story 2: Dawn.").say("story 2").hears("one finger over the sill");
    ear.say("tricks").hears("Shadow Play: A crate").leave("quit\nquit\n");

    assert_eq!(home.list(SAVES), [""; 0]);
    Terminal::play(&home, "").expect(&format!("{} of ", 3 * (boards + 1))).quit();
}

#[test]
fn three_days_of_both_dailies_make_two_streaks() {
    let home = Home::new();
    for (streak, zone) in (1..).zip(["WEST24", "UTC0", "EAST-24"]) {
        let mut ear = Listener::in_zone(&home, "--describe", zone);
        for (daily, calendar) in [("daily", "calendar"), ("tonight", "nights")] {
            let line = format!("assisted, streak {streak}, try 1\n");
            ear.say(daily).win().hears(&line).say("share").hears("mousehole play mhole1");
            ear.say("quit").say(daily).hears(&line).hears(&format!("won {streak}, at par 0"));
            ear.say("quit").say(calendar).say("days");
            assert_eq!(ear.heard.matches("and counts for the streak").count(), streak);
            ear.say("9999-01-01").hears("not come yet").say("quit");
        }
        ear.leave("quit\n");
    }
}

#[test]
fn a_past_day_does_not_count_and_its_best_route_is_a_hint_that_lasts() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    let route = home.route("world --mode normal --seed 20250102");
    ear.say("calendar").say("2025-01-02").say("best").hears("once the game is over");
    ear.say(&route).hears("3 of 3 stars.").hears("so it does not count").say("best");
    let told = ear.between("beats: ", '\n');
    ear.say("quit").say("2025-01-02").hears("Your best: ").say(&told);
    ear.hears("3 of 3 stars, assisted.").hears("try 2");
}

#[test]
fn a_game_is_continued_in_either_front_end_even_after_a_kill() {
    let home = Home::new();
    Listener::start(&home, "world --level 1").say("dd");
    Terminal::play(&home, "").expect("Continue").send("\r").expect("CheeseWorld").send("d").quit();
    let mut ear = Listener::start(&home, "");
    ear.hears("\n  Continue: CheeseWorld, Supper.").say("continue").say("1");
    ear.hears("You go on after 3 beats.").say("sddw").hears("3 of 3 stars.").hears("Next: level 2");
    assert_eq!(home.list(SAVES), [""; 0]);
    ear.say("next").hears("level 2").say("d").say("quit").say("continue").say("forget 1");
    ear.say("continue").hears("No game is waiting").say("levels").hears(&star_tally(3, "world"));
    assert_eq!(home.list(SAVES), [""; 0]);
}

#[test]
fn a_command_resumes_its_level_unless_it_records_or_keeps_to_a_brief() {
    let home = Home::new();
    Listener::start(&home, "world --level 1").say("dd");
    Listener::start(&home, "world --level 1").hears("You go on after 2 beats.");
    assert!(!Listener::start(&home, "world --level 1 --record run").heard.contains("You go on"));
    assert!(!home.print("world --level 1", "d").contains("You go on"));

    Listener::start(&home, "room --seed 7 --steps 9").say("d");
    Listener::start(&home, "room --seed 7").hears("You go on after 1 step.");
    Listener::in_zone(&home, "room --seed 7 --plain", "UTC0").hears("Enter the number of steps");
}

#[test]
fn a_listener_at_the_menu_goes_on_from_where_another_copy_has_played_to() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    Listener::start(&home, "world --level 1").say("ddd");
    ear.say("learn").hears("You go on after 3 beats.");
}

#[test]
fn the_best_route_of_a_level_that_was_never_won_is_asked_about_first() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "world --level 2");
    ear.say("dd").say("best").hears("You have not won this yet.").say("no");
    assert!(!ear.heard.contains("The best route takes"));
    ear.say("best").say("yes").hears("The best route takes 9 beats");
}

#[test]
fn a_board_of_the_way_home_tells_its_rule_and_a_game_that_is_left_says_where_it_waits() {
    let home = Home::new();
    Listener::start(&home, "night --level 84").hears("carried into the hole");
    let mut ear = Listener::start(&home, "");
    ear.say("night").say("1").say("right").say("help").hears("w, a, s and d");
    ear.say("quit").hears("waits under Continue");
}

#[test]
fn a_loss_can_be_taken_back_and_only_quit_leaves() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "world --level 2");
    ear.say("wwadd").hears("Stopped before right, which would lose.").hears("Danger: right");
    ear.say("d").hears("Type undo or retry").say("oops").hears("\"oops\" is not a word here.");
    ear.say("undo").hears("Undone.\nYou are at row 2, column 2").hears("right (a trap)");
    ear.say("d retry wddssdddw").hears("3 of 3 stars.").leave("quit\n");
}

/// The words that are heard from the start to the third win, with one best move a line.
fn words_of_three_wins(game: &str, entry: [&str; 2]) -> usize {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    let mut words = ear.heard.split_whitespace().count();
    let mut lines = Vec::from(entry.map(str::to_owned));
    for level in 1..=3 {
        lines.extend((level > 1).then(|| "next".to_owned()));
        lines.extend(home.route(&format!("{game} --level {level}")).chars().map(String::from));
    }
    for line in lines {
        // The first word is the echo of what was typed.
        words += ear.say(&line).heard.split_whitespace().count() - 1;
    }
    ear.hears("3 of 3 stars.");
    words
}

#[test]
fn three_perfect_wins_take_few_words() {
    let world = words_of_three_wins("world", ["levels", "next"]);
    let night = words_of_three_wins("night", ["night", "next"]);
    println!("{world} words in CheeseWorld, and {night} in the Night");
    assert!(world <= 600 && night <= 680);
}

#[test]
fn a_rule_is_told_until_it_has_been_won_with_and_help_has_them_all() {
    let home = Home::new();
    Listener::start(&home, "night --level 1").hears("your hole opens");
    Listener::start(&home, "night --level 1").hears("your hole opens").win();
    let mut ear = Listener::start(&home, "night --level 2");
    assert!(!ear.hears("A cat naps").heard.contains("your hole opens"), "{}", ear.heard);
    ear.say("help").hears("your hole opens").hears("row 2, column 3");
}

#[test]
fn quit_backs_out_of_every_question_and_list() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    for entry in
        "today workshop room world levels night endless calendar nights journal code".split(' ')
    {
        ear.say(entry).say("quit").hears("Back in the menu.");
    }
}

#[test]
fn endings_fill_the_journal_and_a_kept_run_is_watched_and_shared() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    assert_eq!(ear.say("house").say("Al").say("backpack").reply(), ["Your backpack is empty."]);
    ear.say("1")
        .say("2")
        .hears("New in your journal: 1 of 17 endings.")
        .say("map")
        .hears("You are here: Living Room")
        .say("backpack")
        .hears("holds the chest.")
        .say("keep keep")
        .say("quit");
    assert_eq!(home.list(&format!("{DATA}/runs")).len(), 1);
    ear.say("journal").hears("1. The chest, Living Room.").say("1").hears("room in the chest now");
    ear.say("2").hears("This page is blank.").say("quit");
    ear.say("runs").say_until("1", "GAME OVER, Al.").say("share 1");
    let line = ear.reply()[0].to_owned();
    ear.say("quit").say(&line).say_until("play", "GAME OVER, Al.").leave("quit\n");
}

#[test]
fn pasted_codes_make_a_pack_that_is_kept_and_played_in_order() {
    let home = Home::new();
    let codes = ["@%", "@.%", "@..%"].map(|row| {
        home.write("room", row);
        home.print("share room --file room", "")
    });
    let mut ear = Listener::start(&home, "");
    ear.say("code").say_until("nothing here\nplay", "Back in the menu.");
    ear.say("code").say_until(&format!("{}\nplay", codes.join("\n")), "1 of 3").say("right");
    ear.hears("Next: level 2 of 3").say("next").say("right").say("quit");
    ear.say("continue").say("1").say("right").hears("Next: level 3 of 3").say("quit");
    ear.say("my levels").hears("a pack, 2 of 3 won").say("1").say("share");
    ear.hears(&codes.concat()).say("next").hears("3 of 3").say("right 3").say("quit");
    ear.hears("3 of 3 won, 9 of 9 stars");
}

#[test]
fn a_pack_that_is_pasted_at_the_menu_keeps_its_name_and_may_come_in_parts() {
    let home = Home::new();
    let [first, second] = ["Den\n@%", "Loft\n@.%"].map(|text| {
        home.write("room", text);
        home.print("share room --file room", "")
    });
    let mut ear = Listener::start(&home, "");
    ear.say("Mousehole pack \"Snacks & co\", 2 levels. Paste all this into the game:");
    ear.say_until(&format!("{first}play"), "has 2 codes, and 1 of them came");
    ear.say_until(&format!("{second}play"), "Snacks & co, 1 of 2").hears("\nDen\n");
    ear.say("quit").say("mine").hears("My levels: 1 pack.").hears("Snacks & co");
}

#[test]
fn the_house_offers_the_last_name_and_so_resumes_its_walk() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    ear.say("house").hears("Type ok to go in as Stranger.").say("quit").hears("Back in the menu.");
    ear.say("house").say("Sam").say("1").say("quit");
    ear.say("house").hears("Type ok to go in as Sam.").say("OK").hears("Welcome, Sam");
    ear.hears("Living Room").hears("1 choice");
}

#[test]
fn the_lessons_open_from_the_question_of_modes_and_an_undo_takes_a_count() {
    let home = Home::new();
    let mut ear = Listener::start(&home, "");
    ear.say("cheeseworld").say("learn").hears("Supper").say("right 3").say("undo 2");
    assert_eq!(ear.heard.matches("Undone.").count(), 2);
    ear.say("undo 5").hears("Undone.");
    assert_eq!(ear.heard.matches("nothing to undo").count(), 1);
    ear.say("quit").say("2").say("levels").hears("Next: level 1");
}

#[test]
fn my_levels_says_what_is_wrong_with_a_file_and_scores_the_rest() {
    let home = Home::new();
    home.write(&format!("{DATA}/levels/bad.night"), "@%.\n...\n...");
    let mut ear = Listener::in_zone(&home, "--plain", "UTC0");
    ear.say("mine")
        .say("1")
        .hears("It still needs a hole")
        .say("2")
        .hears("from 1 to 1")
        .say("quit");
    home.write(&format!("{DATA}/levels/bad.night"), "Mended\n@%H\n...\n...");
    ear.say("mine").say("1").hears("@%H").say("dd").say("quit");
    ear.hears("1. Mended: The Night, 3 of 3 stars.");
}

#[test]
fn the_way_home_asks_what_to_bring_and_ends_with_the_credits() {
    const ITEMS: [&str; 6] = ["window", "dollhouse", "fridge", "candelabra", "jewels", "chest"];
    let home = Home::new();
    let keys = (1..84).map(|level| format!("level {level}"));
    let keys = keys.chain(ITEMS.map(|item| format!("level 86 out {item}")));
    let score = "stars = 3\ncheese = 1\nmoves = 9\nassisted = false";
    let scores: String = keys.map(|key| format!("[best.\"{key}\"]\n{score}\n")).collect();
    home.write(&format!("{DATA}/night.toml"), format!("format = 1\n{scores}"));

    let mut ear = Listener::start(&home, "night");
    ear.say("85").hears("once you have won board 84").say("84").win();
    ear.hears("You may enter board 85 with").say("next").hears("level 85").say("quit");
    ear.say("87").say("spoon").hears("what you have carried out of level 86").say("quit");
    let offered = ear.say("87").between("\nBring ", '?');
    for item in ITEMS.into_iter().filter(|item| offered.contains(item)) {
        if !ear.say(item).hears(&format!("Carrying: {item}")).heard.contains("No way through") {
            break;
        }
        ear.say("quit").say("87");
    }
    ear.win().hears("The Broom: a broom").hears("The End. Thank you for playing.");
}

#[test]
fn with_no_home_to_write_to_play_goes_on_and_the_score_is_printed_at_the_end() {
    let home = Home::new();
    home.write("data", "not a folder");
    let mut ear = Listener::start(&home, "world --level 1");
    ear.say("d").hears("Progress cannot be saved").say("ddsddw").hears("3 of 3 stars.");
    assert!(!ear.heard.contains("cannot be saved"));
    ear.leave("quit\n");
    ear.terminal.expect("This could not be saved.").expect("level 1");
}

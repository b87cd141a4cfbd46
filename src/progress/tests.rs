//! The rules of play, tested once for every front end.

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::menu::Section;
use super::session::{Opening, Session};
use super::{OpenProfile, Progress, saves};
use crate::play::challenge;
use crate::play::games::house::VisitSetup;
use crate::play::games::room::{ReadyRoom, RoomRecipe};
use crate::play::games::{Listed, with_run};
use crate::play::grid_key::GridKey;
use crate::play::job::{Job, Pending};
use crate::play::origin::Origin;
use crate::play::playable::Playable;
use crate::play::puzzle::Puzzle;
use crate::play::run::{Pace, Run};
use crate::play::search::{Found, Search};
use crate::rules::night::Night;
use crate::rules::world::World;
use crate::store::library::{Edited, LibraryEdit, Listing};
use crate::store::profile::{Change, Profile};
use crate::store::saves::Save;

const TODAY: Date = date(2026, 12, 25);
const TOMORROW: Date = date(2026, 12, 26);
const LEVEL_1: &str = "dddsddw";

/// A front end that shows nothing, and whose searches end only when the test says.
struct Host {
    profile: OpenProfile,
    today: Date,
    searches: Vec<Job<Search, Found>>,
}

impl Progress for Host {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn open_profile(&mut self) -> &mut OpenProfile {
        &mut self.profile
    }

    fn now(&self) -> Timestamp {
        format!("{}T12:00Z", self.today).parse().unwrap()
    }

    fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::new(self.now(), TimeZone::UTC)
    }

    fn fresh_seed(&self) -> u64 {
        7
    }

    fn search(&mut self, search: Search) -> Pending<Found> {
        let (job, pending) = Job::new(search);
        self.searches.push(job);
        pending
    }

    fn list_my_levels(&mut self) -> Pending<Listing> {
        Pending::never()
    }

    fn add_to_library(&mut self, _: LibraryEdit) -> Pending<Edited> {
        Pending::never()
    }
}

impl Host {
    fn new() -> Self {
        Self { profile: OpenProfile::default(), today: TODAY, searches: Vec::new() }
    }

    /// Opens a level, plays these keys with its searches unanswered, and saves.
    fn hurry<G: Listed>(&mut self, run: Run<G>, opening: Opening, keys: &str) -> Session<G> {
        let mut session = Session::open(run, opening, self);
        self.press(&mut session, keys);
        session
    }

    /// The same, but the searches end first.
    fn play<G: Listed>(&mut self, run: Run<G>, keys: &str) -> Session<G> {
        let mut session = Session::open(run, Opening::Resume, self);
        self.finish_searches();
        session.update(self);
        self.press(&mut session, keys);
        session
    }

    fn press<G: Listed>(&mut self, session: &mut Session<G>, keys: &str) {
        for key in keys.chars() {
            match key {
                'u' => session.undo(self).unwrap(),
                'r' => session.retry(self),
                _ => {
                    let action = session.run().now().read_moves(&key.to_string()).unwrap()[0];
                    assert!(session.play(action, self).is_ok(), "{key} of {keys}");
                }
            }
        }
        session.save(self);
    }

    fn hint<G: Puzzle + Listed>(&mut self, session: &mut Session<G>) {
        session.ask_for_move(self);
        self.searches.pop().unwrap().run(Search::run);
        session.update(self);
        session.save(self);
    }

    fn finish_searches(&mut self) {
        self.searches.drain(..).for_each(|job| job.run(Search::run));
        self.profile.catch_up();
    }

    /// The moves of every save, newest first.
    fn saves(&self) -> Vec<String> {
        let moves = |save: &Save| with_run!(save.run().unwrap(), run => run.start().write_moves(run.history.moves()).concat());
        self.profile.saves.iter().map(moves).collect()
    }

    fn stars<G: Puzzle>(&self, run: &Run<G>) -> Option<usize> {
        self.profile.best_for(run).map(|best| best.stars)
    }
}

fn level_1() -> Run<World> {
    Run::level(1)
}

fn route<G: Puzzle>(run: &Run<G>) -> String {
    run.start().solve(&|| true).moves.iter().map(|step| step.key()).collect()
}

fn as_code<G: Puzzle>(run: &Run<G>) -> Run<G> {
    let word = challenge::code_of(run.start(), None).unwrap();
    Run::new(run.start().clone(), Origin::Code { word, to_beat: None })
}

/// A board that is won in 2 moves, with room to dawdle.
fn snack() -> Run<Night> {
    Run::new("@%H\n...\n...".parse().unwrap(), Origin::File("snack".into()))
}

#[test]
fn a_level_has_one_save_which_opening_resumes_and_a_win_removes() {
    let mut host = Host::new();
    assert!(!host.play(level_1(), "dd").is_resumed());
    assert!(host.play(level_1(), "d").is_resumed());
    host.play(Run::<World>::level(2), "w");
    assert_eq!(host.saves(), ["w", "ddd"]);
    assert!(host.play(level_1(), "sddw").is_won());
    assert_eq!(host.saves(), ["w"]);
}

#[test]
fn a_save_is_matched_by_what_it_holds() {
    let mut host = Host::new();
    host.play(snack(), "s");
    let retitled = "Renamed\n@%H\n...\n...".parse::<Night>().unwrap();
    let session = host.play(Run::new(retitled, Origin::File("moved".into())), "d");
    assert_eq!(session.run().origin.to_string(), "file moved");
    assert_eq!(session.run().now().title(), "Renamed");
    host.play(as_code(&snack()), "d");
    assert_eq!(host.saves(), ["sdd"]);

    // Its score goes elsewhere, so a copy of a numbered level is another level.
    host.play(level_1(), "d");
    assert!(!host.play(as_code(&level_1()), "").is_resumed());
}

#[test]
fn of_several_saves_the_newest_is_resumed_and_a_win_removes_those_that_are_unchanged() {
    let mut host = Host::new();
    let mut elsewhere = host.hurry(level_1(), Opening::Afresh, "d");
    host.hurry(level_1(), Opening::Afresh, "dd");
    host.hurry(level_1(), Opening::Afresh, "ddd");
    let mut session = host.play(level_1(), "");
    assert_eq!(session.run().moves_made(), 3);
    host.press(&mut elsewhere, ".");
    host.press(&mut session, "sddw");
    assert_eq!(host.saves(), ["d."]);
}

#[test]
fn other_terms_and_a_recording_start_afresh() {
    let mut host = Host::new();
    let room = ReadyRoom::dealt(RoomRecipe::default(), 7);
    assert_eq!(saves::steps_to_resume(&room, &host.profile), None);
    host.play(room.run(9), "d");
    assert_eq!(saves::steps_to_resume(&room, &host.profile), Some(9));
    assert!(!host.play(room.run(10), "").is_resumed());

    let house = |name| VisitSetup::built_in(None).run(name);
    let mut visit = host.play(house("Ann"), "");
    let door = visit.run().now().options()[0].0;
    visit.play(door, &mut host).unwrap();
    visit.save(&mut host);
    assert!(!host.play(house("Bob"), "").is_resumed() && host.play(house("Ann"), "").is_resumed());

    host.play(Run { pace: Pace::Live, ..level_1() }, "d");
    assert_eq!(host.play(level_1(), "").run().pace, Pace::Live);
    host.profile.forced_pace = Some(Pace::Turns);
    assert!(!host.play(level_1(), "").is_resumed());

    host.profile.is_recording = true;
    assert!(!host.play(room.run(9), "").is_resumed());
    assert_eq!(saves::steps_to_resume(&room, &host.profile), None);
}

#[test]
fn trials_and_takeovers_resume_and_remove_nothing() {
    let mut host = Host::new();
    host.play(snack(), "s");
    for opening in [Opening::Trial, Opening::Takeover, Opening::Unscored] {
        assert!(host.hurry(snack(), opening, "dd").is_won());
        assert_eq!(host.saves(), ["s"]);
    }
}

#[test]
fn a_resumed_try_keeps_its_marks_and_a_retry_starts_clean() {
    let mut host = Host::new();
    let mut session = host.play(snack(), "s");
    host.hint(&mut session);
    host.press(&mut session, "rs");
    assert!(session.run().assisted);

    let mut session = host.play(snack(), "");
    assert!(session.run().assisted);
    host.press(&mut session, "r");
    assert!(!session.run().assisted);
    host.press(&mut session, "u");
    assert!(session.run().assisted, "undo brings back the try that was helped");
    host.press(&mut session, "rdd");
    assert!(!host.profile.best_for(&snack()).unwrap().assisted);
}

#[test]
fn resuming_a_daily_is_no_new_try_and_its_hint_outlasts_a_retry() {
    let (mut host, daily) = (Host::new(), Run::daily(TODAY));
    let keys = route(&daily);
    host.play(daily.clone(), &keys[..12]);
    let line = host.play(daily.clone(), &keys[12..]).result(&host).line.unwrap();
    assert!(line.ends_with("(par 44), streak 1, try 1"), "{line}");

    let mut session = host.play(daily.clone(), &keys[..1]);
    host.hint(&mut session);
    assert!(host.play(daily, "r").run().assisted);
}

/// A board whose par takes longer than a frame to find, and a route at par.
fn slow_board() -> (Run<Night>, &'static str) {
    let rows = ".#.%..$ .%..... ..$.%%. ..%..$. .%@...H ......# ....#%.".replace(' ', "\n");
    (Run::new(rows.parse().unwrap(), Origin::File("slow".into())), "adwawwddwddssasdssswwd")
}

#[test]
fn a_par_that_is_found_after_the_level_is_left_corrects_the_stars() {
    let (mut host, (run, par)) = (Host::new(), slow_board());
    drop(host.hurry(run.clone(), Opening::Resume, par));
    assert_eq!(host.stars(&run), Some(1));
    host.finish_searches();
    assert_eq!(host.stars(&run), Some(3));
    assert!(host.profile.entries.is_empty());
}

#[test]
fn a_par_that_was_never_found_corrects_the_stars_at_the_next_opening() {
    let (mut host, (run, par)) = (Host::new(), slow_board());
    let score = crate::play::score::Score {
        stars: 2,
        cheese: run.start().cheese_left(),
        moves: par.len() + 1,
        assisted: false,
    };
    let new = crate::store::scores::NewScore { file: Night::SCORES, key: run.score_key(), score };
    host.profile.store(Change::Score(new));
    host.hurry(run.clone(), Opening::Resume, par);
    // The program ends.
    host.profile.entries.clear();
    assert_eq!(host.stars(&run), Some(2));
    host.play(run.clone(), "");
    assert_eq!(host.stars(&run), Some(3));
}

#[test]
fn a_friends_board_is_played_at_once_and_counts_once_it_is_known_to_be_the_daily() {
    let (mut host, daily) = (Host::new(), Run::daily(TODAY));
    let (code, keys) = (as_code(&daily), route(&daily));
    drop(host.hurry(code.clone(), Opening::Resume, &format!("{}r{keys}", &keys[..1])));
    assert!(host.profile.streaks::<World>().0.is_empty());
    // It was won before midnight, whenever that comes to be known.
    host.today = TOMORROW;
    host.finish_searches();
    let day = host.profile.day::<World>(TODAY);
    assert_eq!((day.counts, day.tries, day.best_try), (true, 2, 2));
    assert_eq!([host.stars(&daily), host.stars(&code)], [Some(3); 2]);
}

#[test]
fn a_hint_on_the_day_marks_a_win_that_came_before_the_day_was_known() {
    let (mut host, daily) = (Host::new(), Run::daily(TODAY));
    let mut session = host.play(daily.clone(), "");
    host.hint(&mut session);
    host.hurry(as_code(&daily), Opening::Resume, &route(&daily));
    host.finish_searches();
    assert!(host.profile.best_for(&daily).unwrap().assisted);
}

#[test]
fn tomorrows_board_is_an_ordinary_level_but_a_hint_marks_its_day() {
    let daily = Run::daily(TOMORROW);
    for run in [daily.clone(), as_code(&daily)] {
        let mut host = Host::new();
        let mut session = host.play(run, "");
        host.hint(&mut session);
        host.press(&mut session, &route(&daily));
        let level = daily.start().raw_level();
        assert!(host.profile.best_on_grid::<World>(&level, GridKey::of(&level)).is_some());
        assert_eq!(host.profile.best_on_day::<World>(TOMORROW), None);
        let day = host.profile.day::<World>(TOMORROW);
        assert_eq!((day.tries, day.counts, day.hinted), (0, false, true));
    }
}

#[test]
fn a_day_is_due_until_it_counts() {
    let (mut host, daily) = (Host::new(), Run::daily(TODAY));
    let keys = route(&daily);
    host.today = TOMORROW;
    host.play(daily.clone(), &keys);
    host.today = TODAY;
    assert!(!host.profile.day::<World>(TODAY).counts && Section::Today.tally(&host).is_empty());
    host.play(daily, &keys);
    assert_eq!(Section::Today.tally(&host), "streak 1");
}

#[test]
fn a_takeover_plays_at_once_and_earns_its_origin_once_that_is_dealt() {
    let daily = Run::daily(TODAY);
    let forged = Run { origin: Origin::Daily(TODAY), ..level_1() };
    for (run, keys, is_true) in
        [(daily.clone(), route(&daily), true), (forged, LEVEL_1.into(), false)]
    {
        let mut host = Host::new();
        let mut session = host.hurry(run, Opening::Takeover, &keys);
        host.finish_searches();
        session.update(&mut host);
        let best = host.profile.best_on_day::<World>(TODAY);
        assert_eq!(best.map(|best| best.assisted), is_true.then_some(true));
        assert_eq!(matches!(session.run().origin, Origin::Daily(_)), is_true);
    }
}

#[test]
fn the_route_spoils_only_a_level_that_has_never_been_won() {
    let mut host = Host::new();
    assert!(host.play(level_1(), "").would_route_spoil(&host));
    host.play(level_1(), LEVEL_1);
    assert!(!host.play(level_1(), "").would_route_spoil(&host));
}

#[test]
fn a_replay_or_a_script_stores_nothing() {
    let (mut host, daily) = (Host::new(), Run::daily(TODAY));
    let mut session = Session::open(daily.clone(), Opening::Unscored, &mut host);
    host.hint(&mut session);
    host.press(&mut session, &route(&daily));
    host.finish_searches();
    assert!(session.score().assisted && host.profile.take_writes().is_empty());
}

use mousehole::night::{self, Haunting, Hauntings};

use super::plain::Plain;
use crate::support::fixture;

/// Players share seeds, so this file must never change. It is no snapshot, to be accepted anew.
#[test]
fn seeds_deal_what_they_always_have() {
    let names = ["crate", "wet", "broom", "ghost", "mirror", "doll"];
    let pairs = (0..6).flat_map(|first| (first..6).map(move |last| [names[first], names[last]]));
    let chosen = pairs.map(|pair| Some(pair.join(",").parse::<Hauntings>().unwrap())).zip(1..);
    let unchosen = [0, 1, 7, 4821, 20261225, u64::MAX].map(|seed| (None, seed));
    let mut catalogue = String::new();
    for (with, seed) in unchosen.into_iter().chain(chosen) {
        let board = night::deal(with, seed);
        let with = with.map_or("any".into(), |with| with.to_string());
        let par = Plain::new(&board.to_string(), None).par().unwrap();
        catalogue += &format!("{with}, seed {seed}, par {par}\n{board}");
    }
    assert_eq!(catalogue, fixture("fixtures/night-seeds.txt"));
}

#[test]
fn hauntings_are_read_in_any_case_and_order() {
    for (typed, shown) in [
        ("wet", "wet"),
        ("DOLL, Crate", "crate,doll"),
        ("ghost,ghost", "ghost"),
        (" broom", "broom"),
    ] {
        assert_eq!(typed.parse::<Hauntings>().unwrap().to_string(), shown);
    }
    assert_eq!("mirror".parse(), Ok(Hauntings::from(Haunting::Mirror)));
}

#[test]
fn a_bad_choice_of_hauntings_says_what_is_wrong() {
    for (typed, start) in [
        ("crate,bat", "\"bat\" is not a haunting. Name one or two of crate, wet,"),
        ("crate wet", "\"crate wet\" is not a haunting."),
        ("", "\"\" is not a haunting."),
        ("crate,wet,doll", "That is 3 hauntings"),
    ] {
        let message = typed.parse::<Hauntings>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

use std::collections::HashSet;

use mousehole::Game;
use mousehole::house::{House, Refusal, Visit};
use proptest::prelude::*;

use crate::support::{assert_has, fixture, seeded};

/// The walk to each ending, and the words that it must keep.
pub const ENDINGS: [(&str, &str); 17] = [
    ("living room,chest", "ghost"),
    ("living room,bathroom,mirror", "bloody face"),
    ("living room,bathroom,shower", "fingers"),
    ("dining room,candelabra", "shadow"),
    ("dining room,kitchen,refrigerator", "soul food"),
    ("dining room,kitchen,cabinet", "dishes"),
    ("dining room,kitchen,pantry,dusty recipe box", "devil's food cake"),
    ("dining room,kitchen,pantry,broom", "air"),
    ("stairs,master bedroom,jewelry box", "Hope Diamond"),
    ("stairs,master bedroom,master bathroom,intricate oil lamp", "genie"),
    ("stairs,master bedroom,master bathroom,shower", "singing"),
    ("stairs,bedroom 1,rocking chair", "rocking"),
    ("stairs,bedroom 1,window", "swing"),
    ("stairs,bedroom 2,doll house", "dolls"),
    ("stairs,bedroom 2,dresser", "ghost"),
    ("stairs,bedroom 1,bathroom,mirror", "bloody face"),
    ("stairs,bedroom 2,bathroom,shower", "fingers"),
];

fn walk(answers: &str) -> Visit {
    let mut visit = Visit::new(House::built_in(), "Quinn");
    for answer in answers.split_terminator(',') {
        visit.play(visit.choose(answer).unwrap()).unwrap();
    }
    visit
}

fn offered(answers: &str) -> String {
    walk(answers).options().iter().map(|&(_, words)| words).collect::<Vec<_>>().join(",")
}

#[test]
fn all_seventeen_endings_are_reached_and_differ() {
    let mut stories = HashSet::new();
    for (answers, words) in ENDINGS {
        let visit = walk(answers);
        assert!(visit.is_over() && visit.options().is_empty());
        assert_eq!(visit.backpack(), answers.rsplit(',').next());
        assert_has(&visit.story(), words);
        assert_has(&visit.story(), "Quinn");
        stories.insert(visit.story());
    }
    assert_eq!(stories.len(), 17);
}

#[test]
fn a_room_offers_its_items_and_every_door_but_the_one_just_used() {
    assert_eq!(offered(""), "living room,dining room,stairs");
    assert_eq!(offered("living room"), "bathroom,chest");
    assert_eq!(offered("dining room,kitchen,pantry"), "dusty recipe box,broom");
    assert_eq!(offered("stairs"), "master bedroom,bedroom 1,bedroom 2");
    let round_the_loop = "stairs,bedroom 1,bathroom,bedroom 2,hall";
    assert_eq!(offered(round_the_loop), "stairs,master bedroom,bedroom 1");
    assert_eq!(offered(&format!("{round_the_loop},stairs")), "living room,dining room");
}

#[test]
fn an_option_is_picked_by_number_words_or_a_part_of_its_own() {
    let hall = walk("stairs");
    let picks = |typed| {
        hall.choose(typed)
            .map(|choice| hall.options().iter().find(|option| option.0 == choice).unwrap().1)
    };
    for typed in [
        "2",
        "bedroom 1",
        "BEDROOM  1",
        "\"Bedroom 1\"",
        " “bedroom 1” ",
        "m 1",
        "Go to \"bedroom 1\"",
    ] {
        assert_eq!(picks(typed), Ok("bedroom 1"), "{typed}");
    }
    assert_eq!(picks("1"), Ok("master bedroom"));
    assert!(matches!(picks("bed"), Err(Refusal::Ambiguous { .. })));
    for typed in ["stairs", "0", "4", "", "\"\""] {
        assert!(matches!(picks(typed), Err(Refusal::Unknown { .. })), "{typed}");
    }
}

fn picked(answers: &str, typed: &str) -> Result<String, Refusal> {
    let visit = walk(answers);
    let choice = visit.choose(typed)?;
    Ok(visit.options().iter().find(|option| option.0 == choice).unwrap().1.to_owned())
}

#[test]
fn sentences_aliases_and_typos_pick_an_option() {
    let cases = [
        (
            "",
            "dining room",
            "go to the dining room|2. go to \"dining room\"|diningroom|dinning room|2)",
        ),
        (
            "",
            "living room",
            "1.|(1)|#1|option one|the first one|I want to go into the lounge, please!",
        ),
        ("", "stairs", "upstairs|go up|climb the stairs|go up the stairs|staris|upstairs hall|s"),
        (
            "living",
            "chest",
            "open chest|look in the trunk|opne the chest|open teh chest|chets|chesr|chst",
        ),
        ("dining", "kitchen", "walk into the kitchen|kitchn|go through the kitchen door|Kitchen."),
        ("dining,kitchen", "refrigerator", "fridge|open the fridge|refridgerator|frigde"),
        (
            "dining,kitchen,pantry",
            "dusty recipe box",
            "open the box|recipebox|dusty box|read recipes",
        ),
        ("dining,kitchen,pantry", "broom", "pick up the broom|2. explore \"broom\"|brooom"),
        (
            "stairs",
            "bedroom 2",
            "bedroom2|bedroom two|bedroom #2|the second bedroom|bedrom 2|nursery",
        ),
        ("", "dining room", "can I go to the dining room?|dining room, thank you|2nd|the 2nd one"),
        ("", "living room", "1st"),
        ("stairs", "bedroom 1", "1st bedroom"),
        ("living", "chest", "open it|x chest|examine the chest|option two|2."),
        ("dining", "candelabra", "explore it"),
        ("dining,kitchen", "refrigerator", "refrig|open refrig"),
        (
            "",
            "stairs",
            "tiptoe up the stairs|tiptoe up|dash up the stiars|I fancy the stairs first",
        ),
        ("", "living room", "walk up to the living room|see what is in the lounge"),
        ("dining,kitchen", "pantry", "leave the kitchen for the pantry|hide in the larder"),
        ("stairs,master", "master bathroom", "have a wash in the bathroom"),
        ("stairs,bedroom 2", "doll house", "house|explore the doll house"),
        ("stairs,bedroom 1,bathroom,bedroom 2,hall", "stairs", "go down|go down the stairs"),
        ("stairs,master", "master bathroom", "go to the bathroom|en suite"),
        ("stairs,bedroom 2", "doll house", "dollhouse|doll-house|play with the doll’s house"),
    ];
    for (answers, option, sentences) in cases {
        for typed in sentences.split('|') {
            assert_eq!(picked(answers, typed).as_deref(), Ok(option), "{typed}");
        }
    }
}

#[test]
fn what_is_in_doubt_picks_nothing() {
    let cases = [
        (
            "living",
            "s|e|h|s.|don't open the chest|not the chest|no chest|leave the chest|chess|crest",
        ),
        (
            "living",
            "what is in the chest?|run away from the chest|1. explore \"chest\"|door 2|open",
        ),
        ("living,bath", "mirror or shower|get out of the shower|look"),
        ("living", "c|C|c.|explore c|x c"),
        ("", "don't take the stairs|anywhere but the lounge|the lounge or the stairs"),
        ("", "stay away from the stairs|forget the stairs|I refuse to go upstairs"),
        ("dining,kitchen", "wash a pan|pick up the lamp"),
        ("stairs,bedroom 1,bathroom", "bedroom 3|hide under the bed"),
        ("dining", "l|a|never touch the candles|go to the dining room"),
        ("dining,kitchen", "go to the kitchen|open it"),
        ("", "go down the stairs|look up|-1|option -2|open it"),
        ("living", "hold on a second|just a second|a second|walk by the chest|step over the chest"),
        ("living,bath", "show me|let me look first|just one|get out the shower|-1"),
        ("dining,kitchen,pantry", "explore room|go to room"),
        ("stairs,bedroom 1", "I want to win|sit down"),
        ("stairs,bedroom 2", "explore the house|explore house|get out the house|go to the house"),
        ("stairs,bedroom 1,bathroom,bedroom 2,hall", "go up the stairs|sit down"),
        ("dining,kitchen,pantry", "go to the room|bedroom|groom|jewelry box"),
        ("stairs", "bedroom 3|bedrom|go to the bathroom"),
        ("stairs,bedroom 1,bathroom", "bedroom 1|bedroom1|bedrom 1"),
    ];
    for (answers, sentences) in cases {
        for typed in sentences.split('|') {
            assert!(picked(answers, typed).is_err(), "{typed}: {:?}", picked(answers, typed));
        }
    }
}

#[test]
fn any_part_of_two_letters_that_only_one_option_has_picks_it() {
    for (answers, _) in ENDINGS {
        for (end, _) in answers.match_indices(',').chain([(0, "")]) {
            let visit = walk(&answers[..end]);
            let options = visit.options();
            for &(choice, words) in &options {
                let ranges = (0..words.len()).flat_map(|a| (a..=words.len()).map(move |b| a..b));
                for part in ranges.map(|range| words[range].trim()).filter(|part| part.len() > 1) {
                    if options.iter().filter(|(_, words)| words.contains(part)).count() == 1 {
                        assert_eq!(visit.choose(part), Ok(choice), "{part}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_choice_from_another_room_is_refused() {
    let chest = walk("living room").choose("chest").unwrap();
    assert_eq!(walk("").play(chest), Err(Refusal::NotOffered));
}

#[test]
fn a_name_is_cut_to_length_and_loses_control_codes() {
    let name = |typed: &str| Visit::new(House::built_in(), typed).name().to_owned();
    assert_eq!([name("Zoë猫🐭"), name("{name}"), name("\x1b[2J")], ["Zoë猫🐭", "{name}", "?[2J"]);
    assert_eq!(name(&"猫".repeat(99)), "猫".repeat(12));
}

#[test]
fn a_faulty_house_is_named_with_its_line() {
    let good = fixture("fixtures/cottage.toml");
    assert!(good.parse::<House>().is_ok());
    let bed = &good[good.find("[[room.item]]").unwrap()..];
    let faults = [
        (
            "to = \"Loft\"",
            "to = \"Cellar\"",
            "line 18, column 33: the door \"ladder\" leads nowhere: there is no room called \"Cellar\"",
        ),
        (
            "doors = [{ say = \"ladder\", to = \"Loft\" }]",
            "",
            "line 21, column 8: no walk from the start reaches \"Loft\", so the item \"bed\" is unreachable",
        ),
        (bed, "", "line 21, column 8: \"Loft\" is a dead end with nothing to explore"),
        (
            "name = \"Loft\"",
            "name = \"porch\"",
            "line 21, column 8: a second room is called \"porch\"",
        ),
        ("name = \"bed\"", "name = \"Porch\"", "this room offers \"Porch\" twice"),
        ("floor = 1", "floor = 0", "line 16, column 9: there is no floor 0"),
        ("column = 5", "column = 1", "row 3, column 1 is not a blank cell"),
        (
            "format = 1",
            "format = 2",
            "line 1, column 10: this Mousehole reads houses of format 1, not 2",
        ),
        ("ending =", "aliases = [\" \"]\nending =", "line 29, column 12: this name is empty"),
        ("ending =", "endng =", "unknown field `endng`"),
        ("farewell = \"Sleep tight.\"", "picture = \"bed\"", "there is no [picture.bed]"),
        ("Sleep tight.", &"z".repeat(81), "too long: the most is 80 characters"),
    ];
    for (right, wrong, message) in faults {
        assert_has(
            &good.replacen(right, wrong, 1).parse::<House>().unwrap_err().to_string(),
            message,
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_answer_picks_an_option_or_is_refused_in_plain_text(typed in "(?s).{0,30}|((go|to|the|not|1|room|hall|é) ?){0,9}") {
        let mut visit = walk("stairs");
        match visit.choose(&typed) {
            Ok(choice) => prop_assert!(visit.play(choice).is_ok()),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_damaged_house_is_refused_or_can_be_walked(at in 0..500_usize, cut in 0..12_usize, junk in "[ -~\n\t猫\x1b]{0,4}") {
        let mut text = fixture("fixtures/cottage.toml");
        let at = at.min(text.len());
        text.replace_range(at..(at + cut).min(text.len()), &junk);
        match text.parse::<House>() {
            Ok(house) => {
                let mut visit = Visit::new(house.into(), "Quinn");
                while !visit.is_over() {
                    visit.play(visit.options().last().unwrap().0).unwrap();
                }
                prop_assert!(!visit.story().contains('\x1b'));
            }
            Err(error) => prop_assert!(error.line <= text.lines().count() + 1 && !error.cause.contains('\x1b')),
        }
    }
}

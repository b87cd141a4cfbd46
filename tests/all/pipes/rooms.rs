//! Cheese Eater's numbered rooms, and its offer of steps to a listener.

use crate::support::{Home, assert_has};

#[test]
fn a_numbered_room_is_dealt_solved_and_played_without_a_question() {
    let home = Home::new();
    assert_has(
        &home.print("deal room --level 3", ""),
        "room --level 3\nThe Straggler\n%.#....%.\n",
    );
    assert_has(&home.print("solve room --level 3", ""), "par 21\n");
    let plain = home.print("room --level 3", &home.route("room --level 3"));
    assert_has(&plain, "This is room 3; par is 21.\nThe Straggler. ");
    assert_has(&plain, "You have 31 steps.\n");
    assert_has(&plain, "The mouse has eaten 6 cheese!");
    assert_has(&plain, "You ate all 6 in 21 steps; par is 21.\n3 of 3 stars.\n");
    assert_eq!(plain.matches("Enter the next step").count(), 21);
    assert!(!plain.contains("Enter the number"), "{plain}");
    let spoken = home.print("room --level 3 --describe", "");
    assert_has(&spoken, "The Straggler. A trail of cheese");
    assert_has(&spoken, "31 steps");
    assert_has(&home.print("room --level 3 --describe --steps 40", ""), "40 steps");
    for args in ["room --level 0", "room --level 13", "room --level 1 --seed 1"] {
        assert_eq!(home.run(args, "").status, 2, "{args}");
    }
}

#[test]
fn a_listener_takes_the_offered_steps_with_a_word_or_a_move() {
    let home = Home::new();
    home.write("a.room", "@.%");
    for typed in ["ok\ndd\n", "right 2\n", "12\ndd\n"] {
        let spoken = home.print("room --file a.room --describe", typed);
        assert_has(&spoken, "to take 12 steps.");
        assert_has(&spoken, "in 2 steps; par is 2.");
    }
    assert_has(&home.print("room --file a.room", "dd\n"), "\"dd\" is not a whole number");
}

use mousehole::night::{Haunting, Hauntings};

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

//! A level or a run as one word that can be pasted into a chat. docs/files.md describes the format.

mod bits;
mod contents;
mod levels;
mod runs;
mod word;

pub use contents::{Code, ToBeat};
pub use runs::{Played, RunCode};
pub use word::{CodeError, Sent, TooLarge, encode, encode_run, find, find_all};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::bits::{BitReader, BitWriter};
    use super::contents::{pack_kind, unpack_kind};
    use super::word::{LEVEL, RUN, encode_bytes};
    use super::*;
    use crate::rules::games::Kind;
    use crate::rules::level_file::LevelFormat;
    use crate::rules::night::Night;
    use crate::rules::raw_level::RawLevel;
    use crate::rules::room::{self, Plan, Room};
    use crate::rules::world::{self, Mode, Move, World};

    /// Never change these: they stand for the codes that people have already sent.
    const PINNED: [&str; 3] = [
        "mhole10g0kiu3khpma877hilqg1j226bju40ik0av6g4in92u9pk05nghhk0",
        "mhole10edb420828i45ohiad2091f1b3cmh28uagp8p2h84mmvn3k",
        "mhole109koug28q5cu4qnjnjru00002gafki4",
    ];
    const ROOM: &str = "Käse 猫\n#~ ~#\n@.%.猫\n";
    const WORLD: &str =
        "....4...\n........\n.#....#.\n@.%.....\n.#....%.\n........\n..#.^.H.\n........\n";
    const NIGHT: &str = "@.#^%\n01234\n$/\\~H\nDBG..\n";

    fn code(kind: Kind, rows: &str) -> Code {
        RawLevel::from_rows(kind, "", rows).into()
    }

    #[test]
    fn old_codes_still_open() {
        let (room, world, night): (Room, World, Night) =
            (ROOM.parse().unwrap(), WORLD.parse().unwrap(), NIGHT.parse().unwrap());
        let to_beat = Some(ToBeat { moves: 300, cheese: 2 });
        let codes = [
            Code { steps: Some(40), ..RawLevel::of(Kind::Room, &room).into() },
            Code { to_beat, ..RawLevel::of(Kind::World, &world).into() },
            RawLevel::of(Kind::Night, &night).into(),
        ];
        assert_eq!(codes[0].level(), Ok(room));
        assert_eq!(codes[1].level(), Ok(world));
        assert_eq!(codes[2].level(), Ok(night));
        for (word, code) in PINNED.into_iter().zip(codes) {
            assert_eq!(find(word), Ok(code));
        }
    }

    #[test]
    fn a_code_survives_chat() {
        let word = PINNED[1];
        for width in 1..word.len() {
            let parts: Vec<_> =
                word.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            for gap in [" ", "\r\n", "\n> > ", "`\n`", "-\n", "\u{200b}"] {
                let message = format!("My mhole1 wormhole 2 level: `{}`, beat it", parts.join(gap));
                assert_eq!(find(&message), find(word), "{message}");
            }
        }
        for message in [word.to_uppercase(), format!("try{word}now"), format!("({word}). 2 more")] {
            assert_eq!(find(&message), find(word), "{message}");
        }
    }

    #[test]
    fn every_typo_and_every_cut_is_named() {
        for word in PINNED {
            for at in 0..word.len() {
                let (before, after) = word.split_at(at);
                for key in ('a'..='z').chain('0'..='9').filter(|&key| !after.starts_with(key)) {
                    let wrong = format!("{before}{key}{}", &after[1..]);
                    assert_eq!(find(&wrong), Err(CodeError::Typo), "{wrong}");
                }
                let dropped = find(&format!("{before}{}", &after[1..]));
                assert!(
                    matches!(dropped, Err(CodeError::Typo | CodeError::CutOff)),
                    "{before}: {dropped:?}"
                );
                if at > "mhole".len() {
                    assert_eq!(find(&format!("Try {before}")), Err(CodeError::CutOff), "{before}");
                }
            }
        }
        let two_codes = format!("{} or {}", &PINNED[0][..30], PINNED[1]);
        assert!(find(&two_codes).is_err());
    }

    #[test]
    fn ordinary_text_and_newer_codes_are_told_apart() {
        for text in ["", "mousehole 1", "a wormhole2 level", "I'm hole 1", "incomprehensibilities"]
        {
            assert_eq!(find(text), Err(CodeError::Missing), "{text}");
        }
        assert_eq!(find("mhole3anythingatallcouldbehere"), Err(CodeError::Newer));
    }

    fn all(message: &str) -> Result<Vec<Sent>, CodeError> {
        find_all(message).collect()
    }

    #[test]
    fn several_codes_are_found_in_order_however_they_are_wrapped() {
        let expected = Ok(PINNED.map(|word| Sent::Level(find(word).unwrap())).to_vec());
        for between in ["", "-", "\n", "`, and my mhole1 wormhole 2 level: `", "%0A"] {
            let message = PINNED.join(between);
            assert_eq!(all(&message), expected, "{message}");
        }
        for width in 1..70 {
            let message = PINNED.join("\n");
            let lines =
                Vec::from_iter(message.as_bytes().chunks(width).map(String::from_utf8_lossy));
            assert_eq!(all(&lines.join("\r\n> ")), expected, "{width}");
        }
    }

    #[test]
    fn a_damaged_code_among_whole_ones_is_named_by_its_place() {
        let word = PINNED[1];
        let typos = (0..word.len()).map(|at| format!("{}z{}", &word[..at], &word[at + 1..]));
        let cuts = (7..word.len()).map(|at| word[..at].to_owned());
        let wrapped = (1..16).map(|at| format!("{}\n{}", &word[..at], &word[at..40]));
        for damaged in typos.chain(cuts).chain(wrapped) {
            for place in 0..3 {
                let mut words = vec![PINNED[0], PINNED[2]];
                words.insert(place, &damaged);
                let found = all(&words.join("\n"));
                let is_named = matches!(found, Err(CodeError::Numbered(at, _)) if at == place + 1);
                assert!(is_named, "{words:?}: {found:?}");
            }
        }
    }

    #[test]
    fn old_run_codes_still_open() {
        let on_level = |moves: &[Move]| Played::Level {
            level: find(PINNED[2]).unwrap(),
            moves: moves.to_vec(),
        };
        let house = Played::House { name: "Zoë".into(), choices: vec!["stairs".into()] };
        for (assisted, played, word) in [
            (false, on_level(&Move::ALL[..4]), "mhole20ad67k0i6hb7h6lstsuvg00g6o00qpj6md"),
            (true, on_level(&Move::ALL), "mhole20at67k0i6hb7h6lstsuvg0gk19o09eqdmu"),
            (false, house, "mhole2091aqdv1qm0hrjehgmisjj004te5ca0"),
        ] {
            let run = RunCode { assisted, played };
            assert_eq!(encode_run(&run).as_deref(), Ok(word));
            assert_eq!(all(word), Ok(vec![Sent::Run(run)]));
            assert_eq!(all(&word[..word.len() - 3]), Err(CodeError::CutOff));
            assert_eq!(all(&word.replacen('2', "1", 1)), Err(CodeError::Typo));
        }
    }

    #[test]
    fn rooms_pack_well_and_the_largest_are_sent_as_files() {
        let length = |width, height, walls, cheeses| {
            let room = room::deal(Plan::new(width, height, walls, cheeses).unwrap(), 1);
            encode(&RawLevel::of(Kind::Room, &room).into()).map(|word| word.len())
        };
        assert!(length(20, 10, 20, 10).unwrap() <= 80);
        assert!(length(500, 500, 200, 100).is_ok());
        assert!(length(100, 100, 3000, 1000).unwrap_err().to_string().contains("as a file"));
    }

    #[test]
    fn a_level_that_its_game_would_refuse_is_refused() {
        let cases = [
            (Kind::Room, "@@", "a second mouse"),
            (Kind::Room, "@\x1b", "invisible character"),
            (Kind::Room, ";.\n@.", "cannot start"),
            (Kind::Room, "@ \n..", "cannot start or end"),
            (Kind::World, "@H", "a board is 8x8"),
            (Kind::Night, "@H.\nDD.\n...", "one doll too many"),
        ];
        let read = |code: &Code| match code.kind {
            Kind::World => code.level::<World>().err(),
            Kind::Night => code.level::<Night>().err(),
            _ => code.level::<Room>().err(),
        };
        for (kind, rows, cause) in cases {
            let found = find(&encode(&code(kind, rows)).unwrap()).unwrap();
            let error = read(&found).unwrap();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }

    #[test]
    fn a_code_has_a_number_for_every_game_to_come() {
        for number in 0..20 {
            let mut bits = BitWriter::default();
            pack_kind(number, &mut bits);
            assert_eq!(bits.len() == 2, number < 3);
            assert_eq!(unpack_kind(&mut BitReader::new(&bits.into_bytes())), Some(number));
        }
    }

    proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_full_board_with_a_score_fits_in_80_characters(
        cells in r"[.#^%0-4$/\\~]{59}",
        moves in 0..100_000_000_usize,
        cheese in 0..64_usize,
    ) {
        let cells: Vec<char> = format!("@HDBG{cells}").chars().collect();
        let rows: Vec<String> = cells.chunks(8).map(String::from_iter).collect();
        let code = Code { to_beat: Some(ToBeat { moves, cheese }), ..code(Kind::Night, &rows.join("\n")) };
        let word = encode(&code).unwrap();
        prop_assert!(word.len() <= 80 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(find(&word), Ok(code));
    }

    #[test]
    fn a_dealt_board_comes_back(seed in 0..40_u64) {
        let world = world::deal(Mode::Easy, seed);
        let found = find(&encode(&RawLevel::of(Kind::World, &world).into()).unwrap()).unwrap();
        prop_assert_eq!(found.level(), Ok(world));
    }

    #[test]
    fn any_room_comes_back_and_can_be_kept(
        rows in "([.`>~a=-][ ,.`~a🐭=-][.`~a=-]\n){0,3}[.`>]@[.`]\n",
        title in "(?s).{0,12}|[a.;#=`-]{3}",
        steps: Option<usize>,
    ) {
        let found = find(&encode(&Code { title, steps, ..code(Kind::Room, &rows) }).unwrap()).unwrap();
        prop_assert!(found.steps == steps && found.title.chars().all(crate::text::is_printable));
        let room: Room = found.level().unwrap();
        prop_assert_eq!((room.title(), room.print_room()), (found.title.as_str(), rows));
        prop_assert_eq!(Room::read_exact(&room.write_exact()), Ok(room.clone()));
        prop_assert_eq!(room.to_string().parse(), Ok(room));
    }

    #[test]
    fn any_bytes_under_a_true_checksum_give_a_bounded_level_or_none(
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), Just(0), Just(255)], 0..60),
    ) {
        match find(&encode_bytes(LEVEL, bytes.clone()).unwrap()) {
            Ok(code) => prop_assert!(code.glyphs.len() <= 500 * 500),
            Err(error) => prop_assert!(matches!(error, CodeError::Unplayable(_)), "{error}"),
        }
        let word = encode_bytes(RUN, bytes).unwrap();
        let found = Vec::from_iter(find_all(&word));
        prop_assert!(matches!(found[..], [Ok(Sent::Run(_)) | Err(CodeError::Unplayable(_))]));
    }

    }

    #[test]
    fn characters_typed_for_their_lookalikes_are_a_typo() {
        for word in PINNED {
            let (head, rest) = word.split_at("mhole1".len());
            for (meant, typed) in [('0', "O"), ('o', "0"), ('1', "l"), ('1', "I")] {
                let wrong = format!("{head}{}", rest.replace(meant, typed));
                assert!(wrong == word || find(&wrong) == Err(CodeError::Typo), "{wrong}");
            }
        }
    }
}

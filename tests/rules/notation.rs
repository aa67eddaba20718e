//! Reading solutions as people write them.
#![cfg(feature = "cli")]

use lastpeg_links::{ToQuery, pasted};
use lastpeg_puzzle::{BoardId, Game, Hole, Jump, Problem, ProblemText};
use lastpeg_text::notation::{self, MOST_BYTES, NotationError};

fn problem(board: &str, vacate: &str) -> Problem {
    let text = ProblemText {
        board: Some(board),
        vacate: Some(vacate),
        ..ProblemText::default()
    };
    text.parse(BoardId::English).unwrap()
}

fn sample(name: &str) -> String {
    let path = format!("{}/tests/data/solutions/{name}", env!("CARGO_MANIFEST_DIR"));
    notation::decode(&std::fs::read(path).unwrap()).unwrap()
}

/// The moves in our own notation, or the complaint.
fn read(board: BoardId, text: &str) -> String {
    match notation::read(Problem::standard(board), text) {
        Ok(game) => notation::write(game.made(), " "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_sample_replays_to_its_last_peg() {
    let table = sample("expected.tsv");
    let rows: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 8);
    for row in rows {
        let game = notation::read(problem(row[1], row[2]), &sample(row[0]));
        let game = game.unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        assert_eq!(game.moves().len().to_string(), row[3], "{}", row[0]);
        assert_eq!(game.pegs().to_string(), row[4], "{}", row[0]);
    }
}

#[test]
fn every_spelling_of_a_line_gives_the_same_jumps() {
    for text in [
        "a3-a1, c3-a3, e5-c3, b2-d4, c5-c3, a5-c5, d5-b5-b3",
        "A3 A1 C3 A3 E5 C3 B2 D4 C5 C3 A5 C5 D5 B5 B3",
        "a3a1 c3a3 e5c3 b2d4 c5c3 a5c5 d5b5b3",
        "a3xa1;c3xa3;e5xc3;b2xd4;c5xc3;a5xc5;d5xb5xb3;",
        "a3-a1-c3-a3-e5-c3-b2-d4-c5-c3-a5-c5-d5-b5-b3",
        "a3-a1 → c3-a3 → e5-c3 → b2-d4\rc5-c3 → a5-c5 → d5-b5-\rb3",
        "- a3 => a1\n- c3 => a3\n- e5 => c3\n- b2 => d4\n- c5 => c3\n- a5 => c5\n- d5 => b5 => b3\n",
        "1 - a3-a1\n2 - c3-a3\n3 - e5-c3\n4 - b2-d4\n5 - c5-c3\n6 - a5-c5\n7 - d5-b5-b3",
        "Bell, 2008: a3-a1 (forced), c3-a3, e5-c3, b2-d4, c5-c3, a5-c5, d5-b5-b3 (7 moves)",
        "Triangle, a1 to a1\n2024-05-01\n\na3-a1 c3-a3 e5-c3\nb2-d4 c5-c3 a5-c5 d5-b5-b3\n\nThat leaves 6 pegs.",
        "Моя игра\na3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3",
        "My go\na3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3",
        "4,1,6,4,15,6,3,10,13,6,11,13,14,12,12,5",
        "Game 2\n3 0, 5 3, 14 5, 2 9, 12 5, 10 12, 13 11 4",
        "Peg puzzle 15\n4:1 6:4 15:6 3:10 13:6 11:13 14:12:5",
        "[[4,1],[6,4],[15,6],[3,10],[13,6],[11,13],[14,12],[12,5]]",
        "move,from,to\n1,4,1\n2,6,4\n3,15,6\n4,3,10\n5,13,6\n6,11,13\n7,14,12\n8,12,5\n",
        "1) 4 1 2) 6 4 3) 15 6 4) 3 10 5) 13 6 6) 11 13 7) 14 12 5",
        "The 15-hole game in 10 moves\nMove 1: 4 to 1\nMove 2: 6 to 4\nMove 3: 15 to 6\nMove 4: 3 to 10\nMove 5: 13 to 6\nMove 6: 11 to 13\nMove 7: 14 to 12 to 5",
        "4 over 2 to 1, 6 over 5 to 4, 15-10-6, 3-6-10, 13-9-6, 11-12-13, 14-13-12, 12-8-5",
    ] {
        let expected = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3";
        assert_eq!(read(BoardId::Triangle, text), expected, "{text}");
    }
}

#[test]
fn case_matters_in_the_letters() {
    assert_eq!(read(BoardId::English, "My go\nex"), "d2-d4");
    assert_eq!(read(BoardId::English, "Ex"), "d6-d4");
    assert_eq!(
        read(BoardId::English, "My best game\n1. E-x 2. H-J"),
        "d6-d4 f5-d5"
    );
}

#[test]
fn an_illegal_jump_is_reported_by_number_with_the_reason() {
    for (text, load_error) in [
        (
            "d2-d4, d3-d5",
            "Jump 2 (d3-d5, line 1) is illegal: there is no peg on d3.",
        ),
        (
            "d2-d4\n\nd6-d4",
            "Jump 2 (d6-d4, line 3) is illegal: d4 is not empty.",
        ),
        (
            "d2-d4-d2, b3-d3",
            "Jump 2 (d4-d2, line 1) is illegal: there is no peg on d3 to jump over.",
        ),
        (
            "d2-d4, b3-d3-f3-f5",
            "Jump 3 (d3-f3, line 1) is illegal: f3 is not empty.",
        ),
        (
            "d2-d4, c4-e2",
            "Jump 2 (c4-e2, line 1) is illegal: c4 and e2 are not two holes apart on a line of play.",
        ),
        (
            "d2-d4, a1-c1",
            "Jump 2 (a1-c1, line 1) could not be read: the English board has no hole \"a1\".",
        ),
        (
            "d2-d4\nb3-dd3",
            "Jump 2 (b3-dd3, line 2) could not be read: the English board has no hole \"dd3\".",
        ),
        (
            "d2-d4\nb3-oops",
            "Jump 2 (b3-oops, line 2) could not be read: the English board has no hole \"oops\".",
        ),
        (
            "d2-d4, b3",
            "Jump 2 (b3, line 1) could not be read: it has no hole to land in.",
        ),
        (
            "1. 5-17 2. 8-10 3. 8-10",
            "Jump 3 (8-10, line 1) is illegal: there is no peg on b3. It was read with holes numbered from 1.",
        ),
        (
            "Title\nd1-d3\nd2-d4",
            "Jump 1 (d1-d3, line 2) is illegal: d3 is not empty.",
        ),
        (
            "ｄ２-ｄ４ d6-d4",
            "Jump 1 (ｄ２-ｄ４, line 1) could not be read: the English board has no hole \"ｄ２\".",
        ),
        (
            "ex, lj, qq, Pf",
            "Jump 3 (qq, line 1) could not be read: the English board has no hole \"qq\". It was read with a letter for each hole.",
        ),
        (
            "z9-z7\nd2-d4",
            "Jump 1 (z9-z7, line 1) could not be read: the English board has no hole \"z9\".",
        ),
    ] {
        assert_eq!(read(BoardId::English, text), load_error);
    }
}

#[test]
fn numbers_that_are_legal_two_ways_are_not_guessed() {
    let text = ProblemText {
        board: Some("english"),
        pegs: Some("a3,b3,c3,a4"),
        ..ProblemText::default()
    };
    let problem = text.parse(BoardId::English).unwrap();
    assert!(notation::read(problem, "8-10").is_ok());
    let crossing = Problem::new(
        BoardId::English,
        problem.board().pegs("c3,d3,c4,d4,b3").unwrap(),
        problem.finish(),
    );
    let error = notation::read(crossing.unwrap(), "9-23")
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("from 1 it begins c3-c5") && error.contains("from 0 it begins d3-d5"),
        "{error}"
    );
}

#[test]
fn text_without_jumps_or_over_the_limit_is_refused() {
    let problem = Problem::standard(BoardId::English);
    for text in [
        "",
        " \n\u{feff}",
        "Hello there",
        "<script>alert(1)</script>",
    ] {
        assert_eq!(
            notation::read(problem, text),
            Err(NotationError::NoJumps),
            "{text}"
        );
    }
    let longest = format!("d2-d4{}", " ".repeat(MOST_BYTES - 5));
    assert!(notation::read(problem, &longest).is_ok());
    assert_eq!(
        notation::read(problem, &(longest + " ")),
        Err(NotationError::TooLong)
    );
}

#[test]
fn files_saved_by_windows_are_decoded() {
    let units = || "\u{feff}d2–d4".encode_utf16();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        units().skip(1).flat_map(u16::to_le_bytes).collect(),
        b"d2\xa0\x96\xa0d4".to_vec(),
        b"Probl\xe8me \x93central\x94\r\n1. d2\x96d4".to_vec(),
    ] {
        assert_eq!(
            read(BoardId::English, &notation::decode(&bytes).unwrap()),
            "d2-d4"
        );
    }
}

#[test]
fn random_games_survive_writing_and_damage_never_panics() {
    let mut random = fastrand::Rng::with_seed(3);
    for board in BoardId::FAMILIAR.repeat(20) {
        let problem = Problem::standard(board);
        let mut game = Game::new(problem);
        while let Some(jump) = random.choice(game.legal_jumps()) {
            game.jump(jump);
        }
        let link = format!("https://example.org/play?{}", problem.query());
        let text = format!(
            "{problem}\n{link}\n\n{}",
            notation::write(game.made(), ", ")
        );
        assert_eq!(pasted::problem(&text), Ok(Some(problem)));
        assert_eq!(notation::read(problem, &text), Ok(game));

        let mut damaged: Vec<char> = text.chars().collect();
        for _ in 0..8 {
            let place = random.usize(..damaged.len());
            damaged[place] = random
                .choice("é→x:1 \n-😀".chars().collect::<Vec<_>>())
                .unwrap();
        }
        _ = notation::read(problem, &damaged.into_iter().collect::<String>());
    }
}

#[test]
fn a_faulty_jump_is_located_in_every_notation_and_layout() {
    let mut random = fastrand::Rng::with_seed(5);
    for id in BoardId::FAMILIAR.repeat(6) {
        let (problem, board) = (Problem::standard(id), id.board());
        let mut game = Game::new(problem);
        for _ in 0..random.usize(3..12) {
            random
                .choice(game.legal_jumps())
                .map(|jump| game.jump(jump));
        }
        let index = |hole: Hole| board.holes.iter().position(|other| other == hole).unwrap();
        let schemes: [&dyn Fn(Hole) -> String; 3] = [
            &|hole| hole.to_string(),
            &|hole| index(hole).to_string(),
            &|hole| (index(hole) + 1).to_string(),
        ];
        let layouts = [
            "F-T, ",
            "F T\n",
            "F,T,",
            "N. F-T ",
            "N) F to T\r\n",
            "N\tF\tT\n",
            "(F, T) ",
            "Move N: F -> T; ",
        ];
        for (name, layout) in schemes
            .iter()
            .flat_map(|name| layouts.map(|layout| (name, layout)))
        {
            let write = |jumps: &[Jump]| -> String {
                let filled = (1..).zip(jumps).map(|(number, jump): (u8, _)| {
                    let numbered = layout.replace('N', &number.to_string());
                    numbered
                        .replace('F', &name(jump.from))
                        .replace('T', &name(jump.to))
                });
                filled.collect()
            };
            let mut jumps = game.made().to_vec();
            assert_eq!(
                notation::read(problem, &write(&jumps)).as_ref(),
                Ok(&game),
                "{}",
                write(&jumps)
            );
            jumps.push(jumps[jumps.len() - 1]);
            let load_error = read(id, &write(&jumps));
            assert!(
                load_error.starts_with(&format!("Jump {} ", jumps.len())),
                "{}: {load_error}",
                write(&jumps)
            );
            assert!(
                load_error.contains("there is no peg on"),
                "{}: {load_error}",
                write(&jumps)
            );
        }
    }
}

#[test]
fn a_mistyped_hole_is_refused_on_either_side_of_a_move() {
    for typo in [
        "el-e3", "e1-el", "el -> e3", "el to e3", "el e3", "oops-e3", "e1-e",
    ] {
        let load_error = read(BoardId::English, &format!("d2-d4, f3-d3, {typo}, d4-d2"));
        assert!(
            load_error.starts_with("Jump 3 ") && load_error.contains("could not be read"),
            "{typo}: {load_error}"
        );
    }
    let load_error = read(BoardId::English, "5-17, 12-10, ll-11, 17-5");
    assert!(
        load_error.starts_with("Jump 3 ") && load_error.contains("could not be read"),
        "{load_error}"
    );
}

#[test]
fn a_word_among_the_moves_that_has_no_part_in_them_is_named() {
    let reading = notation::Reading::of(
        Problem::standard(BoardId::English),
        "d2-d4, f3-d3, oops, d4-d2",
    );
    assert_eq!(
        reading.unwrap().to_string(),
        "Read with holes named by letter and number. Words beside the moves were passed over, such as \"oops\"."
    );
}

#[test]
fn a_win_is_read_across_wrapped_lines_sentences_and_what_follows_it() {
    let win = "a3-a1 c3-a3 d5-b3 b5-d5 e5-c5 a4-a2 c5-a3 a2-a4 a5-a3 a1-c3 d4-b2 a3-c3-a1";
    let opening = "4,1, 6,4, 14,5, 12,14, 15,13, 7,2, 13,4, 2,7, 11,4, 1,6, 10,3";
    for text in [
        format!("[{opening}, 4,6,\n 1]"),
        format!("Play {opening}. The pegs that remain are 3 and 4 and 5. Jump 4 to 6 to 1."),
        format!("{opening}, 4,6,1\n| 1 | 1 | 1 |\n| 2 3 | . 3 | . 3 |"),
    ] {
        assert_eq!(read(BoardId::Triangle, &text), win, "{text}");
    }
    assert!(read(BoardId::Triangle, &format!("{win}\n{win}")).contains("one solution at a time"));
}

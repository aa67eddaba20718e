//! Reading solutions as programs print them, and saying how they were read.

use lastpeg_links::pasted;
use lastpeg_puzzle::{Board, BoardId, Game, Hole, Jump, Lattice, Pegs, Problem};
use lastpeg_text::notation::{self, NotationError, Reading};

const BERGHOLT: &str = include_str!("../data/solutions/plain.txt");

fn english() -> Problem {
    Problem::standard(BoardId::English)
}

/// The moves in our own notation, or the complaint.
fn read(board: BoardId, text: &str) -> String {
    match notation::read(Problem::standard(board), text) {
        Ok(game) => notation::write(game.made(), " "),
        Err(error) => error.to_string(),
    }
}

/// Played to the end from a vacancy that no mirror leaves in place, so that rows and columns differ.
fn random_games(seed: u64) -> impl Iterator<Item = Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    BoardId::FAMILIAR.repeat(4).into_iter().map(move |id| {
        let board = id.board();
        loop {
            let hole = random.choice(Vec::from_iter(board.holes.iter())).unwrap();
            let mut game = Game::new(Problem::new(id, board.holes.without(hole), hole).unwrap());
            while let Some(jump) = random.choice(game.legal_jumps()) {
                game.jump(jump);
            }
            if hole.x() != hole.y() && game.made().len() > 6 {
                return game;
            }
        }
    })
}

/// Fills a template. F, O and T are the holes left, passed and reached; each is followed by how it
/// is named: `n` by name, `0` or `1` by number, `r` and `c` by row and column from 0, `R` and `C` from 1.
fn fill(template: &str, board: &Board, number: usize, jump: Jump) -> String {
    let mut text = template.to_owned();
    for (role, hole) in [('F', jump.from), ('O', jump.over), ('T', jump.to)] {
        let index = board.holes.iter().position(|other| other == hole).unwrap() as i32;
        text = text.replace(&format!("${role}n"), &hole.to_string());
        let (x, y) = (hole.x(), hole.y());
        for (kind, value) in "01rcRC".chars().zip([index, index + 1, y, x, y + 1, x + 1]) {
            text = text.replace(&format!("${role}{kind}"), &value.to_string());
        }
    }
    let (dx, dy) = (jump.over.x() - jump.from.x(), jump.over.y() - jump.from.y());
    let heading = match (board.lattice, dx, dy) {
        (_, -1, 0) => "left",
        (_, 1, 0) => "right",
        (Lattice::Square, _, -1) => "up",
        (Lattice::Square, ..) => "down",
        (_, -1, _) => "up-left",
        (_, 1, _) => "down-right",
        (_, _, -1) => "up-right",
        _ => "down-left",
    };
    let initials: String = heading
        .split('-')
        .map(|word| word[..1].to_uppercase())
        .collect();
    text.replace("$way", heading)
        .replace("$WAY", &heading.to_uppercase())
        .replace("$W", &initials)
        .replace("$N", &number.to_string())
        .replace("$P", &(board.holes.len() - 1 - number).to_string())
}

const FORMS: [&str; 36] = [
    "($Fr, $Fc) -> ($Tr, $Tc)\n",
    "($FC,$FR) to ($TC,$TR) taking ($OC,$OR)\n",
    "$N. $FR $FC $TR $TC\n",
    "r$FRc$FC-r$TRc$TC ",
    "[[$FC,$FR],[$OC,$OR],[$TC,$TR]],",
    "  {\"from\": {\"row\": $Fr, \"col\": $Fc}, \"over\": {\"row\": $Or, \"col\": $Oc}, \"to\": {\"row\": $Tr, \"col\": $Tc}},\n",
    "{\n \"from\": {\n  \"x\": $Fc,\n  \"y\": $Fr\n },\n \"to\": {\n  \"x\": $Tc,\n  \"y\": $Tr\n }\n},\n",
    "[\n [\n  $Fr,\n  $Fc\n ],\n [\n  $Tr,\n  $Tc\n ]\n],\n",
    "{\"step\":$N,\"fromRow\":$Fr,\"fromCol\":$Fc,\"toRow\":$Tr,\"toCol\":$Tc,\"remaining\":$P},",
    "{'captured': $O0, 'from': $F0, 'to': $T0}, ",
    "{\"to\":\"$Tn\",\"from\":\"$Fn\"}\n",
    "Jump(x1=$Fc, y1=$Fr, x2=$Tc, y2=$Tr)\n",
    "MOVE    :7:$Fc,$Fr-$Tc,$Tr\n",
    "$Fn $way\n",
    "$Fn$W ",
    "($FC, $FR, $WAY)\n",
    "$WAY $Fr $Fc\n",
    "Move the marble at $Fn $way.\n",
    "$Fn $way to $Tn\n",
    "$Fn-$Tn ($way)\n",
    "Tee $F1 hopped over $O1 to stop on $T1\n",
    "Stein $F1 springt nach $T1\n",
    "peg $F0 jumps over $O0 into $T0 ($P pegs left)\n",
    "$F1 to $T1 over $O1\n",
    "$F1 $T1 $O1 ",
    "$O0 $F0 $T0\n",
    "$Fn-$Tn (clears $On)\n",
    "$N\t$F1\t$T1\t$P\n",
    "Step $N: from $F1 to $T1, $P left\n",
    "Go from $F1 to $T1, and think. ",
    "$Fn over $On\n",
    "$F1 jumps over $O1\n",
    "Fill $Tn from $Fn\n",
    "$Tn <- $Fn\n",
    "[12:04:11] ($Fr, $Fc) -> ($Tr, $Tc)\n",
    "2024-03-01 09:04:11,123 INFO solver: $F1 -> $T1\n",
];

fn print(template: &str, board: &Board, jumps: &[Jump]) -> String {
    let lines = (1..)
        .zip(jumps)
        .map(|(number, &jump)| fill(template, board, number, jump));
    lines.collect()
}

#[test]
fn every_form_gives_the_game_alone_and_within_a_log() {
    for game in random_games(1) {
        for form in FORMS {
            let moves = print(form, game.problem().board(), game.made());
            let log = format!(
                "Solver 2.1, holes numbered 1 to 15\r\nFound 3 solutions in 10 ms\r\n{moves}\nVisited: 5120 nodes\nTook 0.12 s\n"
            );
            for text in [&moves, &log] {
                assert_eq!(
                    notation::read(game.problem(), text).as_ref(),
                    Ok(&game),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_last_move_that_cannot_be_made_is_never_dropped() {
    for game in random_games(2) {
        let mut jumps = game.made()[..6].to_vec();
        jumps.push(jumps[5]);
        for form in FORMS {
            let text = print(form, game.problem().board(), &jumps);
            let load_error = notation::read(game.problem(), &text)
                .expect_err(&text)
                .to_string();
            let is_located = load_error.starts_with("Jump 7 ")
                && load_error.contains("is illegal: there is no peg");
            assert!(is_located, "{text}{load_error}");
        }
    }
}

/// `marks` are a peg, an empty hole, a place that is no hole, and the space between places.
fn draw(board: &Board, pegs: Pegs, marks: [&str; 4], labelled: bool) -> String {
    let mut text = String::new();
    if labelled {
        let columns: Vec<String> = (0..board.columns).map(|x| x.to_string()).collect();
        text += &format!("   {}\n", columns.join(marks[3]));
    }
    for y in 0..board.rows {
        let mark = |x| match Hole::at(x, y).unwrap() {
            hole if pegs.contains(hole) => marks[0],
            hole if board.holes.contains(hole) => marks[1],
            _ => marks[2],
        };
        let row: Vec<&str> = (0..board.columns).map(mark).collect();
        let label = if labelled {
            format!("{y}  ")
        } else {
            String::new()
        };
        text += &format!("{label}{}\n", row.join(marks[3]));
    }
    text
}

const STYLES: [([&str; 4], bool); 6] = [
    (["X", ".", " ", " "], false),
    (["*", "o", " ", " "], false),
    (["1", "0", " ", " "], false),
    (["X", "0", "-", ""], false),
    (["O", "-", " ", "  "], true),
    (["1", "0", "-1", ", "], false),
];

#[test]
fn drawn_boards_give_the_game_alone_or_between_jumps() {
    for game in random_games(3) {
        let (problem, board) = (game.problem(), game.problem().board());
        for (marks, labelled) in STYLES {
            for between in [
                "",
                "\n",
                "\nAfter move $N:\n",
                "\nStep $N\n",
                "\n$N.\n",
                "\n$F0 to $T0\n",
                "($Fc, $Fr) -> ($Tc, $Tr)\n",
            ] {
                let mut text = draw(board, problem.start(), marks, labelled);
                for (made, &jump) in game.made().iter().enumerate() {
                    let pegs = board.play(problem.start(), &game.made()[..=made]).unwrap();
                    text += &(fill(between, board, made + 1, jump)
                        + &draw(board, pegs, marks, labelled));
                }
                assert_eq!(notation::read(problem, &text).as_ref(), Ok(&game), "{text}");
            }
        }
    }
}

#[test]
fn a_drawn_board_may_follow_a_whole_move_but_nothing_else() {
    let game = notation::read(english(), BERGHOLT).unwrap();
    let mut pegs = english().start();
    let mut boards = Vec::new();
    for chain in game.moves() {
        pegs = english().board().play(pegs, chain.jumps()).unwrap();
        boards.push(draw(english().board(), pegs, STYLES[0].0, false));
    }
    let read_back = notation::read(english(), &boards.join("\n")).unwrap();
    assert_eq!(
        (read_back.moves().len(), read_back.pegs()),
        (18, english().finish().holes())
    );

    let skipping = [&boards[0], &boards[4]].map(String::as_str).join("\n");
    assert_eq!(
        read(BoardId::English, &skipping),
        "The board drawn at line 9 is not one move on from the one before."
    );
    let damaged = format!(
        "{}\n{}",
        boards[0],
        boards[1].replacen("X X X X X X X", "X X X X X X", 1)
    );
    assert!(read(BoardId::English, &damaged).contains("looks like part of a drawn board"));
}

#[test]
fn the_odd_forms_are_read_too() {
    let expected = "a3-a1 c3-a3 a4-a2 b5-b3 d5-b5";
    for text in [
        "4 over 2 to 1\n6 over 5 to 4\n7 over 4 to 2\nC over 8 to 5\nE over D to C",
        "[0, 3, 0, 5, 3, 6, 1, 11, 4, 13, 11]",
        "Start with hole 1 open. Go from 4 to 1 and from 6 to 4. Now 12 pegs stand. Carry on from 7 to 2, from 12 to 5 and from 14 to 12. Stop in hole 12.",
        "    1\n   2 3\n  4 5 6\n 7 8 9 10\n11 12 13 14 15\n\n4-1 6-4 7-2 12-5 14-12",
    ] {
        assert_eq!(read(BoardId::Triangle, text), expected, "{text}");
    }
}

#[test]
fn a_line_that_looks_like_a_move_is_read_or_refused() {
    assert_eq!(
        read(BoardId::English, "d2-d4\nb3 right\nc1 down"),
        "d2-d4 b3-d3 c1-c3"
    );
    for (text, load_error) in [
        (
            "d2-d4\nf33-d3 nice",
            "Jump 2 (f33-d3, line 2) could not be read: the English board has no hole \"f33\".",
        ),
        (
            "f33-d3 nice\nd2-d4",
            "Jump 1 (f33-d3, line 1) could not be read: the English board has no hole \"f33\".",
        ),
        (
            "d2-d4\nf3 d4 nice",
            "Jump 2 (f3-d4, line 2) is illegal: f3 and d4 are not two holes apart on a line of play.",
        ),
        (
            "d2-d4\nthen f3 goes to d4",
            "Jump 2 (f3-d4, line 2) is illegal: f3 and d4 are not two holes apart on a line of play.",
        ),
        (
            "d2 down\nb3 rigth",
            "Jump 2 (b3-rigth, line 2) could not be read: the English board has no hole \"rigth\".",
        ),
        (
            "d2-d4\nb3 rigth",
            "Jump 2 (b3-rigth, line 2) could not be read: the English board has no hole \"rigth\".",
        ),
        (
            "d2-d4, b3-d3, c1-c3, el-cl",
            "Jump 4 (el-cl, line 1) could not be read: the English board has no hole \"el\".",
        ),
        (
            "d2-d4\n8-10",
            "Jump 2 (8-10, line 2) could not be read: the English board has no hole \"8\".",
        ),
        (
            "d4-d2\nd2-d4",
            "Jump 1 (d4-d2, line 1) is illegal: there is no peg on d4.",
        ),
        (
            "d2 d4 d3 d5",
            "Jump 2 (d3-d5, line 1) is illegal: there is no peg on d3.",
        ),
        (
            "c3 up",
            "Jump 1 (c3 up, line 1) is illegal: c1 is not empty.",
        ),
        (
            "c1 up",
            "Jump 1 (c1 up, line 1) is illegal: from c1, that leads off the board.",
        ),
        (
            "d2 over c3 to d4",
            "Jump 1 (d2-c3-d4, line 1) is illegal: it passes over d3, not c3.",
        ),
        (
            "d2 to d4 over c3",
            "Jump 1 (d2-d4-c3, line 1) is illegal: it passes over d3, not c3.",
        ),
    ] {
        assert_eq!(read(BoardId::English, text), load_error, "{text}");
    }
    for text in ["d2 down\nb right", "5-17\n[, 10]"] {
        assert!(
            read(BoardId::English, text).contains("could not be read"),
            "{text}"
        );
    }
    let twice = format!("{BERGHOLT}\n{BERGHOLT}");
    assert!(read(BoardId::English, &twice).contains("one solution at a time"));
}

#[test]
fn a_wrong_first_move_among_right_ones_is_named() {
    let game = notation::read(english(), BERGHOLT).unwrap();
    let rest = print(FORMS[0], english().board(), &game.made()[1..]);
    assert_eq!(
        read(BoardId::English, &format!("(3, 1) -> (4, 3)\n{rest}")),
        "Jump 1 (3,1-4,3, line 1) is illegal: b4 and d5 are not two holes apart on a line of play. It was read with holes as (row, column), counted from 0."
    );
}

#[test]
fn an_unknown_notation_is_not_called_illegal() {
    for text in [
        "(0, -2) -> (0, 0)\n(-2, -1) -> (0, -1)",
        "10 -> 24\n15 -> 17\n2 -> 16\n37 -> 23\n40 -> 47",
        "105-117, 208-310",
        "d6xd5 f5xe5 e7xe6 c7xd7 e4xe5 e7xe6 e2xe3 g3xf3 g5xg4",
        // Rows from 0, and rows from the bottom.
        "d5-d3 f4-d4 e6-e4 c6-e6 e3-e5 e6-e4 e1-e3 g2-e2 g4-g2 d2-f2 g2-e2 b2-d2 c0-c2",
        "d2 up, f3 left, e1 up, c1 right, e4 down, e1 up, e6 down, g5 left, g3 up",
    ] {
        let load_error = read(BoardId::English, text);
        assert!(
            load_error.starts_with("The notation was not recognised"),
            "{text}: {load_error}"
        );
    }
}

#[test]
fn remarks_are_not_read_as_jumps() {
    let plain = notation::read(english(), BERGHOLT).unwrap();
    for text in [
        BERGHOLT.replace("e4-e6", "e4-e6 (clears e5)"),
        BERGHOLT.replace("e4-e6", "e4-e6 (not c5-e5 yet)"),
        BERGHOLT.replace("d5-b5", "d5-b5 (a 5-peg sweep)"),
        BERGHOLT.replace("e4", "\x1b[1;32me4\x1b[0m"),
        BERGHOLT.replace(", ", " # as in a3-c3\n"),
        format!("d4 vacancy, finish d4:\n{BERGHOLT}"),
        format!("d4 vacancy, finish d4: {BERGHOLT}"),
        format!("{BERGHOLT}\nd4 remains"),
        BERGHOLT.replace("e4-e6,", "e4-e6 so-so\ne5 cleared\n"),
        format!("d4 to d4\n{BERGHOLT}\nOnly d4 left, after 12:30:45"),
    ] {
        assert_eq!(
            notation::read(english(), &text).as_ref(),
            Ok(&plain),
            "{text}"
        );
    }
}

#[test]
fn the_reading_names_its_notation_and_the_lines_passed_over() {
    let said = |text: &str| Reading::of(english(), text).unwrap().to_string();
    assert_eq!(said("d2-d4"), "Read with holes named by letter and number.");
    assert_eq!(
        said("My game\nof Tuesday\n\n5-17\n8-10\nA pity"),
        "Read with holes numbered from 1. Lines 1–2, 6 were passed over."
    );
    assert_eq!(
        said("[\n{\n\"from\": {\n\"x\": 3,\n\"y\": 1\n},\n\"to\": {\n\"x\": 3,\n\"y\": 3\n}\n}\n]"),
        "Read with holes as (column, row), counted from 0."
    );
}

#[test]
fn coordinates_that_fit_both_ways_say_so_unless_the_text_decides() {
    let jump = "(3, 1) -> (3, 3)";
    let reading = Reading::of(english(), jump).unwrap();
    assert_eq!(notation::write(reading.game.made(), ""), "b4-d4");
    assert!(
        reading
            .to_string()
            .contains("mirror image; for that, put \"column, row\" on the first line")
    );

    let after = english().board().play(
        english().start(),
        notation::read(english(), "d2-d4").unwrap().made(),
    );
    let drawn = draw(english().board(), after.unwrap(), STYLES[0].0, false);
    for text in [
        format!("column, row\n{jump}"),
        format!("x1,y1,x2,y2\n{jump}"),
        format!("{jump}\n{drawn}"),
    ] {
        let reading = Reading::of(english(), &text).unwrap();
        assert_eq!(notation::write(reading.game.made(), ""), "d2-d4", "{text}");
        assert!(!reading.to_string().contains("mirror"));
    }
}

#[test]
fn the_sites_own_link_is_a_solution() {
    let read = |board, text| match pasted::reading(Problem::standard(board), text) {
        Ok(reading) => notation::write(reading.game.made(), " "),
        Err(error) => error.to_string(),
    };
    for text in [
        "https://example.org/play/?board=triangle&vacate=a1&finish=a1&moves=a3-a1,c3-a3",
        "See [mine](https://example.org/play?moves=a3-a1%2Cc3-a3&amp;board=triangle).",
    ] {
        let problem = pasted::problem(text).unwrap().unwrap();
        assert_eq!(problem, Problem::standard(BoardId::Triangle));
        assert_eq!(read(BoardId::Triangle, text), "a3-a1 c3-a3");
    }
    assert_eq!(
        read(
            BoardId::Triangle,
            "https://example.org/play?board=triangle&moves=a3-a1,a3-c3"
        ),
        "Jump 2 (a3-c3) is illegal: there is no peg on a3."
    );
    let bad = pasted::problem("https://example.org/play?board=chess");
    assert!(matches!(bad, Err(NotationError::BadLink(_))));
}

#[test]
fn a_solution_to_another_problem_finds_that_problem() {
    let board = english().board();
    let hole = board.hole("d1").unwrap();
    let other = Problem::new(board.id, board.holes.without(hole), hole).unwrap();
    for problem in [
        other,
        Problem::standard(BoardId::European),
        Problem::standard(BoardId::Triangle),
    ] {
        assert!(notation::read(problem, BERGHOLT).is_err());
        let found = notation::other_problem(problem, BERGHOLT).unwrap();
        assert_eq!(
            (found.game.problem(), found.game.moves().len()),
            (english(), 18)
        );
    }
    assert_eq!(
        notation::other_problem(english(), &BERGHOLT.replace("e7-e5", "e7-c7")),
        None
    );
}

#[test]
fn no_mixture_of_moves_marks_and_words_panics() {
    let mut random = fastrand::Rng::with_seed(4);
    let parts = [
        "d2", "d4", "d3", "3", "1", "5", "17", "up", "over", "from", "to", "nice", "x", "↓", "é",
        "(", ")", "-", ",", ":", "\n", " ", " ", "#", "X X X\n", "?moves=",
    ];
    for id in BoardId::FAMILIAR.repeat(2000) {
        let text: String = (0..random.usize(..14))
            .map(|_| random.choice(parts).unwrap().to_owned() + [" ", ""][random.usize(..2)])
            .collect();
        if let Ok(game) = notation::read(Problem::standard(id), &text) {
            assert!(!game.made().is_empty(), "{text}");
        }
    }
}

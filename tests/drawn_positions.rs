//! Positions as people and programs draw them.

mod support;

use lastpeg::puzzle::{Board, BoardId, DrawnPosition, Hole, Lattice, Pegs, Problem, Shape};
use support::command::run;
use support::shapes;

/// The marks are for a peg, an empty hole and no hole.
fn rows(board: &Board, pegs: Pegs, [peg, empty, none]: [&str; 3], gap: &str) -> Vec<String> {
    let mark = |x, y| match Hole::at(x, y).filter(|&hole| board.holes.contains(hole)) {
        Some(hole) if pegs.contains(hole) => peg,
        Some(_) => empty,
        None => none,
    };
    let row = |y| {
        (0..board.columns)
            .map(|x| mark(x, y))
            .collect::<Vec<_>>()
            .join(gap)
    };
    (0..board.rows).map(row).collect()
}

fn spaced(board: &Board, pegs: Pegs, [peg, empty]: [&str; 2]) -> Vec<String> {
    let slant = usize::from(board.lattice == Lattice::Triangular);
    let rows = rows(board, pegs, [peg, empty, " "], " ")
        .into_iter()
        .enumerate();
    rows.map(|(y, row)| " ".repeat(slant * (12 - y)) + row.trim_end())
        .collect()
}

fn labelled(rows: Vec<String>, columns: i32) -> String {
    let heading: String = (0..columns).map(|x| format!("{x:<2}")).collect();
    let heading = if columns > 2 && columns < 11 {
        heading
    } else {
        String::new()
    };
    let rows = rows
        .iter()
        .enumerate()
        .map(|(y, row)| format!("{y:>2}  {row}\n"));
    format!("    {heading}\n{}", rows.collect::<String>())
}

fn assert_reads(text: &str, board: &Board, pegs: Pegs) {
    let read = DrawnPosition::read(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(
        (read.board, read.pegs, read.doubt),
        (board.id, pegs, None),
        "\n{text}"
    );
}

fn random_pegs(random: &mut fastrand::Rng, board: &Board) -> Pegs {
    loop {
        let pegs: Pegs = board.holes.iter().filter(|_| random.bool()).collect();
        if (2..board.holes.len() - 1).contains(&pegs.len()) {
            return pegs;
        }
    }
}

#[test]
fn a_named_board_is_read_in_every_form() {
    let mut random = fastrand::Rng::with_seed(33);
    for board in BoardId::NAMED.repeat(10).into_iter().map(BoardId::board) {
        let pegs = random_pegs(&mut random, board);
        let plain = spaced(board, pegs, ["*", "o"]).join("\n");
        let arrays = rows(board, pegs, ["1", "0", "-1"], ", ");
        for text in [
            spaced(board, pegs, ["●", "○"]).join("\r\n"),
            spaced(board, pegs, ["1", "0"]).join("\n\n"),
            labelled(spaced(board, pegs, ["O", "-"]), board.columns),
            format!(
                "\u{feff}Here is where I got stuck:\n\n```\n{plain}\n```\nCan it be won from here?\n"
            ),
            plain.trim().into(),
            format!(
                "{}\nO = peg\nx = no peg",
                spaced(board, pegs, ["o", "x"]).join("\n")
            ),
            plain.replacen('\n', "  <- top\n", 1) + " // bottom",
            format!(
                "{}\no = peg, x = empty",
                spaced(board, pegs, ["o", "x"]).join("\n")
            ),
            format!(
                "Key: 0 is a marble and 1 is a hole.\n{}",
                spaced(board, pegs, ["0", "1"]).join("\n")
            ),
            format!(
                "Pegs: b  Empty holes: c\n\n{}",
                spaced(board, pegs, ["b", "c"]).join("\n")
            ),
            format!(
                "Start with 1 empty hole.\n{}",
                spaced(board, pegs, ["1", "0"]).join("\n")
            ),
            rows(board, pegs, ["x", ".", "#"], "")
                .join("\n")
                .replace("...", "…"),
            spaced(board, pegs, ["x", "."])
                .iter()
                .map(|row| {
                    row.replacen(&row.trim()[..1], &row.trim()[..1].to_uppercase(), 1) + "\n"
                })
                .collect(),
            plain.replace(' ', "\u{a0}"),
            plain
                .lines()
                .map(|line| format!("{}\n", line.trim()))
                .collect(),
            rows(board, pegs, ["X", "0", "-"], "").join("\n"),
            rows(board, pegs, ["p", "e", "o"], "").join("\r"),
            rows(board, pegs, ["x", ".", "#"], "").join("/"),
            rows(board, pegs, ["1", "0", ""], "\t").join("\n"),
            rows(board, pegs, ["x", ".", " "], " | ")
                .iter()
                .map(|row| format!("| {row} |\n+---+---+\n"))
                .collect(),
            format!("[[{}]]", arrays.join("], [")),
            format!("[[{}]]", arrays.join("],\n [")),
            format!(
                "{}x{}:{}",
                board.columns,
                board.rows,
                rows(board, pegs, ["P", "H", "O"], "").concat()
            ),
        ] {
            assert_reads(&text, board, pegs);
        }
    }
}

#[test]
fn a_board_with_no_name_is_read_from_where_its_marks_stand() {
    let mut random = fastrand::Rng::with_seed(34);
    for _ in 0..200 {
        let drawn = shapes::random_board(&mut random);
        let places: Vec<_> = drawn
            .holes
            .iter()
            .map(|hole| (hole.x(), hole.y()))
            .collect();
        let board = BoardId::of(Shape::moved_to_corner(drawn.lattice, &places).unwrap()).board();
        let has_every_row = (0..board.rows).all(|y| board.holes.iter().any(|hole| hole.y() == y));
        if has_every_row && board.rows > 2 {
            let pegs = random_pegs(&mut random, board);
            assert_reads(&spaced(board, pegs, ["x", "."]).join("\n"), board, pegs);
            assert_reads(
                &labelled(spaced(board, pegs, ["o", "."]), board.columns),
                board,
                pegs,
            );
            if board.lattice == Lattice::Square {
                assert_reads(
                    &rows(board, pegs, ["P", "H", "O"], "").join("\n"),
                    board,
                    pegs,
                );
            }
        }
    }
}

#[test]
fn an_opening_is_known_by_its_one_vacancy() {
    let english = Problem::standard(BoardId::English);
    for marks in [
        ["a", "b", " "],
        ["o", ".", "."],
        ["1", "2", "0"],
        ["1", "0", "0"],
    ] {
        assert_reads(
            &rows(english.board(), english.start(), marks, "").join("\n"),
            english.board(),
            english.start(),
        );
    }
}

#[test]
fn a_guess_is_flagged_and_can_be_swapped() {
    let board = BoardId::English.board();
    let pegs = board.pegs("d2,c3,d3,e3,d4,d5").unwrap();
    for (marks, pegs, doubt) in [
        (["a", "b", " "], pegs, "whether \"b\" or \"a\" is the peg"),
        (["1", "2", "0"], pegs, "whether \"2\" or \"1\" is the peg"),
        (
            ["x", "o", " "],
            board.pegs("d4").unwrap(),
            "whether \"o\" or \"x\" is the peg",
        ),
    ] {
        let read = DrawnPosition::read(&rows(board, pegs, marks, " ").join("\n"), None).unwrap();
        assert!(read.doubt.as_ref().unwrap().contains(doubt), "{read:?}");
        assert_eq!((read.board, read.swapped().pegs), (board.id, pegs));
    }
    let read =
        DrawnPosition::read(&rows(board, pegs, ["x", ".", "."], "").join("\n"), None).unwrap();
    assert_eq!((read.board, read.pegs), (board.id, pegs));
    assert!(read.doubt.unwrap().contains("an empty hole or no hole"));
}

#[test]
fn rows_that_grow_by_one_are_a_triangle_unless_the_lattice_is_given() {
    let opening = Problem::standard(BoardId::Triangle);
    assert_reads(
        "  .\n  xx\n xxx\n xxxx\nxxxxx",
        opening.board(),
        opening.start(),
    );
    for (lattice, title) in [
        (None, "Drawn triangular board"),
        (Some(Lattice::Square), "Drawn board"),
    ] {
        let read = DrawnPosition::read(".\nxx\nxxx\nxxxx", lattice).unwrap();
        assert_eq!(
            (read.board.full_title(), read.pegs.len()),
            (title.into(), 9)
        );
    }
}

#[test]
fn a_named_board_with_lopsided_indents_is_a_guess() {
    let lopsided = " xxx\n xxx\nxxxxxxx\nxxx.xxx\nxxxxxxx\n xxx\n xxx";
    let read = DrawnPosition::read(lopsided, None).unwrap();
    assert_eq!(read.board, BoardId::English);
    assert!(read.doubt.unwrap().contains("indented otherwise"));
    let marked = lopsided.replace(" xxx", "#xxx###");
    let read = DrawnPosition::read(&marked, None).unwrap();
    assert_eq!((read.board.name(), read.doubt), (None, None));
    let answer: serde_json::Value =
        serde_json::from_slice(&run("hint --position - --json", marked.as_bytes()).stdout).unwrap();
    assert_eq!(answer["shape"], read.board.board().shape.to_string());
}

#[test]
fn a_bad_drawing_names_its_cause() {
    let triangle = "    x\n   x x\n  x . x\n x x x x\nx . x x x\n";
    for (text, cause) in [
        (String::new(), "No drawing"),
        ("How do I solve this one?".into(), "No drawing"),
        (triangle.replace('.', "x"), "same mark"),
        (
            triangle.replace("x x x x\nx", "x x c x\nx"),
            "Line 4 has \"c\"",
        ),
        (
            format!("{triangle}\n{triangle}"),
            "Line 6 breaks the drawing",
        ),
        (
            format!("{triangle}and then this\n{triangle}"),
            "Line 6 breaks the drawing",
        ),
        (
            "x  x  .  x\nx  x  x  x\n x  x  x\n".into(),
            "Line 3 is not in line",
        ),
        (
            triangle.replacen('\n', " the top\n", 1),
            "Line 1 has words beside",
        ),
        (
            triangle.trim_end().to_owned() + " (last row)",
            "Line 5 has words beside",
        ),
        (
            triangle.replacen('\n', "    x = peg\n", 1),
            "Line 1 has words beside",
        ),
        (
            triangle.replacen('\n', "    peg = x\n", 1),
            "Line 1 has words beside",
        ),
        (
            triangle.trim_end().to_owned() + "  . = hole",
            "Line 5 has words beside",
        ),
        (".   top\nxx\nxxx\nxxxx".into(), "Line 1 has words beside"),
        (
            "xxx\nxox  centre empty\nxxx".into(),
            "Line 2 has words beside",
        ),
        ("xxx\nx x\nxxx".into(), "a space is read as no hole"),
        ("7x7:OOPPP".into(), "49 places, but it has 5"),
        ("x.\n.x".into(), "no jump"),
        ("xxxxx.xxx\n".repeat(9), "at most 64 holes"),
        ("xx.\n".repeat(13), "13 rows"),
        ("x".repeat(70_000), "over 64 KiB"),
    ] {
        let message = DrawnPosition::read(&text, None).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn no_text_upsets_the_reader() {
    let mut random = fastrand::Rng::with_seed(35);
    let pieces = [
        "x", "x", ".", "o", " ", " ", "\n", "\n", "-1", "1", "2", "3", "],", "/", "\t", "3x1:",
        "0x0:", "é", "+-", "a b c",
    ];
    let mut read = 0;
    for _ in 0..20_000 {
        let kinds = random.usize(3..=pieces.len());
        let text: String = (0..random.usize(..40))
            .map(|_| pieces[random.usize(..kinds)])
            .collect();
        if let Ok(position) = DrawnPosition::read(&text, None) {
            assert!(
                Problem::new(
                    position.board,
                    position.pegs,
                    position.board.board().standard_finish
                )
                .is_ok(),
                "{text}"
            );
            read += 1;
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn the_command_reads_back_what_it_draws_and_says_what_it_cannot_tell() {
    for problem in [
        "--board hexagon37 --pegs c2,d2,d4",
        "--shape ooo/ooo/ooo/o/o/o/o/o/o/o/ooo --pegs a9,a10,b11",
    ] {
        let printed =
            String::from_utf8(run(&format!("hint {problem} --finish any"), b"").stdout).unwrap();
        let drawing = printed
            .split("\n\n")
            .take(2)
            .collect::<Vec<_>>()
            .join("\n\n");
        let again = run("hint --position - --finish any", drawing.as_bytes());
        assert_eq!(String::from_utf8(again.stdout).unwrap(), printed);
    }
    let unsure = run("solve --position -", b"aab\nabb\naaa\n");
    assert_eq!(unsure.status.code(), Some(2));
    assert!(
        String::from_utf8(unsure.stderr)
            .unwrap()
            .contains("whether \"a\" or \"b\" is the peg")
    );
}

//! Boards, packings and the reading of problems.

use lastpeg_kernel::Packing;
use lastpeg_links::{Query, ToQuery, problem_text};
use lastpeg_puzzle::{Board, BoardId, Jump, Move, Pegs, Problem, ProblemError, ProblemText};
use lastpeg_theory::PositionClass;

#[test]
fn boards_have_their_known_shapes() {
    let shapes = BoardId::NAMED.map(|id| {
        let board = id.board();
        let (holes, corners) = (board.holes.len(), board.corners.len());
        (holes, board.jumps.len(), corners, board.symmetries.len())
    });
    let expected = [
        (33, 76, 8, 8),
        (37, 92, 12, 8),
        (15, 36, 3, 6),
        (21, 60, 3, 6),
        (41, 100, 16, 8),
        (45, 108, 8, 8),
        (39, 92, 8, 2),
        (36, 96, 4, 8),
        (28, 90, 3, 6),
        (36, 126, 3, 6),
        (37, 138, 6, 12),
    ];
    assert_eq!(shapes, expected);
}

fn named_and_drawn() -> Vec<BoardId> {
    let mut random = fastrand::Rng::with_seed(64);
    let drawn = (0..200).map(|_| crate::support::shapes::random_board(&mut random).id);
    BoardId::NAMED.into_iter().chain(drawn).collect()
}

#[test]
fn the_random_boards_pass_every_old_limit() {
    let boards: Vec<&Board> = named_and_drawn()
        .into_iter()
        .filter(|id| id.name().is_none())
        .map(BoardId::board)
        .collect();
    let some = |test: &dyn Fn(&Board) -> bool| boards.iter().any(|board| test(board));
    assert!(some(&|board| board.holes.len() == 64) && some(&|board| board.rows == 12));
    assert!(some(&|board| board.jumps.len() > 192) && some(&|board| board.symmetries.len() == 12));
    assert!(some(
        &|board| board.symmetries.len() == 8 && board.first_row > 0
    ));
    assert!(some(
        &|board| board.symmetries.len() > 1 && Packing::of(board.id).is_wide()
    ));
}

#[test]
fn a_standard_problem_passes_position_class_if_any_first_jump_can() {
    for id in named_and_drawn() {
        let board = id.board();
        let passes = |vacancy| {
            !PositionClass::of(board, board.holes.without(vacancy))
                .finishes(board)
                .is_empty()
        };
        assert_eq!(
            passes(board.standard_vacancy),
            board.jumps.iter().any(|jump| passes(jump.to)),
            "{id}"
        );
        assert!(!Problem::standard(id).has_no_jump());
    }
}

#[test]
fn any_problem_comes_back_from_its_link_and_from_json() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let problem = crate::support::shapes::random_problem(&mut random, 20);
        assert_eq!(linked(&problem.query().to_string()), Ok(problem));
        let json = serde_json::to_string(&problem).unwrap();
        assert_eq!(serde_json::from_str::<Problem>(&json).unwrap(), problem);
    }
}

fn linked(query: &str) -> Result<Problem, String> {
    let query = Query::parse(query);
    problem_text(|key| query.get(key))
        .parse(BoardId::English)
        .map_err(|error| error.to_string())
}

#[test]
fn other_ways_to_name_a_problem_mean_the_same() {
    for (written, meant) in [
        ("board=French", "board=european&vacate=d2&finish=d6"),
        ("vacate=17&finish=ANY", "board=english&vacate=d4&finish=any"),
        (
            "board=triangle&vacate=1,15&finish=c5 a5",
            "board=triangle&pegs=a2,b2,a3,b3,c3,a4,b4,c4,d4,a5,b5,c5,d5&finish=a5,c5",
        ),
        (
            "shape=o..../oo.../ooo../oooo./ooooo&lattice=triangular",
            "board=triangle&vacate=a1&finish=a1",
        ),
        (
            "shape=ooooo../OOOOO/ooooo/",
            "shape=ooooo/ooooo/ooooo&vacate=c2&finish=any",
        ),
        (
            "shape=./././././././././o/o/o&vacate=a12",
            "shape=./././././././././o/o/o&vacate=a12&finish=any",
        ),
    ] {
        assert_eq!(linked(written).unwrap().query().to_string(), meant);
    }
}

#[test]
fn a_shape_or_a_goal_past_the_limits_names_its_cause() {
    for (query, cause) in [
        (
            format!("shape={}", "o".repeat(13)),
            "This one has 13 columns",
        ),
        (
            format!("shape={}", "ooo/".repeat(13)),
            "This one has 13 rows",
        ),
        (
            format!("shape={}o", "oooooooo/".repeat(8)),
            "at most 64 holes. This one has 65",
        ),
        (format!("shape={}", "o".repeat(100_000)), "100000 columns"),
        ("shape=oo/oo".into(), "no jump"),
        ("shape=".into(), "no jump"),
        ("shape=o/.o/..o".into(), "no jump"),
        ("shape=oxo".into(), "This one has \"x\""),
        ("shape=ooo&board=english".into(), "not both"),
        ("shape=ooo&lattice=hex".into(), "no lattice called \"hex\""),
        ("lattice=triangular".into(), "goes with a shape"),
        (
            "shape=ooo&vacate=b2".into(),
            "The drawn board has no hole \"b2\"",
        ),
        ("vacate=0".into(), "from 1 to 33"),
        ("vacate=34".into(), "from 1 to 33"),
        ("finish=".into(), "no hole \"\""),
        ("finish=d4,any".into(), "no hole \"any\""),
    ] {
        let message = linked(&query).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn symmetries_map_jumps_to_jumps() {
    for board in named_and_drawn().into_iter().map(BoardId::board) {
        for symmetry in &board.symmetries {
            let mut images: Vec<Jump> = board.jumps.iter().map(|&j| symmetry.jump(j)).collect();
            images.sort();
            assert_eq!(images, board.jumps);
        }
    }
}

#[test]
fn shifts_find_the_same_jumps_as_the_rules() {
    let mut random = fastrand::Rng::with_seed(1);
    for id in named_and_drawn() {
        let (board, packing) = (id.board(), Packing::of(id));
        for backward in [false, true].repeat(100) {
            let pegs: Pegs = board.holes.iter().filter(|_| random.bool()).collect();
            assert_eq!(packing.unpack(packing.pack(pegs)), pegs);
            let mut found = Vec::new();
            packing.for_each_jump(packing.pack(pegs), backward, |jump| {
                found.push(packing.unpack_jump(jump));
            });
            found.sort();
            let mut expected = board.jumps.clone();
            expected.retain(|jump| match backward {
                false => jump.is_legal(pegs),
                true => jump.reversed().is_legal(jump.toggle(pegs)),
            });
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn consecutive_jumps_by_one_peg_are_one_move() {
    let jumps: Vec<Jump> = serde_json::from_str(r#"["d3-f3", "g5-g3", "g3-e3"]"#).unwrap();
    let moves = serde_json::to_string(&Move::group(&jumps)).unwrap();
    assert_eq!(moves, r#"["d3-f3","g5-g3-e3"]"#);
}

fn read(board: &str, vacate: Option<&str>, pegs: Option<&str>) -> Result<Problem, ProblemError> {
    let text = ProblemText {
        board: Some(board),
        vacate,
        pegs,
        ..ProblemText::default()
    };
    text.parse(BoardId::English)
}

#[test]
fn what_is_left_out_is_the_standard() {
    let query = |problem: Result<Problem, _>| problem.unwrap().query().to_string();
    assert_eq!(
        query(read("European", None, None)),
        "board=european&vacate=d2&finish=d6"
    );
    assert_eq!(
        query(read("english", None, Some("D3, c2 c3,"))),
        "board=english&pegs=c2,c3,d3&finish=d4"
    );
}

#[test]
fn bad_problems_name_their_cause() {
    let full = BoardId::Triangle.board().holes.to_string();
    let cases = [
        (read("hexagon", None, None), "no board called \"hexagon\""),
        (read("english", Some("a1"), None), "no hole \"a1\""),
        (read("english", None, Some("d4,é")), "no hole \"é\""),
        (read("english", Some("d4"), Some("d3")), "not both"),
        (read("english", None, Some("")), "empty"),
        (read("triangle", None, Some(&full)), "full"),
    ];
    for (result, cause) in cases {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

//! Boards, packings and the reading of problems.

use lastpeg::kernel::Packing;
use lastpeg::links::ToQuery;
use lastpeg::puzzle::{BoardId, Jump, Move, Pegs, Problem, ProblemError, ProblemText};

#[test]
fn boards_have_their_known_shapes() {
    let shapes = BoardId::ALL.map(|id| {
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
    ];
    assert_eq!(shapes, expected);
}

#[test]
fn symmetries_map_jumps_to_jumps() {
    for board in BoardId::ALL.map(BoardId::board) {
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
    for id in BoardId::ALL {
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
        finish: None,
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

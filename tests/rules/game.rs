//! A game and its history.

use lastpeg_puzzle::{BoardId, Game, Problem, Rating};
use lastpeg_text::notation;

fn english(moves: &str) -> Game {
    notation::read(Problem::standard(BoardId::English), moves).unwrap()
}

#[test]
fn a_new_jump_replaces_the_undone_ones_and_a_repeated_jump_keeps_them() {
    let mut game = english("d2-d4, b3-d3, c1-c3");
    let line = game.line().to_vec();
    game.go_to(1);
    assert!(game.jump(line[1]));
    assert_eq!(game.redo(), Some(line[2]));
    assert_eq!(game.redo(), None);

    let other = english("d2-d4, f3-d3");
    game.go_to(1);
    assert!(!game.jump(line[0]));
    assert!(game.jump(other.line()[1]));
    assert_eq!(game, other);
}

#[test]
fn only_a_game_with_no_jump_left_is_rated() {
    let board = BoardId::English.board();
    for (pegs, rating) in [
        ("d4", Some(Rating::Perfect)),
        ("d1", Some(Rating::Genius)),
        ("d4,d1", Some(Rating::Excellent)),
        ("d4,d1,a4", Some(Rating::VeryGood)),
        ("d4,d1,a4,g4", Some(Rating::Good)),
        ("d4,d1,a4,g4,d7", Some(Rating::GameOver)),
        ("d4,d3", None),
    ] {
        let problem = Problem::new(board.id, board.pegs(pegs).unwrap(), board.standard_finish);
        assert_eq!(Game::new(problem.unwrap()).rating(), rating, "{pegs}");
    }
}

#[test]
fn ratings_follow_the_goal() {
    let board = BoardId::English.board();
    for (pegs, finish, rating) in [
        ("d1", "any", Some(Rating::Perfect)),
        ("d4,d1", "any", Some(Rating::Excellent)),
        ("d3,d4", "d3,d4", Some(Rating::Perfect)),
        ("d3,d4", "a4,g4", Some(Rating::Genius)),
        ("a4,g4,d1", "a4,g4", Some(Rating::Excellent)),
        ("a4,g4,d1,d7,d4", "a4,g4", Some(Rating::Good)),
        ("d3,d4,a4", "a4,d5", None),
    ] {
        let problem = Problem::new(
            board.id,
            board.pegs(pegs).unwrap(),
            board.finish(finish).unwrap(),
        );
        assert_eq!(Game::new(problem.unwrap()).rating(), rating, "{pegs}");
    }
}

#[test]
fn a_stored_game_is_checked_as_it_is_read() {
    let game = english("d2-d4, b3-d3");
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    for (sound, damaged) in [("b3-d3", "b4-d4"), ("\"made\":2", "\"made\":3")] {
        assert!(serde_json::from_str::<Game>(&json.replace(sound, damaged)).is_err());
    }
}

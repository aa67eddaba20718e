//! Reviews of games, against exhaustive search.

mod support;

use std::time::Duration;

use lastpeg::coach::{Prospect, Review};
use lastpeg::puzzle::{Game, Jump, Move};
use lastpeg::search::Bound;
use support::*;

#[test]
fn a_review_agrees_with_exhaustive_search() {
    let mut random = fastrand::Rng::with_seed(1912);
    let (mut lost, mut won, mut costly) = (0, 0, 0);
    for make in problem_makers(100, 100) {
        let problem = make(&mut random, 12);
        let mut exhaustive = Exhaustive::new(problem.board(), problem.finish());
        let (mut game, is_careful) = (Game::new(problem), random.bool());
        let (mut fewest_after, mut safe_after) = (Vec::new(), Vec::new());
        loop {
            let rest = exhaustive.cost(game.pegs(), game.made().last().map(|jump| jump.to));
            fewest_after.push(Some(Bound::from(
                rest.map(|rest| (rest + Move::group(game.made()).len()) as u8),
            )));
            let mut safe: Vec<Jump> = game.legal_jumps();
            safe.retain(|jump| exhaustive.cost(jump.toggle(game.pegs()), None).is_some());
            safe_after.push(safe.clone());
            let Some(jump) = pick(
                &mut random,
                if is_careful { safe } else { game.legal_jumps() },
            ) else {
                break;
            };
            game.jump(jump);
        }
        let review = Review::of(&game, Duration::MAX, 1 << 30);
        let lost_at = fewest_after
            .iter()
            .position(|&each| each == Some(Bound::INFINITE))
            .filter(|&made| made > 0);
        assert_eq!(review.fewest_after, fewest_after, "{game:?}");
        assert_eq!(review.retreat.losing_jump(), lost_at, "{game:?}");
        assert_eq!(
            review.jumps_that_are(Prospect::Safe),
            lost_at.map_or(Vec::new(), |number| safe_after[number - 1].clone())
        );
        lost += usize::from(lost_at.is_some());
        won += usize::from(problem.finish().is_met_by(game.pegs()));
        costly += review.costly_jumps().count();
    }
    assert!(
        lost > 20 && won > 20 && costly > 20,
        "{lost}, {won}, {costly}"
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_names_the_losing_jump_and_says_what_it_left_undecided() {
    let review = |flags: &str, game: &str| {
        String::from_utf8(command::run(&format!("review - {flags}"), game.as_bytes()).stdout)
            .unwrap()
    };
    let (cross, game) = ("--pegs d2,c3,d3,e3,d4,d5", "d3-d1");
    let answer: serde_json::Value =
        serde_json::from_str(&review(&format!("{cross} --json"), game)).unwrap();
    assert_eq!(answer["lost_at"], 1);
    assert_eq!(answer["safe"], serde_json::json!(["d3-b3", "d3-f3"]));
    assert_eq!(answer["fewest_after"], serde_json::json!([5, null]));
    let said = review(cross, game);
    assert!(
        said.contains("Jump 1, d3-d1, lost the game")
            && said.contains("Safe instead: d3-b3, d3-f3."),
        "{said}"
    );
    assert!(
        review("--board european --vacate d4 --finish d4", "d2-d4")
            .contains("out of reach from the start")
    );
    let cramped = review("--board wiegleb --memory 2M", "e3-e5");
    assert!(
        cramped.contains("not all decided up to jump 1"),
        "{cramped}"
    );
}

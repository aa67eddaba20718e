//! Reviews of games, against exhaustive search.

use std::collections::BTreeSet;
use std::time::Duration;

use lastpeg_advice::{Advice, AdviceSearch, Hint, JumpVerdict, Question, Verdict, Wins, stranded};
use lastpeg_coach::explain_plan;
use lastpeg_coach::{Cause, Review};
use lastpeg_puzzle::{BoardId, Game, Jump, Move, Pegs, Problem};
use lastpeg_search::Bound;

use crate::support::*;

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
            review.jumps_that_are(JumpVerdict::Safe),
            lost_at.map_or(Vec::new(), |number| safe_after[number - 1].clone())
        );
        if let Some((plan, number)) = review.plan.as_ref().zip(lost_at) {
            let before = game.positions()[number - 1].start();
            let after = problem.board().play(before, &plan.jumps).unwrap();
            assert!(exhaustive.cost(after, None).is_some(), "{game:?}");
        }
        lost += usize::from(lost_at.is_some());
        won += usize::from(problem.finish().is_met_by(game.pegs()));
        costly += review.costly_jumps().count();
    }
    assert!(
        lost > 20 && won > 20 && costly > 20,
        "{lost}, {won}, {costly}"
    );
}

#[test]
fn most_random_english_losses_get_a_plan_whose_every_claim_holds() {
    let (problem, mut wins) = (Problem::standard(BoardId::English), Wins::default());
    let (board, mut taught) = (problem.board(), 0);
    for seed in 0..24 {
        let (mut random, mut game) = (fastrand::Rng::with_seed(seed), Game::new(problem));
        while let Some(jump) = random.choice(game.legal_jumps()) {
            game.jump(jump);
        }
        let mut ask = |question| {
            let mut advice_search = AdviceSearch::new(question);
            advice_search.work_for(Duration::MAX, &mut wins);
            advice_search.advice()
        };
        let Advice::Retreat(retreat) = ask(Question::Retreat(game.clone())) else {
            panic!()
        };
        let number = retreat.losing_jump().unwrap();
        let (before, losing) = (game.positions()[number - 1], game.made()[number - 1]);
        let Advice::Alternatives(_, Some(plan)) = ask(Question::Alternatives(before, losing))
        else {
            continue;
        };
        let mut followed = Game::after(before, plan.jumps.clone()).unwrap();
        assert!(before.start().contains(plan.cleared) && !followed.pegs().contains(plan.cleared));

        // A search that remembers nothing finds a win after the plan, and that win is played out.
        let hint = Hint::find(followed.remaining(), Duration::MAX, &mut Wins::default());
        assert_eq!(hint.verdict, Verdict::Goal);
        assert!(hint.line.iter().all(|&jump| followed.jump(jump)));
        assert!(problem.finish().is_met_by(followed.pegs()));

        let (spoilt, hole) = plan.first_spoilt_by(losing).unwrap();
        let place = plan.jumps.iter().position(|&jump| jump == spoilt).unwrap();
        let blocked = board
            .play(losing.toggle(before.start()), &plan.jumps[..place])
            .unwrap();
        let words = explain_plan(&plan, losing);
        println!("{seed}: jump {number}, {losing}. {words}");
        match words.starts_with("It filled") {
            true => assert!(hole == spoilt.to && blocked.contains(hole), "{words}"),
            false => assert!(hole != spoilt.to && !blocked.contains(hole), "{words}"),
        }
        taught += usize::from(plan.jumps.len() > 1);
    }
    assert!(taught >= 20, "{taught}");
}

#[test]
fn pegs_are_called_stranded_just_when_no_line_of_play_clears_them() {
    let mut random = fastrand::Rng::with_seed(1964);
    let mut sizes = [0; 4];
    for make in problem_makers(150, 150) {
        let problem = make(&mut random, 9);
        let (mut reached, mut open) = (BTreeSet::from([problem.start()]), vec![problem.start()]);
        while let Some(pegs) = open.pop() {
            let children = problem
                .board()
                .legal_jumps(pegs)
                .map(|jump| jump.toggle(pegs));
            open.extend(children.filter(|&child| reached.insert(child)));
        }
        let is_never_cleared = |holes: Pegs| reached.iter().all(|&pegs| !(pegs & holes).is_empty());
        let found = stranded(problem);
        sizes[found.map_or(0, Pegs::len)] += 1;
        if let Some(holes) = found {
            assert!(
                is_never_cleared(holes) && Exhaustive::solve(problem).is_none(),
                "{problem}"
            );
            assert!(
                holes
                    .iter()
                    .all(|hole| !is_never_cleared(holes.without(hole)))
            );
            let hint = Hint::find(problem, Duration::MAX, &mut Wins::default());
            let Cause {
                words, pegs: named, ..
            } = Cause::of(problem, &hint, found);
            assert!(
                named.is_empty() || named == holes && words.contains(&holes.in_words()),
                "{words}"
            );
        }
    }
    assert!(sizes.iter().all(|&count| count > 0), "{sizes:?}");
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
            && said.contains(answer["cause"].as_str().unwrap())
            && said.contains(&format!("Play {}", answer["plan"][0].as_str().unwrap()))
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

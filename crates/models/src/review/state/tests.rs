use std::time::Duration;

use lastpeg_advice::{AdviceSearch, Retreat, Wins};
use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_text::notation;

use super::*;

const LOSS: &str = "a3-a1 c4-a2 a1-a3";
const LONG_WIN: &str = "a3-a1 c3-a3 d5-b3 b5-d5 e5-c5 a4-a2 c5-a3 a2-a4 a5-a3 a1-c3 d4-b2 a3-c3-a1";

fn opened(moves: &str) -> ReviewState {
    ReviewState::new(notation::read(Problem::standard(BoardId::Triangle), moves).unwrap())
}

fn answered(mut state: ReviewState) -> ReviewState {
    while let Some(asked) = state.next_question() {
        let mut advice_search = AdviceSearch::new(asked.question.clone());
        advice_search.work_for(Duration::MAX, &mut Wins::default());
        state.receive(&asked, advice_search.advice());
    }
    state
}

fn tried(state: &ReviewState, jump: Jump) -> ReviewState {
    let mut state = state.clone();
    state.act(ReviewAction::Try(jump));
    answered(state)
}

#[test]
fn every_jump_tried_is_judged_as_the_coach_judges_it_however_far_from_the_game() {
    let mut state = answered(opened(LOSS));
    assert_eq!(state.review.headline(), "Jump 2, c4-a2, lost the game.");
    assert!(state.review.is_at_the_loss(&state.shown()));
    let mut refusals = 0;
    while state.shown().rating().is_none() {
        let mut coach = AdviceSearch::new(Question::Coach(state.shown().remaining()));
        coach.work_for(Duration::MAX, &mut Wins::default());
        let Advice::Coach(choices) = coach.advice() else {
            panic!()
        };
        let before = state.clone();
        for (jump, jump_verdict) in choices {
            let after = tried(&before, jump);
            if jump_verdict == JumpVerdict::Safe {
                assert_eq!(after.feedback().unwrap().0, Feedback::Right);
                state = after;
            } else {
                assert_eq!(after.feedback().unwrap().0, Feedback::Refused);
                assert_eq!(after.shown().made(), before.shown().made());
                refusals += 1;
            }
        }
    }
    assert!(refusals > 5 && state.feedback().unwrap().1.ends_with("wins the game."));
}

#[test]
fn undoing_a_try_returns_to_the_lesson() {
    let first = answered(opened(LOSS));
    let plan = first.rest_of_plan().to_vec();
    let mut state = tried(&first, plan[0]);
    assert_eq!(state.rest_of_plan(), &plan[1..]);
    state.act(ReviewAction::Undo);
    assert_eq!((state.shown(), state.feedback()), (first.shown(), None));
    assert_eq!(state.rest_of_plan(), plan);
}

#[test]
fn a_won_game_has_the_costly_jumps_that_the_command_gives() {
    let mut state = answered(opened(LONG_WIN));
    let review = lastpeg_coach::Review::of(&state.review.game, Duration::MAX, 1 << 28);
    let costly_jumps = state.review.costly_jumps();
    let numbers = costly_jumps.iter().map(|costly| {
        (
            costly.number,
            costly.fewest_before as u8,
            costly.fewest_after as u8,
        )
    });
    assert_eq!(
        Vec::from_iter(numbers),
        Vec::from_iter(review.costly_jumps())
    );
    assert_eq!(
        state.review.headline(),
        "You took 12 moves, and the fewest is 10. The difference came from 2 jumps."
    );
    state.act(ReviewAction::GoTo(costly_jumps[0].number - 1));
    let (_, words) = tried(&state, costly_jumps[0].better).feedback().unwrap();
    assert!(words.ends_with("keeps the fewest at 10."), "{words}");
    let (_, words) = tried(&state, costly_jumps[0].played).feedback().unwrap();
    assert!(
        words.ends_with("raises the fewest from 10 to 11."),
        "{words}"
    );
}

#[test]
fn a_review_that_ran_out_of_time_can_think_longer() {
    let mut state = opened(LOSS);
    let undecided = Retreat {
        last_winnable: Some(0),
        first_lost: Some(3),
    };
    let asked = state.next_question().unwrap();
    state.receive(&asked, Advice::Retreat(undecided));
    assert!(state.next_question().is_none() && state.can_think_longer());
    state.think_longer();
    assert!(state.next_question().unwrap().patience > asked.patience);
    let state = answered(state);
    assert!(state.review.losing_jump().is_some() && !state.can_think_longer());
}

//! What can be done with the problem, which the solver works out in the background.

use leptos::prelude::*;

use super::state::Play;
use crate::coach::{Advice, Question};
use crate::puzzle::Problem;
use crate::search::{Options, Outcome, Variant};
use crate::site::solver::Solver;
use crate::theory::Colouring;
use crate::worker::{Reply, Request};

/// Nobody asked for this search, so it stays within what any phone can spare.
const MEMORY: u64 = 96 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Unknown,
    FewestMoves(usize),
    Unwinnable,
}

pub fn follow_outlook(play: Play) {
    let known = move |problem: Problem| match play.store(|store| store.fewest_possible(problem)) {
        _ if Colouring::refuting(problem).is_some() => Outlook::Unwinnable,
        Some(Some(moves)) => Outlook::FewestMoves(moves),
        _ => Outlook::Unknown,
    };
    play.outlook.set(known(play.problem.get_untracked()));
    let solver = StoredValue::new_local(None::<Solver>);
    Effect::new(move || {
        let problem = play.problem.get();
        play.outlook.set(known(problem));
        solver.set_value((known(problem) == Outlook::Unknown).then(|| {
            let mut options = Options::of(Variant::Tuned);
            options.memory = MEMORY;
            // The search for a figure runs once on each device. A hint soon tells again why it found none.
            let request = match play.store(|store| store.fewest_possible(problem)) {
                None => Request::Solve(problem, options),
                Some(_) => Request::Advise(Question::Hint(problem)),
            };
            // The game needs no solver, so a failure only leaves the readout blank.
            let started = Solver::new(|_| ());
            started.ask(request, move |reply| {
                let is_last = reply.is_last();
                match reply {
                    Reply::Finished(report) => {
                        let moves = report.outcome.as_ref().and_then(Outcome::moves);
                        play.store(|store| store.save_fewest_possible(problem, moves));
                        play.outlook.set(match report.outcome {
                            Some(Outcome::Unsolvable(_)) => Outlook::Unwinnable,
                            _ => moves.map_or(Outlook::Unknown, Outlook::FewestMoves),
                        });
                    }
                    Reply::Advice {
                        advice: Advice::Hint(hint),
                        ..
                    } if hint.proof.is_some() => {
                        play.outlook.set(Outlook::Unwinnable);
                    }
                    _ => {}
                }
                if is_last {
                    solver.set_value(None);
                }
            });
            started
        }));
    });
}

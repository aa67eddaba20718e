//! A problem's outlook: its fewest moves, or that it cannot be won. The solver finds it in the background.

use lastpeg_advice::{Advice, Question};
use lastpeg_puzzle::Problem;
use lastpeg_search::{Options, Outcome, Variant};
use lastpeg_theory::refuting_colouring;
use lastpeg_worker::{Reply, Request};

use crate::storage::Store;

/// The search's memory budget. The player did not ask for this search, so it takes only what any
/// phone can spare.
const MEMORY: u64 = 96 << 20;
/// The node limit, about half a second's work, on the less familiar boards, whose problems may take
/// minutes.
const NODES: u64 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Unknown,
    FewestMoves(usize),
    Unwinnable,
}

impl Outlook {
    pub fn known(problem: Problem, store: &mut Store) -> Outlook {
        match store.fewest_possible(problem) {
            _ if refuting_colouring(problem).is_some() => Outlook::Unwinnable,
            Some(Some(moves)) => Outlook::FewestMoves(moves),
            _ => Outlook::Unknown,
        }
    }

    /// Returns the request that may find the outlook, or `None` if it is known.
    ///
    /// The optimal search's result is saved, so it is not run again on this device. If it found no
    /// solution, later visits run only the quick hint search, which can prove the problem
    /// unwinnable.
    pub fn request(problem: Problem, store: &mut Store) -> Option<Request> {
        let mut options = Options::of(Variant::Tuned);
        options.memory = MEMORY;
        options.nodes = (!problem.board_id().is_familiar()).then_some(NODES);
        let request = match store.fewest_possible(problem) {
            None => Request::Solve(problem, options),
            Some(_) => Request::Advise {
                question: Question::Hint(problem),
                patience: 1,
            },
        };
        (Outlook::known(problem, store) == Outlook::Unknown).then_some(request)
    }

    /// Returns the outlook that a reply to [`Self::request`] establishes, if any. It saves the
    /// result of a finished search.
    pub fn learn(problem: Problem, reply: &Reply, store: &mut Store) -> Option<Outlook> {
        match reply {
            Reply::Finished(report) => {
                let moves = report.outcome.as_ref().and_then(Outcome::moves);
                store.save_fewest_possible(problem, moves);
                Some(match report.outcome {
                    Some(Outcome::Unsolvable(_)) => Outlook::Unwinnable,
                    _ => moves.map_or(Outlook::Unknown, Outlook::FewestMoves),
                })
            }
            Reply::Advice {
                advice: Advice::Hint(hint),
                ..
            } => hint.proof.as_ref().map(|_| Outlook::Unwinnable),
            _ => None,
        }
    }
}

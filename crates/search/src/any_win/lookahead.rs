//! Runs the search for any win alongside a search for the shortest, to prove a problem unsolvable sooner.
//!
//! Its pagodas are chosen to refute the problem, whereas the main search's are chosen to prune. It
//! therefore settles in a few positions some unsolvable problems that would take the main search millions.

use lastpeg_puzzle::Problem;

use super::{WinSearch, Winnability, refute_by_theory};

/// A resumable attempt to prove a problem unsolvable. Work is counted in positions, never in time, so the
/// answer is the same on every machine.
pub struct Lookahead {
    /// The symmetric images of the problem that are left to try, from the end of the list. Each gets a try
    /// because the pagodas that are found depend on the problem's orientation.
    images: Vec<Problem>,
    search: Option<WinSearch>,
    work: usize,
    /// The work after which the problem is known to be lost.
    refuted_after: Option<usize>,
}

impl Lookahead {
    /// The limit on the total work, which takes a few tens of milliseconds and a megabyte or two.
    pub const MOST_WORK: usize = 80_000;
    const WORK_PER_IMAGE: usize = 1_000;

    pub fn new(problem: Problem) -> Lookahead {
        let mut images = vec![problem];
        for symmetry in &problem.board().symmetries {
            let (start, finish) = (
                symmetry.pegs(problem.start()),
                problem.finish().image(*symmetry),
            );
            let image = Problem::new(problem.board_id(), start, finish).ok();
            images.extend(image.filter(|image| !images.contains(image)));
        }
        Lookahead {
            images,
            search: None,
            work: 0,
            refuted_after: None,
        }
    }

    /// Returns whether the problem is proved unsolvable by the work allowed once the main search has
    /// expanded `expanded` nodes. A short run allows none, and a long one allows one position for every
    /// four nodes.
    pub fn refutes_after(&mut self, expanded: u64) -> bool {
        const LONG_RUN: u64 = 10_000;
        const NODES_PER_POSITION: u64 = 4;
        let share = usize::try_from(expanded / NODES_PER_POSITION).unwrap_or(usize::MAX);
        expanded >= LONG_RUN && self.refutes_within(share)
    }

    /// Returns whether the first `work` units of work prove the problem unsolvable. Work already done
    /// beyond that does not change the answer, so a replayed run stops at the same step.
    pub fn refutes_within(&mut self, work: usize) -> bool {
        let work = work.min(Self::MOST_WORK);
        while self.work < work
            && let Some(&image) = self.images.last()
        {
            let before = self.work;
            match self.step(image) {
                Some(outcome) => {
                    self.refuted_after = matches!(outcome, Winnability::Lost(_)).then_some(before);
                    self.images.clear();
                }
                // The problem as it was given comes last, and takes all the work that is left.
                None if self.images.len() > 1
                    && before / Self::WORK_PER_IMAGE < self.work / Self::WORK_PER_IMAGE =>
                {
                    _ = self.images.pop()
                }
                None if self.work < Self::MOST_WORK => continue,
                None => {}
            }
            self.search = None;
        }
        self.refuted_after.is_some_and(|needed| needed < work)
    }

    fn step(&mut self, image: Problem) -> Option<Winnability> {
        let (work, outcome) = match &mut self.search {
            Some(search) => search.step(),
            None => {
                let proof = refute_by_theory(image);
                self.search = proof.is_none().then(|| WinSearch::new(image));
                (0, proof.map(Winnability::Lost))
            }
        };
        self.work += work + 1;
        outcome
    }
}

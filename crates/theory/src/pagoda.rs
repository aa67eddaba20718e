//! Pagodas: weights on the holes such that no jump increases the sum over the pegs.

use lastpeg_puzzle::{Board, Hole, Pegs, Symmetry};
use serde::{Deserialize, Serialize};

use super::PegType;
use super::simplex::Simplex;

/// A valid pagoda function. Arbitrary weights become one only after [`Pagoda::new`] has checked them against
/// every jump, in integer arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pagoda {
    /// The weights, indexed by [`Hole::index`].
    weights: Vec<i16>,
}

impl Pagoda {
    /// Returns `None` unless w(from) + w(over) >= w(to) for every jump. A hole that is left out has weight 0.
    pub fn new(board: &Board, weights: impl IntoIterator<Item = (Hole, i16)>) -> Option<Pagoda> {
        let pagoda = Pagoda::unchecked(weights);
        let w = |hole| pagoda.weight(hole);
        let mut jumps = board.jumps.iter();
        let holds = jumps.all(|jump| w(jump.from) + w(jump.over) >= w(jump.to));
        holds.then_some(pagoda)
    }

    fn unchecked(given: impl IntoIterator<Item = (Hole, i16)>) -> Pagoda {
        let mut weights = vec![0; Hole::COUNT];
        for (hole, weight) in given {
            weights[hole.index()] = weight;
        }
        Pagoda { weights }
    }

    /// Returns the pagoda that counts the pegs of one type. It is valid because no jump increases that count.
    pub fn counting(board: &Board, peg_type: PegType) -> Pagoda {
        Pagoda::unchecked(peg_type.among(board.holes).iter().map(|hole| (hole, 1)))
    }

    /// Looks for a pagoda under which `from` has a lower sum than every goal, which proves the goals
    /// unreachable. With several goals, the linear program uses their mean, so it may miss a pagoda that
    /// exists.
    pub fn refuting(board: &Board, from: Pegs, goals: &[Pegs]) -> Option<Pagoda> {
        Pagoda::solve(&mut Simplex::new(board), board, from, goals)
    }

    /// Works as [`Pagoda::refuting`] does, but reuses the caller's linear program, which is faster over many
    /// calls.
    pub fn solve(lp: &mut Simplex, board: &Board, from: Pegs, goals: &[Pegs]) -> Option<Pagoda> {
        const LARGEST_DENOMINATOR: i16 = 240;
        let fractions = lp.separate(from, goals)?;
        let is_whole = |x: f64| (x - x.round()).abs() < 1e-4;
        let scale = (1..=LARGEST_DENOMINATOR)
            .map(f64::from)
            .find(|scale| fractions.iter().all(|w| is_whole(w * scale)))?;
        let weights = fractions.iter().map(|w| (w * scale).round() as i16);
        let pagoda = Pagoda::new(board, board.holes.iter().zip(weights))?;
        (pagoda.sum(from) < pagoda.least_sum(goals)).then_some(pagoda)
    }

    pub fn weight(&self, hole: Hole) -> i32 {
        i32::from(self.weights[hole.index()])
    }

    pub fn sum(&self, pegs: Pegs) -> i32 {
        pegs.iter().map(|hole| self.weight(hole)).sum()
    }

    pub fn least_sum(&self, positions: &[Pegs]) -> i32 {
        let sums = positions.iter().map(|&pegs| self.sum(pegs));
        sums.min().unwrap_or(i32::MAX)
    }

    /// Returns the difference between the greatest and the least sum that a position can have.
    pub fn range(&self) -> i32 {
        self.weights.iter().map(|&w| i32::from(w).abs()).sum()
    }

    #[must_use]
    pub fn image(&self, board: &Board, symmetry: Symmetry) -> Pagoda {
        let holes = board.holes.iter();
        Pagoda::unchecked(holes.map(|hole| (symmetry.hole(hole), self.weights[hole.index()])))
    }
}

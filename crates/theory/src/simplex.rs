//! Solves the linear program that finds pagodas: weights from -1 to 1 whose sum no jump can raise.
//!
//! Choosing pagodas takes hundreds of programs that differ only in their objective. So the tableau is kept,
//! and each solution starts from the previous basis.

use lastpeg_puzzle::{Board, Hole, Pegs};

const TOLERANCE: f64 = 1e-7;

/// A condensed simplex tableau over the variables u = 1 - weight, chosen so that u = 0 is a feasible start.
pub struct Simplex {
    holes: Vec<Hole>,
    /// The tableau, row by row. A row holds a coefficient for each non-basic variable, then the perturbed
    /// bound, then the true bound.
    cells: Vec<f64>,
    /// The basic variable of each row; `free` holds the non-basic variable of each column. Variables below
    /// `holes.len()` belong to holes, and the rest are slack variables.
    basic: Vec<usize>,
    free: Vec<usize>,
}

impl Simplex {
    const MOST_PIVOTS: usize = 1000;

    pub fn new(board: &Board) -> Simplex {
        let holes: Vec<Hole> = board.holes.iter().collect();
        let mut cells = Vec::new();
        // Many constraints meet at each vertex of the polytope. Perturbing their bounds prevents cycling.
        let mut nudges = fastrand::Rng::with_seed(1);
        let mut constrain = |plus: Pegs, minus: Pegs, bound: f64| {
            let sign =
                |&hole: &Hole| f64::from(plus.contains(hole)) - f64::from(minus.contains(hole));
            cells.extend(holes.iter().map(sign));
            cells.extend([bound + f64::from(nudges.u32(1000..2000)) * 1e-8, bound]);
        };
        for jump in &board.jumps {
            constrain(jump.holes().without(jump.to), Pegs::only(jump.to), 1.0);
        }
        for &hole in &holes {
            constrain(Pegs::only(hole), Pegs::NONE, 2.0);
        }
        let columns = holes.len();
        Simplex {
            basic: (columns..2 * columns + board.jumps.len()).collect(),
            free: (0..columns).collect(),
            holes,
            cells,
        }
    }

    /// Returns the weights, in reading order, that maximise the mean sum of the `heavy` positions minus the
    /// sum of `light`. Returns `None` unless that difference is positive.
    pub fn separate(&mut self, light: Pegs, heavy: &[Pegs]) -> Option<Vec<f64>> {
        let columns = self.holes.len();
        let sign = |&hole: &Hole| {
            let filled = heavy.iter().filter(|pegs| pegs.contains(hole)).count();
            f64::from(light.contains(hole)) - filled as f64 / heavy.len() as f64
        };
        let signs: Vec<f64> = self.holes.iter().map(sign).collect();
        let worth = |variable: usize| signs.get(variable).copied().unwrap_or(0.0);
        let mut gains: Vec<f64> = self.free.iter().map(|&v| worth(v)).collect();
        for (row, &variable) in self.rows().zip(&self.basic) {
            subtract(&mut gains, worth(variable), row);
        }
        for _ in 0..Self::MOST_PIVOTS {
            let steepest = (0..columns).max_by(|&a, &b| gains[a].total_cmp(&gains[b]))?;
            if gains[steepest] < TOLERANCE {
                break;
            }
            let row = self.tightest_row(steepest)?;
            self.pivot(row, steepest, &mut gains);
        }

        let mut weights = vec![1.0; columns];
        for (row, &variable) in self.rows().zip(&self.basic) {
            if let Some(weight) = weights.get_mut(variable) {
                *weight -= row[columns + 1];
            }
        }
        let excess: f64 = signs.iter().zip(&weights).map(|(sign, w)| sign * w).sum();
        (excess < -1e-4).then_some(weights)
    }

    fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks_exact(self.holes.len() + 2)
    }

    fn tightest_row(&self, column: usize) -> Option<usize> {
        let limiting = self.rows().enumerate();
        let limiting = limiting.filter(|(_, row)| row[column] > TOLERANCE);
        let room = limiting.map(|(place, row)| (place, row[self.holes.len()] / row[column]));
        Some(room.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    fn pivot(&mut self, row: usize, column: usize, gains: &mut [f64]) {
        let width = self.holes.len() + 2;
        let mut pivot_row = self.cells[row * width..][..width].to_vec();
        let scale = 1.0 / std::mem::replace(&mut pivot_row[column], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell *= scale);
        for other in self.cells.chunks_exact_mut(width).chain([gains]) {
            let factor = std::mem::take(&mut other[column]);
            subtract(other, factor, &pivot_row);
        }
        self.cells[row * width..][..width].copy_from_slice(&pivot_row);
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
    }
}

fn subtract(cells: &mut [f64], factor: f64, row: &[f64]) {
    if factor.abs() > 1e-11 {
        for (cell, entry) in cells.iter_mut().zip(row) {
            *cell -= factor * entry;
        }
    }
}

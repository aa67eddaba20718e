//! Counts the positions and paths of a small board, for each number of pegs.

use lastpeg_puzzle::{Board, Pegs};

/// The counts for all reachable positions with one number of pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CensusLayer {
    pub pegs: usize,
    pub positions: u32,
    /// The number of jump sequences that lead from the start to those positions.
    pub paths: u32,
}

/// Counts every way to play from `start`, layer by layer. It is fast enough only for small boards.
pub fn census(board: &Board, start: Pegs) -> Vec<CensusLayer> {
    let mut layers = Vec::new();
    let mut layer = vec![(start, 1)];
    while let Some(&(first, _)) = layer.first() {
        layers.push(CensusLayer {
            pegs: first.len(),
            positions: layer.len() as u32,
            paths: layer.iter().map(|&(_, paths)| paths).sum(),
        });
        let mut next: Vec<(Pegs, u32)> = Vec::new();
        for (pegs, paths) in layer {
            for child in board.legal_jumps(pegs).map(|jump| jump.toggle(pegs)) {
                match next.binary_search_by_key(&child, |&(pegs, _)| pegs) {
                    Ok(place) => next[place].1 += paths,
                    Err(place) => next.insert(place, (child, paths)),
                }
            }
        }
        layer = next;
    }
    layers
}

//! Chooses the pagodas that will prune a problem most, by trying them on a sample of its positions.

use lastpeg_puzzle::{Pegs, Problem, Symmetry, set_bits};
use lastpeg_theory::{Pagoda, PegType, Side, Simplex, goals};

use crate::{Packed, Packing, PagodaSums};

/// How many pagodas to choose, and how hard to look. The choice is the same on every machine.
#[derive(Clone, Copy, Debug)]
pub struct PagodaChoice {
    pub most: usize,
    /// The number of positions to sample at each peg count, on each side.
    pub sample: usize,
    /// The most linear programs to solve for each such sample. Each takes some tens of microseconds.
    pub programs: usize,
}

/// A pagoda with all its images. They are chosen together, so that symmetric positions are pruned alike.
struct Family {
    pagodas: Vec<Pagoda>,
    packed: Vec<PackedPagoda>,
}

/// A pagoda in a form that sums packed positions quickly.
struct PackedPagoda {
    /// Each non-zero weight, with the mask of the holes that have it.
    holes: Vec<(i32, Packed)>,
    goal: i32,
    start: i32,
}

/// The current state of one sampled game.
#[derive(Clone, Copy)]
struct RandomWalk {
    pegs: Packed,
    moves: u32,
    landed: Option<u8>,
}

/// Collects candidate pagodas, and the dead positions by which they are compared.
struct PagodaSampler {
    problem: Problem,
    goals: Vec<Pegs>,
    packing: &'static Packing,
    symmetries: Vec<Symmetry>,
    lp: Simplex,
    random: fastrand::Rng,
    families: Vec<Family>,
    dead: Vec<Packed>,
}

impl PagodaChoice {
    /// No chosen pagoda has a greater [`Pagoda::range`], so every sum fits a signed byte.
    pub const RANGE: i32 = i8::MAX as i32;

    /// Asks for as many pagodas as there are lanes left after the peg-type counts, with a sampling effort
    /// that suits a search of the whole problem.
    pub fn for_pruning(problem: Problem) -> PagodaChoice {
        PagodaChoice {
            most: PagodaSums::LANES - PegType::ALL.len(),
            sample: 3 * problem.start().len(),
            programs: problem.start().len() / 3,
        }
    }

    /// Returns the chosen pagodas, best first, each together with its images under the problem's symmetries.
    pub fn choose(self, problem: Problem) -> Vec<Pagoda> {
        let mut sampler = PagodaSampler {
            problem,
            goals: goals(problem),
            packing: Packing::of(problem.board_id()),
            symmetries: problem.symmetries(),
            lp: Simplex::new(problem.board()),
            random: fastrand::Rng::with_seed(1),
            families: Vec::new(),
            dead: Vec::new(),
        };
        for side in Side::BOTH {
            sampler.walk(side, self);
        }
        sampler.cover(self.most)
    }
}

impl PagodaSampler {
    /// Plays many random games from one side's roots, and records the dead positions that they reach and the
    /// pagodas that prove them dead.
    fn walk(&mut self, side: Side, effort: PagodaChoice) {
        let board = self.problem.board();
        let counts = PegType::ALL.map(|t| self.pack(&Pagoda::counting(board, t)));
        let corners = self.packing.pack(board.corners);
        let setting_out = |root| RandomWalk {
            pegs: self.packing.pack(root),
            moves: 0,
            landed: None,
        };
        let mut walks: Vec<RandomWalk> = side
            .roots(self.problem)
            .into_iter()
            .map(setting_out)
            .collect();
        // A search does little of its work in the last third of the game.
        for _ in 0..(self.problem.jump_count() + 1) * 2 / 3 {
            let mut children = self.children(&walks, side);
            children.retain(|child| !counts.iter().any(|count| count.prunes(child.pegs)));
            // The search expands only nodes with a low f, so the sample is biased towards those too.
            children.sort_by_cached_key(|child| {
                let owed = if side == Side::Forward {
                    child.pegs
                } else {
                    !child.pegs
                };
                (child.moves + (owed & corners).count_ones()) * 64 + self.random.u32(..192)
            });
            children.truncate(effort.sample);
            let mut programs = 0..effort.programs;
            children.retain(|child| {
                let is_dead = self.families.iter().any(|family| family.prunes(child.pegs))
                    || programs.next().is_some() && self.refute(child.pegs, side);
                if is_dead {
                    self.dead.push(child.pegs);
                }
                !is_dead
            });
            walks = children;
        }
    }

    fn children(&self, walks: &[RandomWalk], side: Side) -> Vec<RandomWalk> {
        let mut children = Vec::new();
        for walker in walks {
            let backward = side == Side::Backward;
            self.packing.for_each_jump(walker.pegs, backward, |jump| {
                children.push(RandomWalk {
                    pegs: walker.pegs ^ jump.holes,
                    moves: walker.moves + u32::from(walker.landed != Some(jump.from)),
                    landed: Some(jump.to),
                });
            });
        }
        children.sort_by_cached_key(|child| (child.pegs, child.moves));
        children.dedup_by_key(|child| child.pegs);
        children
    }

    /// Looks for a new pagoda that proves `pegs` dead, and keeps it.
    fn refute(&mut self, pegs: Packed, side: Side) -> bool {
        let (board, pegs) = (self.problem.board(), self.packing.unpack(pegs));
        let (from, to) = match side {
            Side::Forward => (pegs, &self.goals[..]),
            Side::Backward => (self.problem.start(), &[pegs][..]),
        };
        let found = Pagoda::solve(&mut self.lp, board, from, to);
        let Some(pagoda) = found.filter(|p| p.range() <= PagodaChoice::RANGE) else {
            return false;
        };
        let mut pagodas = Vec::new();
        for image in self.symmetries.iter().map(|&s| pagoda.image(board, s)) {
            if !pagodas.contains(&image) {
                pagodas.push(image);
            }
        }
        let packed = pagodas.iter().map(|pagoda| self.pack(pagoda)).collect();
        self.families.push(Family { pagodas, packed });
        true
    }

    fn pack(&self, pagoda: &Pagoda) -> PackedPagoda {
        let mut holes: Vec<(i32, Packed)> = Vec::new();
        for bit in set_bits(self.packing.holes) {
            let weight = pagoda.weight(self.packing.hole(bit));
            match holes.iter_mut().find(|(w, _)| *w == weight) {
                Some((_, alike)) => *alike |= 1 << bit,
                None if weight == 0 => {}
                None => holes.push((weight, 1 << bit)),
            }
        }
        PackedPagoda {
            holes,
            goal: pagoda.least_sum(&self.goals),
            start: pagoda.sum(self.problem.start()),
        }
    }

    /// Chooses up to `most` pagodas by greedy set cover. Each step takes the family that prunes the most
    /// remaining dead positions per lane that it occupies.
    fn cover(self, most: usize) -> Vec<Pagoda> {
        let pruned = |family: &Family| -> Vec<u64> {
            let word = |some: &[Packed]| {
                let killed = some.iter().map(|&pegs| u64::from(family.prunes(pegs)));
                killed.fold(0, |word, bit| word << 1 | bit)
            };
            self.dead.chunks(64).map(word).collect()
        };
        let mut candidates: Vec<_> = self.families.iter().map(|f| (f, pruned(f))).collect();
        let mut chosen: Vec<Pagoda> = Vec::new();
        loop {
            candidates.retain(|(family, _)| chosen.len() + family.pagodas.len() <= most);
            let merit = |&place: &usize| {
                let (family, pruned) = &candidates[place];
                let prunes: u32 = pruned.iter().map(|word| word.count_ones()).sum();
                prunes as usize * 24 / family.pagodas.len()
            };
            let Some(best) = (0..candidates.len()).rev().max_by_key(merit) else {
                return chosen;
            };
            let (family, killed) = candidates.remove(best);
            chosen.extend_from_slice(&family.pagodas);
            for (_, pruned) in &mut candidates {
                pruned.iter_mut().zip(&killed).for_each(|(v, k)| *v &= !k);
            }
        }
    }
}

impl Family {
    fn prunes(&self, pegs: Packed) -> bool {
        self.packed.iter().any(|pagoda| pagoda.prunes(pegs))
    }
}

impl PackedPagoda {
    fn prunes(&self, pegs: Packed) -> bool {
        let weigh = |&(weight, holes): &(i32, Packed)| weight * (pegs & holes).count_ones() as i32;
        let sum: i32 = self.holes.iter().map(weigh).sum();
        sum < self.goal || sum > self.start
    }
}

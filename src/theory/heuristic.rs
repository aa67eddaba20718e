//! h = corners + max(peg types, regions): moves that must still be made.
//!
//! This is the readable form, which shows its working. The search evaluates the same function from
//! tables, and a test holds the two together.

use serde::{Deserialize, Serialize};

use super::{PatternTerm, PegType, Regions, Side, goals};
use crate::puzzle::{Board, Finish, Hole, Pegs, Problem};

/// What the search's tables can count. A board with more does without, which only lowers h.
const MOST_TYPES: usize = 2;
const MOST_OF_A_TYPE: usize = 15;

/// Which terms of h are in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    pub corners: bool,
    pub peg_types: bool,
    pub regions: bool,
}

impl Terms {
    pub const ALL: Terms = Terms::every(true);
    pub const NONE: Terms = Terms::every(false);

    const fn every(on: bool) -> Terms {
        Terms {
            corners: on,
            peg_types: on,
            regions: on,
        }
    }
}

/// h for one side of one problem. It is consistent: a whole move lowers it by 1 at most.
///
/// A move starts in at most one corner or one of a set of disjoint regions, and a move from a corner
/// captures none of the counted types. So the corners add to either of the other two terms.
#[derive(Clone, Debug)]
pub struct Heuristic {
    pub board: &'static Board,
    pub side: Side,
    /// The most pegs of each type in a position that this side is making for.
    wanted: [usize; 4],
    /// The corners that can count: forward, those empty in the goal; backward, those full at the start.
    pub corners: Pegs,
    /// The goal is any hole. Every corner then counts until one peg is left, as the last peg must have jumped.
    pub ends_anywhere: bool,
    /// The types that no move from a corner captures, each with the most that one move can.
    pub types: Vec<(PegType, u8)>,
    pub regions: Regions,
    /// The mask of the regions that can count.
    pub usable_regions: u16,
}

/// A value of h, with its working.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    pub h: u8,
    /// The peg whose move is under way. The terms allow for what it may yet do at no cost.
    pub moving: Option<Hole>,
    /// Corners to empty or, backward, to fill.
    pub corners: Pegs,
    /// One for each of `corners`, less one if the moving peg may see to it.
    pub corner_moves: u8,
    pub types: Vec<TypeTerm>,
    /// The largest of the types' moves.
    pub type_moves: u8,
    /// Disjoint regions to break or, backward, to fill.
    pub regions: Vec<Pegs>,
    /// One for each of `regions`, less one if the moving peg may see to it.
    pub region_moves: u8,
    /// Tuned only, where it was consulted. Then h is the larger of this and what the terms above give.
    pub pattern: Option<PatternTerm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypeTerm {
    pub peg_type: PegType,
    /// Pegs of this type to capture or, backward, to restore.
    pub surplus: u8,
    pub per_move: u8,
    /// `surplus / per_move` rounded up, less one if the moving peg captures this type.
    pub moves: u8,
}

impl Estimate {
    /// The pattern database's term, where it is more than the others come to.
    pub fn raising_pattern(&self) -> Option<&PatternTerm> {
        self.pattern
            .as_ref()
            .filter(|pattern| pattern.moves > self.usual_h())
    }

    /// What the terms come to without the pattern database.
    pub fn usual_h(&self) -> u8 {
        self.corner_moves + self.type_moves.max(self.region_moves)
    }

    /// The least over the pegs that may go on with their move, or else the one between moves.
    pub fn least(landed: Pegs, estimate: impl Fn(Option<Hole>) -> Estimate) -> Estimate {
        let moving = landed.iter().map(|peg| estimate(Some(peg)));
        let least = moving.min_by_key(|each| each.h);
        least.unwrap_or_else(|| estimate(None))
    }
}

impl Heuristic {
    pub fn new(problem: Problem, side: Side, terms: Terms) -> Heuristic {
        let board = problem.board();
        let (target, targets) = match side {
            Side::Forward => (problem.finish().holes(), goals(problem)),
            Side::Backward => (problem.start(), vec![problem.start()]),
        };
        let most_of =
            |peg_type: PegType| targets.iter().map(|&each| peg_type.among(each).len()).max();
        let corners = match side {
            _ if !terms.corners => Pegs::NONE,
            Side::Forward => board.corners - target,
            Side::Backward => board.corners & target,
        };
        let safe_from_corners = |&prey: &PegType| {
            let mut hunters = board.corners.iter().map(PegType::of);
            terms.peg_types && !hunters.any(|hunter| hunter.can_capture(board, prey))
        };
        let is_countable =
            |prey: &PegType| (1..=MOST_OF_A_TYPE).contains(&prey.among(board.holes).len());
        let mut types: Vec<PegType> = PegType::ALL.into();
        types.retain(|prey| safe_from_corners(prey) && is_countable(prey));
        // To keep only some might favour one of two mirror images, which must have the same h.
        if types.len() > MOST_TYPES {
            types.clear();
        }
        let regions = Regions::of(board);
        Heuristic {
            board,
            side,
            wanted: PegType::ALL.map(|peg_type| most_of(peg_type).unwrap_or(0)),
            corners,
            ends_anywhere: side == Side::Forward && problem.finish() == Finish::Any,
            types: types
                .iter()
                .map(|&t| (t, t.most_captured(board).max(1)))
                .collect(),
            usable_regions: regions.mask(|region| {
                terms.regions && target.contains_all(region) == (side == Side::Backward)
            }),
            regions,
        }
    }

    /// The moves that a type's count alone calls for, between whole moves.
    pub fn type_term(&self, place: usize, count: usize) -> TypeTerm {
        let (peg_type, per_move) = self.types[place];
        let wanted = self.wanted[peg_type.index()];
        let surplus = match self.side {
            Side::Forward => count.saturating_sub(wanted),
            Side::Backward => wanted.saturating_sub(count),
        } as u8;
        TypeTerm {
            peg_type,
            surplus,
            per_move,
            moves: surplus.div_ceil(per_move),
        }
    }

    /// h at `pegs`. With `moving`, it is no more than h wherever that peg's move may end.
    pub fn estimate(&self, pegs: Pegs, moving: Option<Hole>) -> Estimate {
        let mover = moving.map(PegType::of);
        let discounted = |(place, &(prey, _)): (usize, &(PegType, u8))| {
            let mut term = self.type_term(place, prey.among(pegs).len());
            let hunted = mover.is_some_and(|mover| mover.can_capture(self.board, prey));
            term.moves = term.moves.saturating_sub(u8::from(hunted));
            term
        };
        let types: Vec<TypeTerm> = self.types.iter().enumerate().map(discounted).collect();
        let type_moves = types.iter().map(|term| term.moves).max().unwrap_or(0);

        let backward = self.side == Side::Backward;
        let owed = |region: Pegs| pegs.contains_all(region) != backward;
        let regions = self.usable_regions & self.regions.mask(owed);
        let has_ended = self.ends_anywhere && pegs.len() == 1;
        let corners = self
            .corners
            .iter()
            .filter(|&c| owed(Pegs::only(c)) && !has_ended);
        let corners: Pegs = corners.collect();

        let within_reach = |region| moving.is_some_and(|peg| self.may_settle(pegs, peg, region));
        let corner_is_free = corners.iter().any(|c| within_reach(Pegs::only(c)));
        let corner_moves = corners.len() as u8 - u8::from(corner_is_free);
        let mut region_moves = self.regions.most_disjoint(regions);
        if !corner_is_free {
            let out_of_reach = regions & !self.regions.mask(within_reach);
            let untouched = self.regions.most_disjoint(out_of_reach);
            region_moves = untouched.max(region_moves.saturating_sub(1));
        }
        Estimate {
            h: corner_moves + type_moves.max(region_moves),
            moving,
            corners,
            corner_moves,
            types,
            type_moves,
            regions: self.regions.packing(regions),
            region_moves,
            pattern: None,
        }
    }

    /// Whether the rest of the move under way could break or, backward, complete a corner or region.
    fn may_settle(&self, pegs: Pegs, moving: Hole, region: Pegs) -> bool {
        let mover = PegType::of(moving);
        match self.side {
            Side::Forward => region.contains(moving),
            Side::Backward => {
                // The peg must end on the one gap of its own type, and restore any other gap.
                let gaps = region - pegs.without(moving);
                let own = mover.among(gaps);
                let restorable = |gap| mover.can_capture(self.board, PegType::of(gap));
                own.len() == 1 && (gaps - own).iter().all(restorable)
            }
        }
    }
}

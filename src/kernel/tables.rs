//! The theory for one side of one problem, compiled into tables that judge a child in a few operations.

use std::hint::select_unpredictable;

use super::expansion::rule_sets::RuleGroup;
use super::symmetries::{JumpImages, Symmetries};
use super::{
    ByteTable, CHUNK, Layer, Packed, PackedJump, PackedNode, Packing, PagodaLanes, PagodaSums,
    cores,
};
use crate::puzzle::{Hole, Jump, Pegs};
use crate::theory::{Heuristic, PegType, Side};

/// What the tests and h need to know of a position. A jump changes each field by a constant.
#[derive(Clone, Copy)]
pub struct Features {
    pub sums: PagodaSums,
    /// For each peg type, 16 bits: the regions whose hole of that type is empty.
    gaps: u64,
    /// Four bits for each counted type's pegs, and above them the corners still owed.
    counts: i32,
}

/// One jump or un-jump, with what it does to the features.
pub struct Rule {
    pub change: Features,
    pub images: JumpImages,
    pub packed: PackedJump,
    pub jump: Jump,
    /// The counted corners that the peg may see to if it goes on.
    corners_in_reach: Packed,
    /// The `gaps` of the hole where it lands.
    landing_gaps: u64,
    /// The lanes of `gaps` for the types that it neither is nor captures.
    foreign_lanes: u64,
    mover: u8,
}

pub struct Tables {
    pub heuristic: Heuristic,
    /// By the hole left, then by the hole reached.
    pub rules: Vec<Rule>,
    empty_board: Features,
    features: ByteTable<Features>,
    pub groups: Vec<RuleGroup>,
    /// By the type of the peg that jumped, by `counts`, and by whether the peg can go on.
    type_moves: [[[u8; 2]; 256]; 4],
}

impl Tables {
    pub fn new(heuristic: Heuristic, pagodas: &PagodaLanes, symmetries: &Symmetries) -> Tables {
        let (board, side) = (heuristic.board, heuristic.side);
        let packing = Packing::of(board.id);
        let backward = side == Side::Backward;
        let mut of_hole = [Features::none(); Hole::COUNT];
        for hole in board.holes.iter() {
            of_hole[hole.index()] = Features::of_hole(&heuristic, pagodas, hole);
        }
        let of = |hole: Hole| of_hole[hole.index()];

        let rule = |&jump: &Jump| {
            let mover = PegType::of(jump.to);
            let over = if backward {
                of(jump.over)
            } else {
                of(jump.over).negated()
            };
            let in_reach = if backward {
                mover.among(board.holes)
            } else {
                Pegs::only(jump.to)
            };
            let is_foreign = |&t: &PegType| t != mover && !mover.can_capture(board, t);
            let foreign = PegType::ALL.into_iter().filter(is_foreign);
            Rule {
                change: of(jump.to).plus(&of(jump.from).negated()).plus(&over),
                images: symmetries.jump_images(packing.pack_jump(jump)),
                packed: packing.pack_jump(jump),
                jump,
                corners_in_reach: packing.pack(in_reach & heuristic.corners),
                landing_gaps: of(jump.to).gaps,
                foreign_lanes: foreign.map(|t| 0xffff << (16 * t.index())).sum(),
                mover: mover.index() as u8,
            }
        };
        let rules: Vec<Rule> = board.jumps.iter().map(rule).collect();

        let costed = rules.iter().map(|rule| (rule.packed, -rule.change.sums));

        let owed_corners = if backward { heuristic.corners.len() } else { 0 };
        Tables {
            empty_board: Features {
                gaps: board.holes.iter().map(|hole| of(hole).gaps).sum(),
                counts: (owed_corners as i32) << 8,
                ..Features::none()
            },
            features: ByteTable::new(packing, Features::none(), |sum, bit| {
                sum.plus(&of(packing.hole(bit)))
            }),
            type_moves: type_moves(&heuristic),
            groups: RuleGroup::all(packing, &Vec::from_iter(costed), backward),
            rules,
            heuristic,
        }
    }

    #[inline(always)]
    pub fn features<const ANY_SIZE: bool>(&self, pegs: Packed) -> Features {
        self.features
            .fold::<ANY_SIZE, _>(pegs, self.empty_board, Features::plus)
    }

    pub fn highest_sums(&self, layer: &Layer) -> PagodaSums {
        let of_chunk = |chunk| {
            let entries =
                (chunk * CHUNK..(chunk + 1) * CHUNK).map_while(|place| layer.entry(place));
            let sums = entries.map(|entry| self.features::<true>(entry.pegs()).sums);
            sums.fold(PagodaSums::LEAST, PagodaSums::max)
        };
        let of_chunks = cores::map(0..layer.chunk_count(), of_chunk);
        of_chunks
            .into_iter()
            .fold(PagodaSums::LEAST, PagodaSums::max)
    }

    /// The places of the rules that can be played, in order.
    pub fn playable(&self, pegs: Packed) -> impl Iterator<Item = u16> {
        let groups = self.groups.iter();
        let playable =
            groups.flat_map(move |group| group.members(group.playable_on_any_board(pegs)));
        playable.map(|(_, place)| place)
    }

    /// Those of them that go on with the node's move.
    #[inline(always)]
    pub fn going_on(&self, node: PackedNode) -> impl Iterator<Item = u16> {
        let rules = self.groups.iter().flat_map(move |group| {
            group.members(group.playable_on_any_board(node.pegs) & group.leaving(node.landed))
        });
        rules.map(|(_, place)| place)
    }

    /// What to keep of the h of this position's children: nothing, if they end a game that may end anywhere.
    #[inline(always)]
    pub fn h_mask(&self, parent: Packed) -> u8 {
        match self.heuristic.ends_anywhere && parent.count_ones() == 2 {
            true => 0,
            false => u8::MAX,
        }
    }

    /// [`Heuristic::estimate`] for the child that `rule` leads to. It is `moving` if the peg can go on.
    #[inline(always)]
    pub fn h<const BACKWARD: bool>(
        &self,
        pegs: Packed,
        child: &Features,
        rule: &Rule,
        moving: bool,
    ) -> u8 {
        let regions = &self.heuristic.regions;
        let owed_pegs = if BACKWARD { !pegs } else { pegs };
        let corner_is_free = moving & (owed_pegs & rule.corners_in_reach != 0);
        let region_moves = if BACKWARD {
            let owed = any_lane(child.gaps);
            let own_gap = ((child.gaps | rule.landing_gaps) >> (16 * rule.mover)) as u16;
            let in_reach = own_gap & !any_lane(child.gaps & rule.foreign_lanes);
            let in_reach = select_unpredictable(moving & !corner_is_free, in_reach, 0);
            let all_but_one = regions.most_disjoint(owed).saturating_sub(1);
            regions.most_disjoint(owed & !in_reach).max(all_but_one)
        } else {
            let gaps = child.gaps | select_unpredictable(moving, rule.landing_gaps, 0);
            regions.most_disjoint(self.heuristic.usable_regions & !any_lane(gaps))
        };
        let type_moves =
            &self.type_moves[usize::from(rule.mover & 3)][usize::from(child.counts as u8)];
        let type_moves = type_moves[usize::from(moving)];
        (child.counts >> 8) as u8 - u8::from(corner_is_free) + type_moves.max(region_moves)
    }

    /// Forward: no child that begins a move has an h more than one below this. Its jump leaves one corner or
    /// breaks one of the disjoint regions at most, and lands where no corner was owed and no region was full.
    #[inline(always)]
    pub fn corners_and_regions(&self, parent: &Features) -> u8 {
        let full = self.heuristic.usable_regions & !any_lane(parent.gaps);
        (parent.counts >> 8) as u8 + self.heuristic.regions.most_disjoint(full)
    }
}

#[inline(always)]
fn any_lane(lanes: u64) -> u16 {
    let pairs = lanes | lanes >> 32;
    (pairs | pairs >> 16) as u16
}

fn type_moves(heuristic: &Heuristic) -> [[[u8; 2]; 256]; 4] {
    PegType::ALL.map(|mover| {
        let mut most = [[0; 2]; 256];
        for (place, &(prey, _)) in heuristic.types.iter().enumerate() {
            let discount = u8::from(mover.can_capture(heuristic.board, prey));
            let by_count: [u8; 16] = std::array::from_fn(|n| heuristic.type_term(place, n).moves);
            for (counts, [resting, moving]) in most.iter_mut().enumerate() {
                let moves = by_count[counts >> (4 * place) & 15];
                *resting = moves.max(*resting);
                *moving = moves.saturating_sub(discount).max(*moving);
            }
        }
        most
    })
}

impl Features {
    fn none() -> Features {
        Features {
            sums: PagodaSums::ZERO,
            gaps: 0,
            counts: 0,
        }
    }

    /// What a peg in `hole` adds.
    fn of_hole(heuristic: &Heuristic, pagodas: &PagodaLanes, hole: Hole) -> Features {
        let peg_type = PegType::of(hole);
        let regions = heuristic.usable_regions & heuristic.regions.mask(|r| r.contains(hole));
        let counted = heuristic.types.iter().position(|&(t, _)| t == peg_type);
        let corner = i32::from(heuristic.corners.contains(hole)) << 8;
        let owed = if heuristic.side == Side::Forward {
            corner
        } else {
            -corner
        };
        Features {
            sums: pagodas.of_hole(heuristic.side, hole),
            gaps: u64::from(regions) << (16 * peg_type.index()),
            counts: owed + counted.map_or(0, |place| 1 << (4 * place)),
        }
    }

    #[inline(always)]
    pub fn plus(self, other: &Features) -> Features {
        Features {
            sums: self.sums + other.sums,
            gaps: self.gaps ^ other.gaps,
            counts: self.counts + other.counts,
        }
    }

    fn negated(self) -> Features {
        Features {
            sums: -self.sums,
            gaps: self.gaps,
            counts: -self.counts,
        }
    }
}

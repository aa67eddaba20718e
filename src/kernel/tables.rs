//! The theory for one side of one problem, compiled into tables that judge a child in a few operations.

use super::symmetries::{Images, Symmetries};
use super::{ByteTable, Layer, Packed, PackedJump, Packing, PagodaLanes, PagodaSums};
use crate::puzzle::{Hole, Jump, Pegs, set_bits};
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
    pub images: Images,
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
    /// A bit for each rule that the byte allows.
    allowed: [ByteTable<[u64; 2]>; 2],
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

        // The rules that a peg, and that an empty hole, stands in the way of.
        let allowed = [true, false].map(|peg| {
            let mut blocked = [0_u128; 64];
            for (place, Rule { packed, .. }) in rules.iter().enumerate() {
                for (bit, needs_peg) in [
                    (packed.from, true),
                    (packed.over, !backward),
                    (packed.to, false),
                ] {
                    blocked[usize::from(bit)] |= u128::from(needs_peg != peg) << place;
                }
            }
            let halves = |rules: u128| [rules as u64, (rules >> 64) as u64];
            ByteTable::new(
                packing,
                halves((1 << rules.len()) - 1),
                |[low, high], bit| {
                    let [less_low, less_high] = halves(blocked[usize::from(bit)]);
                    [low & !less_low, high & !less_high]
                },
            )
        });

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
            allowed,
            rules,
            heuristic,
        }
    }

    #[inline]
    pub fn features(&self, pegs: Packed) -> Features {
        self.features
            .by_byte(pegs)
            .fold(self.empty_board, Features::plus)
    }

    pub fn highest_sums(&self, layer: &Layer) -> PagodaSums {
        let sums = layer.entries().map(|e| self.features(e.pegs()).sums);
        sums.fold(PagodaSums::LEAST, PagodaSums::max)
    }

    /// The places of the rules that can be played, in order.
    #[inline]
    pub fn playable(&self, pegs: Packed) -> impl Iterator<Item = u8> + use<> {
        let [by_pegs, by_holes] = &self.allowed;
        let allowed = by_pegs.by_byte(pegs).chain(by_holes.by_byte(!pegs));
        let [low, high] = allowed.fold([!0; 2], |all, some| [all[0] & some[0], all[1] & some[1]]);
        let mut rest = u128::from(high) << 64 | u128::from(low);
        std::iter::from_fn(move || {
            let place = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(place)
        })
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
        let any_lane = |lanes: u64| {
            let pairs = lanes | lanes >> 32;
            (pairs | pairs >> 16) as u16
        };
        let regions = &self.heuristic.regions;
        let owed_pegs = if BACKWARD { !pegs } else { pegs };
        let corner_is_free = moving & (owed_pegs & rule.corners_in_reach != 0);
        let region_moves = if BACKWARD {
            let owed = any_lane(child.gaps);
            let own_gap = ((child.gaps | rule.landing_gaps) >> (16 * rule.mover)) as u16;
            let in_reach = own_gap & !any_lane(child.gaps & rule.foreign_lanes);
            let in_reach = in_reach & ones_if(moving & !corner_is_free) as u16;
            let all_but_one = regions.most_disjoint(owed).saturating_sub(1);
            regions.most_disjoint(owed & !in_reach).max(all_but_one)
        } else {
            let gaps = child.gaps | rule.landing_gaps & ones_if(moving);
            regions.most_disjoint(self.heuristic.usable_regions & !any_lane(gaps))
        };
        let type_moves =
            &self.type_moves[usize::from(rule.mover & 3)][usize::from(child.counts as u8)];
        let type_moves = type_moves[usize::from(moving)];
        (child.counts >> 8) as u8 - u8::from(corner_is_free) + type_moves.max(region_moves)
    }
}

/// A mask in place of an `if`, which in the inner loop would be mispredicted half the time.
#[inline(always)]
pub fn ones_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

fn type_moves(heuristic: &Heuristic) -> [[[u8; 2]; 256]; 4] {
    assert!(
        heuristic.types.len() <= 2,
        "`counts` has room for two types"
    );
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
        let alone = |place: u8| {
            peg_type
                .among(heuristic.regions.all[usize::from(place)])
                .len()
                == 1
        };
        assert!(
            set_bits(regions.into()).all(alone),
            "`gaps` has one bit a type"
        );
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

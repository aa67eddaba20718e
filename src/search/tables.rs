//! The theory for one side of one problem, compiled into tables that judge a child in a few operations.

use super::layer::Layer;
use super::mirror::{Images, Mirror};
use super::resources::{Resources, Stock};
use crate::puzzle::{Hole, Jump, Packed, PackedJump, Packing, Pegs, set_bits};
use crate::theory::{Heuristic, PegType, Side};

const BYTES: usize = Packing::BITS.div_ceil(8) as usize;

/// A function of a position that can be put together from its bytes.
pub struct ByteTable<T>(Box<[T; BYTES * 256]>);

impl<T: Copy> ByteTable<T> {
    pub fn new(packing: &Packing, empty: T, with_peg: impl Fn(T, u8) -> T) -> ByteTable<T> {
        let mut table = vec![empty; BYTES * 256];
        for (byte, part) in table.chunks_exact_mut(256).enumerate() {
            for value in 1..256_usize {
                let (bit, rest) = (
                    byte as u8 * 8 + value.trailing_zeros() as u8,
                    part[value & (value - 1)],
                );
                let is_hole = packing.holes >> bit & 1 == 1;
                part[value] = if is_hole { with_peg(rest, bit) } else { rest };
            }
        }
        ByteTable(table.try_into().ok().expect("it was made at this length"))
    }

    #[inline]
    pub fn parts(&self, pegs: Packed) -> impl Iterator<Item = &T> {
        (0..BYTES).map(move |byte| &self.0[byte * 256 + (pegs >> (8 * byte) & 255) as usize])
    }
}

/// What the tests and h need to know of a position. A jump changes each field by a constant.
#[derive(Clone, Copy)]
pub struct Features {
    pub stock: Stock,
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
    pub fn new(heuristic: Heuristic, resources: &Resources, mirror: &Mirror) -> Tables {
        let (board, side) = (heuristic.board, heuristic.side);
        let packing = Packing::of(board.id);
        let backward = side == Side::Backward;
        let mut of_hole = [Features::none(); Hole::COUNT];
        for hole in board.holes.iter() {
            of_hole[hole.index()] = Features::of_hole(&heuristic, resources, hole);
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
                images: mirror.jump_images(packing.pack_jump(jump)),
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
            .parts(pegs)
            .fold(self.empty_board, Features::plus)
    }

    pub fn most_stock(&self, layer: &Layer) -> Stock {
        let stocks = layer.entries().map(|e| self.features(e.pegs()).stock);
        stocks.fold(Stock::splat(i8::MIN), Stock::max)
    }

    /// The places of the rules that can be played, in order.
    #[inline]
    pub fn playable(&self, pegs: Packed) -> impl Iterator<Item = u8> + use<> {
        let [by_pegs, by_holes] = &self.allowed;
        let parts = by_pegs.parts(pegs).chain(by_holes.parts(!pegs));
        let [low, high] = parts.fold([!0; 2], |all, part| [all[0] & part[0], all[1] & part[1]]);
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
            stock: Stock::splat(0),
            gaps: 0,
            counts: 0,
        }
    }

    /// What a peg in `hole` adds.
    fn of_hole(heuristic: &Heuristic, resources: &Resources, hole: Hole) -> Features {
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
            stock: resources.of_hole(heuristic.side, hole),
            gaps: u64::from(regions) << (16 * peg_type.index()),
            counts: owed + counted.map_or(0, |place| 1 << (4 * place)),
        }
    }

    #[inline(always)]
    pub fn plus(self, other: &Features) -> Features {
        Features {
            stock: self.stock + other.stock,
            gaps: self.gaps ^ other.gaps,
            counts: self.counts + other.counts,
        }
    }

    fn negated(self) -> Features {
        Features {
            stock: -self.stock,
            gaps: self.gaps,
            counts: -self.counts,
        }
    }
}

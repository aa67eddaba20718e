//! The inner loop: expands a block of a layer's nodes and decides each child's fate.

use std::ops::Range;

use super::front::{BLOCK, Edge, Front};
use super::layer::{Entry, Node};
use super::mirror::MOST_IMAGES;
use super::patterns::PatternTable;
use super::resources::{Stock, TYPE_LANES};
use super::setup::Setup;
use super::tables::ones_if;
use super::{Bound, Fate, Join, Tally};
use crate::theory::{PerSide, Side};

/// Hears of each node and child. The unit type listens to nothing, and compiles away.
pub trait Observer {
    fn node(&mut self, _node: Node, _meeting: Option<Meeting>) {}
    /// Duplicates are found only when a layer is merged, so here they are [`Fate::Kept`].
    fn child(&mut self, _child: impl FnOnce() -> Child) {}
    /// A child of the latest node that was kept has been looked up in the pattern database.
    fn looked_up(&mut self, _rule: u8, _h: u8, _is_cut: bool) {}
}

impl Observer for () {}

#[derive(Clone, Copy, Debug)]
pub struct Child {
    /// A place in the side's rules.
    pub rule: u8,
    pub g: u8,
    pub h: u8,
    /// Whether the peg that landed can go on.
    pub moving: bool,
    /// Whether `h` allows for the pattern database, which only children that pass all else reach.
    pub looked_up: bool,
    pub fate: Fate,
}

/// One position as each side has it.
#[derive(Clone, Copy, Debug)]
pub struct Meeting(pub PerSide<Node>);

impl Meeting {
    pub fn join(self) -> Join {
        let PerSide { forward, backward } = self.0;
        let shared_move = forward.landed & backward.landed != 0;
        Join {
            g: PerSide::new(|side| self.0[side].g),
            shared_move,
            cost: forward.g + backward.g - u8::from(shared_move),
        }
    }

    /// The cheaper of two, the earlier on a tie.
    pub fn or_cheaper(self, earlier: Option<Meeting>) -> Meeting {
        let no_dearer = earlier.filter(|earlier| earlier.join().cost <= self.join().cost);
        no_dearer.unwrap_or(self)
    }
}

/// The newest layer of one side, with all that its children are judged by.
pub struct Expansion<'a> {
    pub setup: &'a Setup,
    pub side: Side,
    pub front: &'a Front,
    /// The other side, if it has a stored frontier to meet.
    pub opposite: Option<&'a Front>,
    pub cutoff: Bound,
    pub floor: Stock,
    pub patterns: Option<&'a PatternTable>,
}

pub struct Harvest {
    /// Unsorted, with duplicates.
    pub children: Vec<Entry>,
    pub tally: Tally,
    pub edge: Edge,
    /// The most that any node in `edge` has in stock.
    pub most: Stock,
    pub cheapest: Option<Meeting>,
}

impl Expansion<'_> {
    pub fn blocks(&self) -> usize {
        self.front.newest().entry_count().div_ceil(BLOCK)
    }

    pub fn block(&self, block: usize, observer: &mut impl Observer) -> Harvest {
        self.nodes(block * BLOCK..(block + 1) * BLOCK, observer)
    }

    /// Expands the nodes that begin at `places`, which lie within one block.
    pub fn nodes(&self, places: Range<usize>, observer: &mut impl Observer) -> Harvest {
        match (self.side, self.setup.mirror.symmetries.len()) {
            (Side::Forward, 1) => self.run::<false, 1>(places, observer),
            (Side::Forward, 2) => self.run::<false, 2>(places, observer),
            (Side::Forward, _) => self.run::<false, MOST_IMAGES>(places, observer),
            (Side::Backward, 1) => self.run::<true, 1>(places, observer),
            (Side::Backward, 2) => self.run::<true, 2>(places, observer),
            (Side::Backward, _) => self.run::<true, MOST_IMAGES>(places, observer),
        }
    }

    fn run<const BACKWARD: bool, const IMAGES: usize>(
        &self,
        places: Range<usize>,
        observer: &mut impl Observer,
    ) -> Harvest {
        let Setup {
            mirror, packing, ..
        } = self.setup;
        let (tables, layer) = (&self.setup.tables[self.side], self.front.newest());
        let jumps_left = self.setup.jumps() - self.front.depth();
        let mut opposite = self.opposite.and_then(|front| {
            let first = layer.entry(places.start)?.pegs();
            Some((front, front.layers.get(jumps_left)?.scanner(first)))
        });
        let mut harvest = Harvest {
            children: Vec::with_capacity(3 * places.len().min(layer.entry_count())),
            tally: Tally::default(),
            edge: [0; _],
            most: Stock::splat(i8::MIN),
            cheapest: None,
        };
        let (tally, floor, cutoff) = (&mut harvest.tally, self.floor, self.cutoff.0);
        let (mut generated, mut passed, mut pruned, mut pruned_by_type) = (0, 0, 0, 0);
        // The children to keep, as their rule, g and whether they are moving.
        let mut keep = [(0_u8, 0_u8, false); 256];

        for node in layer.nodes(places) {
            let images = mirror.images::<IMAGES>(node.pegs);
            let node = mirror.with_mirrored_landings(node, &images);
            let meeting = opposite.as_mut().and_then(|(front, find)| {
                let theirs = find(node.pegs).filter(|&n| front.is_on_frontier(jumps_left, n))?;
                let of = |side| if side == self.side { node } else { theirs };
                Some(Meeting(PerSide::new(of)))
            });
            observer.node(node, meeting);
            tally.expanded += 1;
            if let Some(meeting) = meeting {
                tally.meetings += 1;
                harvest.cheapest = Some(meeting.or_cheaper(harvest.cheapest));
            }
            if jumps_left == 0 {
                continue;
            }

            let features = tables.features(node.pegs);
            let open = packing.launch_holes(node.pegs, BACKWARD);
            let (mut kept, mut least_cut) = (0_u8, Bound::INFINITE.0);
            for place in tables.playable(node.pegs) {
                let rule = &tables.rules[usize::from(place)];
                let new_move = node.landed >> rule.packed.from & 1 == 0;
                let moving = open >> rule.packed.to & 1 == 1;
                let child = features.plus(&rule.change);
                let g = node.g + u8::from(new_move);
                let h = tables.h::<BACKWARD>(node.pegs ^ rule.packed.holes, &child, rule, moving);

                // At a meeting the other side has seen every new move, but not every way to go on.
                let is_passed = meeting.is_some() & new_move;
                let failed = floor.simd_gt(child.stock).to_bitmask() & ones_if(!is_passed) as u32;
                let is_alive = !is_passed & (failed == 0);
                let is_cut = is_alive & (g + h > cutoff);
                generated += 1;
                passed += u64::from(is_passed);
                pruned += u64::from(failed != 0);
                pruned_by_type += u64::from(failed & TYPE_LANES != 0);
                least_cut = least_cut.min((g + h) | ones_if(!is_cut) as u8);
                keep[usize::from(kept)] = (place, g, moving);
                kept += u8::from(is_alive & !is_cut);

                observer.child(|| Child {
                    rule: place,
                    g,
                    h,
                    moving,
                    looked_up: false,
                    fate: match failed {
                        _ if is_passed => Fate::Passed,
                        _ if failed & TYPE_LANES != 0 => Fate::PegType,
                        1.. => Fate::Pagoda,
                        0 if is_cut => Fate::Cut,
                        0 => Fate::Kept,
                    },
                });
            }

            if let Some(patterns) = self.patterns {
                let number = patterns.number(node.pegs);
                for candidate in 0..std::mem::take(&mut kept) {
                    let (place, g, moving) = keep[usize::from(candidate)];
                    let h = patterns.h(number, place, moving);
                    let is_cut = g + h > cutoff;
                    observer.looked_up(place, h, is_cut);
                    least_cut = least_cut.min((g + h) | ones_if(!is_cut) as u8);
                    keep[usize::from(kept)] = (place, g, moving);
                    kept += u8::from(!is_cut);
                }
            }

            for &(place, g, moving) in &keep[..usize::from(kept)] {
                let flips = &tables.rules[usize::from(place)].images;
                let image = |s: usize| images[s] << Entry::PEGS_SHIFT ^ flips[s];
                let least = (1..IMAGES).map(image).fold(image(0), u64::min);
                let rest = Entry::new(0, g, Entry::NOT_LANDED & ones_if(!moving) as u8);
                harvest.children.push(Entry(least | rest.0));
            }
            let on_frontier = least_cut != Bound::INFINITE.0;
            harvest.edge[node.place % BLOCK / 64] |= u64::from(on_frontier) << (node.place % 64);
            if on_frontier {
                harvest.most = harvest.most.max(features.stock);
            }
            tally.frontier += u64::from(on_frontier);
            tally.least_cut = tally.least_cut.min(Bound(least_cut));
        }

        let kept = harvest.children.len() as u64;
        tally.fates[Fate::Passed] = passed;
        tally.fates[Fate::PegType] = pruned_by_type;
        tally.fates[Fate::Pagoda] = pruned - pruned_by_type;
        tally.fates[Fate::Cut] = generated - passed - pruned - kept;
        tally.fates[Fate::Kept] = kept;
        harvest
    }
}

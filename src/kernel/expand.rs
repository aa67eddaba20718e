//! The inner loop: expands a block of a layer's nodes and decides each child's fate.
//!
//! It is the `for each node` of `search/plain/bidirectional_bfida.rs`. Fates are close to random, so
//! masks and sums stand in for that file's `if`s, which a processor would mispredict.

use std::ops::Range;

use super::recording::{Child, Observer, Recording};
use super::survivors::{Survivor, Survivors};
use super::symmetries::{MOST_IMAGES, USUAL_IMAGES};
use super::tables::{Features, Tables};
use super::{
    BLOCK, Fate, Fates, Front, FrontierBits, Meeting, PackedNode, PagodaSums, PatternTable, Setup,
    Tally,
};
use crate::theory::{Bound, PerSide, Side};

/// The newest layer of one side, with all that its children are judged by.
pub struct Expansion<'a> {
    pub setup: &'a Setup,
    pub side: Side,
    pub front: &'a Front,
    /// The other side, if it has a stored frontier to meet.
    pub opposite: Option<&'a Front>,
    pub cutoff: Bound,
    pub floor: PagodaSums,
    pub patterns: Option<&'a PatternTable>,
    /// No block expands more nodes than this.
    pub most_nodes: u64,
}

/// What expanding a block came to.
pub struct Expanded {
    /// As words: unsorted, with duplicates.
    pub children: Vec<u64>,
    pub tally: Tally,
    pub frontier: FrontierBits,
    /// The highest of each sum over `frontier`.
    pub highest: PagodaSums,
    pub cheapest: Option<Meeting>,
    /// It had more nodes than it was allowed.
    pub is_cut_short: bool,
}

impl Expansion<'_> {
    pub fn blocks(&self) -> usize {
        self.front.newest().entry_count().div_ceil(BLOCK)
    }

    pub fn block(&self, block: usize, recording: Option<&mut Recording>) -> Expanded {
        self.nodes(block * BLOCK..(block + 1) * BLOCK, recording)
    }

    /// Expands the nodes that begin at `places`, which lie within one block.
    pub fn nodes(&self, places: Range<usize>, mut recording: Option<&mut Recording>) -> Expanded {
        // One loop allows for everything. A recording is of one block, and does not repay the worker another.
        let is_usual = recording.is_none()
            && !self.setup.pool.is_wide
            && self.setup.tables.forward.has_few_rules();
        let images = if is_usual {
            self.setup.symmetries.count
        } else {
            MOST_IMAGES
        };
        match (self.side, images) {
            (Side::Forward, 1) => self.run::<false, 1, false>(places, &mut ()),
            (Side::Forward, 2) => self.run::<false, 2, false>(places, &mut ()),
            (Side::Forward, ..=USUAL_IMAGES) => {
                self.run::<false, USUAL_IMAGES, false>(places, &mut ())
            }
            (Side::Forward, _) => self.run::<false, MOST_IMAGES, true>(places, &mut recording),
            (Side::Backward, 1) => self.run::<true, 1, false>(places, &mut ()),
            (Side::Backward, 2) => self.run::<true, 2, false>(places, &mut ()),
            (Side::Backward, ..=USUAL_IMAGES) => {
                self.run::<true, USUAL_IMAGES, false>(places, &mut ())
            }
            (Side::Backward, _) => self.run::<true, MOST_IMAGES, true>(places, &mut recording),
        }
    }

    fn run<const BACKWARD: bool, const IMAGES: usize, const ANY_SIZE: bool>(
        &self,
        places: Range<usize>,
        observer: &mut impl Observer,
    ) -> Expanded {
        let (symmetries, tables) = (&self.setup.symmetries, &self.setup.tables[self.side]);
        let (layer, is_wide) = (self.front.newest(), self.setup.pool.is_wide);
        let jumps_left = self.setup.problem.jump_count() - self.front.depth();
        let mut opposite = self.opposite.and_then(|front| {
            let first = layer.entry(places.start)?.pegs();
            Some((front, front.layers.get(jumps_left)?.scanner(first)))
        });
        let mut expanded = Expanded::with_room_for(3 * places.len().min(layer.entry_count()));
        let (mut counts, mut slots) = (FateCounts::default(), [Survivor::default(); 256]);

        for node in layer.nodes(places) {
            if expanded.tally.expanded == self.most_nodes {
                expanded.is_cut_short = true;
                break;
            }
            let images = symmetries.images::<IMAGES>(node.pegs);
            let node = symmetries.with_mirrored_landings(node, &images);
            let meeting = opposite.as_mut().and_then(|(front, scanner)| {
                let theirs = scanner
                    .find(node.pegs)
                    .filter(|&n| front.is_on_frontier(jumps_left, n))?;
                let of = |side| if side == self.side { node } else { theirs };
                Some(Meeting(PerSide::new(of)))
            });
            observer.node(node, meeting);
            expanded.count_node(meeting);
            if jumps_left == 0 {
                continue;
            }

            let parent = Parent {
                node,
                features: tables.features::<ANY_SIZE>(node.pegs),
                has_met: meeting.is_some(),
            };
            let mut survivors = Survivors::none(&mut slots);
            self.judge_children::<BACKWARD, ANY_SIZE>(
                tables,
                &parent,
                &mut survivors,
                &mut counts,
                observer,
            );
            if let Some(patterns) = self.patterns {
                self.cut_by_patterns::<ANY_SIZE>(
                    patterns,
                    node,
                    expanded.tally.least_cut,
                    &mut survivors,
                    observer,
                );
            }
            for &child in survivors.all() {
                match ANY_SIZE {
                    true => child
                        .entry(tables, &images[..symmetries.count])
                        .store(&mut expanded.children, is_wide),
                    false => expanded.children.push(child.word(tables, &images)),
                }
            }
            expanded.note_cuts(&parent, Bound(survivors.least_cut));
        }
        expanded.tally.fates = counts.fates(expanded.children.len() as u64 >> u8::from(is_wide));
        expanded
    }

    /// Passes over, prunes or cuts each child, and lets the rest survive.
    #[inline(always)]
    fn judge_children<const BACKWARD: bool, const ANY_SIZE: bool>(
        &self,
        tables: &Tables,
        &Parent {
            node,
            ref features,
            has_met,
        }: &Parent,
        survivors: &mut Survivors,
        counts: &mut FateCounts,
        observer: &mut impl Observer,
    ) {
        let (floor, cutoff, h_mask) = (self.floor, self.cutoff.0, tables.h_mask(node.pegs));
        let launch_holes = self.setup.packing.launch_holes(node.pegs, BACKWARD);
        for place in tables.playable::<ANY_SIZE>(node.pegs) {
            let rule = &tables.rules[usize::from(place)];
            let new_move = node.landed >> rule.packed.from & 1 == 0;
            let moving = launch_holes >> rule.packed.to & 1 == 1;
            let child = features.plus(&rule.change);
            let g = node.g + u8::from(new_move);
            let h =
                tables.h::<BACKWARD>(node.pegs ^ rule.packed.holes, &child, rule, moving) & h_mask;

            // At a meeting the other side has seen every new move, but not every way to go on.
            let is_passed = has_met & new_move;
            let failures = child.sums.below(floor);
            let is_alive = !is_passed & !failures.any();
            let is_cut = is_alive & (g + h > cutoff);
            counts.generated += 1;
            counts.passed += u64::from(is_passed);
            counts.pruned += u64::from(!is_passed & failures.any());
            counts.pruned_by_type += u64::from(!is_passed & failures.any_peg_type());
            survivors.cut_if(is_cut, g + h);
            survivors.push_if(
                is_alive & !is_cut,
                Survivor {
                    rule: place,
                    g,
                    moving,
                    resting: 0,
                },
            );

            observer.child(|| Child {
                rule: place,
                g,
                h,
                moving,
                looked_up: false,
                fate: match () {
                    () if is_passed => Fate::Passed,
                    () if failures.any_peg_type() => Fate::PegType,
                    () if failures.any() => Fate::Pagoda,
                    () if is_cut => Fate::Cut,
                    () => Fate::Kept,
                },
            });
        }
    }

    /// A look-up misses the cache, so only children that pass all else get one.
    #[inline(always)]
    fn cut_by_patterns<const ANY_SIZE: bool>(
        &self,
        patterns: &PatternTable,
        parent: PackedNode,
        least_cut: Bound,
        survivors: &mut Survivors,
        observer: &mut impl Observer,
    ) {
        let number = patterns.number::<ANY_SIZE>(parent.pegs);
        // All at once, so that their misses overlap.
        for child in &mut survivors.slots[..usize::from(survivors.count)] {
            child.resting = patterns.resting(number, child.rule);
        }
        for place in 0..std::mem::take(&mut survivors.count) {
            let child = survivors.slots[usize::from(place)];
            // The rest of the move is tried only if one move less would keep the child, or lower the next cutoff.
            let f = child.g + child.resting;
            let matters = (f > self.cutoff.0) & (f <= least_cut.0) | observer.is_listening();
            let saves = child.moving & matters
                && patterns.can_end_below(child.resting, parent.pegs, number, child.rule);
            let h = child.resting - u8::from(saves);
            let is_cut = child.g + h > self.cutoff.0;
            observer.looked_up(child.rule, h, is_cut);
            survivors.cut_if(is_cut, child.g + h);
            survivors.push_if(!is_cut, child);
        }
    }
}

impl Expanded {
    fn with_room_for(children: usize) -> Expanded {
        Expanded {
            children: Vec::with_capacity(children),
            tally: Tally::default(),
            frontier: [0; _],
            highest: PagodaSums::LEAST,
            cheapest: None,
            is_cut_short: false,
        }
    }

    #[inline(always)]
    fn count_node(&mut self, meeting: Option<Meeting>) {
        self.tally.expanded += 1;
        if let Some(meeting) = meeting {
            self.tally.meetings += 1;
            self.cheapest = Some(meeting.or_cheaper(self.cheapest));
        }
    }

    /// A node that had a child cut joins the frontier.
    #[inline(always)]
    fn note_cuts(&mut self, parent: &Parent, least_cut: Bound) {
        let (joins, place) = (least_cut != Bound::INFINITE, parent.node.place % BLOCK);
        self.frontier[place / 64] |= u64::from(joins) << (place % 64);
        if joins {
            self.highest = self.highest.max(parent.features.sums);
        }
        self.tally.frontier += u64::from(joins);
        self.tally.least_cut = self.tally.least_cut.min(least_cut);
    }
}

struct Parent {
    node: PackedNode,
    features: Features,
    has_met: bool,
}

/// What can be counted without a branch. The rest follows by subtraction.
#[derive(Default)]
struct FateCounts {
    generated: u64,
    passed: u64,
    pruned: u64,
    pruned_by_type: u64,
}

impl FateCounts {
    fn fates(&self, kept: u64) -> Fates {
        let mut fates = Fates::default();
        fates[Fate::Passed] = self.passed;
        fates[Fate::PegType] = self.pruned_by_type;
        fates[Fate::Pagoda] = self.pruned - self.pruned_by_type;
        fates[Fate::Cut] = self.generated - self.passed - self.pruned - kept;
        fates[Fate::Kept] = kept;
        fates
    }
}

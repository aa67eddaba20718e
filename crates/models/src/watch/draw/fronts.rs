//! Draws the bar chart of layer sizes by peg count, with the forward side above the axis and the backward
//! side below it.

use lastpeg_puzzle::thousands;
use lastpeg_search::{Event, LayerRecord};
use lastpeg_theory::{PerSide, Side};
use maud::{Markup, html};

use crate::watch::State;
use crate::wording::percent;

/// The axis's position, the gap on each side of it and the tallest bar, in thousandths of the chart's
/// height.
const AXIS: u64 = 445;
const AXIS_GAP: u64 = 10;
const TALLEST: u64 = 425;

/// The scale always extends to at least this many nodes.
const LEAST_SCALE: u64 = 16;

/// Each side's layers in its latest iteration, and in the one before.
pub struct Fronts<'a> {
    latest: PerSide<&'a [LayerRecord]>,
    before: PerSide<&'a [LayerRecord]>,
    most_pegs: u8,
}

fn find(layers: &[LayerRecord], side: Side, pegs: u8) -> Option<&LayerRecord> {
    layers
        .iter()
        .find(|layer| layer.side == side && layer.pegs == pegs)
}

impl<'a> Fronts<'a> {
    pub fn of(state: &'a State) -> Fronts<'a> {
        let iterations = state.iterations();
        let layers = |side: Side, back| {
            let mut own = iterations
                .iter()
                .rev()
                .filter(|each| each.side != Some(side.other()));
            own.nth(back).map_or(&[][..], |iteration| &iteration.layers)
        };
        Fronts {
            latest: PerSide::new(|side| layers(side, 0)),
            before: PerSide::new(|side| layers(side, 1)),
            most_pegs: state.search_settings.problem.start().len() as u8,
        }
    }

    pub fn layer(&self, side: Side, pegs: u8) -> Option<&'a LayerRecord> {
        find(self.latest[side], side, pegs)
    }

    fn meetings(&self, pegs: u8) -> u64 {
        let layers = Side::BOTH
            .into_iter()
            .filter_map(|side| self.layer(side, pegs));
        layers.map(|layer| layer.tally.meetings).sum()
    }

    pub fn largest(&self) -> u64 {
        let all = Side::BOTH
            .into_iter()
            .flat_map(|side| self.latest[side].iter().chain(self.before[side]));
        all.map(|layer| layer.nodes).fold(LEAST_SCALE, u64::max)
    }

    /// Returns three node counts: the layer, its nodes that had a child cut, and the same layer in the
    /// side's previous iteration.
    fn counts(&self, side: Side, pegs: u8) -> [u64; 3] {
        let (layer, before) = (self.layer(side, pegs), find(self.before[side], side, pegs));
        let counts = [
            layer.map(|l| l.nodes),
            layer.map(|l| l.tally.frontier),
            before.map(|l| l.nodes),
        ];
        counts.map(Option::unwrap_or_default)
    }

    fn column(&self, pegs: u8, is_running: bool, scale: u64) -> Markup {
        let (columns, left) = (
            u64::from(self.most_pegs) * 100,
            u64::from(self.most_pegs - pegs) * 100,
        );
        let rect = |class: &str, inset: u64, top: u64, height: u64| {
            let (x, width) = (
                percent(left + inset, columns),
                percent(100 - 2 * inset, columns),
            );
            html! { rect class=(class) x=(x) y=(percent(top, 1000)) width=(width) height=(percent(height, 1000)) {} }
        };
        let bar = |side: Side, (kind, inset): (&str, u64), count: u64| {
            let height = TALLEST * logarithm(count) / scale;
            let top = match side {
                Side::Forward => AXIS - AXIS_GAP - height,
                Side::Backward => AXIS + AXIS_GAP,
            };
            rect(&format!("{side} {kind}"), inset, top, height)
        };
        let kinds = [("layer", 8), ("frontier", 30), ("before", 8)];
        html! {
            @if is_running { (rect("running", 0, 0, 1000)) }
            @for side in Side::BOTH {
                @for (kind, count) in kinds.into_iter().zip(self.counts(side, pegs)) {
                    @if count > 0 { (bar(side, kind, count)) }
                }
            }
            @if self.meetings(pegs) > 0 {
                svg x=(percent(left + 50, columns)) y=(percent(AXIS, 1000)) overflow="visible" {
                    path.met d="M0-6L6 0 0 6-6 0Z" {}
                }
            }
        }
    }

    fn shapes(&self, running: Option<u8>) -> Markup {
        let scale = logarithm(self.largest());
        html! {
            @for pegs in (1..=self.most_pegs).rev() { (self.column(pegs, running == Some(pegs), scale)) }
            (peg_counts(self.most_pegs.into()))
        }
    }

    /// Returns the chart's numbers as table rows, with the columns of [`HEADINGS`].
    pub fn rows(&self) -> Vec<Vec<String>> {
        let row = |pegs: u8| {
            let counts = Side::BOTH
                .into_iter()
                .flat_map(|side| self.counts(side, pegs));
            let numbers = [pegs.into()]
                .into_iter()
                .chain(counts)
                .chain([self.meetings(pegs)]);
            numbers.map(thousands).collect()
        };
        (1..=self.most_pegs).rev().map(row).collect()
    }
}

pub const HEADINGS: &[&str] = &[
    "Pegs",
    "Forward nodes",
    "Forward frontier",
    "Forward nodes before",
    "Backward nodes",
    "Backward frontier",
    "Backward nodes before",
    "Meetings",
];

/// Labels the columns with their peg counts. With more than 16 columns, only every fourth is labelled.
fn peg_counts(most_pegs: u64) -> Markup {
    html! {
        @for pegs in (1..=most_pegs).rev().filter(|&pegs| most_pegs <= 16 || pegs.is_multiple_of(4)) {
            text x=(percent(2 * (most_pegs - pegs) + 1, 2 * most_pegs)) y="95%" { (pegs) }
        }
    }
}

/// Returns log2 of twice the count, in hundredths. The doubling gives a bar of one node some height.
fn logarithm(count: u64) -> u64 {
    ((2.0 * count as f32).log2() * 100.0) as u64
}

/// The peg count of the layer being expanded.
fn running(state: &State) -> Option<u8> {
    let frame = state
        .frame
        .as_ref()
        .filter(|frame| frame.node.is_some() || matches!(frame.event, Event::Layer { .. }))?;
    let layer = frame.progress.iterations.last()?.layers.last()?;
    Some(
        frame
            .node
            .as_ref()
            .map_or(layer.pegs, |node| node.position.len() as u8),
    )
}

pub fn draw(state: &State) -> Markup {
    html! { svg.fronts aria-hidden="true" { (Fronts::of(state).shapes(running(state))) } }
}

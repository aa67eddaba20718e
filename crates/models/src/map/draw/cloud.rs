//! Paints a cloud of up to millions of dots.
//!
//! Each side has two density images, one for its expanded nodes and one for its pale marks. A pixel's
//! density is the sum of its coverage by every dot. A step adds the dots that it gained, or subtracts those
//! that it lost, so its cost does not grow with the cloud. The densities are then converted to colours.

use std::ops::Range;

use lastpeg_map::{MapNode, NodeTag, PassCounts, Projection, ShownPass};
use lastpeg_search::{Fate, NodeStorage, Variant};
use lastpeg_theory::{PerSide, Side};

use super::bitmap::{Bitmap, Palette, Rgb, Stamp, mix};
use crate::map::{MapScene, Viewport};

/// The radii that a column's dots can have, in CSS pixels. The fewer its dots, the larger they are.
const RADII: [f32; 6] = [0.55, 0.7, 0.9, 1.2, 1.7, 2.4];
/// The index in [`RADII`] of the smallest dots that get a halo. Smaller dots lie too close together for one
/// to show.
const LEAST_WITH_A_HALO: usize = 4;
/// The density of a pixel that one dot covers wholly.
const ONE_DOT: f32 = 15.0;
/// The density at which the colour ramp ends. Higher densities get the same colour.
const DENSEST: usize = 1023;
/// The opacities, out of 255, of the side that is not running and of the pale dots.
const RESTING: u32 = 195;
const PALE: u32 = 85;

#[derive(Default)]
pub struct CloudPainter {
    /// The viewport that the densities were computed for. They are recomputed when it changes.
    viewport: Option<Viewport>,
    sides: PerSide<SideDensity>,
    /// The stamps of a dot and its halo, for each of [`RADII`].
    stamps: Vec<[Stamp; 2]>,
    /// The palette and the running side with which the bitmap was last coloured.
    colouring: Option<(Palette, Option<Side>)>,
    /// Each side's table from density to colour and opacity.
    ramps: PerSide<Vec<(Rgb, u8)>>,
}

#[derive(Default)]
struct SideDensity {
    /// The part of the pass that the images hold, and the number of its expanded nodes whose halos are up
    /// to date.
    drawn: Option<(PassCounts, usize)>,
    /// For each column that has dots, the index of their radius in [`RADII`].
    sizes: Vec<Option<usize>>,
    expanded: Vec<u16>,
    /// The density image of the waiting nodes and of the frontier's halos.
    pale: Vec<u16>,
}

/// Adds dots to a density image, or subtracts them.
struct DensityBrush<'a> {
    projection: &'a Projection,
    viewport: &'a Viewport,
    bitmap: &'a Bitmap,
    stamps: &'a [[Stamp; 2]],
    /// For each number of pegs, the index of the dots' radius in [`RADII`].
    sizes: Vec<usize>,
    /// The least and the greatest x of the dots added or subtracted so far, in bitmap pixels.
    touched: [f32; 2],
}

impl CloudPainter {
    /// Brings the bitmap up to date, and returns the columns of pixels that have changed.
    pub fn paint(
        &mut self,
        bitmap: &mut Bitmap,
        scene: MapScene,
        viewport: &Viewport,
        palette: Palette,
    ) -> Range<usize> {
        if self.viewport.as_ref() != Some(viewport) {
            let stamps =
                |radius: f32| [1.0, 2.0].map(|size| Stamp::disc(size * radius * bitmap.scale));
            (self.viewport, self.stamps) = (Some(viewport.clone()), RADII.map(stamps).into());
            (self.sides.forward.drawn, self.sides.backward.drawn) = (None, None);
            self.colouring = None;
        }
        let mut brush = DensityBrush {
            projection: scene.projection,
            viewport,
            bitmap,
            stamps: &self.stamps,
            sizes: Vec::new(),
            touched: [f32::MAX, f32::MIN],
        };
        let passes = scene.explored.passes();
        let mut has_restarted = false;
        for side in Side::BOTH {
            let pass = passes.iter().copied().find(|pass| pass.side() == side);
            has_restarted |= self.sides[side].follow(pass, scene, &mut brush);
        }

        // No side is faded for the tuned variant, whose clouds hardly overlap, or at the end, when neither
        // is running.
        let takes_turns = scene.options.variant() == Variant::Bidirectional && !scene.is_at_end();
        let running = scene.frame.progress.side.filter(|_| takes_turns);

        let margin = 2.0 * RADII[RADII.len() - 1] * bitmap.scale + 2.0;
        let [least, most] = brush.touched;
        let [first, end] = [least - margin, most + margin].map(|x| (x as usize).min(bitmap.width));
        let mut changed = first.min(end)..end;
        if has_restarted || self.colouring != Some((palette, running)) {
            self.colouring = Some((palette, running));
            self.ramps = PerSide::new(|side| ramp(palette, side));
            changed = 0..bitmap.width;
        }
        self.colour(bitmap, changed.clone(), palette, running);
        changed
    }

    /// Converts the densities in `columns` to colours. Blue and orange blend into a dull brown, so the
    /// running side is drawn over a faded copy of the other. If neither is running, the side on top at each
    /// pixel is the one with the greater fraction of its dots there.
    fn colour(
        &self,
        bitmap: &mut Bitmap,
        columns: Range<usize>,
        palette: Palette,
        running: Option<Side>,
    ) {
        let [forward, backward] = Side::BOTH.map(|side| {
            let density = &self.sides[side];
            let dots = density.drawn.map_or(0, |drawn| drawn.0.expanded) as u64;
            (
                &density.expanded[..],
                &density.pale[..],
                &self.ramps[side][..],
                dots,
            )
        });
        let under_opacity = if running.is_some() { RESTING } else { 255 };
        let pixels = &mut bitmap.pixels[..];
        for row in 0..bitmap.height {
            let (mut index, end) = (
                row * bitmap.width + columns.start,
                row * bitmap.width + columns.end,
            );
            while index < end {
                let (blue, orange) = (forward.0[index], backward.0[index]);
                let (pale_blue, pale_orange) = (forward.1[index], backward.1[index]);
                let mut rgb = palette.paper;
                if pale_blue | pale_orange != 0 {
                    rgb = mix(
                        rgb,
                        palette.sides.backward,
                        scaled(shade(backward.2, pale_orange).1, PALE),
                    );
                    rgb = mix(
                        rgb,
                        palette.sides.forward,
                        scaled(shade(forward.2, pale_blue).1, PALE),
                    );
                }
                if blue | orange != 0 {
                    let is_forward_on_top = match running {
                        Some(side) => matches!(side, Side::Forward),
                        None => u64::from(blue) * backward.3 >= u64::from(orange) * forward.3,
                    };
                    let (blue, orange) = (shade(forward.2, blue), shade(backward.2, orange));
                    let (over, under) = if is_forward_on_top {
                        (blue, orange)
                    } else {
                        (orange, blue)
                    };
                    let showing = (under_opacity * u32::from(255 - over.1)) >> 8;
                    rgb = mix(mix(rgb, under.0, scaled(under.1, showing)), over.0, over.1);
                }
                pixels[index] = [rgb[0], rgb[1], rgb[2], 255];
                index += 1;
            }
        }
    }
}

#[inline(always)]
fn shade(ramp: &[(Rgb, u8)], density: u16) -> (Rgb, u8) {
    ramp[usize::from(density).min(DENSEST)]
}

#[inline(always)]
fn scaled(opacity: u8, out_of_255: u32) -> u8 {
    ((u32::from(opacity) * out_of_255) >> 8) as u8
}

/// Returns the colour and opacity for each density. One dot is clearly visible, and so is each doubling of
/// the density, so that a large cloud keeps its shape.
fn ramp(palette: Palette, side: Side) -> Vec<(Rgb, u8)> {
    let doublings = |density: usize| (1.0 + density as f32 / ONE_DOT).log2();
    let shade = |density: usize| {
        let (dots, depth) = (
            density as f32 / ONE_DOT,
            doublings(density) / doublings(DENSEST),
        );
        let opacity = 0.72 * dots / (dots + 0.3) + 0.28 * (1.6 * depth).min(1.0);
        let deepening = ((depth - 0.3) / 0.7).max(0.0);
        (
            mix(
                palette.sides[side],
                palette.dense[side],
                (255.0 * deepening) as u8,
            ),
            (255.0 * opacity) as u8,
        )
    };
    (0..=DENSEST).map(shade).collect()
}

/// Returns each column's dot size, as an index into [`RADII`]. A layer's node count is known before the
/// layer is expanded, so its dots do not change size as they appear.
fn dot_sizes(pass: ShownPass, scene: MapScene, viewport: &Viewport) -> Vec<Option<usize>> {
    let (projection, side) = (scene.projection, pass.side());
    let has_layers = scene.options.variant().node_storage() == NodeStorage::Layers;
    let mut counts = vec![(!has_layers).then_some(0); projection.column_count() + 1];
    let iteration = scene.frame.progress.latest_iteration(side);
    let layers = iteration.into_iter().flat_map(|each| &each.layers);
    let sampling = u64::from(pass.counts.key.sampling);
    if let Some(node) = pass.upcoming().last() {
        counts[projection.column(node.position)] = Some(pass.counts.upcoming as u64);
    }
    for layer in layers.filter(|layer| layer.side == side && layer.nodes > 0) {
        let depth = projection
            .problem
            .start()
            .len()
            .saturating_sub(layer.pegs.into());
        let column = depth.min(projection.column_count() - 1);
        counts[column] = counts[column].max(Some(layer.nodes / sampling));
        if !has_layers {
            counts[column + 1] = Some(layer.tally.fates[Fate::Kept]);
        }
    }
    let room = viewport.area.width() * viewport.area.height() / projection.column_count() as f32;
    let size = |count: u64| {
        let radius = (0.016 * room / count.max(1) as f32).sqrt();
        RADII
            .partition_point(|&each| each <= radius)
            .saturating_sub(1)
    };
    counts.into_iter().map(|count| count.map(size)).collect()
}

impl SideDensity {
    /// Updates the images to show `pass`, and returns whether they had to be rebuilt from nothing.
    fn follow(
        &mut self,
        pass: Option<ShownPass>,
        scene: MapScene,
        brush: &mut DensityBrush,
    ) -> bool {
        let sizes = pass.map_or(Vec::new(), |pass| dot_sizes(pass, scene, brush.viewport));
        let is_resized =
            (self.sizes.iter().zip(&sizes)).any(|(old, new)| old.and(*new).is_some() && old != new);
        let drawn = self.drawn.filter(|(counts, _)| {
            pass.is_some_and(|pass| {
                counts.key == pass.counts.key
                    && counts.expanded + counts.upcoming <= pass.lists.expanded.len()
                    && counts.queued <= pass.lists.queued.len()
            }) && !is_resized
        });
        let pixels = brush.bitmap.pixels.len();
        let is_blank = self.drawn.is_none() && self.sizes.is_empty() && self.pale.len() == pixels;
        if drawn.is_none() && !is_blank {
            (self.expanded, self.pale) = (vec![0; pixels], vec![0; pixels]);
            self.sizes.clear();
        }
        let Some(pass) = pass else {
            self.drawn = None;
            return !is_blank;
        };
        // A step back may empty a column. The column keeps its dot size, so that its dots are subtracted at
        // the size at which they were added.
        self.sizes.resize(sizes.len(), None);
        for (kept, new) in self.sizes.iter_mut().zip(sizes) {
            *kept = new.or(*kept);
        }
        let size =
            |pegs: u32| self.sizes[scene.projection.column(u64::MAX.unbounded_shr(64 - pegs))];
        brush.sizes = (0..=64).map(|pegs| size(pegs).unwrap_or(0)).collect();

        let (old, old_decided) = drawn.unwrap_or((PassCounts::none(pass.counts.key), 0));
        let (new, nodes) = (pass.counts, &pass.lists.expanded[..]);
        let is_new_dot = |tag: NodeTag| !tag.is_drawn_already();
        brush.shift(
            &mut self.expanded,
            nodes,
            [old.expanded, new.expanded],
            1,
            false,
            is_new_dot,
        );
        let pale = &mut self.pale;
        if scene.options.variant().node_storage() != NodeStorage::Layers {
            let is_new_entry = |tag| tag != NodeTag::Cheaper;
            brush.shift(
                pale,
                &pass.lists.queued,
                [old.queued, new.queued],
                1,
                false,
                is_new_entry,
            );
            brush.shift(pale, nodes, [old.expanded, new.expanded], -1, false, |_| {
                true
            });
        } else {
            let [old_end, new_end] = [old, new].map(|counts| counts.expanded + counts.upcoming);
            let spans = match new.expanded < old_end && old.expanded < new_end {
                true => [[new.expanded, old.expanded], [old_end, new_end]],
                false => [[old_end, old.expanded], [new.expanded, new_end]],
            };
            for span in spans {
                brush.shift(pale, nodes, span, 1, false, |_| true);
            }
            let is_on_frontier = |tag| tag == NodeTag::Frontier;
            brush.shift(
                pale,
                nodes,
                [old_decided, pass.decided],
                1,
                true,
                is_on_frontier,
            );
        }
        self.drawn = Some((new, pass.decided));
        drawn.is_none()
    }
}

impl DensityBrush<'_> {
    /// Updates an image that holds `nodes[..from]` to hold `nodes[..to]`. Each node that passes `is_drawn`
    /// is counted with the weight `sign`.
    fn shift(
        &mut self,
        image: &mut [u16],
        nodes: &[MapNode],
        [from, to]: [usize; 2],
        sign: i16,
        is_halo: bool,
        is_drawn: fn(NodeTag) -> bool,
    ) {
        let sign = if from <= to { sign } else { -sign };
        let (scale, size) = (self.bitmap.scale, [self.bitmap.width, self.bitmap.height]);
        let (sizes, [mut least, mut most]) = (&self.sizes[..], self.touched);
        let mut rest = &nodes[from.min(to)..from.max(to)];
        while let [node, later @ ..] = rest {
            rest = later;
            let radius = sizes[node.position.count_ones() as usize];
            if is_halo && radius < LEAST_WITH_A_HALO || !is_drawn(node.tag) {
                continue;
            }
            let point = self.viewport.point(self.projection.place(node.position));
            let (x, y) = (point.x * scale, point.y * scale);
            (least, most) = (
                if x < least { x } else { least },
                if x > most { x } else { most },
            );
            let stamp = &self.stamps[radius][usize::from(is_halo)];
            stamp.press([x, y], size, |index, coverage| {
                let density = &mut image[index];
                *density = density.wrapping_add_signed(sign * i16::from(coverage >> 4));
            });
        }
        self.touched = [least, most];
    }
}

//! Paints a cloud of up to millions of dots.
//!
//! Each side has two images of density, which count how much of a dot covers each pixel. A step adds
//! the dots that it gained, or subtracts those that it lost, so its cost does not grow with the cloud.
//! Only then are densities turned into colours.

use std::ops::Range;

use super::bitmap::{Bitmap, Palette, Rgb, Stamp, mix};
use crate::map::{MapNode, NodeTag, PassCounts, Projection, ShownPass};
use crate::search::{Fate, NodeStorage, Variant};
use crate::site::map::model::{MapScene, Viewport};
use crate::theory::{PerSide, Side};

/// The radii that a column's dots can have, in CSS pixels. The fewer its dots, the larger they are.
const RADII: [f32; 6] = [0.55, 0.7, 0.9, 1.2, 1.7, 2.4];
/// Smaller dots than this one of [`RADII`] lie too close together for a halo to show.
const LEAST_WITH_A_HALO: usize = 4;
/// The density of a pixel that one dot covers wholly.
const ONE_DOT: f32 = 15.0;
/// Densities beyond this one look the same.
const DENSEST: usize = 1023;
/// The opacity, out of 255, of the side that is not running and of the pale dots.
const RESTING: u32 = 195;
const PALE: u32 = 85;

#[derive(Default)]
pub struct CloudPainter {
    /// What the densities were made for. Any change starts them again.
    viewport: Option<Viewport>,
    sides: PerSide<SideDensity>,
    /// A dot and its halo, for each of [`RADII`].
    stamps: Vec<[Stamp; 2]>,
    /// What the bitmap was last coloured with.
    colouring: Option<(Palette, Option<Side>)>,
    /// The colour and the opacity of each density.
    ramps: PerSide<Vec<(Rgb, u8)>>,
}

#[derive(Default)]
struct SideDensity {
    /// How much of the pass is in the images, and how much of that has its halo.
    drawn: Option<(PassCounts, usize)>,
    /// For each column that has dots, their place in [`RADII`].
    sizes: Vec<Option<usize>>,
    expanded: Vec<u16>,
    /// The nodes that are waiting, and the halos of the frontier.
    pale: Vec<u16>,
}

/// Adds dots to an image of density, or takes them away.
struct DensityBrush<'a> {
    projection: &'a Projection,
    viewport: &'a Viewport,
    bitmap: &'a Bitmap,
    stamps: &'a [[Stamp; 2]],
    /// For each number of pegs, a place in [`RADII`].
    sizes: Vec<usize>,
    /// The least and the greatest x of the dots so far, in the bitmap's pixels.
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

        // The tuned variant's clouds hardly overlap, and at the end neither runs.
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

    /// Draws one side over a faded copy of the other, as blue mixed with orange is mud. With no side
    /// running, each pixel goes to the side that has the greater share of its dots there.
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

/// One dot shows clearly, and each doubling of the density still shows, so a large cloud keeps its shape.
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

/// The size of each column's dots. A layer's size is known before it is expanded, so its dots keep theirs.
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
    /// Makes the images those of the pass, and returns whether they had to be started again.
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
        // A step back takes dots out of columns that it no longer has, so those keep their size.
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
    /// Changes an image from having `nodes[..from]` to having `nodes[..to]`, each counted `sign` times.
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

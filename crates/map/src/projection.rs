//! Finds the map coordinates of any position, on any kind of map.

use lastpeg_kernel::{Packed, Packing, Symmetries};
use lastpeg_puzzle::{Pegs, Problem};
use lastpeg_search::Options;

use super::cloud::{CloudProjection, scatter};
use super::layout::column_of;
use super::{MapKind, MapLayout, MapPoint, PlacedNode};

pub struct Projection {
    pub layout: MapLayout,
    pub problem: Problem,
    pub packing: &'static Packing,
    /// The search merges positions that are alike under these symmetries.
    symmetries: Symmetries,
    cloud: Option<CloudProjection>,
}

impl Projection {
    /// The layout must have been made from the same problem and options.
    pub fn new(layout: MapLayout, problem: Problem, options: Options) -> Projection {
        let packing = Packing::of(problem.board_id());
        Projection {
            cloud: (layout.kind == MapKind::Cloud).then(|| CloudProjection::new(problem)),
            packing,
            layout,
            problem,
            symmetries: Symmetries::new(packing, &options.symmetries(problem)),
        }
    }

    pub fn merges_mirror_images(&self) -> bool {
        self.symmetries.count > 1
    }

    /// Returns the symmetric image of a position that the search stores. Its dot represents the position.
    pub fn stored(&self, pegs: Pegs) -> Packed {
        self.symmetries.least(self.packing.pack(pegs))
    }

    /// Returns the index of a stored position in the layout's nodes, if it is listed there.
    pub fn index_of(&self, position: Packed) -> Option<usize> {
        let nodes = &self.layout.nodes;
        nodes
            .binary_search_by_key(&position, |node| node.position)
            .ok()
    }

    pub fn node(&self, position: Packed) -> Option<&PlacedNode> {
        self.layout.nodes.get(self.index_of(position)?)
    }

    pub fn column_count(&self) -> usize {
        self.problem.jump_count() + 1
    }

    pub fn column(&self, position: Packed) -> usize {
        column_of(self.problem, position.count_ones())
    }

    /// Returns the map coordinates of a position, which must be in the form that [`Projection::stored`]
    /// returns.
    #[inline(always)]
    pub fn place(&self, position: Packed) -> MapPoint {
        match &self.cloud {
            Some(cloud) => cloud.place(position),
            None => self.place_in_layout(position),
        }
    }

    pub fn place_of(&self, pegs: Pegs) -> MapPoint {
        self.place(self.stored(pegs))
    }

    fn place_in_layout(&self, position: Packed) -> MapPoint {
        if let Some(node) = self.node(position) {
            return node.place;
        }
        let [across, down, ..] = scatter(position);
        let top = self.layout.unlisted_top.unwrap_or(self.layout.lower_top);
        MapPoint {
            x: (self.column(position) as f32 + 0.5 + 0.8 * across) / self.column_count() as f32,
            y: top + (1.0 - top) * (0.55 + 0.8 * down),
        }
    }
}

//! Gives every position of a small problem a place of its own.
//!
//! There is a column for each number of pegs, and three bands cross the columns. Within a band,
//! positions are sorted outward by f, so that a cutoff on f is a contour. A layout depends on the
//! problem alone, except that mirror images share a dot if the search merges them.

use lastpeg_kernel::{Packed, Packing, Symmetries};
use lastpeg_puzzle::Problem;
use lastpeg_search::{Options, Switch};
use lastpeg_theory::{Heuristic, Side, Terms};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::reachable::{Reachable, reachable};

/// The greatest number of reachable positions for a graph and, below, for a map of dots.
const MOST_IN_A_GRAPH: usize = 130;
const MOST_DOTS: usize = 40_000;
/// A graph's columns are straight if its upper and winning bands have no more rows than this together.
const MOST_STRAIGHT_ROWS: usize = 11;

/// The aspect ratio (width over height) of a typical map on screen. Cells are about square at this ratio.
const ASPECT: f32 = 1.9;
/// The room between columns, in cells.
const COLUMN_GAP: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapKind {
    /// Every position is a node, with edges and a number.
    Graph,
    /// Every position is a dot.
    Dots,
    /// There are too many positions to list, so only those that the search reaches are drawn.
    Cloud,
}

/// A horizontal strip of the map, which groups positions by whether the start and the goal connect to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Band {
    /// The start reaches these positions, but they cannot reach the goal.
    Upper,
    /// These positions lie on a line of play from the start to the goal.
    Winning,
    /// These positions can reach the goal, but the start does not reach them.
    Lower,
}

/// A point of the map, from (0, 0) at its top left to (1, 1) at its bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MapPoint {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedNode {
    pub position: Packed,
    pub place: MapPoint,
    pub band: Band,
    /// The position's least f under the default heuristic. It is for a backward search in the lower band,
    /// and for a forward search elsewhere.
    pub f: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapLayout {
    pub kind: MapKind,
    /// The nodes are sorted by position, for binary search. A cloud lists none.
    pub nodes: Vec<PlacedNode>,
    /// The width and the height of the room that each node has.
    pub cell: [f32; 2],
    /// How far alternate rows are moved left and right, in cells.
    pub stagger: f32,
    /// The y of the middle of the winning band.
    pub axis: f32,
    /// The y at which the lower band begins. A forward search draws nothing below it.
    pub lower_top: f32,
    /// If the lower band was too large to list, the positions left out are scattered below this y.
    pub unlisted_top: Option<f32>,
}

/// A position and its symmetric images, which share a band, an f and an h. The least image comes first, and
/// is the one that a search stores.
struct MirrorClass {
    images: Vec<Packed>,
    band: Band,
    f: u8,
    h: u8,
}

impl MapLayout {
    pub fn of(problem: Problem, options: Options) -> MapLayout {
        let Some(forward) = reachable(problem, Side::Forward, MOST_DOTS, &|_| true) else {
            return MapLayout {
                kind: MapKind::Cloud,
                nodes: Vec::new(),
                cell: [0.0; 2],
                stagger: 0.0,
                axis: 0.5,
                lower_top: 1.0,
                unlisted_top: None,
            };
        };
        let (kind, most) = match forward.len() {
            ..=MOST_IN_A_GRAPH => (MapKind::Graph, MOST_IN_A_GRAPH),
            _ => (MapKind::Dots, MOST_DOTS),
        };
        // The lower band must not dwarf the positions that the start reaches.
        let most = most.min(2 * forward.len() + 30);
        let whole = reachable(problem, Side::Backward, most, &|_| true);
        let is_whole = whole.is_some();
        let backward = whole.unwrap_or_else(|| likeliest_backward(problem, &forward, most));
        let classes = mirror_classes(problem, &forward, &backward);
        arrange(
            problem,
            kind,
            classes,
            options.has(Switch::Symmetry),
            is_whole,
        )
    }
}

/// Chooses which backward positions to list when there are more than `most`. They are the ones that
/// Backward BFIDA* keeps with the default switches, at the highest cutoff for which they fit.
fn likeliest_backward(problem: Problem, forward: &[Reachable], most: usize) -> Vec<Reachable> {
    let (packing, known) = (
        Packing::of(problem.board_id()),
        Options::default().knowledge(problem),
    );
    let wins = forward
        .iter()
        .filter(|node| problem.finish().is_met_by(packing.unpack(node.position)));
    let optimum = wins.map(|goal| goal.g).min();
    let within = |cutoff: u8| {
        reachable(problem, Side::Backward, most, &|node| {
            let pegs = packing.unpack(node.position);
            let mut pagodas = known.type_counts.iter().chain(&known.pagodas);
            pagodas.all(|pagoda| pagoda.sum(pegs) <= pagoda.sum(problem.start()))
                && node.g + node.h(packing, &known.heuristics.backward) <= cutoff
        })
    };
    let cutoffs = 0..=optimum.unwrap_or(problem.jump_count() as u8);
    cutoffs.map_while(within).last().unwrap_or_default()
}

fn winning_positions(problem: Problem, forward: &[Reachable]) -> FxHashSet<Packed> {
    let packing = Packing::of(problem.board_id());
    let mut winning = FxHashSet::default();
    // In reverse, each position comes after its children.
    for &Reachable { position, .. } in forward.iter().rev() {
        let mut wins = problem.finish().is_met_by(packing.unpack(position));
        packing.for_each_jump(position, false, |jump| {
            wins |= winning.contains(&(position ^ jump.holes));
        });
        if wins {
            winning.insert(position);
        }
    }
    winning
}

/// Groups the positions with their mirror images, and sorts the groups by f. Among equals in f the
/// least h comes first, as it does on A*'s open list.
fn mirror_classes(
    problem: Problem,
    forward: &[Reachable],
    backward: &[Reachable],
) -> Vec<MirrorClass> {
    let packing = Packing::of(problem.board_id());
    let symmetries = Symmetries::new(packing, &problem.symmetries());
    let winning = winning_positions(problem, forward);
    let (mut classes, mut seen) = (Vec::new(), FxHashSet::default());
    for (side, nodes) in [(Side::Forward, forward), (Side::Backward, backward)] {
        let heuristic = Heuristic::new(problem, side, Terms::ALL);
        for node in nodes {
            if seen.contains(&node.position) {
                continue;
            }
            let mut images = symmetries.all_images(node.position).to_vec();
            images.sort_unstable();
            images.dedup();
            seen.extend(images.iter().copied());
            let h = node.h(packing, &heuristic);
            classes.push(MirrorClass {
                images,
                band: match side {
                    Side::Backward => Band::Lower,
                    Side::Forward if winning.contains(&node.position) => Band::Winning,
                    Side::Forward => Band::Upper,
                },
                f: node.g + h,
                h,
            });
        }
    }
    classes.sort_unstable_by_key(|class| (class.f, class.h, class.images[0]));
    classes
}

/// The column of a position with this many pegs, from 0 at the start.
pub fn column_of(problem: Problem, pegs: u32) -> usize {
    let depth = problem.start().len().saturating_sub(pegs as usize);
    depth.min(problem.jump_count())
}

/// A grid of equal cells, each with room for one node. Heights are measured in rows from the top.
struct CellGrid {
    columns: usize,
    /// The number of cells in one row of one column.
    across: usize,
    /// The number of rows in each [`Band`].
    rows: [f32; 3],
    /// How far alternate rows are moved left and right, in cells.
    stagger: f32,
    /// The gap between one band and the next, in rows.
    band_gap: f32,
}

impl CellGrid {
    /// Returns a grid with one node in each row. The rows of a tall graph zigzag, so that a node may be
    /// taller than its row.
    fn for_a_graph(columns: usize, fullest: [usize; 3]) -> CellGrid {
        let is_tall = fullest[0] + fullest[1] > MOST_STRAIGHT_ROWS;
        CellGrid {
            columns,
            across: 1,
            rows: fullest.map(|count| count as f32),
            stagger: if is_tall { 0.27 } else { 0.0 },
            // The gap leaves room for the labels "start" and "goal".
            band_gap: 1.7,
        }
    }

    /// Returns the grid with the largest cells. `fullest` is the most cells that any column needs in each
    /// band. Rows are staggered so that a stretched map does not turn into stripes.
    fn for_dots(columns: usize, fullest: [usize; 3]) -> CellGrid {
        let with = |across: usize| CellGrid {
            columns,
            across,
            rows: fullest.map(|count| count.div_ceil(across) as f32),
            stagger: 0.25,
            band_gap: (across as f32 / 4.5).max(1.0),
        };
        let cell_size = |grid: &CellGrid| {
            // Half of the searches hide the lower band, so it counts for half.
            let [upper, winning, lower] = grid.rows;
            let height = upper + winning + lower / 2.0 + 2.0 * grid.band_gap;
            (ASPECT * grid.cell_width()).min(1.0 / height)
        };
        let best = (1..200).map(with);
        best.max_by(|a, b| cell_size(a).total_cmp(&cell_size(b)))
            .expect("the range is not empty")
    }

    fn cell_width(&self) -> f32 {
        1.0 / (self.columns as f32 * (self.across as f32 + COLUMN_GAP))
    }

    fn axis(&self) -> f32 {
        self.rows[0] + self.band_gap + self.rows[1].max(1.0) / 2.0
    }

    fn lower_top(&self) -> f32 {
        self.axis() + self.rows[1].max(1.0) / 2.0 + self.band_gap
    }

    /// Returns the x, and the y in rows, of cell number `rank` among the `count` cells in its column and
    /// band.
    fn centre(&self, column: usize, band: Band, rank: usize, count: usize) -> (f32, f32) {
        let (row, place) = (rank / self.across, rank % self.across);
        let in_row = (count - row * self.across).min(self.across);
        // In the winning band, rows alternate above and below the axis.
        let rows_out = if band == Band::Winning {
            row.div_ceil(2)
        } else {
            row
        };
        let stagger = match count > self.across {
            true if rows_out % 2 == 0 => -self.stagger,
            true => self.stagger,
            false => 0.0,
        };
        let offset = place as f32 - (in_row - 1) as f32 / 2.0 + stagger;
        let x = (column as f32 + 0.5) / self.columns as f32 + offset * self.cell_width();
        let y = match band {
            Band::Upper => self.rows[0] - row as f32 - 0.5,
            Band::Lower => self.lower_top() + row as f32 + 0.5,
            Band::Winning => {
                // The whole stack is centred on the axis.
                let distance = rows_out as f32 * if row % 2 == 0 { 1.0 } else { -1.0 };
                let is_even = count.div_ceil(self.across).is_multiple_of(2);
                self.axis() + distance + if is_even { 0.5 } else { 0.0 }
            }
        };
        (x, y)
    }
}

fn arrange(
    problem: Problem,
    kind: MapKind,
    classes: Vec<MirrorClass>,
    merges: bool,
    is_whole: bool,
) -> MapLayout {
    // A graph has a cell for each position. On a map of dots, the images in a class divide one cell.
    let per_cell = |class: &MirrorClass| match kind {
        MapKind::Graph => 1,
        _ => class.images.len(),
    };
    let mut stacks = FxHashMap::<(usize, u8), Vec<(&MirrorClass, &[Packed])>>::default();
    for class in &classes {
        let column = column_of(problem, class.images[0].count_ones());
        let cells = class.images.chunks(per_cell(class));
        let stack = stacks.entry((column, class.band as u8)).or_default();
        stack.extend(cells.map(|images| (class, images)));
    }
    let fullest = [0, 1, 2].map(|band| {
        let in_band = stacks.iter().filter(|(key, _)| key.1 == band);
        in_band.map(|(_, stack)| stack.len()).max().unwrap_or(0)
    });
    let grid = match kind {
        MapKind::Graph => CellGrid::for_a_graph(problem.jump_count() + 1, fullest),
        _ => CellGrid::for_dots(problem.jump_count() + 1, fullest),
    };
    let listed = grid.lower_top() + grid.rows[2];
    let height = if is_whole { listed } else { listed * 1.15 };
    let cell = [grid.cell_width(), 1.0 / height];
    let most_images = classes.iter().map(per_cell).max().unwrap_or(1);
    let share = match merges {
        true => 1.0,
        false => 1.0 / (most_images as f32).sqrt(),
    };

    let mut nodes = Vec::new();
    for (&(column, _), stack) in &stacks {
        for (rank, &(class, images)) in stack.iter().enumerate() {
            let (x, y) = grid.centre(column, class.band, rank, stack.len());
            let is_drawn = |image: &&Packed| !merges || **image == class.images[0];
            for (number, &position) in images.iter().filter(is_drawn).enumerate() {
                let [dx, dy] = offset_in_cell(number, if merges { 1 } else { images.len() });
                nodes.push(PlacedNode {
                    position,
                    place: MapPoint {
                        x: x + dx * cell[0],
                        y: (y + dy) * cell[1],
                    },
                    band: class.band,
                    f: class.f,
                });
            }
        }
    }
    nodes.sort_unstable_by_key(|node| node.position);
    MapLayout {
        kind,
        nodes,
        cell: cell.map(|side| side * share),
        stagger: grid.stagger,
        axis: grid.axis() / height,
        lower_top: grid.lower_top() / height,
        unlisted_top: (!is_whole).then_some(listed / height),
    }
}

/// Returns the offset of image `number` of `count` from the middle of their cell, as a fraction of the
/// cell.
fn offset_in_cell(number: usize, count: usize) -> [f32; 2] {
    if count == 2 {
        return [number as f32 / 2.0 - 0.25; 2];
    }
    let side = (count as f32).sqrt().ceil() as usize;
    [number % side, number / side].map(|place| (place as f32 + 0.5) / side as f32 - 0.5)
}

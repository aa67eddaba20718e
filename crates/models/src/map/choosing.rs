//! Finds the dot that a click, a tap or an arrow key selects.

use lastpeg_drawing::geometry::Point;
use lastpeg_kernel::Packed;

use super::{MapScene, Viewport};

/// A press this many pixels from a dot still chooses it.
const REACH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKey {
    Left,
    Right,
    Up,
    Down,
}

impl MapScene<'_> {
    /// Returns the visible dot with the least `cost`, ignoring dots for which `cost` returns `None`.
    fn cheapest_dot(self, cost: &dyn Fn(Packed) -> Option<f32>) -> Option<Packed> {
        let mut best: Option<(f32, Packed)> = None;
        let mut consider = |position| {
            if let Some(cost) = cost(position).filter(|&cost| best.is_none_or(|b| cost < b.0)) {
                best = Some((cost, position));
            }
        };
        self.background().for_each(|node| consider(node.position));
        for pass in self.explored.passes() {
            let waiting = pass.queued().iter().chain(pass.upcoming());
            let waiting = waiting.filter(|_| pass.is_latest);
            (pass.expanded().iter().chain(waiting)).for_each(|node| consider(node.position));
        }
        best.map(|best| best.1)
    }

    pub fn dot_at(self, viewport: &Viewport, pressed: Point) -> Option<Packed> {
        let reach = REACH.max(viewport.radius(self));
        self.cheapest_dot(&|position| {
            let point = viewport.point(self.projection.place(position));
            Some((point - pressed).length()).filter(|&distance| distance <= reach)
        })
    }

    /// Returns the dot that an arrow key moves to. Left and right go to the nearest column that has a dot.
    /// Up and down go to the next dot of the same column, in row order, that is more than `skip` away.
    /// `skip` is a fraction of the map's height.
    pub fn dot_beside(self, from: Packed, arrow: ArrowKey, skip: f32) -> Option<Packed> {
        let projection = self.projection;
        let (column, here) = (projection.column(from) as f32, projection.place(from));
        // Dots are ranked by row, and from left to right within a row.
        let rank = |x: f32, y: f32| f64::from(y) + f64::from(x) / 1e4;
        self.cheapest_dot(&|position| {
            let (across, there) = (
                projection.column(position) as f32 - column,
                projection.place(position),
            );
            let down = (rank(there.x, there.y) - rank(here.x, here.y)) as f32;
            match arrow {
                ArrowKey::Left => (across < 0.0).then_some(down.abs() - across),
                ArrowKey::Right => (across > 0.0).then_some(down.abs() + across),
                ArrowKey::Up => (across == 0.0 && -down > skip).then_some(-down),
                ArrowKey::Down => (across == 0.0 && down > skip).then_some(down),
            }
        })
    }
}

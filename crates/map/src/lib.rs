//! The map of a search: where each position is drawn, and which positions a step shows.
//!
//! The worker computes a problem's [`MapLayout`] once, and a [`Recorder`] follows its run. The page turns
//! the layout into a [`Projection`], and collects the recorded nodes in an [`ExploredNodes`]. No code here
//! deals in pixels.
//!
//! A side is a direction of search, forward or backward, and a pass is one side's part in one iteration. A
//! band is a horizontal strip of the map (see [`Band`]). A cloud is the map of a problem with too many
//! positions to list. A cloud of layers is a cloud for a search that stores its nodes in layers by peg
//! count, from which the dots are read directly.

mod cloud;
mod event_log;
mod explored;
mod layout;
mod pass;
mod projection;
mod reachable;
mod recorder;

pub use explored::{ExploredNodes, NodeStatus, ShownPass};
pub use layout::{Band, MapKind, MapLayout, MapPoint, PlacedNode};
pub use pass::{MapNode, NodeTag, PassCounts, PassKey, PassPart};
pub use projection::Projection;
pub use recorder::Recorder;

//! What the worker tells the page about the nodes of a run.
//!
//! A pass is one side's part in one iteration. It has two lists, which only ever grow: the nodes in
//! the order of their expansion, and the nodes in the order that they were queued. A step shows a
//! prefix of each, so the page keeps the lists, and the worker sends only what the page lacks.

use lastpeg_kernel::Packed;
use lastpeg_theory::Side;
use serde::{Deserialize, Serialize};

/// Identifies a pass, and the sampling of its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassKey {
    /// The iteration's number, counted from 1.
    pub iteration: u32,
    pub side: Side,
    /// The lists hold one node in this many. It is 1 unless the run is too large to draw whole.
    pub sampling: u32,
}

/// The length of a prefix of each of a pass's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassCounts {
    pub key: PassKey,
    pub expanded: usize,
    /// The number of waiting nodes that follow the expanded ones in the same list. Only a cloud of layers
    /// uses this, as it has no list of queued nodes.
    pub upcoming: usize,
    pub queued: usize,
}

/// A search node as the map needs it. It is packed into 12 bytes, as the page may hold millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, packed(4))]
pub struct MapNode {
    /// The position, as the symmetric image that the search stores.
    pub position: Packed,
    pub g: u8,
    /// The heuristic value. It is left at 0 in a cloud of layers, which does not show it.
    pub h: u8,
    pub tag: NodeTag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeTag {
    Plain,
    /// Bidirectional BFIDA* cuts one of this node's children, and so keeps the node on the frontier.
    Frontier,
    /// The pass has expanded this position before, perhaps with a different peg in mid-move.
    SamePosition,
    /// A depth-first search has expanded this same node before in this pass, but keeps no record that would
    /// detect it.
    Repeat,
    /// The node replaces a costlier copy on the open list, so the list does not grow.
    Cheaper,
}

/// Nodes to append to a pass's two lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassPart {
    pub key: PassKey,
    #[serde(with = "as_bytes")]
    pub expanded: Vec<MapNode>,
    #[serde(with = "as_bytes")]
    pub queued: Vec<MapNode>,
}

impl PassCounts {
    pub fn none(key: PassKey) -> PassCounts {
        PassCounts {
            key,
            expanded: 0,
            upcoming: 0,
            queued: 0,
        }
    }
}

impl NodeTag {
    /// Whether an earlier node of the same list has the same position, so that the dot is already drawn.
    pub fn is_drawn_already(self) -> bool {
        matches!(self, NodeTag::SamePosition | NodeTag::Repeat)
    }
}

/// Writes a list of nodes as one string of bytes. A cloud has too many to send field by field.
mod as_bytes {
    use serde::{Deserialize, Deserializer, Serializer};
    use serde_bytes::ByteBuf;

    use super::{MapNode, NodeTag};

    /// The tags in declaration order, so that `tag as u8` is an index into this array.
    const TAGS: [NodeTag; 5] = [
        NodeTag::Plain,
        NodeTag::Frontier,
        NodeTag::SamePosition,
        NodeTag::Repeat,
        NodeTag::Cheaper,
    ];

    pub fn serialize<S: Serializer>(nodes: &[MapNode], serializer: S) -> Result<S::Ok, S::Error> {
        let record = |node: &MapNode| {
            let [a, b, c, d, e, f, g, h] = node.position.to_le_bytes();
            [a, b, c, d, e, f, g, h, node.g, node.h, node.tag as u8]
        };
        serializer.serialize_bytes(nodes.iter().map(record).collect::<Vec<_>>().as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<MapNode>, D::Error> {
        let node = |&[ref position @ .., g, h, tag]: &[u8; 11]| MapNode {
            position: u64::from_le_bytes(*position),
            g,
            h,
            tag: TAGS[usize::from(tag)],
        };
        Ok(ByteBuf::deserialize(deserializer)?
            .as_chunks()
            .0
            .iter()
            .map(node)
            .collect())
    }
}

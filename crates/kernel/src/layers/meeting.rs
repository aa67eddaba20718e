//! Computes the cost of a solution through a position that both sides have reached.

use lastpeg_theory::PerSide;
use serde::{Deserialize, Serialize};

use crate::PackedNode;

/// The cost of a solution through a position that both sides have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub g: PerSide<u8>,
    /// Whether both sides are in the middle of the same move. Both g values then include it, so `cost`
    /// subtracts one.
    pub shared_move: bool,
    pub cost: u8,
}

impl Join {
    pub fn new(g: PerSide<u8>, shared_move: bool) -> Join {
        let cost = g.forward + g.backward - u8::from(shared_move);
        Join {
            g,
            shared_move,
            cost,
        }
    }
}

/// The two sides' nodes for the same position.
#[derive(Clone, Copy, Debug)]
pub struct Meeting(pub PerSide<PackedNode>);

impl Meeting {
    pub fn join(self) -> Join {
        let PerSide { forward, backward } = self.0;
        let shared_move = forward.landed & backward.landed != 0;
        Join::new(PerSide::new(|side| self.0[side].g), shared_move)
    }

    /// Returns the cheaper of this meeting and `earlier`, preferring `earlier` on a tie.
    pub fn or_cheaper(self, earlier: Option<Meeting>) -> Meeting {
        let no_dearer = earlier.filter(|earlier| earlier.join().cost <= self.join().cost);
        no_dearer.unwrap_or(self)
    }
}

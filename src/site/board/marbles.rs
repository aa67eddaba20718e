//! The pegs. A position is drawn at once, and CSS animates its difference from the one before.

use crate::drawing::geometry::centre;
use crate::puzzle::{BoardId, Hole, Jump, Pegs};

/// What the player's hand is doing to the pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grip {
    pub lifted: Option<Hole>,
    /// A peg that was tapped and cannot jump.
    pub stuck: Option<Hole>,
    /// A peg that was dragged here, and so has no need to hop.
    pub dropped: Option<Hole>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub board: BoardId,
    pub pegs: Pegs,
    pub grip: Grip,
}

impl Scene {
    /// The jump or un-jump that led here, pointing the way the peg went.
    fn travel_from(self, before: Pegs) -> Option<Jump> {
        let leads_here = |jump: &&Jump| {
            jump.toggle(before) == self.pegs
                && before.contains(jump.from)
                && !before.contains(jump.to)
        };
        self.board.board().jumps.iter().find(leads_here).copied()
    }

    pub fn draw(self, before: Option<Scene>, id: &str) -> String {
        let board = self.board.board();
        let before = before.filter(|scene| scene.board == self.board);
        let before = before.map_or(self.pegs, |scene| scene.pegs);
        let travel = self.travel_from(before);
        let marble = |hole: Hole, motion: &str, style: &str| {
            format!(
                r##"<g transform="translate({})"><g class="marble {motion}" style="{style}"><use href="#{id}-marble"/></g></g>"##,
                centre(board, hole)
            )
        };
        // Whatever is in the air is drawn last.
        let (mut resting, mut raised) = (String::new(), String::new());
        for hole in (before | self.pegs).iter() {
            let (was_here, is_here) = (before.contains(hole), self.pegs.contains(hole));
            match travel {
                _ if is_here && self.grip.lifted == Some(hole) => {
                    raised += &marble(hole, "lifted", "")
                }
                Some(jump) if hole == jump.from => {}
                Some(jump) if hole == jump.to && self.grip.dropped == Some(hole) => {
                    raised += &marble(hole, "dropped", "");
                }
                Some(jump) if hole == jump.to => {
                    let (dx, dy) = (centre(board, jump.from) - centre(board, hole)).rounded();
                    raised += &marble(hole, "hopping", &format!("--dx:{dx}px;--dy:{dy}px"));
                }
                Some(jump) if hole == jump.over && was_here => {
                    resting += &marble(hole, "captured", "")
                }
                _ if !is_here => resting += &marble(hole, "leaving", ""),
                _ if !was_here => resting += &marble(hole, "arriving", ""),
                _ if self.grip.stuck == Some(hole) => resting += &marble(hole, "stuck", ""),
                _ => resting += &marble(hole, "", ""),
            }
        }
        resting + &raised
    }
}

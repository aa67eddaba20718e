//! Tracks the identity of each marble (a drawn peg) from one position to the next.
//!
//! A marble keeps its DOM element as it moves, so CSS can animate the difference.

use lastpeg_puzzle::{BoardId, Hole, Jump, Pegs};

/// The pegs that are drawn differently because the player is handling them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grip {
    pub lifted: Option<Hole>,
    /// A peg that was tapped and cannot jump.
    pub stuck: Option<Hole>,
    /// A peg that was dragged to this hole, and so needs no jump animation.
    pub dropped: Option<Hole>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub board: BoardId,
    pub pegs: Pegs,
    pub grip: Grip,
}

impl Scene {
    /// Returns the jump that turns `before` into this position, directed the way that the peg
    /// moved. An undone jump is therefore returned reversed.
    fn travel_from(self, before: Pegs) -> Option<Jump> {
        let leads_here = |jump: &&Jump| {
            jump.toggle(before) == self.pegs
                && before.contains(jump.from)
                && !before.contains(jump.to)
        };
        self.board.board().jumps.iter().find(leads_here).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marble {
    pub id: u32,
    pub hole: Hole,
    /// The CSS class of the marble's animation.
    pub motion: &'static str,
    /// The hole where the marble's last jump began.
    pub from: Hole,
    /// Flips at each jump. That changes the CSS class, so that a second jump in a row is animated too.
    pub jump_parity: bool,
}

/// The marbles in drawing order, including any that are still being animated off the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marbles {
    pub all: Vec<Marble>,
    scene: Option<Scene>,
    made: u32,
}

impl Marbles {
    pub fn show(&mut self, scene: Scene, animated: bool) {
        let before = self
            .scene
            .replace(scene)
            .filter(|before| before.board == scene.board);
        let (animated, was) = (
            animated && before.is_some(),
            before.map_or(Pegs::NONE, |before| before.pegs),
        );
        let travel = scene.travel_from(was);
        self.all.retain(|marble| {
            was.contains(marble.hole) && !matches!(marble.motion, "leaving" | "captured")
        });
        for marble in &mut self.all {
            let hop = travel.filter(|jump| jump.from == marble.hole);
            if let Some(jump) = hop {
                (marble.from, marble.hole) = (jump.from, jump.to);
                marble.jump_parity ^= true;
            }
            let is_here = scene.pegs.contains(marble.hole);
            marble.motion = match Some(marble.hole) {
                _ if !is_here && travel.is_some() => "captured",
                _ if !is_here => "leaving",
                hole if hole == scene.grip.lifted => "lifted",
                hole if hop.is_some() && animated && hole == scene.grip.dropped => "dropped",
                _ if hop.is_some() && animated => "hopping",
                hole if hole == scene.grip.stuck => "stuck",
                _ => "",
            };
        }
        self.all
            .retain(|marble| animated || scene.pegs.contains(marble.hole));
        let standing: Pegs = self.all.iter().map(|marble| marble.hole).collect();
        for hole in (scene.pegs - standing).iter() {
            self.made += 1;
            self.all.push(Marble {
                id: self.made,
                hole,
                motion: if animated { "arriving" } else { "" },
                from: hole,
                jump_parity: false,
            });
        }
        // Lifted and moving marbles are drawn last, so that they appear above the others.
        let is_raised = |marble: &Marble| matches!(marble.motion, "lifted" | "dropped" | "hopping");
        let raised: Vec<Marble> = self
            .all
            .extract_if(.., |marble| is_raised(marble))
            .collect();
        self.all.extend(raised);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lastpeg_puzzle::{Game, Problem};

    fn scene(game: &Game) -> Scene {
        Scene {
            board: game.problem().board_id(),
            pegs: game.pegs(),
            grip: Grip::default(),
        }
    }

    #[test]
    fn a_jump_moves_one_marble_takes_one_and_leaves_the_rest_alone() {
        let (mut random, mut marbles) = (fastrand::Rng::with_seed(3), Marbles::default());
        for board in BoardId::NAMED {
            let mut game = Game::new(Problem::standard(board));
            marbles.show(scene(&game), true);
            while let Some(jump) = random.choice(game.legal_jumps()) {
                let (before, animated) = (marbles.clone(), random.bool());
                game.jump(jump);
                marbles.show(scene(&game), animated);
                let id = |marbles: &Marbles, hole| {
                    marbles
                        .all
                        .iter()
                        .find(|each| each.hole == hole)
                        .map(|each| each.id)
                };
                for hole in game.pegs().iter() {
                    let was = if hole == jump.to { jump.from } else { hole };
                    assert!(id(&marbles, hole).is_some() && id(&marbles, hole) == id(&before, was));
                }
                let moving: Vec<_> = marbles
                    .all
                    .iter()
                    .filter(|each| !each.motion.is_empty())
                    .collect();
                let moving: Vec<_> = moving.iter().map(|each| (each.hole, each.motion)).collect();
                let expected = [(jump.over, "captured"), (jump.to, "hopping")];
                assert_eq!(moving, expected[..if animated { 2 } else { 0 }]);
                assert_eq!(marbles.all.len(), game.pegs().len() + usize::from(animated));
            }
        }
    }
}

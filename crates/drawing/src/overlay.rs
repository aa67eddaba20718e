//! Describes the marks that can be drawn on a board besides its pegs.

use lastpeg_advice::JumpVerdict;
use lastpeg_puzzle::{Board, Finish, Hole, Jump, Pegs};
use lastpeg_theory::{Colouring, Side};

/// A colour, named by its role. The style sheet gives each its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Accent,
    Forward,
    Backward,
    Good,
    Bad,
    Warn,
    Muted,
    A,
    B,
    C,
    D,
}

impl Tone {
    /// Tones that tell groups apart and have no meaning of their own.
    pub const GROUPS: [Tone; 4] = [Tone::A, Tone::B, Tone::C, Tone::D];

    /// Returns a side's tone. `None` stands for both sides at once.
    pub fn of(side: impl Into<Option<Side>>) -> Tone {
        match side.into() {
            Some(Side::Forward) => Tone::Forward,
            Some(Side::Backward) => Tone::Backward,
            None => Tone::Muted,
        }
    }

    /// Returns the CSS class that sets `--tone`.
    pub fn class(self) -> &'static str {
        match self {
            Tone::Accent => "tone-accent",
            Tone::Forward => "tone-forward",
            Tone::Backward => "tone-backward",
            Tone::Good => "tone-good",
            Tone::Bad => "tone-bad",
            Tone::Warn => "tone-warn",
            Tone::Muted => "tone-muted",
            Tone::A => "tone-a",
            Tone::B => "tone-b",
            Tone::C => "tone-c",
            Tone::D => "tone-d",
        }
    }
}

/// A verdict on a jump. Each has a shape and a word, so that it does not rely on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Safe,
    Losing,
    Undecided,
    /// This and the next three variants show what a search did with the jump's child.
    Kept,
    Cut,
    Duplicate,
    Pruned,
}

impl Badge {
    pub fn word(self) -> &'static str {
        match self {
            Badge::Safe => "safe",
            Badge::Losing => "losing",
            Badge::Undecided => "undecided",
            Badge::Kept => "kept",
            Badge::Cut => "cut",
            Badge::Duplicate => "duplicate",
            Badge::Pruned => "pruned",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Badge::Safe | Badge::Kept => Tone::Good,
            Badge::Losing | Badge::Pruned => Tone::Bad,
            Badge::Cut => Tone::Warn,
            Badge::Undecided | Badge::Duplicate => Tone::Muted,
        }
    }
}

impl From<JumpVerdict> for Badge {
    fn from(jump_verdict: JumpVerdict) -> Badge {
        match jump_verdict {
            JumpVerdict::Safe => Badge::Safe,
            JumpVerdict::Losing => Badge::Losing,
            JumpVerdict::Undecided => Badge::Undecided,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrow {
    pub jump: Jump,
    pub tone: Tone,
    pub dashed: bool,
}

/// The marks to draw on a board, collected with builder methods.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Overlay {
    pub goal: Pegs,
    pub(super) tints: Vec<(Pegs, Tone)>,
    pub(super) outlines: Vec<(Pegs, Tone)>,
    pub(super) rings: Vec<(Pegs, Tone)>,
    pub(super) arrows: Vec<Arrow>,
    pub badges: Vec<(Jump, Badge)>,
    pub(super) labels: Vec<(Hole, String)>,
    pub crosses: Pegs,
    pub(super) names: bool,
    pub(super) tags: Pegs,
}

impl Overlay {
    /// Draws a double ring on each hole of the goal.
    pub fn goal(mut self, finish: Finish) -> Self {
        self.goal = finish.holes();
        self
    }

    /// Colours the board under these holes.
    pub fn tint(mut self, holes: Pegs, tone: Tone) -> Self {
        self.tints.push((holes, tone));
        self
    }

    /// Draws one outline around the convex hull of these holes.
    pub fn outline(mut self, holes: Pegs, tone: Tone) -> Self {
        if !holes.is_empty() {
            self.outlines.push((holes, tone));
        }
        self
    }

    /// Draws a ring around each of these holes.
    pub fn ring(mut self, holes: Pegs, tone: Tone) -> Self {
        self.rings.push((holes, tone));
        self
    }

    /// Marks these holes as ruled out.
    pub fn cross(mut self, holes: Pegs) -> Self {
        self.crosses = self.crosses | holes;
        self
    }

    pub fn jump(mut self, jump: Jump, tone: Tone) -> Self {
        self.arrows.push(Arrow {
            jump,
            tone,
            dashed: false,
        });
        self
    }

    /// Draws a dashed arrow from `travel.from` to `travel.to`, for a jump that is undone.
    pub fn unjump(mut self, travel: Jump, tone: Tone) -> Self {
        self.arrows.push(Arrow {
            jump: travel,
            tone,
            dashed: true,
        });
        self
    }

    pub fn without_arrows(mut self) -> Self {
        (self.arrows, self.tags) = Default::default();
        self
    }

    pub fn badge(mut self, jump: Jump, badge: Badge) -> Self {
        self.badges.push((jump, badge));
        self
    }

    /// Writes text on a hole. Up to three characters fit.
    pub fn label(mut self, hole: Hole, text: impl ToString) -> Self {
        self.labels.push((hole, text.to_string()));
        self
    }

    /// Writes each hole's name on it, unless the hole has another label.
    pub fn names(mut self) -> Self {
        self.names = true;
        self
    }

    /// Shows the names of these holes in small tags, beside any label that they have.
    pub fn tag(mut self, holes: Pegs) -> Self {
        self.tags = self.tags | holes;
        self
    }

    /// Paints the three colours, lettered A, B and C.
    pub fn colouring(mut self, board: &Board, colouring: Colouring) -> Self {
        for (colour, letter) in ['A', 'B', 'C'].into_iter().enumerate() {
            let holes = board
                .holes
                .iter()
                .filter(|&hole| colouring.colour(hole) == colour);
            self = self.tint(holes.clone().collect(), Tone::GROUPS[colour]);
            self = holes.fold(self, |overlay, hole| overlay.label(hole, letter));
        }
        self
    }

    pub fn weights(self, weights: impl IntoIterator<Item = (Hole, i32)>) -> Self {
        weights.into_iter().fold(self, |overlay, (hole, weight)| {
            overlay.label(hole, weight.to_string().replace('-', "−"))
        })
    }

    pub fn badge_on(&self, jump: Jump) -> Option<Badge> {
        let found = self.badges.iter().find(|(judged, _)| *judged == jump);
        found.map(|&(_, badge)| badge)
    }

    pub fn label_on(&self, hole: Hole) -> Option<&str> {
        let found = self.labels.iter().find(|(labelled, _)| *labelled == hole);
        found.map(|(_, text)| text.as_str())
    }
}

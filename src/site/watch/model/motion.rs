//! The ways to move through a run.

use crate::links::Landmark;
use crate::puzzle::thousands;
use crate::replay::Goto;
use crate::search::{Line, Marks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

/// How far one press of an arrow goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Line,
    Node,
    Layer,
    Iteration,
}

impl Grain {
    pub const ALL: [Grain; 4] = [Grain::Line, Grain::Node, Grain::Layer, Grain::Iteration];

    pub fn name(self) -> &'static str {
        ["line", "node", "layer", "iteration"][self as usize]
    }

    /// The next coarser or finer grain, if there is one.
    #[must_use]
    pub fn shifted(self, by: isize) -> Grain {
        let place = (self as usize).saturating_add_signed(by);
        Grain::ALL.get(place).copied().unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    By(Grain, Way),
    Find(Landmark, Way),
    To(Goto),
}

impl Motion {
    pub fn step(step: u64) -> Motion {
        Motion::To(Goto::Step(step))
    }

    pub fn goto(self, from: u64) -> Goto {
        let search = |marks, way| match way {
            Way::Back => Goto::Previous { from, marks },
            Way::On => Goto::Next { from, marks },
        };
        let (line, way) = match self {
            Motion::To(goto) => return goto,
            Motion::Find(landmark, way) => return search(landmark.marks(), way),
            Motion::By(Grain::Line, Way::Back) => return Goto::Step(from.saturating_sub(1)),
            Motion::By(Grain::Line, Way::On) => return Goto::Step(from + 1),
            Motion::By(Grain::Node, way) => (Line::Expand, way),
            Motion::By(Grain::Layer, way) => (Line::Layer, way),
            Motion::By(Grain::Iteration, way) => (Line::Iteration, way),
        };
        search(
            Marks::lines(&[line, Line::Begin, Line::GiveUp, Line::Finish]),
            way,
        )
    }
}

/// A place among [`Speed::RATES`]. One past them is flat out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// Steps a second.
    const RATES: [u64; 11] = [1, 2, 4, 10, 30, 90, 300, 3000, 30_000, 300_000, 3_000_000];
    const MOST_FRAMES: u64 = 30;
    pub const FLAT_OUT: Speed = Speed(Speed::RATES.len());

    pub fn at(place: usize) -> Speed {
        Speed(place.min(Speed::FLAT_OUT.0))
    }

    pub fn place(self) -> usize {
        self.0
    }

    fn rate(self) -> u64 {
        Speed::RATES.get(self.0).copied().unwrap_or(u64::MAX)
    }

    pub fn tick_millis(self) -> u32 {
        (1000 / self.rate().min(Speed::MOST_FRAMES)) as u32
    }

    pub fn steps_per_tick(self) -> u64 {
        self.rate().div_ceil(Speed::MOST_FRAMES)
    }

    pub fn title(self) -> String {
        match self {
            Speed::FLAT_OUT => "flat out".into(),
            _ => thousands(self.rate()) + "×",
        }
    }
}

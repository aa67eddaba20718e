//! The ways to move through a run.

use lastpeg_links::Landmark;
use lastpeg_replay::Goto;
use lastpeg_search::{Line, Mark, Marks, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

/// The distance that one press of an arrow moves through the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepSize {
    Line,
    Node,
    Layer,
    Iteration,
    /// Moves to the next step that [`key_events`] marks.
    Event,
}

impl StepSize {
    pub const ALL: [StepSize; 5] = [
        StepSize::Line,
        StepSize::Node,
        StepSize::Layer,
        StepSize::Iteration,
        StepSize::Event,
    ];

    pub fn name(self) -> &'static str {
        ["line", "node", "layer", "iteration", "event"][self as usize]
    }

    pub fn named(name: &str) -> Result<StepSize, String> {
        named("step size", name, &StepSize::ALL, StepSize::name).map_err(|error| error.to_string())
    }

    /// Returns the step size that is `by` places coarser (finer if negative), or `self` if there is none.
    #[must_use]
    pub fn shifted(self, by: isize) -> StepSize {
        let place = (self as usize).saturating_add_signed(by);
        StepSize::ALL.get(place).copied().unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    By(StepSize, Direction),
    Find(Landmark, Direction),
    To(Goto),
}

/// Returns the marks of the key events: a new iteration, a higher lower bound, and a better solution. The
/// first meeting is always one of these.
pub fn key_events() -> Marks {
    [
        Mark::Line(Line::Iteration),
        Mark::BoundRaised,
        Mark::Improved,
    ]
    .into_iter()
    .collect()
}

impl Motion {
    pub fn step(step: u64) -> Motion {
        Motion::To(Goto::Step(step))
    }

    pub fn goto(self, from: u64) -> Goto {
        let search = |marks, direction| match direction {
            Direction::Back => Goto::Previous { from, marks },
            Direction::Forward => Goto::Next { from, marks },
        };
        let (line, direction) = match self {
            Motion::To(goto) => return goto,
            Motion::Find(landmark, direction) => return search(landmark.marks(), direction),
            Motion::By(StepSize::Line, Direction::Back) => {
                return Goto::Step(from.saturating_sub(1));
            }
            Motion::By(StepSize::Line, Direction::Forward) => return Goto::Step(from + 1),
            Motion::By(StepSize::Event, Direction::Back) => {
                return search(
                    key_events().with(Mark::Line(Line::Begin), true),
                    Direction::Back,
                );
            }
            Motion::By(StepSize::Event, Direction::Forward) => {
                let (to, marks) = (u64::MAX, key_events());
                return Goto::Play { from, to, marks };
            }
            Motion::By(StepSize::Node, direction) => (Line::Expand, direction),
            Motion::By(StepSize::Layer, direction) => (Line::Layer, direction),
            Motion::By(StepSize::Iteration, direction) => (Line::Iteration, direction),
        };
        search(
            Marks::lines(&[line, Line::Begin, Line::GiveUp, Line::Finish]),
            direction,
        )
    }
}

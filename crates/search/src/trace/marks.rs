//! Marks: the properties of a step that the user can seek to, such as "improves the best solution".

use serde::{Deserialize, Serialize};

use crate::{Event, Fate, Line, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    Line(Line),
    /// A child whose jump continues the move under way.
    Continued,
    /// A meeting or a beam search that lowers `best`.
    Improved,
    /// A node that a search with a stack has already expanded in this iteration.
    Repeat,
    /// A node taken from an open list raises the lower bound. Other searches begin an iteration instead.
    BoundRaised,
}

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(u32);

/// The marks that are not lines take the bits below this one.
const FIRST_LINE_BIT: u32 = 4;
const _: () = assert!(
    FIRST_LINE_BIT + (Line::LAST as u32) < u32::BITS,
    "Marks has run out of bits, and needs a wider integer"
);

impl Marks {
    pub const NONE: Marks = Marks(0);

    pub fn lines(lines: &[Line]) -> Marks {
        lines.iter().copied().map(Mark::Line).collect()
    }

    #[must_use]
    pub fn with(self, mark: Mark, wanted: bool) -> Marks {
        let bit = match mark {
            Mark::Continued => 0,
            Mark::Improved => 1,
            Mark::Repeat => 2,
            Mark::BoundRaised => 3,
            Mark::Line(line) => FIRST_LINE_BIT + line as u32,
        };
        Marks(self.0 | u32::from(wanted) << bit)
    }

    #[must_use]
    pub fn union(self, other: Marks) -> Marks {
        Marks(self.0 | other.0)
    }

    pub fn overlaps(self, other: Marks) -> bool {
        self.0 & other.0 != 0
    }

    pub fn of(event: &Event) -> Marks {
        Marks::lines(&[event.line()])
            .with(
                Mark::Repeat,
                matches!(
                    event,
                    Event::Take {
                        met_before: true,
                        ..
                    }
                ),
            )
            .with(
                Mark::Continued,
                matches!(
                    event,
                    Event::Child {
                        continued: true,
                        ..
                    }
                ),
            )
            .with(
                Mark::Improved,
                matches!(
                    event,
                    Event::Meet { improved: true, .. } | Event::BeamSearch { found: Some(_), .. }
                ),
            )
    }

    /// Returns a superset of the marks of the steps that `tally` counts. For example, a child that is
    /// counted as kept may prove to be a duplicate when its layer is merged.
    pub(crate) fn possible_in(tally: &Tally, improved: bool) -> Marks {
        let met = Fate::ALL.into_iter().filter(|&fate| tally.fates[fate] > 0);
        met.map(|fate| Mark::Line(Line::of(fate)))
            .chain([Line::Expand, Line::Jumps].map(Mark::Line))
            .collect::<Marks>()
            .with(Mark::Line(Line::Duplicate), tally.fates[Fate::Kept] > 0)
            .with(Mark::Line(Line::Meet), tally.meetings > 0)
            .with(Mark::Continued, tally.fates.generated() > 0)
            .with(Mark::Improved, improved)
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Marks {
        let marks = marks.into_iter();
        marks.fold(Marks::NONE, |all, mark| all.with(mark, true))
    }
}

//! The types that describe a chapter, a stop and its picture.

use crate::example::Estimates;
use crate::properties::Properties;
use crate::roads::Roads;
use crate::runs::CourseRun;

pub struct Chapter {
    pub title: &'static str,
    /// What the page of contents says about the chapter.
    pub summary: &'static str,
    /// The last stop is the chapter's recap.
    pub stops: &'static [Stop],
}

pub struct Stop {
    /// The stop's name in links and in saved progress, so it must never change.
    pub topic: &'static str,
    pub title: &'static str,
    /// The text, in the form that [`crate::markup`] reads. A test checks every number in it.
    pub words: &'static str,
    pub picture: Picture,
    pub prediction: Option<Prediction>,
}

/// One step of one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub run: CourseRun,
    pub step: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Board(BoardFigure),
    Diagram(Diagram),
    /// The first puzzle's whole search tree.
    Tree {
        marks_repeats: bool,
    },
    /// The map with nothing searched, and with its bands labelled.
    StateSpace,
    Map(MapPicture),
    /// One small map for each of a run's first iterations.
    Iterations(Moment, u32),
    /// One small map for each of several finished runs, with its title.
    Runs(&'static [(&'static str, CourseRun)]),
    /// The nodes that A* expands on the triangle, with a slider from h = 0 to the perfect h.
    Slider,
    Roads(&'static Roads),
    /// A few rows of marked-up cells, of which the first holds the headings.
    Table(&'static [&'static [&'static str]]),
    /// The small graph whose h the student can change.
    Example(Estimates, Check),
    /// A chapter's main points, under a table of any searches that it has introduced.
    Recap(&'static [Properties], &'static [&'static str]),
}

/// One large board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardFigure {
    Start,
    Corners,
    Gold,
    GoldPegs,
    SecondStart,
    /// The child that a pagoda prunes at this moment, with the pagoda's weights.
    Pagoda(Moment),
}

/// A few small boards, which arrows may join.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagram {
    Children,
    Costs,
    TwoPaths,
    MoveUnderWay,
    Corners,
    Relaxation,
    Patterns,
    PatternSizes,
    UnJumps,
}

/// What the small graph reports about the student's h.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    Admissible,
    /// The route that A* returns.
    Route,
    Consistent,
    /// The order in which A* expands the nodes.
    Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapPicture {
    pub moment: Moment,
    /// Whether each node shows the number by which the search ranks it, and cut children are marked.
    pub has_numbers: bool,
    pub counts: &'static [Count],
    pub pointer: Option<Pointer>,
}

/// A readout under the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Expanded,
    Held,
    /// The gauge of the proved lower bound against the best solution found.
    Bounds,
}

/// A ring and a label on one node of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The node's pegs, such as `"d3,e3"`.
    pub pegs: &'static str,
    pub label: &'static str,
    /// The label once the stop's prediction has been answered.
    pub answered: &'static str,
}

pub struct Prediction {
    pub prompt: &'static str,
    pub choices: &'static [Choice],
    /// The index of the right choice.
    pub right: usize,
    /// The step that shows the answer, if the run has to go on for that.
    pub answer_step: Option<u64>,
    pub because: &'static str,
}

pub enum Choice {
    Words(&'static str),
    /// A node that the student can press on the map: its pegs, and the facts to give beside its letter.
    Node(&'static str, &'static str),
}

impl Choice {
    /// Returns the letter that marks the choice with this index on the map.
    pub fn letter(index: usize) -> char {
        char::from(b'A' + index as u8)
    }

    /// Returns the text of the choice's button.
    pub fn title(&self, index: usize) -> String {
        match *self {
            Choice::Words(words) => words.into(),
            Choice::Node(_, "") => Choice::letter(index).into(),
            Choice::Node(_, facts) => format!("{}: {facts}", Choice::letter(index)),
        }
    }
}

impl MapPicture {
    /// Returns a map with numbers in its nodes, and nothing else.
    pub const fn at(run: CourseRun, step: u64) -> MapPicture {
        MapPicture {
            moment: Moment { run, step },
            has_numbers: true,
            counts: &[],
            pointer: None,
        }
    }

    pub const fn without_numbers(mut self) -> MapPicture {
        self.has_numbers = false;
        self
    }

    pub const fn with(mut self, counts: &'static [Count]) -> MapPicture {
        self.counts = counts;
        self
    }

    pub const fn pointing(
        mut self,
        pegs: &'static str,
        label: &'static str,
        answered: &'static str,
    ) -> MapPicture {
        self.pointer = Some(Pointer {
            pegs,
            label,
            answered,
        });
        self
    }
}

impl Picture {
    /// Returns the step that the page must open to draw this picture, if it needs one.
    pub fn moment(self) -> Option<Moment> {
        let start = |run| Some(Moment { run, step: 0 });
        match self {
            Picture::Board(BoardFigure::Pagoda(moment)) => Some(moment),
            Picture::StateSpace => start(crate::runs::BREADTH_FIRST),
            Picture::Slider => start(crate::runs::TRIANGLE),
            _ => self.steppable(),
        }
    }

    /// Returns the picture's moment if the picture follows the run, so that its steps can be played.
    pub fn steppable(self) -> Option<Moment> {
        match self {
            Picture::Map(MapPicture { moment, .. }) | Picture::Iterations(moment, _) => {
                Some(moment)
            }
            _ => None,
        }
    }
}

impl Stop {
    /// Returns what lists of stops call this one. A recap's title is about the next chapter, so it is not used.
    pub fn name(&self) -> &'static str {
        match self.picture {
            Picture::Recap(..) => "Recap",
            _ => self.title,
        }
    }

    /// Returns the step on show once the prediction, if there is one, has been answered.
    pub fn last_step(&self) -> Option<u64> {
        let answer = self.prediction.as_ref().and_then(|ask| ask.answer_step);
        answer.or(self.picture.moment().map(|moment| moment.step))
    }
}

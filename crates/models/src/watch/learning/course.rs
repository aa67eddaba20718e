//! The types that describe a stop of the course. The stops themselves are in `stops.rs`.

use lastpeg_links::{Chapter, SearchLink, course_problem};
use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_search::{Switch, Variant};

use crate::SearchSettings;
use crate::watch::Panel;

pub struct Stop {
    pub chapter: Chapter,
    pub title: &'static str,
    pub run: CourseRun,
    pub step: u64,
    /// The panel to highlight, and an optional second. Both stay visible at later stops, except
    /// [`Panel::Children`] and [`Panel::Waiting`], which appear only while the text refers to them.
    pub highlight: Panel,
    pub second_highlight: Option<Panel>,
    /// The stop's text. `course_tests.rs` checks every number in it against the run.
    pub words: &'static str,
    pub prediction: Option<Prediction>,
}

impl Stop {
    pub fn points_at(&self, panel: Panel) -> bool {
        self.highlight == panel || self.second_highlight == Some(panel)
    }
}

/// A multiple-choice question at a stop. `right` is the index of the correct choice.
pub struct Prediction {
    pub prompt: &'static str,
    pub choices: &'static [&'static str],
    pub right: usize,
    /// The step that shows the answer.
    pub answer_step: u64,
    pub because: &'static str,
}

/// The search that a stop shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourseRun {
    /// The variant on the course's problem, with no prunes. `Pruned` is the same run with the default
    /// prunes.
    Plain(Variant),
    Pruned(Variant),
    /// A* on the triangle, with a weight of 1.5.
    Weighted,
    /// A* on the triangle, with a patchy h, which is 0 when the number of pegs is odd. The peg-type term is
    /// off, so that h is otherwise consistent from jump to jump.
    Patchy,
}

impl CourseRun {
    /// Returns the run's settings. The position class test is off, because its line of pseudocode teaches
    /// nothing about search.
    pub fn search_settings(self) -> SearchSettings {
        let mut link = SearchLink {
            variant: Variant::AStar,
            off: vec![Switch::PositionClass],
            ..SearchLink::of(Problem::standard(BoardId::Triangle))
        };
        match self {
            CourseRun::Plain(variant) | CourseRun::Pruned(variant) => {
                (link.problem, link.variant) = (course_problem(), variant)
            }
            CourseRun::Weighted => link.weight = "1.5".parse().unwrap_or(link.weight),
            CourseRun::Patchy => {
                link.on.push(Switch::Patchy);
                link.off.push(Switch::PegTypes);
            }
        }
        if let CourseRun::Plain(_) = self {
            link.off.extend([Switch::TypePrune, Switch::Pagodas]);
        }
        SearchSettings::linked(&link)
    }
}

//! What a stop of the course is. `stops.rs` has them all.

use crate::links::{Chapter, SearchLink, course_problem};
use crate::puzzle::{BoardId, Problem};
use crate::search::{Switch, Variant};
use crate::site::search_choice::SearchSettings;
use crate::site::watch::model::Panel;

pub struct Stop {
    pub chapter: Chapter,
    pub title: &'static str,
    pub run: CourseRun,
    pub step: u64,
    /// The panel to look at. It, and any `also`, stay on show from here on, unless they are cards.
    pub spot: Panel,
    pub also: Option<Panel>,
    /// `course_tests.rs` checks every number here against the run.
    pub words: &'static str,
    pub ask: Option<Prediction>,
}

impl Stop {
    pub fn points_at(&self, panel: Panel) -> bool {
        self.spot == panel || self.also == Some(panel)
    }
}

pub struct Prediction {
    pub prompt: &'static str,
    pub choices: &'static [&'static str],
    pub right: usize,
    /// The step that shows the answer.
    pub then: u64,
    pub because: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourseRun {
    /// On the course's problem, with no prunes.
    Plain(Variant),
    Pruned(Variant),
    /// A* on the triangle, with a weight of 1.5.
    Weighted,
    /// A* on the triangle, with a patchy h. Peg types are left out, so that it is otherwise consistent jump by jump.
    Patchy,
}

impl CourseRun {
    /// Position class is left out, as a line of pseudocode that teaches nothing about search.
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

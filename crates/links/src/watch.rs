//! Reads and writes links to `/watch`.

use lastpeg_search::{Line, Mark, Marks, named};

use super::old_course::{topic_of_chapter, topic_of_tour};
use super::{Key, Link, Query, Route, SearchLink, ToQuery};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WatchLink {
    /// A stop of the course, by its topic, and the step of its run if the student has stepped away from the
    /// stop's own.
    Course(String, Option<u64>),
    Run(SearchLink, Destination),
}

/// The point in the run at which the page opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Start,
    /// A step by its number. `iteration` is the fallback if the link's trace `version` is out of date,
    /// since the steps may then be numbered differently.
    Step {
        step: u64,
        iteration: Option<u32>,
        version: Option<u32>,
    },
    Iteration(u32),
    First(Landmark),
    UnreadableStep,
    UnknownLandmark,
}

impl WatchLink {
    pub fn to(search: SearchLink) -> WatchLink {
        WatchLink::Run(search, Destination::Start)
    }

    pub fn topic(topic: &str) -> WatchLink {
        WatchLink::Course(topic.into(), None)
    }

    pub fn read(query: &Query) -> Result<WatchLink, String> {
        let number = |key| query.get(key).and_then(read_step);
        if let Some(topic) = query.get(Key::Topic) {
            return Ok(WatchLink::Course(topic.into(), number(Key::Step)));
        }
        if let Some(name) = query.get(Key::Chapter) {
            return topic_of_chapter(name, number(Key::Stop)).map(WatchLink::topic);
        }
        if let Some(stop @ 1..) = number(Key::Tour) {
            return Ok(WatchLink::topic(topic_of_tour(stop)));
        }
        Ok(WatchLink::Run(
            SearchLink::read(query)?,
            Destination::read(query),
        ))
    }

    pub fn seen_as(&self, view: View) -> Query {
        self.query()
            .with_any(Key::View, (view != View::Simple).then_some(view.name()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Simple,
    Full,
    /// A layout for a projector.
    Present,
    /// The map alone, playing by itself.
    Film,
}

impl View {
    pub fn name(self) -> &'static str {
        ["simple", "full", "present", "film"][self as usize]
    }

    pub fn read(query: &Query) -> Result<View, String> {
        let name = query.get(Key::View).unwrap_or(View::Simple.name());
        named(
            "view",
            name,
            &[View::Simple, View::Full, View::Present, View::Film],
            View::name,
        )
        .map_err(|error| error.to_string())
    }
}

impl Destination {
    fn read(query: &Query) -> Destination {
        let number = |text| read_step(text).map(|number| number.min(u32::MAX.into()) as u32);
        let iteration = query.get(Key::Iteration).and_then(number);
        // An unreadable version becomes 0, which matches no trace.
        let version = query
            .get(Key::Version)
            .map(|text| number(text).unwrap_or(0));
        match (
            query.get(Key::Step).map(read_step),
            query.get(Key::At).map(Landmark::named),
        ) {
            (Some(Some(step)), _) => Destination::Step {
                step,
                iteration,
                version,
            },
            (Some(None), _) => Destination::UnreadableStep,
            (None, Some(landmark)) => {
                landmark.map_or(Destination::UnknownLandmark, Destination::First)
            }
            (None, None) => iteration.map_or(Destination::Start, Destination::Iteration),
        }
    }
}

impl ToQuery for WatchLink {
    fn query(&self) -> Query {
        let (query, destination) = match self {
            WatchLink::Course(topic, step) => {
                return Query::default()
                    .with(Key::Topic, topic)
                    .with_any(Key::Step, *step);
            }
            WatchLink::Run(search, destination) => (search.query(), *destination),
        };
        match destination {
            Destination::Step {
                step,
                iteration,
                version,
            } => query
                .with(Key::Step, step)
                .with_any(Key::Iteration, iteration)
                .with_any(Key::Version, version),
            Destination::Iteration(number) => query.with(Key::Iteration, number),
            Destination::First(landmark) => query.with(Key::At, landmark.name()),
            Destination::Start | Destination::UnreadableStep | Destination::UnknownLandmark => {
                query
            }
        }
    }
}

impl From<WatchLink> for Link {
    fn from(link: WatchLink) -> Link {
        Link::new(Route::Watch, link.query())
    }
}

/// A kind of event whose first occurrence in a run a link can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Cut,
    Prune,
    Duplicate,
    Meeting,
    Cutoff,
    Repeat,
    Reopened,
}

impl Landmark {
    pub const ALL: [Landmark; 7] = [
        Landmark::Cut,
        Landmark::Prune,
        Landmark::Duplicate,
        Landmark::Meeting,
        Landmark::Cutoff,
        Landmark::Repeat,
        Landmark::Reopened,
    ];

    /// Returns the landmark's name in links.
    pub fn name(self) -> &'static str {
        [
            "cut",
            "prune",
            "duplicate",
            "meeting",
            "cutoff",
            "repeat",
            "reopened",
        ][self as usize]
    }

    pub fn named(name: &str) -> Option<Landmark> {
        Landmark::ALL
            .into_iter()
            .find(|each| each.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn title(self) -> &'static str {
        match self {
            Landmark::Cutoff => "cutoff change",
            Landmark::Reopened => "reopened node",
            _ => self.name(),
        }
    }

    pub fn marks(self) -> Marks {
        Marks::lines(match self {
            Landmark::Cut => &[Line::Cut],
            Landmark::Prune => &[Line::TypePrune, Line::PagodaPrune],
            Landmark::Duplicate => &[Line::Duplicate],
            Landmark::Meeting => &[Line::Meet],
            Landmark::Cutoff => &[Line::IterationEnd],
            Landmark::Reopened => &[Line::Reopen],
            Landmark::Repeat => return Marks::NONE.with(Mark::Repeat, true),
        })
    }
}

/// Parses a step number as people write it: `4211`, `4,211` or `end`. A number out of range is clamped.
pub fn read_step(text: &str) -> Option<u64> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("end") {
        return Some(u64::MAX);
    }
    let unsigned = text.strip_prefix('-');
    let mut step = None;
    for digit in unsigned.unwrap_or(text).chars().filter(|&c| c != ',') {
        let tens = step.unwrap_or(0_u64).saturating_mul(10);
        step = Some(tens.saturating_add(digit.to_digit(10)?.into()));
    }
    step.map(|step| if unsigned.is_some() { 0 } else { step })
}

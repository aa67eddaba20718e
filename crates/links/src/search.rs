//! Reads and writes the search settings in links to `/watch` and `/compare`.

use lastpeg_puzzle::{BoardId, Problem, ProblemText};
use lastpeg_search::{Options, Switch, UnknownName, Variant, Weight};

use super::{Key, Query, ToQuery, problem_text};

/// The largest memory budget that a link may ask for. It is well within the 4 GiB that a worker can
/// address.
const MOST_MEBIBYTES: u64 = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchLink {
    pub problem: Problem,
    pub variant: Variant,
    /// The switches that the link turns on, overriding the variant's defaults. `off` lists those it turns
    /// off.
    pub on: Vec<Switch>,
    pub off: Vec<Switch>,
    /// The memory budget, or `None` to choose one that suits the device.
    pub mebibytes: Option<u64>,
    pub weight: Weight,
    pub nodes: Option<u64>,
}

/// Returns an endgame whose whole search fits on the screen, and in which every technique has an effect.
pub fn tiny_problem() -> Problem {
    let text = ProblemText {
        pegs: Some("d2,a3,f3,b4,d4,b5,f5,e6,e7"),
        ..ProblemText::default()
    };
    text.parse(BoardId::English).expect("the preset is legal")
}

/// Returns the endgame of `preset=course`, which is small enough to draw whole. Links name steps of its
/// runs, so it stays as it is, though the course itself uses smaller problems.
pub fn course_problem() -> Problem {
    let text = ProblemText {
        pegs: Some("a3,b3,e3,f3,b4,d4,f4,a5,c6"),
        ..ProblemText::default()
    };
    text.parse(BoardId::English).expect("the preset is legal")
}

impl SearchLink {
    pub fn of(problem: Problem) -> SearchLink {
        SearchLink {
            problem,
            variant: Variant::default(),
            on: Vec::new(),
            off: Vec::new(),
            mebibytes: None,
            weight: Weight::ONE,
            nodes: None,
        }
    }

    /// Reads the settings. An error is a sentence that tells the user the cause.
    pub fn read(query: &Query) -> Result<SearchLink, String> {
        let variant = query
            .get(Key::Variant)
            .map_or(Ok(Variant::default()), str::parse);
        let link = SearchLink {
            variant: variant.map_err(|error: UnknownName| error.to_string())?,
            ..SearchLink::read_without_variant(query)?
        };
        Options::of(link.variant)
            .weighted(link.weight)
            .map(|_| link)
    }

    pub(super) fn read_without_variant(query: &Query) -> Result<SearchLink, String> {
        let text = problem_text(|key| query.get(key));
        let problem = match query.get(Key::Preset) {
            None => text.parse(BoardId::Triangle).map_err(|e| e.to_string())?,
            Some(name) if name.trim().eq_ignore_ascii_case("tiny") => tiny_problem(),
            Some(name) if name.trim().eq_ignore_ascii_case("course") => course_problem(),
            Some(_) => {
                return Err("There is no such preset. The presets are course and tiny.".into());
            }
        };
        let read_size = |text: &str| {
            let size = text
                .parse()
                .ok()
                .filter(|size| (1..=MOST_MEBIBYTES).contains(size));
            size.ok_or(format!(
                "The memory budget is in MiB, from 1 to {MOST_MEBIBYTES}."
            ))
        };
        Ok(SearchLink {
            on: query.list(Key::On)?,
            off: query.list(Key::Off)?,
            mebibytes: query.get(Key::Memory).map(read_size).transpose()?,
            weight: query.get(Key::Weight).map_or(Ok(Weight::ONE), str::parse)?,
            nodes: query.get(Key::Nodes).map(Options::read_nodes).transpose()?,
            ..SearchLink::of(problem)
        })
    }
}

/// The query spells out the problem and never names a preset, because presets may change.
impl ToQuery for SearchLink {
    fn query(&self) -> Query {
        let variant = Some(self.variant).filter(|&variant| variant != Variant::default());
        let query = self.problem.query().with_any(Key::Variant, variant);
        query
            .with_list(Key::On, self.on.iter().copied().map(Switch::name))
            .with_list(Key::Off, self.off.iter().copied().map(Switch::name))
            .with_any(
                Key::Weight,
                Some(self.weight).filter(|&weight| weight != Weight::ONE),
            )
            .with_any(Key::Nodes, self.nodes)
            .with_any(Key::Memory, self.mebibytes)
    }
}

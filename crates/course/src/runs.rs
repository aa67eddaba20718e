//! The problems of the course, and the searches that it runs on them.
//!
//! A run has only the switches that the course has explained by then. For example, [`A_STAR`] counts the
//! corners and nothing else, and prunes nothing. The exception is [`WEIGHTED`], which also has
//! switches that come later in the course.

use lastpeg_links::{CompareLink, SearchLink};
use lastpeg_puzzle::{BoardId, Problem, ProblemText};
use lastpeg_search::Switch::{Corners, Pagodas, PegTypes, Regions, Symmetry, TypePrune};
use lastpeg_search::{Options, Switch, Variant, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    /// An endgame that is small enough to draw whole, and on which every search up to BFIDA* shows its
    /// strength and its weakness.
    First,
    /// An endgame on which the bidirectional search beats both one-sided ones.
    Second,
    Triangle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseRun {
    pub puzzle: Puzzle,
    pub variant: Variant,
    /// The switches that are on. All others are off.
    pub on: &'static [Switch],
    pub weight: &'static str,
}

const fn on_first(variant: Variant, on: &'static [Switch]) -> CourseRun {
    CourseRun {
        puzzle: Puzzle::First,
        variant,
        on,
        weight: "1",
    }
}

const fn on_second(variant: Variant) -> CourseRun {
    CourseRun {
        puzzle: Puzzle::Second,
        ..on_first(variant, &[Corners, PegTypes, TypePrune, Pagodas])
    }
}

pub const DEPTH_FIRST: CourseRun = on_first(Variant::DepthFirst, &[]);
pub const BREADTH_FIRST: CourseRun = on_first(Variant::BreadthFirst, &[]);
pub const UNIFORM_COST: CourseRun = on_first(Variant::UniformCost, &[]);
/// IDA* with h = 0 is iterative deepening with a limit on g.
pub const ITERATIVE_DEEPENING: CourseRun = on_first(Variant::IdaStar, &[]);
pub const GREEDY: CourseRun = on_first(Variant::Greedy, &[Corners]);
pub const A_STAR: CourseRun = on_first(Variant::AStar, &[Corners]);
pub const A_STAR_WITH_GOLD: CourseRun = on_first(Variant::AStar, &[Corners, PegTypes]);
pub const IDA_STAR: CourseRun = on_first(Variant::IdaStar, &[Corners]);
pub const BFIDA_STAR: CourseRun = on_first(Variant::Forward, &[Corners]);
pub const PRUNED: CourseRun = on_first(Variant::Forward, &[Corners, Pagodas]);
pub const FORWARD: CourseRun = on_second(Variant::Forward);
pub const BACKWARD: CourseRun = on_second(Variant::Backward);
pub const BOTH_ENDS: CourseRun = on_second(Variant::Bidirectional);

/// The run whose map the slider paints. Mirror images are not merged, so each position has its own dot.
pub const TRIANGLE: CourseRun = CourseRun {
    puzzle: Puzzle::Triangle,
    ..UNIFORM_COST
};

pub const WEIGHTED: CourseRun = CourseRun {
    puzzle: Puzzle::Triangle,
    variant: Variant::AStar,
    on: &[Corners, PegTypes, Regions, TypePrune, Pagodas, Symmetry],
    weight: "1.5",
};

impl Puzzle {
    pub fn problem(self) -> Problem {
        let (pegs, finish) = match self {
            Puzzle::First => ("c1,d1,e2,b3,c3,d3,g4,g5", "c3"),
            Puzzle::Second => ("c2,c3,c4,f4,a5,b5,e5,d6,c7", "d4"),
            Puzzle::Triangle => return Problem::standard(BoardId::Triangle),
        };
        let text = ProblemText {
            pegs: Some(pegs),
            finish: Some(finish),
            ..ProblemText::default()
        };
        text.parse(BoardId::English).expect("the puzzle is legal")
    }
}

impl CourseRun {
    pub fn link(self) -> SearchLink {
        let usual = Options::of(self.variant);
        let is_off = |switch: &Switch| usual.has(*switch) && !self.on.contains(switch);
        SearchLink {
            variant: self.variant,
            off: Switch::ALL.into_iter().filter(is_off).collect(),
            weight: self.weight.parse().unwrap_or(Weight::ONE),
            ..SearchLink::of(self.puzzle.problem())
        }
    }

    pub fn options(self) -> Options {
        let link = self.link();
        let turn_off = |options: Options, &switch: &Switch| options.with(switch, false);
        let options = link.off.iter().fold(Options::of(self.variant), turn_off);
        options.weighted(link.weight).unwrap_or(options)
    }
}

/// Returns the link to `/compare` that gives the course's own numbers for `problem`, if the course has
/// that problem.
pub fn comparison_of(problem: Problem) -> Option<CompareLink> {
    use Variant::{AStar, Backward, Bidirectional, Forward, Greedy, UniformCost};
    let races: [(CourseRun, &[Variant]); 2] = [
        (A_STAR, &[UniformCost, Greedy, AStar, Forward]),
        (BOTH_ENDS, &[Forward, Backward, Bidirectional]),
    ];
    let mut races = races.into_iter();
    let (run, variants) = races.find(|(run, _)| run.puzzle.problem() == problem)?;
    let mut link = CompareLink::of(run.link());
    link.choose(variants);
    Some(link)
}

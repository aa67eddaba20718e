//! A problem and the search to run on it.

use crate::puzzle::{BoardId, Lattice, Problem, ProblemText};
use crate::search::{Options, Switch, UnknownName, Variant};
use crate::site::device::{default_budget, options_of};
use crate::theory::Colouring;

/// Looks up a key of a link's query.
pub type Query<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

/// Well within the 4 GiB that a worker can address.
const MOST_MEBIBYTES: u64 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub problem: Problem,
    pub options: Options,
}

/// An endgame whose whole search fits on the screen, and in which every idea has a part.
pub fn tiny_problem() -> Problem {
    let text = ProblemText {
        pegs: Some("d2,a3,f3,b4,d4,b5,f5,e6,e7"),
        ..ProblemText::default()
    };
    text.parse(BoardId::English).expect("the preset is legal")
}

impl Subject {
    pub fn of(problem: Problem) -> Subject {
        Subject {
            problem,
            options: options_of(Variant::default()),
        }
    }

    /// The error names the cause, in a sentence.
    pub fn read(query: Query) -> Result<Subject, String> {
        let text = ProblemText::from_keys(query);
        let problem = match query("preset") {
            None => text.parse(BoardId::Triangle).map_err(|e| e.to_string())?,
            Some(name) if name.trim().eq_ignore_ascii_case("tiny") => tiny_problem(),
            Some(_) => return Err("There is no such preset. The only one is tiny.".into()),
        };
        let unknown = |error: UnknownName| error.to_string();
        let variant = query("variant").map_or(Ok(Variant::default()), str::parse);
        let mut options = options_of(variant.map_err(unknown)?);
        for (key, on) in [("on", true), ("off", false)] {
            for name in query(key).unwrap_or_default().split_terminator(',') {
                options = options.with(name.parse().map_err(unknown)?, on);
            }
        }
        if let Some(text) = query("memory") {
            let size = text.parse().ok();
            let size = size.filter(|size: &u64| (1..=MOST_MEBIBYTES).contains(size));
            let complaint = format!("The memory budget is in MiB, from 1 to {MOST_MEBIBYTES}.");
            options.memory = size.ok_or(complaint)? << 20;
        }
        Ok(Subject { problem, options })
    }

    /// The query that [`Subject::read`] reads back. It never names the preset, which may change.
    pub fn query(self) -> String {
        let (mut query, variant) = (self.problem.query(), self.options.variant());
        if variant != Variant::default() {
            query += &format!("&variant={variant}");
        }
        query + &self.settings()
    }

    /// The part of the query for the switches and the budget.
    pub fn settings(self) -> String {
        let mut query = String::new();
        for (key, on) in [("on", true), ("off", false)] {
            let names: Vec<&str> = self.switched(on).map(Switch::name).collect();
            if !names.is_empty() {
                query += &format!("&{key}={}", names.join(","));
            }
        }
        if self.options.memory != default_budget() {
            query += &format!("&memory={}", self.options.memory >> 20);
        }
        query
    }

    /// The switches turned on, or off, against the variant's habit.
    pub fn switched(self, on: bool) -> impl Iterator<Item = Switch> {
        let usual = Options::of(self.options.variant());
        let differs =
            move |&switch: &Switch| self.options.has(switch) == on && usual.has(switch) != on;
        Switch::ALL.into_iter().filter(differs)
    }

    /// Another variant, with the same budget and the same switches turned off.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Subject {
        let turn_off = |options: Options, switch| options.with(switch, false);
        let mut options = self.switched(false).fold(Options::of(variant), turn_off);
        options.memory = self.options.memory;
        Subject { options, ..self }
    }

    /// Whether the verdict needs no search, so that there is nothing else to show first.
    pub fn is_settled_at_sight(self) -> bool {
        let Subject { problem, options } = self;
        let is_refuted =
            options.has(Switch::PositionClass) && Colouring::refuting(problem).is_some();
        // Only a search from the start notices at once that nothing can jump.
        is_refuted || problem.has_no_jump() && options.variant() != Variant::Backward
    }

    /// Whether every variant is done in a moment.
    pub fn is_small(self) -> bool {
        self.problem.board_id() == BoardId::Triangle || self.problem.start().len() <= 10
    }

    /// Whether the run takes a few seconds at most, so that it may be counted unasked.
    pub fn is_light(self) -> bool {
        let board = self.problem.board_id();
        let is_strong =
            self.options.variant().only_side().is_none() && self.switched(false).next().is_none();
        let is_known = board != BoardId::Diamond && self.problem == Problem::standard(board);
        self.is_small() || board.board().lattice == Lattice::Triangular || (is_strong && is_known)
    }
}

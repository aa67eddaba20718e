//! The chapters of the course, and their names in links.

use lastpeg_search::named;

/// A chapter of the course on `/watch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    BreadthFirst,
    AStar,
    IdaStar,
    BfidaStar,
    BothEnds,
    BreakingH,
}

impl Chapter {
    pub const ALL: [Chapter; 6] = [
        Chapter::BreadthFirst,
        Chapter::AStar,
        Chapter::IdaStar,
        Chapter::BfidaStar,
        Chapter::BothEnds,
        Chapter::BreakingH,
    ];

    pub fn name(self) -> &'static str {
        [
            "breadth-first",
            "a-star",
            "ida-star",
            "bfida-star",
            "both-ends",
            "breaking-h",
        ][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "Breadth-first",
            "A*",
            "IDA*",
            "BFIDA*",
            "Both ends",
            "Breaking h",
        ][self as usize]
    }

    pub fn named(name: &str) -> Result<Chapter, String> {
        named("chapter", name, &Chapter::ALL, Chapter::name).map_err(|error| error.to_string())
    }

    /// Returns the chapter and stop that cover the topic of the link `tour=number`. Both numbers count from
    /// 1.
    pub fn teaching_tour_stop(number: u64) -> (Chapter, usize) {
        match number {
            ..=1 => (Chapter::BreadthFirst, 1),
            2 => (Chapter::BreadthFirst, 2),
            3 => (Chapter::AStar, 1),
            4 => (Chapter::AStar, 2),
            5 => (Chapter::IdaStar, 1),
            6 => (Chapter::IdaStar, 2),
            7 => (Chapter::BothEnds, 2),
            8 => (Chapter::BreadthFirst, 3),
            9 => (Chapter::BfidaStar, 3),
            10 => (Chapter::BreadthFirst, 4),
            11 => (Chapter::BothEnds, 5),
            12.. => (Chapter::BothEnds, 6),
        }
    }
}

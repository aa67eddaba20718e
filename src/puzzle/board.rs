use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Hole, Jump, Lattice, Pegs, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardId {
    English,
    European,
    Triangle,
    Triangle21,
    Diamond,
}

/// All that is written down about a board. The rest is derived.
struct Plan {
    name: &'static str,
    title: &'static str,
    lattice: Lattice,
    /// Rows from the top, `o` for a hole.
    rows: &'static str,
    /// The standard problem's vacancy and finish.
    standard: [&'static str; 2],
}

impl BoardId {
    pub const ALL: [BoardId; 5] = [
        BoardId::English,
        BoardId::European,
        BoardId::Triangle,
        BoardId::Triangle21,
        BoardId::Diamond,
    ];

    fn plan(self) -> Plan {
        match self {
            BoardId::English => Plan {
                name: "english",
                title: "English",
                lattice: Lattice::Square,
                rows: "..ooo ..ooo ooooooo ooooooo ooooooo ..ooo ..ooo",
                standard: ["d4", "d4"],
            },
            BoardId::European => Plan {
                name: "european",
                title: "European",
                lattice: Lattice::Square,
                rows: "..ooo .ooooo ooooooo ooooooo ooooooo .ooooo ..ooo",
                standard: ["d2", "d6"],
            },
            BoardId::Triangle => Plan {
                name: "triangle",
                title: "Triangle",
                lattice: Lattice::Triangular,
                rows: "o oo ooo oooo ooooo",
                standard: ["a1", "a1"],
            },
            BoardId::Triangle21 => Plan {
                name: "triangle21",
                title: "Large triangle",
                lattice: Lattice::Triangular,
                rows: "o oo ooo oooo ooooo oooooo",
                standard: ["a1", "a1"],
            },
            BoardId::Diamond => Plan {
                name: "diamond",
                title: "Diamond",
                lattice: Lattice::Square,
                rows: "....o ...ooo ..ooooo .ooooooo ooooooooo .ooooooo ..ooooo ...ooo ....o",
                standard: ["d2", "f2"],
            },
        }
    }

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        self.plan().name
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        self.plan().title
    }

    pub fn board(self) -> &'static Board {
        static BOARDS: [OnceLock<Board>; BoardId::ALL.len()] = [const { OnceLock::new() }; _];
        BOARDS[self as usize].get_or_init(|| Board::derive(self))
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Debug)]
pub struct Board {
    pub id: BoardId,
    pub lattice: Lattice,
    /// The number of rows.
    pub side: i32,
    pub holes: Pegs,
    /// Ordered by the hole left, then by the hole reached.
    pub jumps: Vec<Jump>,
    /// The identity comes first.
    pub symmetries: Vec<Symmetry>,
    /// The holes that no jump passes over.
    pub corners: Pegs,
    pub standard_vacancy: Hole,
    pub standard_finish: Hole,
}

impl Board {
    fn derive(id: BoardId) -> Board {
        let plan = id.plan();
        let rows = plan.rows.split(' ');
        let side = rows.clone().count() as i32;
        let holes: Pegs = (0..)
            .zip(rows)
            .flat_map(|(y, row)| row.match_indices('o').map(move |(x, _)| (x as i32, y)))
            .filter_map(|(x, y)| Hole::at(x, y))
            .collect();
        let jumps_from = |from: Hole| {
            let steps = plan.lattice.steps().iter();
            steps.filter_map(move |(dx, dy)| Jump::between(from, from.offset(2 * dx, 2 * dy)?))
        };
        let mut jumps: Vec<Jump> = holes.iter().flat_map(jumps_from).collect();
        jumps.retain(|jump| holes.contains_all(jump.holes()));
        let [standard_vacancy, standard_finish] = plan
            .standard
            .map(|name| Hole::named(name).expect("a plan names real holes"));
        Board {
            id,
            lattice: plan.lattice,
            side,
            holes,
            corners: holes - jumps.iter().map(|jump| jump.over).collect(),
            jumps,
            symmetries: Symmetry::all(plan.lattice, side)
                .filter(|symmetry| symmetry.pegs(holes) == holes)
                .collect(),
            standard_vacancy,
            standard_finish,
        }
    }

    /// The jump from one hole to another, if they are two apart on a line of play.
    pub fn jump(&self, from: Hole, to: Hole) -> Option<Jump> {
        Jump::between(from, to).filter(|jump| self.jumps.contains(jump))
    }

    pub fn legal_jumps(&self, pegs: Pegs) -> impl Iterator<Item = Jump> + '_ {
        let jumps = self.jumps.iter().copied();
        jumps.filter(move |jump| jump.is_legal(pegs))
    }

    pub fn neighbours(&self, hole: Hole) -> Pegs {
        let steps = self.lattice.steps().iter();
        let around: Pegs = steps.filter_map(|&(dx, dy)| hole.offset(dx, dy)).collect();
        around & self.holes
    }

    /// The position after a line of jumps, if each is legal in its turn.
    pub fn play(&self, start: Pegs, jumps: &[Jump]) -> Option<Pegs> {
        jumps.iter().try_fold(start, |pegs, jump| {
            (self.jumps.contains(jump) && jump.is_legal(pegs)).then(|| jump.toggle(pegs))
        })
    }
}

//! The ladder of puzzles, and the traditional figures.
//!
//! Generating sixty puzzles is too slow for a page load, so they are read from `ladder.tsv`. A test checks
//! that the file matches [`ladder_table`].

use lastpeg_puzzle::{BoardId, Finish, Problem, ProblemText};

use super::grade::{Grade, Puzzle};
use super::maker::Recipe;

#[derive(Clone, Debug, PartialEq)]
pub struct NamedPuzzle {
    /// The puzzle's key in links and in saved progress: a number from 1, or a figure's name.
    pub id: String,
    pub title: String,
    pub puzzle: Puzzle,
}

/// The name, pegs and par of each traditional figure. All are on the English board and finish on d4.
const FIGURES: [(&str, &str, usize); 6] = [
    ("Cross", "d2,c3,d3,e3,d4,d5", 5),
    ("Plus", "d2,d3,b4,c4,d4,e4,f4,d5,d6", 6),
    ("Fireplace", "c1,d1,e1,c2,d2,e2,c3,d3,e3,c4,e4", 8),
    (
        "Pyramid",
        "d2,c3,d3,e3,b4,c4,d4,e4,f4,a5,b5,c5,d5,e5,f5,g5",
        8,
    ),
    (
        "Arrow",
        "d1,c2,d2,e2,b3,c3,d3,e3,f3,d4,d5,c6,d6,e6,c7,d7,e7",
        9,
    ),
    (
        "Diamond",
        "d1,c2,d2,e2,b3,c3,d3,e3,f3,a4,b4,c4,e4,f4,g4,b5,c5,d5,e5,f5,c6,d6,e6,d7",
        8,
    ),
];

/// The boards and goals that the ladder cycles through.
const SETTINGS: [(BoardId, &str); 11] = [
    (BoardId::English, "d4"),
    (BoardId::Triangle, "a1"),
    (BoardId::European, "d4"),
    (BoardId::Triangle21, "any"),
    (BoardId::English, "d1"),
    (BoardId::Hexagon37, "d4"),
    (BoardId::European, "b4,f4"),
    (BoardId::Square36, "any"),
    (BoardId::Triangle21, "a1"),
    (BoardId::Diamond, "e5"),
    (BoardId::English, "d2,d6"),
];
const LADDER_LENGTH: usize = 60;
const FEWEST_JUMPS: usize = 3;
const PUZZLES_PER_LENGTH: usize = 5;

fn problem(board: &str, pegs: &str, finish: &str) -> Option<Problem> {
    let text = ProblemText {
        board: Some(board),
        pegs: Some(pegs),
        finish: Some(finish),
        ..ProblemText::default()
    };
    text.parse(BoardId::English).ok()
}

pub fn traditional_figures() -> Vec<NamedPuzzle> {
    let named = |(name, pegs, par): (&str, &str, usize)| {
        let puzzle = Puzzle {
            problem: problem("english", pegs, "d4")?,
            par,
            grade: None,
        };
        Some(NamedPuzzle {
            id: name.to_ascii_lowercase(),
            title: format!("The {name}"),
            puzzle,
        })
    };
    FIGURES.into_iter().filter_map(named).collect()
}

/// Returns the ladder's puzzles, easiest first.
pub fn ladder() -> Vec<NamedPuzzle> {
    let named = |(number, line): (usize, &str)| {
        let cells: Vec<&str> = line.split('\t').collect();
        let count = |place: usize| cells.get(place)?.parse::<usize>().ok();
        let grade = Grade {
            one_in: count(4)? as u64,
            safe_first_jumps: count(5)?,
            first_jumps: count(6)?,
            last_sweep: count(7)?,
        };
        let puzzle = Puzzle {
            problem: problem(cells[0], cells[1], cells[2])?,
            par: count(3)?,
            grade: Some(grade),
        };
        Some(NamedPuzzle {
            id: number.to_string(),
            title: format!("Puzzle {number}"),
            puzzle,
        })
    };
    include_str!("ladder.tsv")
        .lines()
        .enumerate()
        .filter_map(named)
        .collect()
}

/// Generates the ladder from scratch, and returns the text of `ladder.tsv`.
pub fn ladder_table() -> String {
    let mut made: Vec<(Puzzle, Grade)> = Vec::new();
    for place in 0..LADDER_LENGTH {
        let (board, finish) = SETTINGS[place % SETTINGS.len()];
        let jumps = FEWEST_JUMPS + place / PUZZLES_PER_LENGTH;
        let sweep = if place % 6 == 5 {
            jumps.min(2 + jumps / 2)
        } else {
            0
        };
        let recipe = |attempt: usize| Recipe {
            // The small triangle has no room for the longest puzzles, or for a sweep.
            board: if board == BoardId::Triangle && (jumps > 10 || sweep > 0) {
                BoardId::Triangle28
            } else {
                board
            },
            // Some holes cannot be the end of a long sweep, so later attempts accept any hole.
            finish: Finish::from_printed(finish)
                .filter(|_| attempt < 5)
                .unwrap_or(Finish::Any),
            jumps,
            sweep,
            seed: (place + attempt * LADDER_LENGTH) as u64,
        };
        let taken: Vec<Problem> = made.iter().map(|made| made.0.problem).collect();
        let puzzle = (0..100).find_map(|attempt| recipe(attempt).make(&taken));
        made.extend(puzzle.and_then(|puzzle| Some((puzzle, puzzle.grade?))));
    }
    made.sort_by(|one, other| one.1.difficulty().total_cmp(&other.1.difficulty()));
    let row = |(Puzzle { problem, par, .. }, grade): (Puzzle, Grade)| {
        let (board, pegs, finish) = (problem.board_id(), problem.start(), problem.finish());
        let Grade {
            one_in,
            safe_first_jumps,
            first_jumps,
            last_sweep,
        } = grade;
        format!(
            "{board}\t{pegs}\t{finish}\t{par}\t{one_in}\t{safe_first_jumps}\t{first_jumps}\t{last_sweep}\n"
        )
    };
    let heading =
        "board\tpegs\tfinish\tpar\tone_in\tsafe_first_jumps\tfirst_jumps\tlast_sweep\n".to_owned();
    made.into_iter()
        .map(row)
        .fold(heading, |table, row| table + &row)
}

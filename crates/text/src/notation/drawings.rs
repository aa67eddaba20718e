//! Finds the boards that are drawn in a solution's text.
//!
//! A drawing is recognised by its shape: each line has as many marks as its row has holes. Every
//! choice of which marks are pegs is tried, and the one that fits the game best is used.

use std::ops::Range;

use lastpeg_puzzle::{Board, Hole, Jump, Pegs};

use super::NotationError;
use super::words::{characters, kinds};

/// The most kinds of mark: a peg and an empty hole, and perhaps a variant of each that highlights
/// the last jump.
const MOST_MARKS: usize = 4;

pub struct Drawings<'a> {
    board: &'a Board,
    marks: Vec<&'a str>,
    /// The lines of each drawing, counted from 1.
    drawn: Vec<Range<usize>>,
    /// The numbers of the lines that hold column labels.
    headings: Vec<usize>,
    /// For each way to say which marks are pegs, the positions drawn, with their lines.
    interpretations: Vec<Vec<(Range<usize>, Pegs)>>,
}

#[derive(Clone, Copy)]
struct Style {
    spaced: bool,
    /// The number of labels before and after each row.
    labels: (usize, usize),
    /// Whether places with no hole have a mark too.
    padded: bool,
}

fn is_frame(c: char) -> bool {
    c.is_whitespace() || ">|│[](){},\"'".contains(c)
}

fn cells(line: &str) -> Vec<&str> {
    line.split(is_frame)
        .filter(|cell| !cell.is_empty())
        .collect()
}

impl Style {
    fn all() -> impl Iterator<Item = Style> {
        (0..16).map(|bits: usize| Style {
            spaced: bits & 1 == 0,
            padded: bits & 2 != 0,
            labels: (bits >> 2 & 1, bits >> 3),
        })
    }

    /// The mark on each hole of the drawing that these lines begin with, and how many lines it takes.
    /// A line may hold one row, or the first may hold them all.
    fn read<'a>(self, board: &Board, lines: &[Vec<&'a str>]) -> Option<(Vec<&'a str>, usize)> {
        let is_rule = |cells: &[&str]| cells.iter().all(|cell| cell.starts_with("+-"));
        let is_hole = |place: Option<Hole>| place.is_some_and(|hole| board.holes.contains(hole));
        let row = |y: i32| {
            (0..board.columns)
                .map(move |x| is_hole(Hole::at(x, y)))
                .filter(move |&is_hole| is_hole || self.padded)
        };
        let places = || (0..board.rows).flat_map(row);
        let (mut marks, mut used) = (Vec::new(), 0);
        for y in 0..board.rows {
            // One horizontal rule, such as `+-+-+`, may stand before a row.
            used += 1 + usize::from(is_rule(lines.get(used)?));
            let cells = lines.get(used - 1).filter(|cells| !is_rule(cells))?;
            let cells = cells.get(self.labels.0..cells.len() - self.labels.1)?;
            let before = marks.len();
            match self.spaced {
                true => marks.extend(cells),
                false => marks.extend(cells.iter().copied().flat_map(characters)),
            }
            if marks.len() - before != row(y).count() {
                let is_whole = y == 0 && self.labels == (0, 0) && marks.len() == places().count();
                is_whole.then_some(())?;
                break;
            }
        }
        let placed = || marks.iter().copied().zip(places());
        let padding = kinds(placed().filter(|(_, is_hole)| !is_hole));
        let mut marks =
            Vec::from_iter(placed().filter_map(|(mark, is_hole)| is_hole.then_some(mark)));
        if kinds(&marks).len() > MOST_MARKS {
            numbers_as_pegs(board, &mut marks);
        }
        let most = if used == 1 { 2 } else { MOST_MARKS };
        (padding.len() <= 1 && kinds(&marks).len() <= most).then_some((marks, used))
    }
}

/// Replaces each mark that is its own hole's number or name with `#`. A diagram of the holes'
/// numbers is then recognised as a drawing, and is not read as moves.
fn numbers_as_pegs(board: &Board, marks: &mut [&str]) {
    for (place, (mark, hole)) in marks.iter_mut().zip(board.holes.iter()).enumerate() {
        let number = usize::from_str_radix(mark, if mark.len() == 1 { 16 } else { 10 });
        if number == Ok(place) || number == Ok(place + 1) || Hole::named(mark) == Some(hole) {
            *mark = "#";
        }
    }
}

fn is_heading(board: &Board, cells: &[&str]) -> bool {
    let (labels, columns) = (cells.concat(), board.columns as usize);
    let numbers = |first: usize| String::from_iter((first..).take(columns).map(|n| n.to_string()));
    let is_next = |pair: &[u8]| pair[0].checked_add(1) == Some(pair[1]);
    let is_run = labels.as_bytes().windows(2).all(is_next);
    is_run && labels.len() == columns || labels == numbers(0) || labels == numbers(1)
}

impl<'a> Drawings<'a> {
    pub fn find(board: &'a Board, lines: &[&'a str]) -> Drawings<'a> {
        let cells: Vec<Vec<&str>> = lines.iter().copied().map(cells).collect();
        let (mut found, mut headings, mut next) = (Vec::new(), Vec::new(), 0);
        while next < cells.len() {
            let rest = &cells[next..];
            let mut styles = Style::all().filter(|_| !rest[0].is_empty());
            if let Some((marks, used)) = styles.find_map(|style| style.read(board, rest)) {
                found.push((next + 1..next + 1 + used, marks));
                next += used;
            } else {
                next += 1;
                headings.extend(is_heading(board, &rest[0]).then_some(next));
            }
        }
        headings.retain(|_| !found.is_empty());
        let drawn = found.iter().map(|(lines, _)| lines.clone()).collect();
        // A drawing with one kind of mark shows no position. It is a diagram of the holes' numbers,
        // or a rule of dashes that happens to be the right length.
        found.retain(|(_, shown)| kinds(shown).len() > 1);
        let mut marks = kinds(found.iter().flat_map(|(_, shown)| shown).copied());
        marks.truncate(MOST_MARKS);
        let positions = |are_pegs: usize| {
            let is_peg =
                |mark| (0..marks.len()).any(|n| marks[n] == mark && are_pegs >> n & 1 == 1);
            let positions = found.iter().map(|(lines, shown)| {
                let pegs = board.holes.iter().zip(shown).filter(|at| is_peg(*at.1));
                (lines.clone(), pegs.map(|(hole, _)| hole).collect::<Pegs>())
            });
            positions.filter(|(_, pegs)| !pegs.is_empty()).collect()
        };
        Drawings {
            interpretations: (1..(1 << marks.len()) - 1).map(positions).collect(),
            board,
            marks,
            drawn,
            headings,
        }
    }

    /// Every line that is part of a drawing.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        let drawn = self.drawn.iter().cloned().flatten();
        drawn.chain(self.headings.iter().copied())
    }

    /// Returns the position in the first drawing, under each choice of which marks are pegs.
    pub fn starts(&self) -> impl Iterator<Item = Pegs> {
        let ways = self.interpretations.iter();
        ways.filter_map(|positions| Some(positions.first()?.1))
    }

    /// The lines of the drawings that show a position of this game.
    pub fn agreeing(&self, start: Pegs, jumps: &[Jump]) -> Vec<usize> {
        let is_reached = |pegs: Pegs| {
            let made = jumps.get(..start.len().wrapping_sub(pegs.len()));
            made.and_then(|made| self.board.play(start, made)) == Some(pegs)
        };
        let shown = self.interpretations.iter().map(|positions| {
            let reached = positions.iter().filter(|(_, pegs)| is_reached(*pegs));
            Vec::from_iter(reached.flat_map(|(lines, _)| lines.clone()))
        });
        let mut lines = shown.max_by_key(Vec::len).unwrap_or_default();
        if !lines.is_empty() {
            lines.extend(&self.headings);
        }
        lines
    }

    /// Returns the jumps that lead from `start` through the drawings, and an error if one cannot be
    /// reached.
    pub fn follow(&self, start: Pegs) -> (Vec<Jump>, Option<NotationError>) {
        let attempts = self.interpretations.iter().map(|positions| {
            let (mut jumps, mut pegs) = (Vec::new(), start);
            for (count, (lines, drawn)) in positions.iter().enumerate() {
                let Some(made) = find_move(self.board, pegs, *drawn, None) else {
                    let (line, is_first) = (lines.start, count == 0);
                    let error = NotationError::Unreachable { line, is_first };
                    return (count, jumps, Some(error));
                };
                jumps.extend(made);
                pegs = *drawn;
            }
            (positions.len(), jumps, None)
        });
        let (_, jumps, error) = attempts.max_by_key(|each| each.0).unwrap_or_default();
        (jumps, error)
    }

    /// Whether the numbers that gave the `written` jumps only label the drawings, as "Step 3" does.
    pub fn overrule(&self, drawn: &[Jump], written: &[Jump]) -> bool {
        match (drawn.first(), written.first()) {
            (None, first) => first.is_none() && self.drawn.len() > 2,
            (drawn, written) => drawn != written,
        }
    }

    /// Returns an error for the first line that looks like a row of a drawing: it has several of
    /// the drawings' marks, and little else.
    pub fn first_misdrawn(&self, lines: &[&str]) -> Option<NotationError> {
        let is_misdrawn = |line: &&str| {
            let marks: Vec<&str> = cells(line).into_iter().flat_map(characters).collect();
            let ours = Vec::from_iter(marks.iter().filter(|mark| self.marks.contains(mark)));
            ours.len() > 2 && kinds(&ours).len() > 1 && ours.len() + 1 >= marks.len()
        };
        let (line, board) = (1 + lines.iter().position(is_misdrawn)?, self.board.id);
        Some(NotationError::Misdrawn { line, board })
    }
}

/// The jumps of one peg that turn `pegs` into `wanted`, if there are any such.
fn find_move(board: &Board, pegs: Pegs, wanted: Pegs, mover: Option<Hole>) -> Option<Vec<Jump>> {
    if pegs.len() <= wanted.len() {
        return (pegs == wanted).then(Vec::new);
    }
    let fits =
        |jump: &Jump| mover.is_none_or(|hole| hole == jump.from) && !wanted.contains(jump.over);
    board.legal_jumps(pegs).filter(fits).find_map(|jump| {
        let rest = find_move(board, jump.toggle(pegs), wanted, Some(jump.to))?;
        Some([vec![jump], rest].concat())
    })
}

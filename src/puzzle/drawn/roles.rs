//! What each mark of a drawing stands for.

use super::rows::{Row, kinds};
use super::{DrawingError, legend};
use crate::puzzle::excerpt;
use crate::puzzle::notation::lines;

const PEGS: &str = "xX*●•⬤■◉◆@#1pP⚫🔴🔵🟤";
/// A peg beside a dot, and a hole beside a cross.
const ROUNDS: &str = "oO";
const EMPTIES: &str = ".·∙_-0eEhH○◯◦□⚪";
/// Those that may stand for no hole, the likeliest first.
const BLANKS: [&str; 10] = ["-1", "#", "~", "-", "_", "⬛", "2", "9", ".", "0"];

pub fn is_peg(mark: &str) -> bool {
    PEGS.contains(mark)
}

/// The peg first, if custom says which that is.
fn by_custom([one, other]: [&str; 2]) -> Option<[&str; 2]> {
    let rank = |mark: &str| {
        [PEGS, ROUNDS, EMPTIES]
            .iter()
            .position(|marks| marks.contains(mark))
    };
    let (own, others) = (rank(one)?, rank(other)?);
    (own != others).then_some(if own < others {
        [one, other]
    } else {
        [other, one]
    })
}

/// The two kinds of mark on a board's holes, the peg first, and any doubt.
pub fn peg_and_empty<'a>(
    marks: &[&'a str],
    text: &str,
) -> Result<([&'a str; 2], Option<String>), DrawingError> {
    let mut pair: [&str; 2] = kinds(marks.iter().copied())
        .try_into()
        .map_err(|_| DrawingError::OneMark(excerpt(marks[0])))?;
    let count = |kind: &str| marks.iter().filter(|&&mark| mark == kind).count();
    if count(pair[0]) < count(pair[1]) {
        pair.reverse();
    }
    let [most, fewest] = pair;
    let doubt = format!(
        "The drawing does not show whether \"{}\" or \"{}\" is the peg. Draw x for a peg and . for an empty hole.",
        excerpt(most),
        excerpt(fewest)
    );
    let said = lines(text)
        .into_iter()
        .flat_map(|line| legend::statements(line, &pair));
    let mut readings = said.map(|(mark, is_peg)| {
        if (mark == most) == is_peg {
            pair
        } else {
            [fewest, most]
        }
    });
    if let Some(roles) = readings.next() {
        return Ok((roles, readings.any(|other| other != roles).then_some(doubt)));
    }
    Ok(match by_custom(pair) {
        // One cross among circles may be the last peg, or the first vacancy.
        Some([peg, _]) if peg == fewest && count(peg) == 1 && ROUNDS.contains(most) => {
            (pair, Some(doubt))
        }
        Some(roles) => (roles, None),
        None => (
            pair,
            (count(fewest) > 1 || EMPTIES.contains(most)).then_some(doubt),
        ),
    })
}

/// Which of three marks stands for no hole, on a board that has no name, and any doubt.
pub fn no_hole<'a>(used: &[&'a str], rows: &[Row<'a>]) -> (&'a str, Option<String>) {
    for letters in [["o", "e", "p"], ["O", "H", "P"]] {
        if letters.iter().all(|letter| used.contains(letter)) {
            return (letters[0], None);
        }
    }
    let outer = [&rows[0], &rows[rows.len() - 1]];
    let corners = outer
        .map(|row| [row.cells[0].1, row.cells[row.cells.len() - 1].1])
        .concat();
    let corners_of = |mark: &str| corners.iter().filter(|&&corner| corner == mark).count();
    let leaves_a_pair = |blank: &&str| {
        let rest: Vec<&str> = used.iter().copied().filter(|mark| mark != blank).collect();
        rest.try_into().ok().and_then(by_custom).is_some()
    };
    let likely: Vec<&str> = BLANKS.into_iter().filter(leaves_a_pair).collect();
    let candidates = if likely.is_empty() { used } else { &likely };
    let guess = candidates
        .iter()
        .copied()
        .rev()
        .max_by_key(|mark| corners_of(mark))
        .unwrap_or(used[0]);
    let doubt = format!(
        "The drawing does not show which of \"{}\" stands for no hole. Leave a space there.",
        used.iter()
            .map(|mark| excerpt(mark))
            .collect::<Vec<_>>()
            .join("\", \"")
    );
    (guess, (likely.first() != Some(&guess)).then_some(doubt))
}

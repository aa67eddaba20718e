//! Decides what each mark of a drawing stands for.

use lastpeg_puzzle::excerpt;

use super::DrawingError;
use super::key::{Key, MarkRole};
use super::rows::{Row, TextCell, count};
use crate::notation::kinds;

const PEGS: &str = "xX*●•⬤■◉◆@#1pP⚫🔴🔵🟤";
/// Marks that mean a peg when paired with one of `EMPTIES`, and an empty hole when paired with one
/// of `PEGS`.
const ROUNDS: &str = "oO";
const EMPTIES: &str = ".·∙_-0eEhH○◯◦□⚪";
/// Marks that may stand for no hole, the likeliest first.
const BLANKS: [&str; 10] = ["-1", "#", "~", "-", "_", "⬛", "2", "9", ".", "0"];

pub fn is_peg(mark: &str) -> bool {
    PEGS.contains(mark)
}

/// Orders two marks with the peg first, or returns `None` if convention does not say which is the peg.
fn by_custom(mut pair: [&str; 2]) -> Option<[&str; 2]> {
    // Beside a dot, any mark that is not known as an empty hole is the peg.
    let unknown = pair.iter().any(|mark| ".·∙".contains(mark)).then_some(0);
    let lists = [PEGS, ROUNDS, EMPTIES];
    let rank = |mark: &&str| lists.iter().position(|all| all.contains(mark)).or(unknown);
    pair.sort_by_key(rank);
    (rank(&pair[0])? != rank(&pair[1])?).then_some(pair)
}

/// Returns the mark for a peg and the mark for an empty hole, with a doubt if they had to be guessed.
pub fn peg_and_empty<'a>(
    cells: &[TextCell<'a>],
    key: &Key,
) -> Result<([&'a str; 2], Option<String>), DrawingError> {
    let marks = || cells.iter().map(|cell| cell.mark);
    let one_mark = |_| DrawingError::OneMark(excerpt(cells[0].mark));
    let mut pair: [&str; 2] = kinds(marks()).try_into().map_err(one_mark)?;
    if count(marks(), pair[0]) < count(marks(), pair[1]) {
        pair.reverse();
    }
    let [most, fewest] = pair;
    let doubt = |subject: &str| {
        let [most, fewest] = pair.map(excerpt);
        format!(
            "{subject} does not show whether \"{most}\" or \"{fewest}\" is the peg. Add a line such as \"{most} = peg\"."
        )
    };
    let said = || key.statements.iter().filter(|each| pair.contains(&each.0));
    let readings = kinds(said().filter_map(|&(mark, role)| match role? {
        MarkRole::NoHole => None,
        role if (mark == most) == (role == MarkRole::Peg) => Some(pair),
        _ => Some([fewest, most]),
    }));
    if let Some(&roles) = readings.first() {
        return Ok((roles, (readings.len() > 1).then(|| doubt("The key"))));
    }
    // A mark that occurs only once is the starting vacancy, unless the other mark usually means an
    // empty hole.
    let is_opening = count(marks(), fewest) == 1 && !EMPTIES.contains(most);
    let roles = by_custom(pair).filter(|_| !is_opening);
    let doubt = match said().any(|each| each.1.is_none()) {
        true => Some(doubt("The key")),
        false => (roles.is_none() && !is_opening).then(|| doubt("The drawing")),
    };
    Ok((roles.unwrap_or(pair), doubt))
}

/// Returns which of three marks stands for no hole on an unnamed board, with a doubt if it had to
/// be guessed.
pub fn no_hole<'a>(used: &[&'a str], rows: &[Row<'a>]) -> (&'a str, Option<String>) {
    for letters in [["o", "e", "p"], ["O", "H", "P"]] {
        if letters.iter().all(|letter| used.contains(letter)) {
            return (letters[0], None);
        }
    }
    let ends = |row: &Row<'a>| [row.cells[0].mark, row.cells[row.cells.len() - 1].mark];
    let corners = [ends(&rows[0]), ends(&rows[rows.len() - 1])].concat();
    let leaves_a_pair = |blank: &&str| {
        let rest: Vec<&str> = used.iter().copied().filter(|mark| mark != blank).collect();
        rest.try_into().ok().and_then(by_custom).is_some()
    };
    let likely: Vec<&str> = BLANKS.into_iter().filter(leaves_a_pair).collect();
    let candidates = if likely.is_empty() { used } else { &likely };
    let corners_of = |mark: &&&str| count(corners.iter().copied(), mark);
    let guess = candidates.iter().rev().max_by_key(corners_of);
    let guess = *guess.unwrap_or(&used[0]);
    let used = used.join("\", \"");
    let doubt = format!(
        "The drawing does not show which of \"{used}\" stands for no hole. Leave a space there."
    );
    (guess, (likely.first() != Some(&guess)).then_some(doubt))
}

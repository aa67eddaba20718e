//! Lines of pseudocode.

use serde::{Deserialize, Serialize};

use crate::search::{Fate, Options, Switch, Weight};

/// The kind of a step, as the `line` field of a trace names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Begin,
    Class,
    Init,
    Test,
    Patterns,
    #[serde(rename = "scout")]
    BeamSearch,
    Choose,
    Iteration,
    Layer,
    Expand,
    Meet,
    Jumps,
    #[serde(rename = "pass")]
    Skip,
    TypePrune,
    PagodaPrune,
    Cut,
    Duplicate,
    Cheaper,
    Reopen,
    Keep,
    GiveUp,
    LayerEnd,
    Compare,
    IterationEnd,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// The symbols of the steps that light this line. A step with no line of its own lights the nearest.
    pub lit_by: Vec<Line>,
    pub indent: u8,
    pub text: &'static str,
}

impl Line {
    /// A new line goes before this one, so that it tells how many there are.
    pub(super) const LAST: Line = Line::Finish;

    pub fn of(fate: Fate) -> Line {
        match fate {
            Fate::Skipped => Line::Skip,
            Fate::PegType => Line::TypePrune,
            Fate::Pagoda => Line::PagodaPrune,
            Fate::Cut => Line::Cut,
            Fate::Duplicate => Line::Duplicate,
            Fate::Kept => Line::Keep,
            Fate::Cheaper => Line::Cheaper,
            Fate::Reopened => Line::Reopen,
        }
    }

    pub fn is_switched_off(self, options: Options) -> bool {
        !options.has(match self {
            Line::Class => Switch::PositionClass,
            Line::Patterns => Switch::Patterns,
            Line::TypePrune => Switch::TypePrune,
            Line::PagodaPrune => Switch::Pagodas,
            // A consistent h never reaches it. The term for peg types is not consistent in mid-move.
            Line::Reopen if options.weight() <= Weight::ONE && !options.has(Switch::PegTypes) => {
                Switch::Patchy
            }
            _ => return false,
        })
    }
}

/// Pseudocode as an algorithm's file writes it: each line's text, indented by twos, and the symbols that light it.
pub type Pseudocode = [(&'static str, &'static [Line])];

/// Leaves out the lines that the options switch off. If that takes the `if` from a chain of
/// conditions, the next in the chain loses its `else`.
pub fn lines_in_use(pseudocode: &Pseudocode, options: Options) -> Vec<CodeLine> {
    let (mut listing, mut has_lost_its_if) = (Vec::new(), false);
    for &(indented, symbols) in pseudocode {
        let mut text = indented.trim_start_matches(' ');
        let indent = ((indented.len() - text.len()) / 2) as u8;
        let mut lit_by = symbols.to_vec();
        lit_by.retain(|line| !line.is_switched_off(options));
        if lit_by.is_empty() && !symbols.is_empty() {
            has_lost_its_if = text.starts_with("if ");
            continue;
        }
        if std::mem::take(&mut has_lost_its_if) {
            text = text.trim_start_matches("else ");
        }
        listing.push(CodeLine {
            lit_by,
            indent,
            text,
        });
    }
    listing
}

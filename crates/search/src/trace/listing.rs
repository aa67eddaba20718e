//! Pseudocode listings, and the kinds of step that highlight their lines.

use serde::{Deserialize, Serialize};

use crate::{Fate, Options, Switch, Weight};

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

/// One line of pseudocode, as the visualizer shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// The kinds of step that highlight this line. A kind with no line of its own is listed on the nearest
    /// line.
    pub lit_by: Vec<Line>,
    pub indent: u8,
    pub text: &'static str,
}

impl Line {
    /// The last variant, from which `Marks` works out how many bits it needs. Add any new variant before
    /// it.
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
            // A search reopens a node only if w h is inconsistent. That can come from a weight over 1, from
            // `Patchy`, or from the peg-type term, which is inconsistent in the middle of a move.
            Line::Reopen if options.weight() <= Weight::ONE && !options.has(Switch::PegTypes) => {
                Switch::Patchy
            }
            _ => return false,
        })
    }
}

/// Pseudocode as a variant's file writes it: each line's text, indented by two spaces a level, and the
/// kinds of step that highlight it.
pub type Pseudocode = [(&'static str, &'static [Line])];

/// Returns the listing without the lines that `options` switch off. If that removes the `if` from a chain
/// of conditions, the next condition loses its `else`.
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

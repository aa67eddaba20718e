//! Lines of pseudocode.

use serde::{Deserialize, Serialize};

use super::{Fate, Options, Switch, Weight};

/// A line of pseudocode, by symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Begin,
    Class,
    Init,
    Test,
    Patterns,
    Scout,
    Choose,
    Iteration,
    Layer,
    Expand,
    Meet,
    Jumps,
    Pass,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub line: Line,
    pub indent: u8,
    pub text: &'static str,
}

impl Line {
    pub fn of(fate: Fate) -> Line {
        match fate {
            Fate::Passed => Line::Pass,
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

/// Pseudocode as an algorithm's file writes it: each line's symbol, and its text, indented by twos.
pub type Pseudocode = [(Line, &'static str)];

pub fn lines_in_use(pseudocode: &Pseudocode, options: Options) -> Vec<CodeLine> {
    let read = |&(line, indented): &(Line, &'static str)| {
        let text = indented.trim_start_matches(' ');
        let indent = ((indented.len() - text.len()) / 2) as u8;
        (!line.is_switched_off(options)).then_some(CodeLine { line, indent, text })
    };
    pseudocode.iter().filter_map(read).collect()
}

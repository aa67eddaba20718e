//! A figure in which the solver says whether each of the reader's jumps can still win.

use lastpeg_advice::{Advice, JumpVerdict, Question};
use lastpeg_drawing::{Badge, Overlay};
use lastpeg_puzzle::{Jump, Pegs, Problem};
use leptos::prelude::*;

use super::shared::{RemarkKind, remark};
use crate::site::adviser::Adviser;
use crate::site::board::PlayFigure;
use crate::site::storage::resume;
use crate::site::ui::Button;

/// What the solver has said about the jumps from each position that it was asked about.
#[derive(Default)]
struct Judgements(Vec<(Pegs, Vec<(Jump, JumpVerdict)>)>);

impl Judgements {
    fn at(&self, pegs: Pegs) -> Option<&[(Jump, JumpVerdict)]> {
        let found = self.0.iter().find(|(known, _)| *known == pegs);
        found.map(|(_, jump_verdicts)| jump_verdicts.as_slice())
    }

    /// Returns the first position along a line, its last included, for which the solver has not yet
    /// answered.
    fn first_unknown(&self, start: Pegs, line: &[Jump]) -> Option<Pegs> {
        positions(start, line).find(|&pegs| self.at(pegs).is_none())
    }

    /// Returns the comment on the reader's line, or `None` until the solver has answered.
    fn remark(&self, problem: Problem, line: &[Jump]) -> Option<(RemarkKind, String)> {
        let Some(last) = line.last() else {
            return Some((RemarkKind::Plain, "Your jump.".into()));
        };
        if positions(problem.start(), line).last() == Some(problem.finish().holes()) {
            return Some((RemarkKind::Good, "You have won.".into()));
        }
        for (made, (pegs, jump)) in positions(problem.start(), line).zip(line).enumerate() {
            let (_, jump_verdict) = self.at(pegs)?.iter().find(|(judged, _)| judged == jump)?;
            let words = match (jump_verdict, line.len() - made) {
                (JumpVerdict::Safe, _) => continue,
                (JumpVerdict::Undecided, _) => {
                    return Some((
                        RemarkKind::Plain,
                        format!("The solver could not judge {jump} in time."),
                    ));
                }
                (JumpVerdict::Losing, 1) => format!("{jump} loses. Undo it, and try another."),
                (JumpVerdict::Losing, back) => {
                    format!("The goal went with {jump}, {back} jumps ago.")
                }
            };
            return Some((RemarkKind::Bad, words));
        }
        Some((
            RemarkKind::Good,
            format!("{last} is safe. You can still win."),
        ))
    }
}

fn positions(start: Pegs, line: &[Jump]) -> impl Iterator<Item = Pegs> {
    let after = line.iter().scan(start, |pegs, jump| {
        *pegs = jump.toggle(*pegs);
        Some(*pegs)
    });
    std::iter::once(start).chain(after)
}

pub fn figure(problem: Problem) -> AnyView {
    let (board, start, goal) = (problem.board_id(), problem.start(), problem.finish());
    let line = RwSignal::new(Vec::<Jump>::new());
    let position = RwSignal::new(start);
    let revealed = RwSignal::new(false);
    resume::keep_value(revealed, "revealed");
    let marks = RwSignal::new(Judgements::default());
    let failure = RwSignal::new(None::<String>);
    let adviser = Adviser::idle();

    // Nothing is asked, and so no worker starts, until the reader does something.
    Effect::new(move || {
        let wanted = revealed.get() | !line.read().is_empty();
        let unknown = marks.read().first_unknown(start, &line.read());
        failure.set(None);
        let Some(here) = unknown
            .filter(|_| wanted)
            .and_then(|pegs| Problem::new(board, pegs, goal).ok())
        else {
            return;
        };
        adviser.ask(Question::Coach(here), move |answer| match answer {
            Ok((Advice::Coach(jump_verdicts), true)) => {
                marks.write().0.push((here.start(), jump_verdicts))
            }
            Ok(_) => {}
            Err(error) => failure.set(Some(error.to_string())),
        });
    });

    let overlay = Signal::derive(move || {
        let marks = marks.read();
        let jump_verdicts = marks.at(position.get()).filter(|_| revealed.get());
        let badged = |overlay: Overlay, &(jump, jump_verdict)| {
            overlay.badge(jump, Badge::from(jump_verdict))
        };
        jump_verdicts
            .into_iter()
            .flatten()
            .fold(Overlay::default().names(), badged)
    });
    let said = Signal::derive(move || {
        let failed = failure.get().map(|words| (RemarkKind::Bad, words));
        let marked = || marks.read().remark(problem, &line.read());
        failed
            .or_else(marked)
            .unwrap_or((RemarkKind::Plain, "Checking…".into()))
    });
    view! {
        <PlayFigure board start goal overlay position line label=problem.to_string() />
        <div class="figure-side">
            <div class="row"><Button pressed=revealed on_press=move || revealed.set(!revealed.get())>"Mark every jump"</Button></div>
            {remark(said)}
        </div>
    }
    .into_any()
}

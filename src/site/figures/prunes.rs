//! The three tests that can show a position to be dead, on one of the reader's making.

use leptos::prelude::*;

use super::pagoda::{signed, weighted};
use super::shared::{Mood, editable, remark};
use crate::puzzle::{Pegs, Problem};
use crate::site::board::{Overlay, Tone};
use crate::theory::{Pagoda, PegType, PositionClass, goals};

/// Why a test rules a position out, in words and on the board.
#[derive(Clone, PartialEq)]
struct Objection {
    words: String,
    overlay: Overlay,
}

type Test = fn(Problem, Pegs) -> Option<Objection>;

const TESTS: [(&str, Test); 3] = [
    ("Position class", wrong_class),
    ("Peg types", missing_type),
    ("Pagodas", too_light),
];

fn wrong_class(problem: Problem, pegs: Pegs) -> Option<Objection> {
    let finishes = PositionClass::of(problem.board(), pegs).finishes(problem.board());
    (!finishes.contains_all(problem.finish().holes())).then(|| Objection {
        words: if finishes.is_empty() {
            "The colours allow a last peg on no hole at all.".into()
        } else {
            "The colours allow a last peg only on the gold holes.".into()
        },
        overlay: Overlay::default().tint(finishes, Tone::A),
    })
}

fn missing_type(problem: Problem, pegs: Pegs) -> Option<Objection> {
    let finish = problem.finish().holes().single()?;
    let kin = PegType::of(finish).among(problem.board().holes);
    (kin & pegs).is_empty().then(|| Objection {
        words: format!("Only a peg from a gold hole can ever reach {finish}, and there is none."),
        overlay: Overlay::default().tint(kin, Tone::A),
    })
}

fn too_light(problem: Problem, pegs: Pegs) -> Option<Objection> {
    let pagoda = Pagoda::refuting(problem.board(), pegs, &goals(problem))?;
    Some(Objection {
        words: format!(
            "Under this pagoda the pegs weigh {}, and the goal weighs {}.",
            signed(pagoda.sum(pegs)),
            signed(pagoda.sum(problem.finish().holes()))
        ),
        overlay: weighted(problem.board(), &pagoda),
    })
}

pub fn figure(problem: Problem) -> AnyView {
    let pegs = RwSignal::new(problem.start());
    let objections = Memo::new(move |_| TESTS.map(|(_, test)| test(problem, pegs.get())));
    let first = move || objections.get().into_iter().flatten().next();
    let overlay = Signal::derive(move || first().map(|it| it.overlay).unwrap_or_default());
    let said = Signal::derive(move || match first() {
        Some(objection) => (Mood::Bad, objection.words),
        None if pegs.get() == problem.finish().holes() => {
            (Mood::Good, "This is the goal itself.".into())
        }
        None => (
            Mood::Plain,
            "No test objects, so this position must be searched.".into(),
        ),
    });
    let results = TESTS.iter().enumerate().map(|(place, &(name, _))| {
        let fails = move || objections.read()[place].is_some();
        view! {
            <div>
                <dt>{name}</dt>
                <dd class:fails=fails>{move || if fails() { "rules it out" } else { "passes" }}</dd>
            </div>
        }
    });
    view! {
        {editable(problem, pegs, overlay)}
        <div class="figure-side">
            <dl class="figure-tests">{results.collect_view()}</dl>
            {remark(said)}
        </div>
    }
    .into_any()
}

//! What to run, and the ways to learn from it.

use leptos::prelude::*;

use super::share::share;
use crate::search::Variant;
use crate::site::lab::html::{option, row, table};
use crate::site::lab::parts::{Face, button, dialog, group, markup, select};
use crate::site::lab::{Subject, budget_select, problem_dialog, problem_select, switch_boxes};
use crate::site::navigation::use_requery;
use crate::site::watch::model::{Lesson, State};
use crate::site::watch::{Session, keys};
use crate::site::{absolute_url, href};

pub fn toolbar(session: Session) -> AnyView {
    let subject = Signal::derive(move || session.read(|state| state.subject));
    let requery = use_requery();
    let open = Callback::new(move |query: String| drop(requery.write(&query, false)));
    let choose = Callback::new(move |subject: Subject| open.run(subject.query()));

    let variants = session.text(|state| {
        let chosen = state.subject.options.variant();
        Variant::ALL
            .map(|each| option(each.name(), each.title(), each == chosen))
            .concat()
    });
    let pick_variant = move |name: &str| {
        if let Ok(variant) = name.parse() {
            choose.run(subject.get_untracked().with_variant(variant));
        }
    };
    let switches_face = move || match subject.get().switched(false).count() {
        0 => Face::of("Switches"),
        off => Face::of(&format!("{off} off")).class("altered"),
    };
    let switches = move || {
        let compare = session.text(|state| {
            let link = href(&format!("/compare?{}", state.subject.with_variant(Variant::default()).query()));
            format!(r#"<p>A change starts the run again. <a href="{link}">Compare searches</a> measures what each is worth.</p>"#)
        });
        vec![
            switch_boxes(subject, choose),
            budget_select(subject, choose),
            markup("muted", compare),
        ]
    };
    let is_touring = |state: &State| matches!(state.lesson, Lesson::Tour(_));
    let toggle_tour = move || match session.peek(is_touring) {
        true => session.act(State::end_lesson),
        false => open.run("tour=1".into()),
    };
    group(
        "toolbar",
        vec![
            problem_select(subject, choose),
            select("Variant", variants, Box::new(pick_variant)),
            problem_dialog(subject, choose),
            dialog(Box::new(switches_face), "Switches", Box::new(switches)),
            button(
                move || Face::of("Tour").pressed(session.read(is_touring)),
                toggle_tour,
            ),
            session.button(
                |state| Face::of("Predict").pressed(state.quiz().is_some()),
                State::toggle_quiz,
            ),
            dialog(
                Box::new(|| Face::of("Share")),
                "Share and export",
                Box::new(move || share(session)),
            ),
            dialog(
                Box::new(help_face),
                "Help",
                Box::new(move || vec![session.markup("help", help)]),
            ),
            session.markup("full-size", |state| {
                let link = absolute_url(&format!("/watch?{}", state.query()));
                format!(r#"<a href="{link}" target="_blank" rel="noopener">Last Peg ↗</a>"#)
            }),
        ],
    )
}

fn help_face() -> Face {
    Face {
        label: Some("Help"),
        ..Face::of("?").class("help")
    }
}

fn help(_: &State) -> String {
    let rows = keys::HELP
        .map(|(keys, meaning)| row("", &[keys, meaning]))
        .concat();
    format!(
        r#"{}<p>Click a line of the pseudocode to set a breakpoint, and Play will stop there. Click a column of the chart to see
that layer's boards, or a child or a row of the ledger to go to its step.</p>
<p><b>g</b> is the moves made so far, <b>h</b> a count of moves still needed, and <b>f</b> their sum. A child with f over the
<b>cutoff</b> is cut, and its parent joins the <b>frontier</b>. <a href="{}">How the algorithm works</a></p>"#,
        table("Keys", &["Key", "What it does"], &rows),
        href("/algorithm"),
    )
}

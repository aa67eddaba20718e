//! The review of a game that has ended: in words here, and as marks on the board and in the list of moves.

use leptos::prelude::*;

use super::attention::then_focus_board;
use super::state::{Play, ReviewHooks};
use super::why::{self, Why};
use crate::coach::Prospect;
use crate::puzzle::{Game, Jump, Pegs};
use crate::site::adviser::Adviser;
use crate::site::board::{Overlay, Tone};
use crate::site::play::model::{Action, Debrief, Waste};
use crate::site::ui::{live, memo};

#[derive(Clone, Copy)]
struct LiveReview {
    play: Play,
    adviser: Adviser,
    debrief: RwSignal<Debrief>,
    failure: RwSignal<Option<String>>,
}

impl LiveReview {
    fn ask_next(self) {
        let Some(question) = self.debrief.read_untracked().next_question() else {
            return;
        };
        self.adviser.ask(question, move |answer| match answer {
            Ok((advice, true)) => {
                let was_found = self.debrief.read_untracked().losing_jump().is_some();
                self.debrief.write().receive(advice);
                let found = self.debrief.read_untracked().losing_jump();
                if let Some((number, _)) = found.filter(|_| !was_found) {
                    self.show(number - 1);
                }
                self.ask_next();
            }
            Ok(_) => {}
            Err(failure) => self.failure.set(Some(failure.to_string())),
        });
    }

    /// The board then shows what to play, which is help.
    fn show(self, made: usize) {
        self.play.take_help();
        self.play.act(Action::GoTo(made));
        request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
    }

    fn button(self, label: String, made: usize) -> AnyView {
        view! { <button type="button" on:click=then_focus_board(move || self.show(made))>{label}</button> }.into_any()
    }
}

fn draw(overlay: Overlay, debrief: &Debrief, shown: &Game) -> Overlay {
    let mut overlay = overlay.without_arrows();
    if let Some(Waste { played, better, .. }) = debrief.waste_at(shown) {
        return overlay
            .unjump(played, Tone::Bad)
            .jump(better, Tone::Good)
            .tag([played.from, better.from].into_iter().collect());
    }
    let Some((number, jump)) = debrief
        .losing_jump()
        .filter(|_| debrief.praise(shown).is_none())
    else {
        return overlay;
    };
    let named = debrief.cause.clone().map_or(Pegs::NONE, |cause| cause.1);
    if debrief.is_at_the_loss(shown) {
        overlay = overlay
            .jump(jump, Tone::Bad)
            .tag(named.with(jump.from).with(jump.to));
        let not_losing = debrief
            .choices
            .iter()
            .flatten()
            .filter(|choice| choice.1 != Prospect::Losing);
        return not_losing.fold(overlay, |overlay, &(jump, prospect)| {
            overlay.badge(jump, prospect.into())
        });
    }
    match debrief.hint.as_ref().and_then(|hint| hint.proof.as_ref()) {
        Some(proof) if shown.made().len() == number => {
            why::draw(overlay.ring(named, Tone::Bad), shown.remaining(), proof)
        }
        _ => overlay,
    }
}

fn loss(review: LiveReview, debrief: &Debrief, shown: &Game) -> (AnyView, AnyView) {
    let Some((number, _)) = debrief.losing_jump() else {
        return (().into_any(), ().into_any());
    };
    let proof = debrief
        .hint
        .as_ref()
        .and_then(|hint| hint.proof.clone())
        .zip(debrief.after_the_loss());
    if debrief.is_at_the_loss(shown) {
        let challenge = debrief
            .challenge()
            .map(|text| view! { <p class="notice">{text}</p> });
        return (
            challenge.into_any(),
            proof
                .map(|_| review.button("Show the proof".into(), number))
                .into_any(),
        );
    }
    let proof = proof
        .filter(|_| shown.made().len() == number)
        .map(|(proof, problem)| view! { <Why problem proof /> });
    (
        proof.into_any(),
        review.button("Find a safe jump".into(), number - 1),
    )
}

fn win(review: LiveReview, debrief: &Debrief, shown: &Game) -> (AnyView, AnyView) {
    let here = debrief.waste_at(shown).map(|Waste { number, played, better, fewest_before, fewest_after }| {
        let text = format!("Jump {number}, {played} (dashed), raised the fewest from {fewest_before} to {fewest_after}. {better} keeps it at {fewest_before}.");
        view! { <p class="notice">{text}</p> }
    });
    let buttons = debrief
        .wastes()
        .into_iter()
        .map(|waste| review.button(format!("See jump {}", waste.number), waste.number - 1));
    (here.into_any(), buttons.collect::<Vec<_>>().into_any())
}

pub fn review(play: Play) -> AnyView {
    let debrief = RwSignal::new(Debrief::new(play.game.get_untracked()));
    let review = LiveReview {
        play,
        adviser: Adviser::idle(),
        debrief,
        failure: RwSignal::new(None),
    };
    let lets_pass = move |jump: Jump| {
        play.take_help();
        debrief.write().lets_pass(&play.game.read_untracked(), jump)
    };
    play.review_hooks.set(Some(ReviewHooks {
        lets_pass: Callback::new(lets_pass),
        draw: Callback::new(move |overlay| draw(overlay, &debrief.read(), &play.game.read())),
        remarks: memo(move || debrief.read().remarks(&play.game.read())),
    }));
    on_cleanup(move || _ = play.review_hooks.try_set(None));
    review.ask_next();
    Effect::new(move || {
        if !debrief.read().is_about(&play.game.read()) {
            play.is_reviewing.set(false);
        }
    });
    let body = move || {
        let (debrief, shown) = (debrief.read(), play.game.read());
        if let Some(text) = debrief.praise(&shown) {
            return view! { <p class="notice success">{text}</p> }.into_any();
        }
        let (detail, buttons) =
            if debrief.is_of_a_win() { win } else { loss }(review, &debrief, &shown);
        view! {
            <p><strong data-stat="review">{debrief.headline()}</strong> " " <span data-stat="cause">{debrief.cause.clone().map(|cause| cause.0)}</span></p>
            {detail}
            <div class="row">
                {buttons}
                <button type="button" class="quiet" on:click=then_focus_board(move || play.is_reviewing.set(false))>"Close the review"</button>
            </div>
        }
        .into_any()
    };
    let failure = move || {
        review
            .failure
            .get()
            .map(|text| view! { <p class="notice error">{text}</p> })
    };
    view! { <div class="play-review" aria-live="polite">{live(failure)} {live(body)}</div> }
        .into_any()
}

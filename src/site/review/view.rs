//! A review's text and buttons, and its connection to the solver.

use lastpeg_models::review::analysis::CostlyJump;
use lastpeg_models::review::overlay::overlay;
use lastpeg_models::review::state::ReviewAction;
use lastpeg_models::review::state::{Feedback, ReviewState};
use lastpeg_puzzle::{Game, counted};
use leptos::prelude::*;

use super::host::{ReviewHost, ReviewPicture};
use super::why::Why;
use crate::site::adviser::Adviser;
use crate::site::board::show_page_top;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::ui::{Button, Notice, Severity, action, live, memo};

/// The storage name of the game last reviewed and the position chosen in it.
const KEPT: &str = "review";

#[derive(Clone, Copy)]
struct LiveReview {
    state: RwSignal<ReviewState>,
    on_close: Callback<Option<Game>>,
}

impl LiveReview {
    fn button(
        self,
        label: &str,
        class: &'static str,
        press: impl Fn() + Send + Sync + 'static,
    ) -> AnyView {
        let (label, on_press) = (
            label.to_owned(),
            action(move || {
                press();
                show_page_top();
            }),
        );
        view! { <Button class on_press>{label}</Button> }.into_any()
    }

    fn acting(self, label: &str, action: ReviewAction) -> AnyView {
        self.button(label, "", move || self.state.write().act(action))
    }

    fn close(self, play_on_from: Option<Game>) {
        Lifetime::Device.forget(KEPT);
        self.on_close.run(play_on_from);
    }

    fn buttons(self, state: &ReviewState) -> Vec<AnyView> {
        let (review, mut buttons) = (&state.review, Vec::new());
        let play_on = move || self.close(Some(self.state.read_untracked().shown()));
        if state.is_trying() {
            buttons.push(self.acting("Undo", ReviewAction::Undo));
            buttons.push(self.button("Play on from here", "primary", play_on));
        } else if let Some((number, _)) = review.losing_jump() {
            if !review.is_at_the_loss(&state.shown()) {
                buttons.push(self.acting("Find a safe jump", ReviewAction::GoTo(number - 1)));
            } else if review.proof_at(&review.at(number)).is_some() {
                buttons.push(self.acting("Show the proof", ReviewAction::GoTo(number)));
            }
        } else {
            if state.can_think_longer() {
                buttons.push(self.button("Think longer", "primary", move || {
                    self.state.write().think_longer()
                }));
            }
            match review.retreat.and_then(|retreat| retreat.last_winnable) {
                Some(place) if place == state.place() => {
                    buttons.push(self.button("Play on from here", "", play_on))
                }
                Some(place) => {
                    let distance = counted(review.game.made().len() - place, "jump");
                    let label = format!("Go back {distance}, to the last position known to win");
                    buttons.push(self.acting(&label, ReviewAction::GoTo(place)));
                }
                None => {}
            }
            let see = |costly: CostlyJump| {
                self.acting(
                    &format!("See jump {}", costly.number),
                    ReviewAction::GoTo(costly.number - 1),
                )
            };
            buttons.extend(review.costly_jumps().into_iter().map(see));
        }
        buttons.push(self.button("Close the review", "quiet", move || self.close(None)));
        buttons
    }
}

/// Wraps each jump such as d2-d4 in a span, as a browser would otherwise break a line at its hyphen.
fn with_jumps_whole(text: &str) -> Vec<AnyView> {
    let word = |word: &str| match word.trim_end() {
        jump if jump.contains('-') => {
            view! { <span class="jump-name">{jump.to_owned()}</span> " " }.into_any()
        }
        _ => word.to_owned().into_any(),
    };
    text.split_inclusive(' ').map(word).collect()
}

fn words(state: &ReviewState) -> AnyView {
    if let Some((feedback, text)) = state.feedback() {
        let class = match feedback {
            Feedback::Right => "notice success",
            Feedback::Doubtful => "notice warning",
            Feedback::Refused => "notice error",
        };
        return view! { <p class=class>{with_jumps_whole(&text)}</p> }.into_any();
    }
    let (review, shown) = (&state.review, state.shown());
    let detail = match review.costly_jump_at(&shown) {
        Some(CostlyJump {
            number,
            played,
            better,
            fewest_before,
            fewest_after,
        }) => format!(
            "Jump {number}, {played} (dashed), raised the fewest from {fewest_before} to {fewest_after}. {better} keeps it at {fewest_before}."
        ),
        None if review.is_at_the_loss(&shown) => review.lesson(),
        None if review.losing_jump().is_some() && review.proof_at(&shown).is_none() => format!(
            "The board shows the game after {}.",
            counted(state.place(), "jump")
        ),
        None => review
            .cause
            .clone()
            .map(|cause| cause.words)
            .unwrap_or_default(),
    };
    let proof = review.proof_at(&shown).cloned();
    view! {
        <p><strong data-stat="review">{review.headline()}</strong> " " <span data-stat="cause">{with_jumps_whole(&detail)}</span></p>
        {proof.map(|proof| view! { <Why problem=shown.remaining() proof /> })}
    }
    .into_any()
}

/// Asks the solver each question as it arises. Returns a signal that holds the message of any failure.
fn follow_questions(state: RwSignal<ReviewState>) -> RwSignal<Option<String>> {
    let (adviser, failure) = (Adviser::idle(), RwSignal::new(None));
    let next = memo(move || {
        state
            .read()
            .next_question()
            .filter(|_| failure.read().is_none())
    });
    Effect::new(move || {
        let Some(asked) = next.get() else {
            return adviser.cancel();
        };
        adviser.ask_patiently(
            asked.question.clone(),
            asked.patience,
            move |answer| match answer {
                Ok((advice, true)) => state.write().receive(&asked, advice),
                Ok(_) => {}
                Err(error) => failure.set(Some(error.to_string())),
            },
        );
    });
    failure
}

fn keep_position(state: RwSignal<ReviewState>) {
    let kept = RwSignal::new(None::<(Game, Game)>);
    resume::keep_json(kept, Lifetime::Device, KEPT);
    let game = state.read_untracked().review.game.clone();
    let own = kept
        .get_untracked()
        .filter(|(reviewed, _)| *reviewed == game);
    state.write().chosen = own.map(|(_, chosen)| chosen);
    Effect::new(move || {
        kept.set(
            state
                .read()
                .chosen
                .clone()
                .map(|chosen| (game.clone(), chosen)),
        )
    });
}

pub fn review(game: Game, host: ReviewHost, on_close: Callback<Option<Game>>) -> AnyView {
    let state = RwSignal::new(ReviewState::new(game));
    keep_position(state);
    let (review, failure) = (LiveReview { state, on_close }, follow_questions(state));
    host.on_action
        .set_value(Some(Callback::new(move |action| state.write().act(action))));
    Effect::new(move || {
        let state = state.read();
        host.picture.set(Some(ReviewPicture {
            game: state.shown(),
            overlay: overlay(&state),
            place: state.place(),
            remarks: state.review.remarks(),
        }));
    });
    on_cleanup(move || _ = host.picture.try_set(None));
    show_page_top();
    let said = move || {
        match failure.get() {
        Some(text) => view! {
            <Notice severity=Severity::Error text><Button on_press=action(move || failure.set(None))>"Try again"</Button></Notice>
        }
        .into_any(),
        None => words(&state.read()),
    }
    };
    view! {
        <div class="play-review">
            <div aria-live="polite">{live(said)}</div>
            <div class="row">{live(move || review.buttons(&state.read()))}</div>
        </div>
    }
    .into_any()
}

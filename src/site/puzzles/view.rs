//! The components of the `/puzzles` page.

use lastpeg_advice::{Advice, Question, Shortest};
use lastpeg_coach::puzzles::Day;
use lastpeg_drawing::{Overlay, Tone};
use lastpeg_links::{PuzzleLink, ToQuery};
use lastpeg_models::board::commands::PlayCommand;
use lastpeg_models::puzzles::{PosedPuzzle, PuzzleTry, dated};
use lastpeg_models::review::state::ReviewAction;
use lastpeg_puzzle::{Game, Jump};
use leptos::ev;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::lists::lists;
use crate::site::adviser::{Adviser, Answer};
use crate::site::board::{
    PlayBoard, is_page_key, reveal_board, revealed, then_focus_board, then_focus_board_anew,
};
use crate::site::navigation::use_query_writer;
use crate::site::progress::{LiveAchievements, puzzle_result, stars, today, use_today};
use crate::site::review::{ReviewHost, review};
use crate::site::storage::resume::{self, Lifetime};
use crate::site::ui::{Button, CopyField, action, live, memo};
use crate::site::urls::{absolute_url, href, query_of};

#[derive(Clone, Copy)]
struct LivePuzzle {
    posed: StoredValue<PosedPuzzle>,
    attempt: RwSignal<PuzzleTry>,
    /// The hint's words, and its jump.
    hint: RwSignal<Option<(String, Option<Jump>)>>,
    is_reviewing: RwSignal<bool>,
    review: ReviewHost,
    adviser: Adviser,
    achievements: LiveAchievements,
}

impl LivePuzzle {
    fn change(self, change: &dyn Fn(&mut PuzzleTry)) {
        self.adviser.cancel();
        self.hint.set(None);
        self.is_reviewing.set(false);
        let was_won = self.attempt.read_untracked().is_won();
        self.attempt.update(change);
        let attempt = self.attempt.get_untracked();
        if attempt.is_won() && !was_won {
            self.achievements
                .add(|all| self.posed.read_value().enter(&attempt, today(), all));
        }
    }

    fn jump(self, jump: Jump) {
        if !self.review.act(ReviewAction::Try(jump)) {
            self.change(&|attempt| _ = attempt.game.jump(jump));
        }
    }

    /// A review shows what to play, so going on with the same try afterwards counts as help.
    fn open_review(self) {
        self.attempt.write().helped = true;
        self.is_reviewing.set(true);
    }

    fn close_review(self, play_on_from: Option<Game>) {
        self.change(&|attempt| attempt.game = play_on_from.clone().unwrap_or(attempt.game.clone()));
    }

    fn run(self, command: PlayCommand) {
        match command {
            PlayCommand::Undo if self.review.act(ReviewAction::Undo) => {}
            PlayCommand::Redo if self.review.act(ReviewAction::Redo) => {}
            _ if self.review.picture.read_untracked().is_some() => {}
            PlayCommand::Undo => self.change(&|attempt| _ = attempt.game.undo()),
            PlayCommand::Redo => self.change(&|attempt| _ = attempt.game.redo()),
            PlayCommand::Restart => self
                .change(&|attempt| *attempt = PuzzleTry::new(self.posed.read_value().named.puzzle)),
            PlayCommand::Hint if self.attempt.read_untracked().game.rating().is_none() => {
                self.hint.set(Some(("Searching…".into(), None)));
                let question = Question::Shortest(self.attempt.read_untracked().game.clone());
                self.adviser
                    .ask(question, move |answer| self.on_reply(answer));
            }
            PlayCommand::Hint | PlayCommand::Pause => {}
        }
    }

    fn on_reply(self, answer: Answer) {
        let shortest = match answer {
            Ok((Advice::Shortest(shortest), true)) => shortest,
            Ok(_) => return,
            Err(failure) => return self.hint.set(Some((failure.to_string(), None))),
        };
        let total = shortest.total(&self.attempt.read_untracked().game);
        self.attempt.write().helped |= shortest != Shortest::Undecided;
        self.hint.set(Some(match shortest {
            Shortest::Line(line) => {
                let jump_verdict = match total == Some(self.posed.read_value().named.puzzle.par) {
                    true => "That keeps par in reach.",
                    false => "That still wins, though par is out of reach.",
                };
                (
                    format!(
                        "Jump {} over {} to {}. {jump_verdict}",
                        line[0].from, line[0].over, line[0].to
                    ),
                    Some(line[0]),
                )
            }
            Shortest::Lost => ("No win is left from here. Go back with Undo.".into(), None),
            Shortest::Undecided => ("The search could not decide in time.".into(), None),
        }));
    }
}

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (url, achievements, adviser) = (use_url(), LiveAchievements::new(), Adviser::idle());
    let link = memo(move || PuzzleLink::read(&query_of(&url.read())));
    let (today, query_writer) = (use_today(), use_query_writer());
    // `front_day` is the day that a URL with no date shows. It advances at midnight, but if a
    // puzzle is under way, its date is first written into the URL so that it stays open.
    let (front_day, is_under_way) = (
        RwSignal::new(today.get_untracked()),
        StoredValue::new(false),
    );
    Effect::new(move || {
        let (today, shown) = (today.get(), front_day.get_untracked());
        match link.get() == Ok(PuzzleLink::Today) && shown != today && is_under_way.get_value() {
            true => _ = query_writer.write(PuzzleLink::Daily(shown).query(), true),
            false => front_day.set(today),
        }
    });
    let link = memo(move || {
        link.get()
            .and_then(|link| dated(link, front_day.get(), today.get()))
    });
    live(move || {
        let link = link.get();
        adviser.cancel();
        untrack(|| {
            let refusal = link.as_ref().err().cloned();
            let posed = PosedPuzzle::of(link.unwrap_or(PuzzleLink::Today), today.get());
            page(posed, refusal, today, is_under_way, adviser, achievements)
        })
    })
}

fn page(
    posed: PosedPuzzle,
    refusal: Option<String>,
    today: Signal<Day>,
    is_under_way: StoredValue<bool>,
    adviser: Adviser,
    achievements: LiveAchievements,
) -> AnyView {
    let (puzzle, id) = (posed.named.puzzle, posed.named.id.clone());
    let (attempt, hint, is_reviewing) = (
        RwSignal::new(PuzzleTry::new(puzzle)),
        RwSignal::new(None),
        RwSignal::new(false),
    );
    resume::keep_as(
        attempt,
        Lifetime::Device,
        format!("puzzle.{id}"),
        PuzzleTry::written,
        |text| PuzzleTry::read(puzzle, text),
    );
    resume::keep_json(
        is_reviewing,
        Lifetime::Device,
        &format!("puzzle.{id}.review"),
    );
    Effect::new(move || is_under_way.set_value(attempt.read().is_under_way()));
    let state = LivePuzzle {
        posed: StoredValue::new(posed.clone()),
        attempt,
        hint,
        is_reviewing,
        review: ReviewHost::default(),
        adviser,
        achievements,
    };
    let listener = window_event_listener(ev::keydown, move |event| {
        if let Some(command) = PlayCommand::of_key(&event.key()).filter(|_| is_page_key(&event)) {
            event.prevent_default();
            state.run(command);
        }
    });
    on_cleanup(move || listener.remove());

    let refusal = refusal.map(|reason| view! { <p class="notice error" role="alert">"This link could not be opened, so here is today’s puzzle. " {reason}</p> });
    let shown = memo(move || match &*state.review.picture.read() {
        Some(review) => review.game.clone(),
        None => attempt.read().game.clone(),
    });
    let title = memo(move || state.posed.read_value().title(today.get()));
    let heading = view! {
        <div class="play-above">
            {refusal}
            <div class="puzzle-heading">
                <div><p class="label">{posed.kind.clone()}</p> <h1>{title} " " {live(move || puzzle_result(&achievements.all.read(), &id))}</h1></div>
                <p class="puzzle-score">
                    <span class="readout-value" data-stat="moves">{memo(move || shown.read().moves().len())}</span>
                    <span class="muted">{memo(move || if shown.read().moves().len() == 1 { " move · par " } else { " moves · par " })} <span data-stat="par">{puzzle.par}</span></span>
                </p>
            </div>
        </div>
    };
    let overlay = Signal::derive(move || {
        if let Some(review) = &*state.review.picture.read() {
            return review.overlay.clone();
        }
        let overlay = Overlay::default().goal(puzzle.problem.finish());
        let jump = hint.get().and_then(|hint| hint.1);
        jump.into_iter().fold(overlay, |overlay, jump| {
            overlay.jump(jump, Tone::Accent).tag(jump.holes())
        })
    });
    let table = view! {
        <div class="play-table" class:perfect=memo(move || attempt.read().is_won())>
            <PlayBoard
                board=puzzle.problem.board_id()
                pegs=Signal::derive(move || shown.read().pegs())
                jumps=Signal::derive(move || shown.read().legal_jumps())
                overlay
                on_jump=Callback::new(move |jump| state.jump(jump))
                page_keys=true
            />
        </div>
    };
    let grade = puzzle
        .grade
        .map(|grade| view! { <p class="muted">{grade.in_words()}</p> });
    let ending = memo(move || attempt.read().ending(puzzle.par));
    let is_reviewed = memo(move || is_reviewing.get() && ending.read().is_some());
    let on_close = Callback::new(move |from| state.close_review(from));
    let message = move || match ending.get() {
        _ if is_reviewed.get() => untrack(|| review(attempt.get().game, state.review, on_close)),
        Some((headline, words)) => untrack(|| ended(state, headline, words)),
        None => under_way(state),
    };
    let opened_on = today.get();
    let new_day = move || {
        let has_gone_by =
            state.posed.read_value().day == Some(opened_on) && today.get() != opened_on;
        has_gone_by.then(|| view! { <p class="notice">"A new day has begun, and this puzzle is kept as you have it. " <a href=href(PuzzleLink::Today)>"Open today’s puzzle"</a></p> })
    };
    view! {
        <div class="play training" class:reviewing=is_reviewed>
            {heading.into_any()}
            {table.into_any()}
            <div class="play-below">
                <div aria-live="polite">{live(message)}</div>
                {live(new_day)}
                {achievements.notices()}
                {live(move || share(state))}
                {grade}
                {lists(&posed, today, achievements)}
            </div>
        </div>
    }
    .into_any()
}

fn under_way(state: LivePuzzle) -> AnyView {
    let untouched = memo(move || state.attempt.read().game.made().is_empty());
    let words = memo(move || {
        state
            .hint
            .get()
            .map_or_else(|| state.posed.read_value().task(), |hint| hint.0)
    });
    view! {
        <div class="puzzle-task">
            <p class="notice" data-stat="task">{words}</p>
            <div class="row training-actions">
                <Button idle=untouched on_press=action(move || state.run(PlayCommand::Undo))>"Undo"</Button>
                <Button on_press=action(move || state.run(PlayCommand::Restart))>"Restart"</Button>
                <Button on_press=action(move || state.run(PlayCommand::Hint))>"Hint"</Button>
            </div>
            <p class="muted">"A win earns a star, and par another. A try with a hint earns none."</p>
        </div>
    }
    .into_any()
}

fn ended(state: LivePuzzle, headline: &'static str, words: String) -> AnyView {
    let (attempt, posed) = (state.attempt.get(), state.posed.get_value());
    let star_count = attempt
        .result(&posed.named)
        .map_or(0, |solved| solved.stars());
    let button = move |label: &'static str, class: &'static str, command: PlayCommand| {
        let press = then_focus_board(move || {
            state.run(command);
            reveal_board();
        });
        view! { <button type="button" class=class on:click=press>{label}</button> }.into_any()
    };
    let link = |label: &'static str, class: &'static str, address: String| {
        view! { <a class=class href=address on:click=then_focus_board_anew>{label}</a> }.into_any()
    };
    let next = posed
        .next(&state.achievements.all.read())
        .map(|named| href(PuzzleLink::from(named)));
    let next = |class| {
        next.map(|address| link("Next puzzle", class, address))
            .into_any()
    };
    let actions = match (attempt.is_won(), star_count) {
        (true, 2) => vec![
            next("button primary"),
            button("Play again", "", PlayCommand::Restart),
        ],
        (true, 1) => vec![
            button("Try for par", "primary", PlayCommand::Restart),
            next("button"),
        ],
        (true, _) => vec![
            button("Try without hints", "primary", PlayCommand::Restart),
            next("button"),
        ],
        (false, _) => vec![
            button("Try again", "primary", PlayCommand::Restart),
            button("Undo", "", PlayCommand::Undo),
            view! { <Button on_press=action(move || state.open_review())>"Review the game"</Button> }.into_any(),
        ],
    };
    let streak = (attempt.is_won() && posed.day == Some(today())).then(|| {
        format!(
            " {}",
            state.achievements.all.read().streak(today()).in_words()
        )
    });
    let panel = revealed();
    view! {
        <div class="play-ending" class:won=attempt.is_won() node_ref=panel>
            <h2><span data-stat="rating">{headline}</span> " " {(star_count > 0).then(|| stars(star_count))}</h2>
            <p>{words} {streak}</p>
            <div class="row">{actions}</div>
        </div>
    }
    .into_any()
}

fn share(state: LivePuzzle) -> Option<AnyView> {
    let posed = state.posed.read_value();
    let address = absolute_url(PuzzleLink::Daily(posed.day?));
    let text = posed.to_share(
        state.achievements.all.read().best(&posed.named.id)?,
        &address,
    );
    let status = RwSignal::new("");
    Some(view! { <div><CopyField label="Your result" action="Copy to share" text status /> <p class="share-status" role="status">{status}</p></div> }.into_any())
}

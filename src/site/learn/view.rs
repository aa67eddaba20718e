use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::model;
use crate::coach::lessons::{Aid, Exercise, Rehearsal, Response, Routine};
use crate::links::{LearnLink, PlayLink, Route};
use crate::puzzle::{BoardId, Jump};
use crate::site::board::{BoardView, MiniBoard, Overlay, PlayBoard, mini_board, proportions};
use crate::site::play::{then_focus_board, then_focus_board_anew};
use crate::site::progress::LiveAchievements;
use crate::site::ui::{live, memo};
use crate::site::urls::{href, query_of};

#[component]
pub fn LearnPage() -> impl IntoView {
    let (url, achievements) = (use_url(), LiveAchievements::new());
    let link = memo(move || LearnLink::read(&query_of(&url.read())));
    live(move || {
        let link = link.get();
        untrack(|| {
            page(
                link.clone().unwrap_or(LearnLink::FIRST),
                link.err(),
                achievements,
            )
        })
    })
}

fn page(
    link: LearnLink,
    refusal: Option<String>,
    achievements: LiveAchievements,
) -> Option<AnyView> {
    let routine = Routine::of(link.board)?;
    let exercises = routine.exercises();
    let first_to_do = exercises
        .iter()
        .position(|&exercise| !achievements.all.read().has_done(&routine, exercise));
    let place = link.lesson.or(first_to_do).unwrap_or(exercises.len() - 1);
    let (exercise, next) = (
        exercises[place],
        LearnLink {
            lesson: Some(place + 1),
            ..link
        },
    );
    let (table, message) = match Rehearsal::of(&routine, exercise) {
        Some(first) => rehearse(routine.clone(), exercise, first, next, achievements),
        None => show_plan(&routine, exercise, next, achievements),
    };
    let refusal = refusal.map(|reason| view! { <p class="notice error" role="alert">"This link could not be opened. " {reason}</p> });
    let (title, whereabouts) = (
        routine.title_of(exercise),
        format!(
            "{} · lesson {} of {}",
            routine.title,
            place + 1,
            exercises.len()
        ),
    );
    let page = view! {
        <div class="play training">
            <div class="play-above">{refusal} <div><p class="label">{whereabouts}</p> <h1>{title}</h1></div></div>
            {table}
            <div class="play-below">{message} {achievements.notices()} {contents(routine, place, achievements)}</div>
        </div>
    };
    Some(page.into_any())
}

/// The board, and the words under it.
fn rehearse(
    routine: Routine,
    exercise: Exercise,
    first: Rehearsal,
    next: LearnLink,
    achievements: LiveAchievements,
) -> (AnyView, AnyView) {
    let (board, id, finish) = (
        routine.problem.board_id(),
        routine.id_of(exercise),
        routine.problem.finish(),
    );
    let state = RwSignal::new(first.clone());
    let (pegs, is_finished) = (
        Signal::derive(move || state.read().pegs),
        memo(move || state.read().is_finished()),
    );
    let jumps = Signal::derive(move || {
        board
            .board()
            .legal_jumps(pegs.get())
            .filter(|_| !is_finished.get())
            .collect::<Vec<Jump>>()
    });
    let overlay = Signal::derive(move || match exercise {
        Exercise::Drill(_) => model::help(&state.read()),
        _ => model::help(&state.read()).goal(finish),
    });
    let on_jump = Callback::new(move |jump| {
        state.write().jump(jump);
        if state.read_untracked().is_finished() {
            achievements.add(|all| all.add_lesson(id.clone()));
        }
    });
    let words = move || {
        let rehearsal = state.read();
        let (headline, advice) = model::words(&routine, exercise, &rehearsal);
        let class = match rehearsal.response {
            Some(Response::Slip(_)) => "lesson-words notice error",
            Some(Response::Again | Response::Cleared(_)) => "lesson-words notice success",
            _ => "lesson-words notice",
        };
        let target = (rehearsal.aid == Aid::Block && !rehearsal.is_finished()).then(|| {
            view! { <MiniBoard board pegs=rehearsal.target() label=format!("Leave pegs on {}", rehearsal.target()) /> }
        });
        view! { <div class=class><p><strong>{headline}</strong> " " {advice}</p> {target}</div> }
    };
    let table = view! {
        <div class="play-table" class:perfect=is_finished><PlayBoard board pegs jumps overlay on_jump page_keys=true /></div>
    };
    let message = view! {
        <div role="status" data-stat="lesson">{live(words)}</div>
        <div class="row training-actions">
            <a class="button primary" href=href(next) hidden=move || !is_finished.get() on:click=then_focus_board_anew>"Next lesson"</a>
            <button type="button" class="quiet" on:click=then_focus_board(move || state.set(first.clone()))>"Start again"</button>
        </div>
    };
    (table.into_any(), message.into_any())
}

fn show_plan(
    routine: &Routine,
    exercise: Exercise,
    next: LearnLink,
    achievements: LiveAchievements,
) -> (AnyView, AnyView) {
    let (problem, id) = (routine.problem, routine.id_of(exercise));
    let board = problem.board_id();
    let (words, label, address) = match exercise {
        Exercise::Map => (routine.plan, "Play it with arrows", href(next)),
        _ if achievements.all.read().has_done(routine, exercise) => (
            "You have won this board with no help, which is what these lessons lead to.",
            "Today’s puzzle",
            href(Route::Puzzles),
        ),
        _ => (
            "Take a last look at the plan, and then win on the real board with no hint. Undo is allowed. If a game is open there, press Restart first.",
            "Go and win it",
            href(PlayLink::Problem(problem)),
        ),
    };
    let go_on = move |event| {
        if exercise == Exercise::Map {
            achievements.add(|all| all.add_lesson(id.clone()));
            then_focus_board_anew(event);
        }
    };
    let blocks = routine.blocks.iter().enumerate().map(|(place, block)| {
        let swatch = format!("swatch {}", model::tone(place).class());
        view! { <li><span class=swatch /> {format!(" {}, {}", place + 1, block.name)} <span class="visually-hidden">{format!(": {}", block.holes.in_words())}</span></li> }
    });
    let table = view! {
        <div class="play-table">
            <div class="board" style=proportions(board)>
                <BoardView board pegs=problem.start() overlay=model::map(routine) label="The board, with each block coloured and numbered".to_owned() />
            </div>
        </div>
    };
    let message = view! {
        <p class="notice" data-stat="lesson">{words}</p>
        <div class="row training-actions"><a class="button primary" href=address on:click=go_on>{label}</a></div>
        <ul class="block-key">{blocks.collect_view()}</ul>
    };
    (table.into_any(), message.into_any())
}

fn contents(routine: Routine, current: usize, achievements: LiveAchievements) -> AnyView {
    let board = routine.problem.board_id();
    let lessons = move || {
        let lesson = |(place, exercise): (usize, Exercise)| {
            let done = achievements
                .all
                .read()
                .has_done(&routine, exercise)
                .then(|| view! { <span role="img" aria-label="done">"✓"</span> });
            let address = href(LearnLink {
                board,
                lesson: Some(place),
            });
            view! { <li><a href=address aria-current=(place == current).then_some("step")>{routine.title_of(exercise)} " " {done}</a></li> }
        };
        routine
            .exercises()
            .into_iter()
            .enumerate()
            .map(lesson)
            .collect_view()
    };
    let course = |other: BoardId| {
        let routine = Routine::of(other)?;
        let picture = mini_board(other.board(), routine.problem.start(), &Overlay::default());
        Some(
            view! { <a href=href(LearnLink { board: other, lesson: None }) aria-current=(other == board).then_some("true")>{picture} {routine.title}</a> },
        )
    };
    view! {
        <section aria-labelledby="lessons">
            <header><h2 id="lessons" class="label">"Lessons"</h2> <a href=href(Route::Progress)>"All progress"</a></header>
            <nav class="play-boards" aria-label="Courses">{Routine::BOARDS.map(course)}</nav>
            <ol class="lesson-list">{live(lessons)}</ol>
        </section>
    }
    .into_any()
}

//! The components of the `/learn` page.

use lastpeg_coach::lessons::{Aid, Exercise, LessonAttempt, Response, Routine};
use lastpeg_drawing::Overlay;
use lastpeg_links::{Key, LearnLink, PlayLink, Route, ToQuery};
use lastpeg_models::learn;
use lastpeg_models::saved::Handover;
use lastpeg_puzzle::{BoardId, Game, Jump};
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use crate::site::board::{
    BoardView, MiniBoard, PlayBoard, mini_board, proportions, then_focus_board,
    then_focus_board_anew,
};
use crate::site::navigation::use_query_writer;
use crate::site::progress::LiveAchievements;
use crate::site::storage::resume::{self, Lifetime};
use crate::site::ui::{live, memo};
use crate::site::urls::{href, query_of};

/// The storage name of the last unfinished lesson, which is saved as its board and its index in the course.
const UNDER_WAY: &str = "lesson";

/// The lesson that an address with no `lesson` opens: the one under way, or else the first that is not done.
fn usual_lesson(board: Option<BoardId>, achievements: LiveAchievements) -> LearnLink {
    let exists = |&(board, place): &(BoardId, usize)| {
        Routine::of(board).is_some_and(|routine| place < routine.exercises().len())
    };
    let under_way = Lifetime::Device.load(UNDER_WAY).filter(exists);
    let under_way = under_way.filter(|(own, _)| board.is_none_or(|board| board == *own));
    let board = under_way
        .map(|(own, _)| own)
        .or(board)
        .unwrap_or(LearnLink::FIRST.board);
    let first_to_do = || {
        let (routine, all) = (Routine::of(board)?, achievements.all.read_untracked());
        let exercises = routine.exercises();
        let to_do = exercises
            .iter()
            .position(|&exercise| !all.has_done(&routine, exercise));
        Some(to_do.unwrap_or(exercises.len() - 1))
    };
    LearnLink {
        board,
        lesson: under_way.map(|(_, place)| place).or_else(first_to_do),
    }
}

#[component]
pub fn LearnPage() -> impl IntoView {
    let (url, query_writer, achievements) =
        (use_url(), use_query_writer(), LiveAchievements::new());
    let opened = memo(move || {
        let query = query_of(&url.read());
        match LearnLink::read(&query) {
            Ok(link) if link.lesson.is_some() => (link, None),
            Ok(link) => (
                usual_lesson(
                    query.has_any(&[Key::Board]).then_some(link.board),
                    achievements,
                ),
                None,
            ),
            Err(reason) => (usual_lesson(None, achievements), Some(reason)),
        }
    });
    // The lesson is written into the URL, so that Back returns to it after it is done.
    Effect::new(move || {
        if let (link, None) = opened.get()
            && !query_of(&url.read()).has_any(&[Key::Lesson])
        {
            query_writer.write(link.query(), true);
        }
    });
    live(move || {
        let (link, refusal) = opened.get();
        untrack(|| page(link, refusal, achievements))
    })
}

fn page(
    link: LearnLink,
    refusal: Option<String>,
    achievements: LiveAchievements,
) -> Option<AnyView> {
    let (routine, place) = (Routine::of(link.board)?, link.lesson?);
    let exercises = routine.exercises();
    let (exercise, next) = (
        exercises[place],
        LearnLink {
            lesson: Some(place + 1),
            ..link
        },
    );
    let (table, message) = match LessonAttempt::of(&routine, exercise) {
        Some(first) => rehearse(routine.clone(), place, first, next, achievements),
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

/// Runs a lesson that is played on the board. Returns two views: the board, and the message under it.
fn rehearse(
    routine: Routine,
    place: usize,
    first: LessonAttempt,
    next: LearnLink,
    achievements: LiveAchievements,
) -> (AnyView, AnyView) {
    let exercise = routine.exercises()[place];
    let (board, id, finish) = (
        routine.problem.board_id(),
        routine.id_of(exercise),
        routine.problem.finish(),
    );
    // Replaying the jumps tried, including slips, restores the attempt, so only they are saved.
    let (mut resumed, tried) = (first.clone(), RwSignal::new(Vec::<Jump>::new()));
    resume::keep_json(tried, Lifetime::Device, &format!("lesson.{id}"));
    tried
        .read_untracked()
        .iter()
        .for_each(|&jump| resumed.jump(jump));
    let state = RwSignal::new(resumed);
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
        Exercise::Drill(_) => learn::help(&state.read()),
        _ => learn::help(&state.read()).goal(finish),
    });
    let on_jump = Callback::new(move |jump| {
        state.write().jump(jump);
        if state.read_untracked().is_finished() {
            achievements.add(|all| all.add_lesson(id.clone()));
            tried.write().clear();
            Lifetime::Device.forget(UNDER_WAY);
        } else {
            tried.write().push(jump);
            Lifetime::Device.save(UNDER_WAY, &(board, place));
        }
    });
    let start_again = move || {
        state.set(first.clone());
        tried.write().clear();
    };
    let words = move || {
        let rehearsal = state.read();
        let (headline, advice) = learn::words(&routine, exercise, &rehearsal);
        let class = match rehearsal.response {
            Some(Response::Slip(_)) => "lesson-words notice error",
            Some(Response::TooSoon(..)) => "lesson-words notice warning",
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
            <button type="button" class="quiet" on:click=then_focus_board(start_again)>"Start again"</button>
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
            "Take a last look at the plan, and then win on the real board with no hint. Undo is allowed.",
            "Go and win it",
            href(PlayLink::Problem(problem)),
        ),
    };
    let is_to_win =
        exercise == Exercise::Unaided && !achievements.all.read().has_done(routine, exercise);
    let fresh_round = Handover {
        game: Game::new(problem),
        played: None,
        on_win: Some(learn::closing_words(routine, &achievements.all.read())),
    };
    let go_on = move |event| {
        if is_to_win {
            Lifetime::Tab.save(Handover::NAME, &fresh_round);
        }
        if exercise == Exercise::Map {
            achievements.add(|all| all.add_lesson(id.clone()));
            then_focus_board_anew(event);
        }
    };
    let blocks = routine.blocks.iter().enumerate().map(|(place, block)| {
        let swatch = format!("swatch {}", learn::tone(place).class());
        view! { <li><span class=swatch /> {format!(" {}, {}", place + 1, block.name)} <span class="visually-hidden">{format!(": {}", block.holes.in_words())}</span></li> }
    });
    let table = view! {
        <div class="play-table">
            <div class="board" style=proportions(board)>
                <BoardView board pegs=problem.start() overlay=learn::map(routine) label="The board, with each block coloured and numbered".to_owned() />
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

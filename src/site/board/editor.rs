//! Sets up a problem: a board, a start and a finish.

use leptos::prelude::*;

use super::{EditBoard, Overlay, Tone};
use crate::links::{CompareLink, SearchLink, Section, ToQuery, WatchLink};
use crate::puzzle::{BoardId, Hole, Pegs, Problem, ProblemError};
use crate::site::storage::tab;
use crate::site::ui::{Button, Select};
use crate::site::urls::href;
use crate::theory::PositionClass;

/// What choosing a hole does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Vacancy,
    Pegs,
    Finish,
}

impl Tool {
    const ALL: [(Tool, &str); 3] = [
        (Tool::Vacancy, "Empty hole"),
        (Tool::Pegs, "Place pegs"),
        (Tool::Finish, "Finish"),
    ];

    fn instruction(self) -> &'static str {
        match self {
            Tool::Vacancy => "Choose the one hole that starts empty.",
            Tool::Pegs => "Choose holes to add or remove pegs.",
            Tool::Finish => "Choose the last peg's hole. Crossed ones are ruled out.",
        }
    }
}

/// A problem in the making, which may be full or empty for now.
#[derive(Clone, Copy, PartialEq)]
struct Draft {
    board: BoardId,
    start: Pegs,
    finish: Hole,
}

impl Draft {
    fn of(problem: Problem) -> Draft {
        Draft {
            board: problem.board_id(),
            start: problem.start(),
            finish: problem.finish(),
        }
    }

    fn write(&self) -> String {
        format!("{} {} {}", self.board, self.finish, self.start)
    }

    fn read(text: &str) -> Option<Draft> {
        let mut words = text.split(' ');
        let board: BoardId = words.next()?.parse().ok()?;
        Some(Draft {
            board,
            finish: board.board().hole(words.next()?).ok()?,
            start: board.board().pegs(words.next()?).ok()?,
        })
    }

    fn apply(&mut self, tool: Tool, hole: Hole) {
        match tool {
            Tool::Vacancy => self.start = self.board.board().holes.without(hole),
            Tool::Pegs => self.start = self.start ^ Pegs::only(hole),
            Tool::Finish => self.finish = hole,
        }
    }

    fn problem(self) -> Result<Problem, ProblemError> {
        Problem::new(self.board, self.start, self.finish)
    }

    fn finishes(self) -> Pegs {
        PositionClass::of(self.board.board(), self.start).finishes(self.board.board())
    }

    fn overlay(self, tool: Tool) -> Overlay {
        let overlay = Overlay::default()
            .goal(self.finish)
            .tint(self.finishes(), Tone::A);
        match tool {
            Tool::Finish => overlay.cross(self.board.board().holes - self.finishes()),
            _ => overlay,
        }
    }

    fn outlook(self) -> String {
        let allowed = self.finishes().to_string().replace(',', ", ");
        match self.problem() {
            Err(error) => error.to_string(),
            Ok(_) if allowed.is_empty() => {
                "This start cannot be won: position class rules out every hole as a finish.".into()
            }
            Ok(_) if self.finishes().contains(self.finish) => {
                format!("Position class allows a last peg only on the gold holes: {allowed}.")
            }
            Ok(_) => format!(
                "Position class rules out {}. Choose a finish among the gold holes: {allowed}.",
                self.finish
            ),
        }
    }
}

/// The start that owners of a wooden 37-hole set try first.
fn european_centre() -> Draft {
    let centre = BoardId::English.board().standard_vacancy;
    Draft {
        board: BoardId::European,
        start: BoardId::European.board().holes.without(centre),
        finish: centre,
    }
}

#[component]
pub fn ProblemEditor(
    /// The problem to begin from.
    problem: Problem,
    /// The words on the button that accepts the problem.
    action: &'static str,
    #[prop(into)] on_choose: Callback<Problem>,
    /// Also offers to watch the problem being solved, and to compare searches on it.
    #[prop(optional)]
    links: bool,
) -> impl IntoView {
    let draft = RwSignal::new(Draft::of(problem));
    // A draft waits for whoever sets out from the same problem again.
    let key = format!("draft.{}", problem.query());
    tab::keep_as(draft, key.clone(), Draft::write, Draft::read);
    let tool = RwSignal::new(
        if draft
            .get_untracked()
            .problem()
            .is_ok_and(|problem| problem.vacancy().is_some())
        {
            Tool::Vacancy
        } else {
            Tool::Pegs
        },
    );
    let problem = Memo::new(move |_| draft.get().problem().ok());
    let board = Signal::derive(move || draft.get().board);
    let reset = move |board| draft.set(Draft::of(Problem::standard(board)));
    let boards = Vec::from(BoardId::ALL.map(|id| (id.name().to_owned(), id.title().to_owned())));
    let choose_board = Callback::new(move |name: String| _ = name.parse().map(reset));
    let tools = Tool::ALL.map(|(choice, name)| {
        view! { <Button pressed=Signal::derive(move || tool.get() == choice) on_press=move || tool.set(choice)>{name}</Button> }
    });
    let clear = move |_| {
        draft.write().start = Pegs::NONE;
        tool.set(Tool::Pegs);
    };
    let accept = move |_| {
        if let Some(problem) = problem.get() {
            tab::forget(&key);
            on_choose.run(problem);
        }
    };
    let elsewhere = move || {
        let search = SearchLink::of(problem.get().filter(|_| links)?);
        Some(view! {
            <a href=href(WatchLink::to(search.clone()))>"Watch the search"</a>
            <a href=href(CompareLink::of(search))>"Compare searches"</a>
        })
    };
    view! {
        <div class="problem-editor">
            <div class="editor-tools">
                <Select label="Board to set up" options=boards chosen=Signal::derive(move || board.get().to_string()) on_choose=choose_board />
                <button type="button" on:click=move |_| reset(board.get())>"Standard"</button>
                <button type="button" on:click=clear>"Clear"</button>
                <div class="editor-modes" role="group" aria-label="What choosing a hole sets">{tools}</div>
                <p>{move || tool.get().instruction()}</p>
            </div>
            <EditBoard
                board
                pegs=Signal::derive(move || draft.get().start)
                overlay=Signal::derive(move || draft.get().overlay(tool.get()))
                label="Problem being set up".to_string()
                on_hole=Callback::new(move |hole| draft.write().apply(tool.get_untracked(), hole))
            />
            <div class="editor-more">
                <button type="button" on:click=move |_| draft.set(european_centre())>"European, centre empty"</button>
                <p>{elsewhere} <a href=href(Section::PositionClass)>"How position class rules holes out"</a></p>
            </div>
            <div class="editor-outcome">
                <p role="status">
                    <strong>{move || problem.get().map(|problem| format!("{problem}. "))}</strong>
                    {move || draft.get().outlook()}
                </p>
                <button type="button" class="primary" disabled=move || problem.get().is_none() on:click=accept>
                    {action}
                </button>
            </div>
        </div>
    }
}

//! The More section under the main screen: further tools, the cards, the bar chart and the ledger.

use lastpeg_links::{Landmark, View};
use lastpeg_models::watch::{Direction, HeuristicTerm, Motion, NodeDetail, Panel, State};
use lastpeg_models::watch::{panels, quiz};
use lastpeg_replay::Goto;
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use super::handle::{Watch, WatchDialog};
use super::inputs::controls::{BACK, ON};
use super::panels::chart::Chart;
use super::panels::children::beside_the_node;
use super::panels::layer::layers;
use super::panels::ledger::Ledger;
use super::panels::panel_box::PanelBox;
use super::panels::waiting::WaitingPanel;
use crate::site::ui::{Button, Icon, Select, When, action, live, memo};

#[component]
pub fn More(watch: Watch) -> impl IntoView {
    view! {
        <div class="more">
            <Tools watch />
            <div class="more-panels"><Cards watch are_needed=false /><Chart watch /><Ledger watch /></div>
        </div>
    }
}

/// The panels of cards. With `are_needed`, it shows those that the text on screen refers to, for the main
/// screen. Without it, it shows the rest, for the More section.
#[component]
pub fn Cards(watch: Watch, are_needed: bool) -> impl IntoView {
    let is_here = move |panel| {
        watch.signal(move |state| {
            panels::shows(state, panel) && panels::is_needed(state, panel) == are_needed
        })
    };
    let beside = |state: &State| {
        state
            .column
            .map_or_else(|| beside_the_node(state), |pegs| layers(state, pegs))
    };
    let (has_children, has_waiting) = (is_here(Panel::Children), is_here(Panel::Waiting));
    view! {
        <When shown=memo(move || has_children.get() || has_waiting.get())>
            <div class="strip">
                <When shown=has_children>
                    <PanelBox watch panel=Panel::Children>
                        <div class="scrolls" role="group" aria-label="Cards" tabindex="0">
                            <div class="drawing">{live(move || watch.read_throttled(beside))}</div>
                        </div>
                        <When shown=watch.signal(|state| state.column.is_some())>
                            <Button on_press=watch.press(|state| state.choose_column(None))>"Close"</Button>
                        </When>
                    </PanelBox>
                </When>
                <When shown=has_waiting><WaitingPanel watch /></When>
            </div>
        </When>
    }
}

#[component]
fn Tools(watch: Watch) -> impl IntoView {
    // Some buttons change the top of the page, which may be out of sight, so they also scroll there.
    let from_the_top = move |change: fn(&mut State)| {
        action(move || {
            watch.act(change);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    };
    view! {
        <section class="settings" aria-label="Tools">
            <div>
                <Button class="icon" label="Restart" idle=watch.signal(|state| state.step() == 0) on_press=watch.press(|state| state.go(Motion::step(0)))>
                    <Icon path="M18 5l-7 7 7 7M6 5v14" />
                </Button>
                <Button class="icon" label="Run to the end" idle=watch.signal(State::is_at_end) on_press=watch.press(|state| state.go(Motion::To(Goto::END)))>
                    <Icon path="M6 5l7 7-7 7M18 5v14" />
                </Button>
                <GoToStep watch />
            </div>
            <Finder watch />
            <When shown=watch.signal(|state| !state.search_settings.options.variant().is_blind())><HeuristicTermButtons watch /></When>
            <div class="tools">
                <Button class="chooser" on_press=watch.opener(WatchDialog::Switches)>"Switches"</Button>
                <Button class="chooser" on_press=watch.opener(WatchDialog::SetUp)>"Set up"</Button>
                <Button pressed=watch.signal(|state| state.lesson.quiz().is_some()) on_press=from_the_top(quiz::toggle_quiz)>"Predict"</Button>
                <Button class="chooser" on_press=from_the_top(|state| panels::set_view(state, View::Present))>"Present"</Button>
                <Button on_press=from_the_top(|state| panels::set_view(state, View::Film))>"Film"</Button>
                <Button class="icon" label="Help" on_press=watch.opener(WatchDialog::Help)>"?"</Button>
            </div>
        </section>
    }
}

/// Each button shows one term of h alone on the board.
#[component]
fn HeuristicTermButtons(watch: Watch) -> impl IntoView {
    let terms = memo(move || watch.read_throttled(NodeDetail::of).terms);
    let button = move |heuristic_term: HeuristicTerm| {
        let moves = memo(move || {
            terms
                .get()
                .map(|terms| terms[heuristic_term as usize].to_string())
        });
        view! {
            <Button
                pressed=watch.signal(move |state| state.heuristic_term == Some(heuristic_term))
                idle=memo(move || moves.read().is_none())
                on_press=watch.press(move |state| state.heuristic_term = Some(heuristic_term).filter(|_| state.heuristic_term != Some(heuristic_term)))
            >
                <span class=format!("swatch {}", heuristic_term.tone().class()) />{heuristic_term.name()} " " <b>{moves}</b>
            </Button>
        }
    };
    view! { <div class="lenses"><p class="muted">"h"</p>{Vec::from(HeuristicTerm::ALL.map(button))}</div> }
}

#[component]
fn Finder(watch: Watch) -> impl IntoView {
    let options =
        Vec::from(Landmark::ALL.map(|each| (each.name().to_owned(), each.title().to_owned())));
    let on_choose = Callback::new(move |name: String| {
        watch.act(|state| state.landmark = Landmark::named(&name).unwrap_or(state.landmark))
    });
    view! {
        <div class="finder">
            <p class="muted">"find"</p>
            <Button class="icon" label="Find previous" on_press=watch.press(|state| state.find(Direction::Back))><Icon path=BACK /></Button>
            <Select label="What to find" options chosen=watch.signal(|state| state.landmark.name().to_owned()) on_choose />
            <Button class="icon" label="Find next" on_press=watch.press(|state| state.find(Direction::Forward))><Icon path=ON /></Button>
        </div>
    }
}

#[component]
fn GoToStep(watch: Watch) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value());
        watch.act(|state| state.go_to_typed(&typed.unwrap_or_default()));
        // The field gives up the focus, so that the keyboard shortcuts work again.
        field.get_untracked().map(|field| field.blur());
    };
    view! {
        <form class="go-to" on:submit=submit>
            <input aria-label="Go to step" placeholder="step number" inputmode="numeric" autocomplete="off" node_ref=field />
            <button>"Go"</button>
        </form>
    }
}

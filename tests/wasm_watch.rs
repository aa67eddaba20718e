//! The visualizer's components, mounted in a browser and given frames of a real run.
#![cfg(all(target_arch = "wasm32", feature = "site"))]

use lastpeg::site::watch::view::{Cards, Code, RunControls, RunEnding, Watch, WatchPage};
use lastpeg_links::View;
use lastpeg_models::SearchSettings;
use lastpeg_models::watch::panels;
use lastpeg_models::watch::{State, StepSize};
use lastpeg_puzzle::{BoardId, Problem};
use lastpeg_replay::{Goto, Run};
use lastpeg_search::{Event, Line, Marks, listing};
use leptos::prelude::*;
use leptos_router::components::Router;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{HtmlElement, HtmlSelectElement};

wasm_bindgen_test_configure!(run_in_browser);

fn triangle() -> SearchSettings {
    SearchSettings::of(Problem::standard(BoardId::Triangle))
}

struct Mounted {
    root: HtmlElement,
    _handle: Box<dyn std::any::Any>,
}

impl Mounted {
    fn new(view: impl FnOnce() -> AnyView + 'static) -> Mounted {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let handle = leptos::mount::mount_to(root.clone(), view);
        Mounted {
            root,
            _handle: Box::new(handle),
        }
    }

    fn panel(panel: fn(Watch) -> AnyView) -> (Mounted, Watch) {
        let (give, take) = std::sync::mpsc::channel();
        let mounted = Mounted::new(move || {
            let watch = Watch::new(State::new(triangle()));
            give.send(watch).unwrap();
            panel(watch)
        });
        (mounted, take.try_recv().unwrap())
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.root.query_selector_all(selector).unwrap();
        (0..found.length())
            .map(|place| found.item(place).unwrap().unchecked_into())
            .collect()
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .map(|each| each.text_content().unwrap())
            .collect()
    }
}

/// Every effect has run by the time that the browser draws.
async fn next_frame() {
    let frame = js_sys::Promise::new(&mut |drawn, _| _ = window().request_animation_frame(&drawn));
    wasm_bindgen_futures::JsFuture::from(frame).await.unwrap();
}

async fn show(watch: Watch, run: &mut Run, step: u64) {
    watch.act(|state| state.frame = Some(run.frame(step)));
    next_frame().await;
}

#[wasm_bindgen_test]
async fn the_pseudocode_lights_each_event_s_line_and_takes_breakpoints() {
    let (code, watch) = Mounted::panel(|watch| view! { <Code watch /> }.into_any());
    let SearchSettings { problem, options } = triangle();
    let (mut run, lines) = (Run::new(problem, options), listing(options));
    for step in 0..30 {
        show(watch, &mut run, step).await;
        let line = run.event(step).unwrap().lit_line();
        let text = lines
            .iter()
            .find(|code| code.lit_by.contains(&line))
            .unwrap()
            .text;
        assert_eq!(code.texts("[aria-current=step]"), [text]);
    }
    code.all("button")[3].click();
    next_frame().await;
    assert_eq!(
        watch.peek(|state| state.breakpoints.clone()),
        lines[3].lit_by
    );
    assert_eq!(code.texts("[aria-pressed=true]"), [lines[3].text]);
}

fn cards_and_ending(watch: Watch) -> AnyView {
    watch.act(|state| panels::set_view(state, View::Full));
    view! { <Cards watch are_needed=false /><RunEnding watch /> }.into_any()
}

#[wasm_bindgen_test]
async fn the_cards_stamp_each_child_in_turn_and_give_way_to_the_solution() {
    let (stage, watch) = Mounted::panel(cards_and_ending);
    let mut run = Run::new(triangle().problem, triangle().options);
    let marks = Marks::lines(&[Line::Jumps]);
    let listed = run.go(Goto::Next { from: 500, marks }).step;
    let Some(Event::Jumps { count }) = run.event(listed) else {
        panic!("the step lists a node's jumps");
    };
    for decided in 0..=count {
        show(watch, &mut run, listed + u64::from(decided)).await;
        assert_eq!(stage.all(".cards li").len(), usize::from(count));
        assert_eq!(
            stage.all(".cards .undecided").len(),
            usize::from(count - decided)
        );
    }
    show(watch, &mut run, u64::MAX).await;
    assert_eq!(stage.texts("h2"), ["10 moves"]);
    assert_eq!(stage.all(".move-chips li").len(), 10);
}

#[wasm_bindgen_test]
async fn the_cards_count_a_chosen_layer_s_children() {
    let (stage, watch) = Mounted::panel(cards_and_ending);
    let mut run = Run::new(triangle().problem, triangle().options);
    let last = run.frame(u64::MAX).progress.iterations.pop().unwrap();
    let largest = last.layers.iter().max_by_key(|layer| layer.nodes).unwrap();
    watch.act(|state| state.column = Some(largest.pegs));
    show(watch, &mut run, u64::MAX).await;
    let generated = format!("{} generated", largest.tally.fates.generated());
    assert!(stage.texts(".fates span").contains(&generated));
}

#[wasm_bindgen_test]
async fn the_controls_set_the_step_size() {
    let (controls, watch) = Mounted::panel(|watch| {
        view! { <RunControls watch open_course=Callback::new(|()| ()) /> }.into_any()
    });
    next_frame().await;
    let list: HtmlSelectElement = controls
        .all("[aria-label='Step size']")
        .remove(0)
        .unchecked_into();
    list.set_value("layer");
    list.dispatch_event(&web_sys::Event::new("change").unwrap())
        .unwrap();
    assert_eq!(watch.peek(|state| state.step_size), StepSize::Layer);
    watch.act(|state| state.set_step_size(StepSize::Event));
    next_frame().await;
    assert_eq!(list.value(), "event");
}

/// The test server has no worker to give.
#[wasm_bindgen_test]
async fn the_page_reports_a_missing_worker() {
    let page = Mounted::new(|| view! { <Router><WatchPage /></Router> }.into_any());
    while page.all("[role=alert]").is_empty() {
        next_frame().await;
    }
    assert!(page.texts("[role=alert]").concat().contains("did not load"));
    assert_eq!(page.texts(".notice button"), ["Try again"]);
}

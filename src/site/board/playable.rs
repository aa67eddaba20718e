//! A board to play on, by tap, drag or keyboard.

use lastpeg_drawing::geometry::Point;
use lastpeg_drawing::{Overlay, Tone};
use lastpeg_models::board::hand::{Drag, Hand};
use lastpeg_models::board::marbles::Grip;
use lastpeg_models::board::wood;
use lastpeg_puzzle::{BoardId, Hole, Jump, Pegs};
use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

use super::holes::{Cursor, HoleButtons, describe, proportions};
use super::{BoardView, is_page_key};

/// A board that reports each jump that the player makes. Whenever `pegs` notifies, even with an
/// unchanged position, the selected peg is put down.
#[component]
pub fn PlayBoard(
    #[prop(into)] board: Signal<BoardId>,
    #[prop(into)] pegs: Signal<Pegs>,
    #[prop(into)] jumps: Signal<Vec<Jump>>,
    #[prop(into)] on_jump: Callback<Jump>,
    #[prop(into, optional)] overlay: Signal<Overlay>,
    #[prop(into, optional)] label: Signal<String>,
    /// Whether the board is the page's main content, and so handles its keys wherever the focus is.
    #[prop(optional)]
    page_keys: bool,
) -> impl IntoView {
    let jumps = Memo::new(move |_| jumps.get());
    let overlay = Memo::new(move |_| overlay.get());
    let cursor = Cursor::new(board);
    let surface = NodeRef::<Div>::new();
    let drag = RwSignal::new(None::<Drag>);
    let click_ends_drag = StoredValue::new(false);

    // The selection is stored with its position, so a stale one is never drawn, even for a frame.
    let last_hand = RwSignal::new((Pegs::NONE, Hand::Empty));
    let hand = Memo::new(move |_| match last_hand.get() {
        (position, hand) if position == pegs.get() => hand,
        _ => Hand::Empty,
    });
    let set_hand = move |hand| last_hand.set((pegs.get_untracked(), hand));
    let let_go = move || {
        drag.set(None);
        if !matches!(hand.get_untracked(), Hand::Dropped(_)) {
            set_hand(Hand::Empty);
        }
    };
    Effect::new(move || {
        pegs.with(|_| board.track());
        let_go();
    });

    let tap = move |(hole, event): (Hole, MouseEvent)| {
        let by_pointer = event.detail() > 0;
        if click_ends_drag.try_update_value(std::mem::take) == Some(true) && by_pointer {
            return;
        }
        let (next, jump) = untrack(|| hand.get().tap(hole, pegs.get(), &jumps.read()));
        set_hand(next);
        if let Some(jump) = jump {
            on_jump.run(jump);
        }
    };

    let locate = move |event: &PointerEvent| {
        let bounds = surface.get_untracked()?.get_bounding_client_rect();
        let units = wood::extent(board.get_untracked().board()).width / bounds.width() as f32;
        let x = event.client_x() as f32 - bounds.left() as f32;
        let y = event.client_y() as f32 - bounds.top() as f32;
        Some(Point { x, y } * units)
    };
    let own_drag = move |event: &PointerEvent| {
        drag.get_untracked()
            .filter(|drag| drag.pointer == event.pointer_id())
    };
    let movable = Memo::new(move |_| jumps.read().iter().map(|jump| jump.from).collect::<Pegs>());
    // In a figure, only movable pegs block scrolling, so that the page stays easy to scroll. In a
    // game every peg does, so that a mistaken drag does not move the page.
    let draggable = if page_keys { pegs } else { movable.into() };
    let press = move |event: PointerEvent| {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        click_ends_drag.set_value(false);
        let button = event_target::<Element>(&event);
        let hole = button
            .get_attribute("data-hole")
            .and_then(|name| Hole::named(&name));
        if let Some(from) = hole.filter(|&hole| movable.get_untracked().contains(hole))
            && let Some(origin) = locate(&event)
        {
            let pointer = event.pointer_id();
            _ = button.set_pointer_capture(pointer);
            drag.set(Some(Drag {
                pointer,
                from,
                origin,
                offset: None,
            }));
        }
    };
    let pull = move |event: PointerEvent| {
        if let Some((before, point)) = own_drag(&event).zip(locate(&event)) {
            let moved = before.moved_to(point);
            drag.set(Some(moved));
            if moved.offset.is_some() && before.offset.is_none() {
                click_ends_drag.set_value(true);
                set_hand(Hand::Holding(moved.from));
            }
        }
    };
    let release = move |event: PointerEvent| {
        let Some(ended) = own_drag(&event) else {
            return;
        };
        drag.set(None);
        if let Some(jump) = ended.landing(board.get_untracked().board(), &jumps.read_untracked()) {
            last_hand.set((jump.toggle(pegs.get_untracked()), Hand::Dropped(jump.to)));
            cursor.focus(jump.to);
            on_jump.run(jump);
        }
    };

    let anywhere = window_event_listener(ev::pointerdown, move |event| {
        let target = event_target::<Element>(&event);
        let is_on_board = surface
            .get_untracked()
            .is_some_and(|board| board.contains(Some(&target)));
        // A second finger means a pinch, whatever the first was doing.
        if !event.is_primary() {
            click_ends_drag.set_value(true);
            let_go();
        } else if !(is_on_board && target.has_attribute("data-hole"))
            && hand.get_untracked() != Hand::Empty
        {
            let_go();
        }
    });
    on_cleanup(move || anywhere.remove());

    let escape = move |event: &KeyboardEvent| {
        if event.key() == "Escape" && hand.get_untracked().held().is_some() {
            event.prevent_default();
            let_go();
        }
    };
    if page_keys {
        let listener = window_event_listener(ev::keydown, move |event| {
            if is_page_key(&event) {
                escape(&event);
                cursor.steer(&event);
                cursor.summon(&event);
            }
        });
        on_cleanup(move || listener.remove());
    }

    let name = move |hole: Hole| {
        let (overlay, held) = (overlay.read(), hand.get().held());
        let mut name = describe(hole, pegs.get(), &overlay);
        let jumps = jumps.read();
        for (place, &jump) in jumps.iter().filter(|jump| jump.from == hole).enumerate() {
            name += &format!(
                "{} {}",
                if place == 0 { ", can jump to" } else { " or" },
                jump.to
            );
            if let Some(badge) = overlay.badge_on(jump) {
                name += &format!(" ({})", badge.word());
            }
        }
        match held {
            Some(held) if held == hole => name + ", picked up",
            Some(held) if hand.get().choices(&jumps).contains(hole) => {
                format!("{name}, {held} can land here")
            }
            _ => name,
        }
    };
    let marked = Signal::derive(move || {
        let mut overlay = overlay.get();
        if let Some(held) = hand.get().held() {
            overlay.badges.retain(|(jump, _)| jump.from == held);
        }
        overlay.ring(hand.get().choices(&jumps.read()), Tone::Accent)
    });
    let grip = Signal::derive(move || match hand.get() {
        Hand::Dropped(hole) => Grip {
            dropped: Some(hole),
            ..Grip::default()
        },
        Hand::Stuck(hole) => Grip {
            stuck: Some(hole),
            ..Grip::default()
        },
        hand => Grip {
            lifted: hand.held(),
            ..Grip::default()
        },
    });
    let style = move || {
        let (x, y) = drag
            .get()
            .and_then(|drag| drag.offset)
            .unwrap_or_default()
            .rounded();
        format!("{};--drag-x:{x}px;--drag-y:{y}px", proportions(board.get()))
    };
    view! {
        <div
            class="board playable"
            style=style
            node_ref=surface
            on:pointerdown=press
            on:pointermove=pull
            on:pointerup=release
            on:pointercancel=move |_| drag.set(None)
            on:keydown=move |event| escape(&event)
        >
            <BoardView board pegs overlay=marked grip />
            <HoleButtons cursor label name=Callback::new(name) on_click=Callback::new(tap) draggable />
            <span class="visually-hidden" aria-live="polite">
                {move || hand.get().announcement(&jumps.read())}
            </span>
        </div>
    }
}

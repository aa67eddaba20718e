//! Reactive helpers that box their closures, to keep the wasm small.
//!
//! Leptos compiles its own `Show`, and any closure in a view, again for each use. These are
//! compiled once, which saves a page tens of kilobytes.

use leptos::prelude::*;

/// A view that is built again whenever a signal that it reads changes.
pub fn live<V: IntoAny>(build: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    follow(Box::new(move || build().into_any()))
}

fn follow(build: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    build.into_any()
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    of: impl Fn() -> T + Send + Sync + 'static,
) -> Signal<T> {
    boxed_memo(Box::new(of))
}

#[inline(never)]
fn boxed_memo<T: PartialEq + Send + Sync + 'static>(
    of: Box<dyn Fn() -> T + Send + Sync>,
) -> Signal<T> {
    Memo::new(move |_| of()).into()
}

/// Shows its children while `shown` is true. They do not exist otherwise.
#[component]
pub fn When(shown: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    live(move || shown.get().then(|| untrack(|| children())))
}

pub fn action(act: impl Fn() + Send + Sync + 'static) -> Callback<()> {
    boxed_action(Box::new(act))
}

#[inline(never)]
fn boxed_action(act: Box<dyn Fn() + Send + Sync>) -> Callback<()> {
    Callback::new(move |()| act())
}

//! A view whose code is fetched when it is first shown.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{Button, Notice, Severity, action, focus, live};

const PATIENCE: Duration = Duration::from_secs(10);
pub const DID_NOT_LOAD: &str =
    "Part of the site did not load. Check your connection, and try again or reload the page.";

type BuildView = Arc<dyn Fn() -> AnyView + Send + Sync>;
type FetchView = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Option<BuildView>>>> + Send + Sync>;

/// Shows a loading message, and then the view that `build` makes from the result of the split point
/// `fetch`. If loading fails or is slow, it offers to try again.
pub fn fetched<T, F>(
    fetch: fn() -> F,
    build: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView
where
    T: Copy + Send + Sync + 'static,
    F: Future<Output = Result<T, SplitLoaderError>> + 'static,
{
    show_when_fetched(Box::new(move || {
        Box::pin(async move {
            let code = fetch().await.ok()?;
            Some(Arc::new(move || build(code)) as BuildView)
        })
    }))
}

fn show_when_fetched(fetch: FetchView) -> AnyView {
    let (view, has_failed) = (RwSignal::new(None::<BuildView>), RwSignal::new(false));
    let try_fetching = action(move || {
        has_failed.set(false);
        set_timeout(move || _ = has_failed.try_set(true), PATIENCE);
        let fetching = fetch();
        spawn_local(async move {
            match fetching.await {
                Some(build) => _ = view.try_set(Some(build)),
                None => _ = has_failed.try_set(true),
            }
            request_animation_frame(|| focus("dialog[open] [autofocus]"));
        });
    });
    try_fetching.run(());
    live(move || {
        match view.get() {
        Some(build) => untrack(|| build()),
        None if has_failed.get() => view! {
            <Notice severity=Severity::Error text=DID_NOT_LOAD.to_owned()><Button on_press=try_fetching>"Try again"</Button></Notice>
        }
        .into_any(),
        None => view! { <p class="muted" role="status">"Loading…"</p> }.into_any(),
    }
    })
}

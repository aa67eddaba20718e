//! The parts of the program that are fetched only when a route needs them.
//!
//! The build moves whatever only one of these functions uses into a wasm file of its own, and what
//! several use into files that they share.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::compare::ComparePage;
use super::play::PlayPage;
use super::reading::mount_figures;
use super::watch::WatchPage;

/// Defines `async fn $name()`, which fetches the part of that name and gives a function from it.
///
/// A real split point imports a loader that only the site's build writes. Without the `parts`
/// feature there is none, so that wasm tests can run.
macro_rules! split_point {
    ($visibility:vis $name:ident: $kind:ty = $function:expr) => {
        #[cfg(feature = "parts")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        $visibility fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }

        #[cfg(not(feature = "parts"))]
        $visibility async fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }
    };
}
pub(super) use split_point;

/// Starts the live side of a route.
pub type Part = fn() -> AnyView;

pub async fn load(route: &str) -> Result<Part, SplitLoaderError> {
    match route {
        "play" => play().await,
        "watch" => watch().await.map(|[watch, _]| watch),
        "compare" => watch().await.map(|[_, compare]| compare),
        _ => reading().await,
    }
}

split_point!(play: Part = || view! { <PlayPage /> }.into_any());
// One part, as each further one doubles the ways to share code, and so the files that /play waits for.
split_point!(watch: [Part; 2] = [|| view! { <WatchPage /> }.into_any(), || view! { <ComparePage /> }.into_any()]);
split_point!(reading: Part = start_reading);

fn start_reading() -> AnyView {
    mount_figures();
    ().into_any()
}

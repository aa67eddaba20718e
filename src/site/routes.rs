//! The code behind each route, which is fetched when the route is visited.

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::compare::ComparePage;
use super::figures::mount_figures;
use super::play::PlayPage;
use super::practice::PracticePage;
use super::split::split_point;
use super::watch::WatchPage;
use crate::links::Route;

/// Starts the live side of a route.
pub type StartPage = fn() -> AnyView;

pub async fn load(route: &str) -> Result<StartPage, SplitLoaderError> {
    match Route::named(route) {
        Some(Route::Play) => play().await,
        Some(Route::Watch) => watch().await,
        Some(Route::Compare) => compare().await,
        Some(Route::Practice) => practice().await,
        _ => figures().await,
    }
}

split_point!(play in play: StartPage = || view! { <PlayPage /> }.into_any());
split_point!(watch in watch: StartPage = || view! { <WatchPage /> }.into_any());
// Each further part doubles the ways to share code, and so the files that /play waits for.
split_point!(compare in compare: StartPage = || view! { <ComparePage /> }.into_any());
split_point!(practice in compare: StartPage = || view! { <PracticePage /> }.into_any());
split_point!(figures in figures: StartPage = || {
    mount_figures();
    ().into_any()
});

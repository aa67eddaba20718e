//! Holds the map data that the worker has sent for one run, and builds the requests for more.

use lastpeg_map::{ExploredNodes, MapLayout, Projection};
use lastpeg_replay::Goto;
use lastpeg_search::Frame;
use lastpeg_worker::Request;

use super::{MapScene, SceneSettings};
use crate::SearchSettings;

#[derive(Default)]
pub struct RunMap {
    /// The placement of positions on the map, or `None` until the worker has opened the run.
    pub projection: Option<Projection>,
    pub explored: ExploredNodes,
}

impl RunMap {
    pub fn open(&mut self, layout: MapLayout, SearchSettings { problem, options }: SearchSettings) {
        self.projection = Some(Projection::new(layout, problem, options));
    }

    /// Returns the request for a step. It says which nodes the page holds, so that the worker sends only
    /// the rest.
    pub fn request(&self, goto: Goto) -> Request {
        Request::Go(goto, self.explored.held())
    }

    pub fn scene<'a>(
        &'a self,
        search_settings: SearchSettings,
        frame: &'a Frame,
        settings: SceneSettings,
    ) -> Option<MapScene<'a>> {
        Some(MapScene {
            projection: self.projection.as_ref()?,
            explored: &self.explored,
            options: search_settings.options,
            frame,
            settings,
        })
    }
}

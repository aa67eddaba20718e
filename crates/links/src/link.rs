//! Builds and prints addresses within the site.

use std::fmt;

use super::{Query, Route, Section};

/// An address within the site. It prints from the site's root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    route: Route,
    query: Query,
    heading: Option<&'static str>,
}

impl Link {
    pub fn new(route: Route, query: Query) -> Link {
        Link {
            route,
            query,
            heading: None,
        }
    }

    /// Returns the link to an entry of the glossary.
    pub fn glossary(entry: &'static str) -> Link {
        Link {
            heading: Some(entry),
            ..Route::Glossary.into()
        }
    }

    /// Joins a path and a query, adding a closing slash to a route. A route is a folder, and some hosts
    /// drop the query when they redirect to add that slash.
    pub fn join(path: &str, query: &str) -> String {
        let is_whole = path.ends_with('/') || path.ends_with(".html");
        format!("{path}{}?{query}", if is_whole { "" } else { "/" })
    }
}

impl From<Route> for Link {
    fn from(route: Route) -> Link {
        Link::new(route, Query::default())
    }
}

impl From<Section> for Link {
    fn from(section: Section) -> Link {
        let (route, heading) = section.place();
        Link {
            heading: Some(heading),
            ..route.into()
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = format!("/{}", self.route.name());
        match self.query.is_empty() {
            true => f.write_str(&path)?,
            false => f.write_str(&Link::join(&path, &self.query.to_string()))?,
        }
        self.heading
            .map_or(Ok(()), |heading| write!(f, "#{heading}"))
    }
}

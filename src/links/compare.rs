//! What an address under `/compare` asks for.

use super::{Key, Link, Query, Route, SearchLink, ToQuery, course_problem};
use crate::search::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompareLink {
    /// Its variant counts for nothing.
    pub search: SearchLink,
    /// In the order of [`Variant::ALL`].
    pub variants: Vec<Variant>,
    /// The searches with no h take the prunes too.
    pub blind_prunes: bool,
}

impl CompareLink {
    pub fn of(search: SearchLink) -> CompareLink {
        CompareLink {
            search,
            variants: Variant::ALL.into(),
            blind_prunes: false,
        }
    }

    pub fn read(query: &Query) -> Result<CompareLink, String> {
        let mut link = CompareLink::of(SearchLink::read_without_variant(query)?);
        if query.is_empty() {
            link.search.problem = course_problem();
        }
        link.blind_prunes = query.is_on(Key::Prunes);
        let named: Vec<Variant> = query.list(Key::Variants)?;
        link.variants
            .retain(|variant| named.is_empty() || named.contains(variant));
        Ok(link)
    }
}

impl ToQuery for CompareLink {
    fn query(&self) -> Query {
        let search = SearchLink {
            variant: Variant::default(),
            ..self.search.clone()
        };
        let named = self
            .variants
            .iter()
            .filter(|_| self.variants != Variant::ALL);
        search
            .query()
            .with_list(Key::Variants, named.copied().map(Variant::name))
            .with_flag(Key::Prunes, self.blind_prunes)
    }
}

impl From<CompareLink> for Link {
    fn from(link: CompareLink) -> Link {
        Link::new(Route::Compare, link.query())
    }
}

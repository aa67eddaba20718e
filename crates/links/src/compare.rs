//! Reads and writes links to `/compare`.

use lastpeg_search::Variant;

use super::{Key, Link, Query, Route, SearchLink, ToQuery};

/// The searches that race by default. Each adds one idea to the search before it.
const USUAL_RACE: [Variant; 4] = [
    Variant::BreadthFirst,
    Variant::AStar,
    Variant::Forward,
    Variant::Bidirectional,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompareLink {
    /// The settings that all the searches share. Its `variant` is ignored.
    pub search: SearchLink,
    /// The chosen variants, in the order of [`Variant::ALL`]. If it is empty, the default four race and all
    /// are measured.
    chosen: Vec<Variant>,
    /// Whether the searches that have no heuristic also use the pruning tests.
    pub blind_prunes: bool,
}

impl CompareLink {
    /// Returns a link in which every search has the same switches.
    pub fn of(search: SearchLink) -> CompareLink {
        CompareLink {
            search,
            chosen: Vec::new(),
            blind_prunes: true,
        }
    }

    pub fn read(query: &Query) -> Result<CompareLink, String> {
        let mut link = CompareLink::of(SearchLink::read_without_variant(query)?);
        link.blind_prunes = query.is_on(Key::Prunes) || query.has_only(&[Key::Embed]);
        link.choose(&query.list(Key::Variants)?);
        // A link that was made for `/watch` names one search, which joins the race.
        let mut raced = link.raced();
        raced.extend(query.list::<Variant>(Key::Variant)?);
        if query.has_any(&[Key::Variant]) {
            link.choose(&raced);
        }
        Ok(link)
    }

    pub fn choose(&mut self, variants: &[Variant]) {
        self.chosen = Variant::ALL.into();
        self.chosen.retain(|variant| variants.contains(variant));
    }

    /// Returns the searches that are raced, each on its own map.
    pub fn raced(&self) -> Vec<Variant> {
        self.chosen_or(&USUAL_RACE)
    }

    /// The searches that have a row in the table.
    pub fn measured(&self) -> Vec<Variant> {
        self.chosen_or(&Variant::ALL)
    }

    fn chosen_or(&self, otherwise: &[Variant]) -> Vec<Variant> {
        match self.chosen.is_empty() {
            true => otherwise.to_vec(),
            false => self.chosen.clone(),
        }
    }
}

impl ToQuery for CompareLink {
    fn query(&self) -> Query {
        let search = SearchLink {
            variant: Variant::default(),
            ..self.search.clone()
        };
        search
            .query()
            .with_list(
                Key::Variants,
                self.chosen.iter().copied().map(Variant::name),
            )
            .with_flag(Key::Prunes, self.blind_prunes)
    }
}

impl From<CompareLink> for Link {
    fn from(link: CompareLink) -> Link {
        Link::new(Route::Compare, link.query())
    }
}

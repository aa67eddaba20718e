//! Keeps the reports of the measured runs, and the queue of runs still to measure.

use lastpeg_course::runs::comparison_of;
use lastpeg_links::{CompareLink, SearchLink};
use lastpeg_search::{NodeStorage, Options, Switch, Variant, Weight};
use lastpeg_worker::Report;

use crate::SearchSettings;

/// The default node limit for depth-first search and IDA*. They use almost no memory, so the memory budget
/// would never stop them on a full board.
pub const MOST_STACK_NODES: u64 = 20_000_000;

pub struct Measurements {
    pub link: CompareLink,
    /// The latest report of each run. Reports outlive a change of settings, so that the page can show the
    /// effect of the change.
    reports: Vec<(SearchSettings, Report)>,
    /// The runs to measure, of which the first is running. They run one at a time, so that none slows
    /// another.
    queue: Vec<SearchSettings>,
    /// Increases whenever a run ends or is abandoned, so that the view knows to replace the worker.
    turn: u32,
    /// The reason that the link could not be read, if it could not.
    pub refusal: Option<String>,
    pub failure: Option<String>,
}

impl Measurements {
    pub fn new(link: CompareLink) -> Measurements {
        Measurements {
            link,
            reports: Vec::new(),
            queue: Vec::new(),
            turn: 0,
            refusal: None,
            failure: None,
        }
    }

    pub fn follow(&mut self, link: Result<CompareLink, String>) {
        self.abandon();
        match link {
            Ok(link) => (self.link, self.refusal) = (link, None),
            Err(reason) => self.refusal = Some(reason),
        }
        self.run_if_small();
    }

    /// Returns the problem and the limits, which every variant shares.
    pub fn settings(&self) -> SearchSettings {
        SearchSettings::linked(&self.link.search)
    }

    pub fn has(&self, switch: Switch) -> bool {
        let search = &self.link.search;
        !search.off.contains(&switch) && (switch != Switch::Patchy || search.on.contains(&switch))
    }

    pub fn link_flipping(&self, switch: Switch) -> CompareLink {
        let mut link = self.link.clone();
        let has = |&each: &Switch| self.has(each) != (each == switch);
        link.search.on = [Switch::Patchy].into_iter().filter(has).collect();
        link.search.off = Switch::ALL
            .into_iter()
            .filter(|each| *each != Switch::Patchy && !has(each))
            .collect();
        link
    }

    pub fn link_to(&self, settings: SearchSettings) -> CompareLink {
        let (mut link, new) = (self.link.clone(), settings.link());
        (
            link.search.problem,
            link.search.mebibytes,
            link.search.nodes,
        ) = (new.problem, new.mebibytes, new.nodes);
        link
    }

    fn run_if_small(&mut self) {
        if self.settings().is_small() {
            let own = self
                .link
                .measured()
                .into_iter()
                .rev()
                .map(|variant| self.search_settings(variant));
            let usual = self
                .link
                .measured()
                .into_iter()
                .filter_map(|variant| self.usual(variant));
            for search_settings in own.chain(usual).collect::<Vec<_>>() {
                if self.report_on(search_settings).is_none() {
                    self.run(search_settings);
                }
            }
        }
    }

    pub fn search_settings(&self, variant: Variant) -> SearchSettings {
        let mut search = SearchLink {
            variant,
            ..self.link.search.clone()
        };
        search.on.retain(|&switch| switch == Switch::Patchy);
        search.on.extend(
            [Switch::TypePrune, Switch::Pagodas]
                .into_iter()
                .filter(|_| self.link.blind_prunes),
        );
        search.nodes = search
            .nodes
            .or((variant.node_storage() == NodeStorage::Stack).then_some(MOST_STACK_NODES));
        SearchSettings::linked(&search)
    }

    /// Returns the variant's settings with its default switches and a weight of 1, or `None` if the current
    /// settings are already those.
    pub fn usual(&self, variant: Variant) -> Option<SearchSettings> {
        let search_settings = self.search_settings(variant);
        let usual = search_settings.with_switches_of(Options::of(variant));
        let options = usual.options.weighted(Weight::ONE).ok()?;
        Some(SearchSettings { options, ..usual }).filter(|&usual| usual != search_settings)
    }

    /// Returns the runs that have ended, so that a later visit can pass them to [`Measurements::restore`].
    pub fn finished(&self) -> Vec<(SearchSettings, Report)> {
        let ended = self.reports.iter().filter(|each| each.1.outcome.is_some());
        ended.cloned().collect()
    }

    pub fn restore(&mut self, reports: Vec<(SearchSettings, Report)>) {
        self.reports = reports;
    }

    pub fn report_on(&self, search_settings: SearchSettings) -> Option<&Report> {
        let found = self.reports.iter().find(|each| each.0 == search_settings);
        found.map(|each| &each.1)
    }

    pub fn report(&self, variant: Variant) -> Option<&Report> {
        self.report_on(self.search_settings(variant))
            .filter(|_| self.link.measured().contains(&variant))
    }

    /// Returns the run that should be under way, with a number that distinguishes it from earlier runs.
    pub fn running(&self) -> Option<(u32, SearchSettings)> {
        let search_settings = self.queue.first().filter(|_| self.failure.is_none())?;
        Some((self.turn, *search_settings))
    }

    pub fn is_queued(&self, variant: Variant) -> bool {
        self.failure.is_none() && self.queue.contains(&self.search_settings(variant))
    }

    pub fn run(&mut self, search_settings: SearchSettings) {
        self.failure = None;
        if self.refusal.is_none() && !self.queue.contains(&search_settings) {
            self.reports.retain(|each| each.0 != search_settings);
            self.queue.push(search_settings);
        }
    }

    /// Queues every variant, starting with those that are likely to be quickest.
    pub fn run_all(&mut self) {
        for variant in self.link.measured().into_iter().rev() {
            self.run(self.search_settings(variant));
        }
    }

    /// Returns the link that gives the course's numbers, if this is one of the course's problems and the
    /// switches are not the course's.
    pub fn as_in_the_course(&self) -> Option<CompareLink> {
        let course = comparison_of(self.link.search.problem)?;
        let theirs = Measurements::new(course.clone());
        let differs = |variant| self.search_settings(variant) != theirs.search_settings(variant);
        self.link
            .measured()
            .into_iter()
            .any(differs)
            .then_some(course)
    }

    /// Stops the current run and empties the queue. The run's report keeps its best solution and lower
    /// bound.
    pub fn stop(&mut self) {
        if let Some(report) = self
            .queue
            .first()
            .and_then(|&search_settings| self.report_on(search_settings))
        {
            self.on_reply(report.clone().stopped());
        }
        self.abandon();
    }

    fn abandon(&mut self) {
        self.queue.clear();
        self.turn += 1;
        self.failure = None;
        self.reports.retain(|each| each.1.outcome.is_some());
    }

    pub fn on_reply(&mut self, report: Report) {
        let Some(&search_settings) = self.queue.first() else {
            return;
        };
        if report.outcome.is_some() {
            self.queue.remove(0);
            self.turn += 1;
        }
        self.reports.retain(|each| each.0 != search_settings);
        self.reports.push((search_settings, report));
    }

    /// Records that the worker failed. The queue is kept, so that the user can try again.
    pub fn fail(&mut self, reason: String) {
        self.turn += 1;
        self.failure = Some(reason);
        self.reports.retain(|each| each.1.outcome.is_some());
    }
}

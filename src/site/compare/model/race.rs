//! The runs that have been measured, and those waiting their turn.

use crate::links::CompareLink;
use crate::search::{Switch, Variant};
use crate::site::search_choice::Subject;
use crate::worker::Report;

pub struct Race {
    /// The problem, switches and budget. Its variant is the one to which every switch applies.
    pub settings: Subject,
    /// Those that the link asks for, or else all.
    pub variants: Vec<Variant>,
    /// Breadth-first search takes the prunes too.
    pub blind_prunes: bool,
    /// Kept when the settings change, to say what the change was worth.
    reports: Vec<(Subject, Report)>,
    /// The first is running. They go one at a time, so that none slows another.
    queue: Vec<Subject>,
    /// Counts the runs begun or abandoned.
    turn: u32,
    /// The link could not be read.
    pub refusal: Option<String>,
    pub failure: Option<String>,
}

impl Race {
    pub fn new(settings: Subject) -> Race {
        Race {
            settings: settings.with_variant(Variant::Tuned),
            variants: Variant::ALL.into(),
            blind_prunes: false,
            reports: Vec::new(),
            queue: Vec::new(),
            turn: 0,
            refusal: None,
            failure: None,
        }
    }

    pub fn follow(&mut self, link: Result<CompareLink, String>) {
        self.stop();
        match link {
            Ok(CompareLink {
                mut search,
                variants,
            }) => {
                search.variant = Variant::Tuned;
                (self.settings, self.variants, self.refusal) =
                    (Subject::linked(&search), variants, None)
            }
            Err(reason) => self.refusal = Some(reason),
        }
        self.run_if_small();
    }

    /// The link to other settings and the same variants.
    pub fn link(&self, settings: Subject) -> CompareLink {
        CompareLink {
            search: settings.link(),
            variants: self.variants.clone(),
        }
    }

    pub fn toggle_blind_prunes(&mut self) {
        self.stop();
        self.blind_prunes ^= true;
        self.run_if_small();
    }

    fn run_if_small(&mut self) {
        if self.settings.is_small() {
            self.run_the_rest();
        }
    }

    pub fn subject(&self, variant: Variant) -> Subject {
        let mut subject = self.settings.with_variant(variant);
        for prune in [Switch::TypePrune, Switch::Pagodas] {
            if self.blind_prunes {
                subject.options = subject
                    .options
                    .with(prune, self.settings.options.has(prune));
            }
        }
        subject
    }

    pub fn report_on(&self, subject: Subject) -> Option<&Report> {
        let found = self.reports.iter().find(|each| each.0 == subject);
        found.map(|each| &each.1)
    }

    pub fn report(&self, variant: Variant) -> Option<&Report> {
        self.report_on(self.subject(variant))
            .filter(|_| self.variants.contains(&variant))
    }

    /// Which run should be under way, with a number that is new for each.
    pub fn running(&self) -> Option<(u32, Subject)> {
        let subject = self.queue.first().filter(|_| self.failure.is_none())?;
        Some((self.turn, *subject))
    }

    pub fn is_queued(&self, variant: Variant) -> bool {
        self.failure.is_none() && self.queue.contains(&self.subject(variant))
    }

    pub fn run(&mut self, variant: Variant) {
        let subject = self.subject(variant);
        self.failure = None;
        if self.refusal.is_none() && !self.queue.contains(&subject) {
            self.reports.retain(|each| each.0 != subject);
            self.queue.push(subject);
        }
    }

    /// The likely quickest go first.
    pub fn run_all(&mut self) {
        for variant in self.variants.clone().into_iter().rev() {
            self.run(variant);
        }
    }

    fn run_the_rest(&mut self) {
        for variant in self.variants.clone().into_iter().rev() {
            if self.report(variant).is_none() {
                self.run(variant);
            }
        }
    }

    pub fn stop(&mut self) {
        self.queue.clear();
        self.turn += 1;
        self.failure = None;
        self.reports.retain(|each| each.1.outcome.is_some());
    }

    pub fn hear(&mut self, report: Report) {
        let Some(&subject) = self.queue.first() else {
            return;
        };
        if report.outcome.is_some() {
            self.queue.remove(0);
            self.turn += 1;
        }
        self.reports.retain(|each| each.0 != subject);
        self.reports.push((subject, report));
    }

    /// The queue is kept, for another try.
    pub fn fail(&mut self, reason: String) {
        self.turn += 1;
        self.failure = Some(reason);
        self.reports.retain(|each| each.1.outcome.is_some());
    }
}

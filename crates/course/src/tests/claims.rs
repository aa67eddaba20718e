//! The means to tick off a stop's claims one by one, and to read the runs that they are about.

use lastpeg_puzzle::Pegs;
use lastpeg_replay::Run;
use lastpeg_search::{ChildView, Event, Fate, Frame};

use crate::markup::{Span, spans};
use crate::runs::CourseRun;
use crate::{Choice, Moment, Picture, Pointer, Stop};

/// Ticks off a phrase, which is given as for `format!`.
macro_rules! says {
    ($claims:ident, $($phrase:tt)*) => {{
        let phrase = format!($($phrase)*);
        $claims.says(&phrase)
    }};
}
pub(super) use says;

/// A stop, with the words that no check has covered yet.
pub struct Claims {
    pub stop: &'static Stop,
    unchecked: String,
    has_checked_answer: bool,
    faults: Vec<String>,
}

/// A node that the student can choose on the map, as it stands on the open list.
pub struct Candidate {
    pub pegs: Pegs,
    pub g: u8,
    pub h: u8,
}

pub fn plain(text: &str) -> String {
    let words = |span| match span {
        Span::Text(words) | Span::Term { words, .. } | Span::Superscript(words) => words,
    };
    spans(text).into_iter().map(words).collect()
}

pub fn frame(run: CourseRun, step: u64) -> Frame {
    Run::new(run.puzzle.problem(), run.options()).frame(step)
}

pub fn end(run: CourseRun) -> Frame {
    frame(run, u64::MAX)
}

pub fn events(run: CourseRun) -> Vec<Event> {
    let mut run = Run::new(run.puzzle.problem(), run.options());
    (0..).map_while(|step| run.event(step)).collect()
}

pub fn expansions(run: CourseRun) -> u64 {
    end(run).progress.expanded
}

pub fn moves(run: CourseRun) -> usize {
    end(run).best.unwrap().moves().len()
}

pub fn held(run: CourseRun, frame: &Frame) -> u64 {
    let path = frame.path_length(run.puzzle.problem());
    frame.progress.nodes_held(run.variant.node_storage(), path)
}

pub fn iteration_sizes(run: CourseRun) -> Vec<u64> {
    let iterations = end(run).progress.iterations;
    iterations
        .iter()
        .map(|each| each.tally().expanded)
        .collect()
}

pub fn is_repeat(event: &Event) -> bool {
    matches!(
        event,
        Event::Take {
            met_before: true,
            ..
        }
    )
}

pub fn child(frame: &Frame) -> ChildView {
    assert!(
        matches!(frame.event, Event::Child { .. }),
        "{:?}",
        frame.event
    );
    let node = frame.node.as_ref().unwrap();
    node.children[node.decided - 1].clone()
}

impl Claims {
    pub fn of(stop: &'static Stop) -> Claims {
        let mut texts = vec![stop.words];
        texts.extend(
            stop.prediction
                .iter()
                .flat_map(|ask| [ask.prompt, ask.because]),
        );
        match stop.picture {
            Picture::Recap(_, points) => texts.extend(points),
            Picture::Table(rows) => texts.extend(rows.iter().copied().flatten()),
            Picture::Map(map) => texts.extend(map.pointer.map(|it| it.label)),
            _ => {}
        }
        let text = plain(&texts.join(" ")).replace('\n', " ");
        let sentences = text
            .split(". ")
            .filter(|each| !each.contains("n the full board"));
        Claims {
            stop,
            unchecked: sentences.collect::<Vec<_>>().join(". "),
            has_checked_answer: false,
            faults: Vec::new(),
        }
    }

    /// Returns what is wrong: phrases that were not found, numbers that no check covered, and an answer
    /// that none confirmed.
    pub fn finish(mut self) -> Vec<String> {
        if self.unchecked.contains(|c: char| c.is_ascii_digit()) {
            self.faults
                .push(format!("has an unchecked number: {}", self.unchecked));
        }
        if self.stop.prediction.is_some() && !self.has_checked_answer {
            self.faults.push("has an unchecked answer".into());
        }
        let named = |fault| format!("{} {fault}", self.stop.topic);
        self.faults.iter().map(named).collect()
    }

    pub fn says(&mut self, phrase: &str) {
        if !self.unchecked.contains(phrase) {
            self.faults.push(format!("does not say: {phrase}"));
        }
        self.unchecked = self.unchecked.replacen(phrase, "…", 1);
    }

    pub fn answer_is(&mut self, answer: impl ToString) {
        let ask = self.stop.prediction.as_ref().unwrap();
        assert_eq!(ask.choices[ask.right].title(ask.right), answer.to_string());
        self.has_checked_answer = true;
    }

    pub fn moment(&self) -> Moment {
        self.stop.picture.moment().unwrap()
    }

    /// Returns the frame that the stop shows at first.
    pub fn now(&self) -> Frame {
        frame(self.moment().run, self.moment().step)
    }

    /// Returns the frame that the stop shows once its prediction has been answered.
    pub fn then(&self) -> Frame {
        frame(self.moment().run, self.stop.last_step().unwrap())
    }

    /// Returns the frame of a stop that is about a whole run.
    pub fn ending(&self) -> Frame {
        assert_eq!(self.then(), end(self.moment().run), "{}", self.stop.topic);
        self.then()
    }

    pub fn pointer(&self) -> (Pegs, Pointer) {
        let Picture::Map(map) = self.stop.picture else {
            panic!()
        };
        let pointer = map.pointer.unwrap();
        (self.pegs(pointer.pegs), pointer)
    }

    fn pegs(&self, names: &str) -> Pegs {
        self.moment()
            .run
            .puzzle
            .problem()
            .board()
            .pegs(names)
            .unwrap()
    }

    /// Checks a prediction that is made on the map. Every choice must be waiting with the g and h on its
    /// button, and the right one must be the very next to be expanded.
    pub fn candidates(&mut self) -> Vec<Candidate> {
        let (Moment { run, step }, ask) = (self.moment(), self.stop.prediction.as_ref().unwrap());
        let events = events(run);
        let (past, future) = events.split_at(step as usize + 1);
        let expanded = |event: &Event| match *event {
            Event::Take { position, .. } | Event::Expand { position, .. } => Some(position),
            _ => None,
        };
        let candidate = |choice: &Choice| {
            let Choice::Node(names, facts) = *choice else {
                panic!()
            };
            let pegs = self.pegs(names);
            assert!(
                !past.iter().any(|event| expanded(event) == Some(pegs)),
                "{names}"
            );
            let queued = |event: &Event| match *event {
                Event::Child {
                    position,
                    g,
                    h,
                    fate: Fate::Kept,
                    ..
                } if position == pegs => {
                    let forms = [
                        String::new(),
                        format!("g = {g}"),
                        format!("g = {g}, h = {h}"),
                    ];
                    forms
                        .contains(&facts.into())
                        .then_some(Candidate { pegs, g, h })
                }
                _ => None,
            };
            past.iter().find_map(queued).expect(names)
        };
        let candidates: Vec<Candidate> = ask.choices.iter().map(candidate).collect();
        let next = Some(candidates[ask.right].pegs);
        assert_eq!(
            (
                future.iter().find_map(expanded),
                self.then().node.map(|node| node.position)
            ),
            (next, next)
        );
        self.has_checked_answer = true;
        candidates
    }
}

//! The job that goes to a step of the open run and sends the map nodes for it.

use lastpeg_map::{MapLayout, PassCounts, Recorder};
use lastpeg_puzzle::Problem;
use lastpeg_replay::{Arrival, Goto, Run, Seek};
use lastpeg_search::{Frame, Options};

use super::Reply;

/// The run that the page is stepping through.
pub struct OpenRun {
    pub run: Run,
    recorder: Recorder,
}

pub struct Seeking {
    stage: SeekStage,
    /// The lengths of the node lists that the page holds, including the parts sent so far.
    held: Vec<PassCounts>,
}

enum SeekStage {
    Searching(Seek),
    Recording(Arrival),
    Sending {
        frame: Box<Frame>,
        found: bool,
        shown: Vec<PassCounts>,
    },
}

impl OpenRun {
    pub fn new(problem: Problem, options: Options) -> (OpenRun, MapLayout) {
        let layout = MapLayout::of(problem, options);
        let open = OpenRun {
            run: Run::new(problem, options),
            recorder: Recorder::new(problem, options, layout.kind),
        };
        (open, layout)
    }
}

impl Seeking {
    pub fn new(goto: Goto, held: Vec<PassCounts>) -> Seeking {
        Seeking {
            stage: SeekStage::Searching(goto.into()),
            held,
        }
    }

    /// Works for a few milliseconds, and returns the next reply if one is ready.
    pub fn advance(&mut self, OpenRun { run, recorder }: &mut OpenRun) -> Option<Reply> {
        match &mut self.stage {
            SeekStage::Searching(seek) => self.stage = SeekStage::Recording(run.pursue(seek)?),
            &mut SeekStage::Recording(Arrival { step, found }) => {
                recorder.prepare(run, step).then_some(())?;
                let frame = Box::new(run.frame(step));
                let shown = recorder.shown(run, &frame);
                self.stage = SeekStage::Sending {
                    frame,
                    found,
                    shown,
                };
            }
            SeekStage::Sending {
                frame,
                found,
                shown,
            } => {
                let part = recorder.next_part(run, frame.step, shown, &mut self.held);
                return Some(match part {
                    Some((part, length)) => Reply::MapPart(part, length),
                    None => Reply::Arrived {
                        frame: frame.clone(),
                        found: *found,
                        total: run.head().outcome.as_ref().map(|_| run.head().steps),
                        shown: std::mem::take(shown),
                    },
                });
            }
        }
        None
    }
}

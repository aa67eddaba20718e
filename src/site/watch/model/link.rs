//! What an address under `/watch` asks for.

use super::{Landmark, Motion, Way};
use crate::replay::Goto;
use crate::site::lab::{Query, Subject, tiny_problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub subject: Subject,
    /// From the first step.
    pub motion: Motion,
    /// Where to go instead if the run now ends, refuted, before the linked step.
    pub if_cut_short: Option<Motion>,
    /// A stop of the tour, from 0.
    pub tour: Option<usize>,
    /// Why the link does not open just where it says.
    pub notice: Option<&'static str>,
}

impl Link {
    pub fn to(subject: Subject) -> Link {
        Link {
            subject,
            motion: Motion::step(if subject.is_settled_at_sight() {
                u64::MAX
            } else {
                0
            }),
            if_cut_short: None,
            tour: None,
            notice: None,
        }
    }

    pub fn read(query: Query) -> Result<Link, String> {
        if let Some(stop) = query("tour").and_then(read_step).filter(|&stop| stop > 0) {
            let mut link = Link::to(Subject::of(tiny_problem()));
            link.tour = Some(stop.min(super::STOPS.len() as u64) as usize - 1);
            return Ok(link);
        }
        let mut link = Link::to(Subject::read(query)?);
        let iteration = query("iteration").and_then(read_step);
        let iteration = iteration.map(|number| Goto::Iteration(number.min(u32::MAX.into()) as u32));
        let versions = link.subject.options.variant().trace_versions();
        let version = query("v").map_or(Some(*versions.end()), |v| read_step(v)?.try_into().ok());
        let is_current = version.is_some_and(|version| versions.contains(&version));
        match (
            query("step").map(read_step),
            query("at").map(Landmark::named),
        ) {
            (Some(None), _) => {
                link.notice =
                    Some("The link's step is neither a number nor \"end\", so it was left out.");
            }
            (Some(Some(step)), _) if is_current || step == u64::MAX => {
                link.motion = Motion::step(step);
                if version != Some(*versions.end()) && step != u64::MAX {
                    link.if_cut_short = Some(Motion::To(iteration.unwrap_or(Goto::END)));
                }
            }
            (Some(_), _) => {
                link.motion = iteration.map_or(link.motion, Motion::To);
                link.notice = Some(
                    "This link is from a version that numbered its steps differently, so it opens at the start of its iteration.",
                );
            }
            (None, Some(Some(landmark))) => link.motion = Motion::Find(landmark, Way::On),
            (None, Some(None)) => {
                link.notice = Some(
                    "A link can open at a cut, prune, duplicate, meeting or cutoff. This one names none, so that was left out.",
                );
            }
            (None, None) => link.motion = iteration.map_or(link.motion, Motion::To),
        }
        Ok(link)
    }
}

pub const CUT_SHORT: &str = "This link is from a version in which the search ran on for longer, so it opens at the start of its iteration, or at the end if that is gone.";

pub const NOT_A_STEP: &str = "A step is a whole number, such as 120, or \"end\".";

/// A step as people write it: `4211`, `4,211` or `end`. One out of range is clamped.
pub fn read_step(text: &str) -> Option<u64> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("end") {
        return Some(u64::MAX);
    }
    let unsigned = text.strip_prefix('-');
    let mut step = None;
    for digit in unsigned.unwrap_or(text).chars().filter(|&c| c != ',') {
        let tens = step.unwrap_or(0_u64).saturating_mul(10);
        step = Some(tens.saturating_add(digit.to_digit(10)?.into()));
    }
    step.map(|step| if unsigned.is_some() { 0 } else { step })
}

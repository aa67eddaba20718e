//! Puts hints, proofs and plans into words, for both the site and the command line.
//!
//! A `problem` starts from the position that the hint is about.

use lastpeg_advice::{Hint, Plan, Verdict};
use lastpeg_puzzle::{Finish, Jump, Problem, thousands};
use lastpeg_search::Proof;

/// Returns a headline and a sentence of explanation.
pub fn explain_hint(hint: &Hint, problem: Problem) -> (String, String) {
    let finish = problem.finish();
    let goal = finish
        .holes()
        .single()
        .map_or_else(|| finish.in_words(), |hole| hole.to_string());
    let spoken = |jump: &Jump| format!("{} over {} to {}", jump.from, jump.over, jump.to);
    let gone = format!("The goal, {goal}, is out of reach.");
    let limit = match hint.is_out_of_memory {
        true => "before its memory ran out",
        false => "in the time allowed",
    };
    match (hint.verdict, hint.line.first().zip(hint.line.last())) {
        (Verdict::Goal, Some((next, _))) => (
            format!("Jump {}.", spoken(next)),
            format!("That keeps the goal, {goal}, in reach."),
        ),
        (Verdict::Goal, None) => (
            "Solved.".into(),
            format!("This is the goal: {}.", finish.in_words()),
        ),
        (Verdict::Elsewhere, Some((next, last))) => (
            gone,
            format!(
                "You can still leave one peg, on {}: jump {}.",
                last.to,
                spoken(next)
            ),
        ),
        (Verdict::Elsewhere, None) => (gone, format!("The last peg is on {}.", problem.start())),
        (Verdict::Lost, _) if finish.is_pattern() => {
            (gone, "No line of play leaves just those.".into())
        }
        (Verdict::Lost, _) => (
            "One peg is impossible from here.".into(),
            match finish {
                Finish::Any => "No line of play leaves just one, on any hole.".into(),
                _ => format!("No line of play leaves just one, on {goal} or anywhere else."),
            },
        ),
        (Verdict::Unknown, _) if hint.proof.is_some() => (
            gone,
            format!("The search did not decide {limit} whether one peg can be left elsewhere."),
        ),
        (Verdict::Unknown, _) => (
            "Not decided.".into(),
            format!("The search found neither a win nor a proof against one {limit}."),
        ),
    }
}

/// The names of the three colours in a proof by position class.
pub const COLOUR_NAMES: [&str; 3] = ["A", "B", "C"];

/// Returns the proof's argument, written to accompany a drawing of the colours or the weights.
pub fn explain_proof(proof: &Proof, problem: Problem) -> String {
    match proof {
        Proof::Class(_) if problem.finish() == Finish::Any => {
            "Every jump changes each colour’s count of pegs by one, so A, B and C will always be all odd \
             or all even. One peg would make just one of them odd."
                .into()
        }
        Proof::Class(colouring) => {
            let [now, goal] =
                [problem.start(), problem.finish().holes()].map(|pegs| colouring.counts(pegs));
            let agree =
                |counts: [usize; 3], first: usize| counts[first] % 2 == counts[first + 1] % 2;
            let first = usize::from(agree(now, 0) == agree(goal, 0));
            let [now, goal] = [now, goal].map(|counts| match agree(counts, first) {
                true => "both odd or both even",
                false => "one odd and one even",
            });
            format!(
                "Every jump changes each colour’s count of pegs by one, so {} and {} will always be {now}. \
                 The goal needs them {goal}.",
                COLOUR_NAMES[first],
                COLOUR_NAMES[first + 1]
            )
        }
        Proof::Pagoda(_) => {
            "Add up the weights under the pegs. They are chosen so that no jump can raise \
             that sum, and it is already too low."
                .into()
        }
        Proof::Exhausted(_) if problem.has_no_jump() => "No jump remains.".into(),
        Proof::Exhausted(positions) => format!(
            "No colouring or pagoda shows it at a glance. The search exhausted {} positions, \
             forward from here and backward from {}, and the two sides never met.",
            thousands(*positions as u64),
            match problem.finish() {
                Finish::Any => "every hole that the colours allow".into(),
                Finish::On(holes) => holes.in_words(),
            }
        ),
    }
}

/// Describes the harm done by `losing`, and then the plan. For example: "It emptied c3, where c4-c2
/// needs a peg. Play c4-c2, then c1-c3: that clears c1, and you can still win."
pub fn explain_plan(plan: &Plan, losing: Jump) -> String {
    let harm = match plan.first_spoilt_by(losing) {
        Some((jump, hole)) if hole == losing.to => {
            format!("It filled {hole}, where {jump} must land. ")
        }
        Some((jump, hole)) => format!("It emptied {hole}, where {jump} needs a peg. "),
        None => String::new(),
    };
    harm + &recommend(plan)
}

/// Says which jumps to play and what they clear. [`explain_plan`] ends with this sentence.
pub fn recommend(plan: &Plan) -> String {
    let jumps: Vec<String> = plan.jumps.iter().map(Jump::to_string).collect();
    format!(
        "Play {}: that clears {}, and you can still win.",
        jumps.join(", then "),
        plan.cleared
    )
}

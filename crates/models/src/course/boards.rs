//! Decides what goes on the course's large board.

use lastpeg_course::BoardFigure;
use lastpeg_course::runs::Puzzle;
use lastpeg_drawing::{Overlay, Tone};
use lastpeg_puzzle::Pegs;
use lastpeg_search::{Evidence, Frame};
use lastpeg_theory::PegType;

use crate::watch::{goal_rings, pagoda_working};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardPicture {
    pub pegs: Pegs,
    pub overlay: Overlay,
    pub caption: String,
}

impl BoardPicture {
    /// Only the pagoda needs `frame`, and its board is empty until that has arrived.
    pub fn of(figure: BoardFigure, frame: Option<&Frame>) -> BoardPicture {
        let problem = match figure {
            BoardFigure::SecondStart => Puzzle::Second.problem(),
            _ => Puzzle::First.problem(),
        };
        let (board, pegs) = (problem.board(), problem.start());
        let corners = pegs & board.corners;
        let gold: Pegs = (corners.iter())
            .flat_map(|corner| PegType::of(corner).among(board.holes).iter())
            .collect();
        let arrow = |overlay: Overlay, jump| overlay.jump(jump, Tone::Forward);
        let (jumps, plain) = (board.legal_jumps(pegs), Overlay::default());
        let overlay = match figure {
            BoardFigure::Start => jumps.take(1).fold(goal_rings(problem), arrow),
            BoardFigure::Corners => plain.tint(board.corners, Tone::D).ring(corners, Tone::D),
            BoardFigure::Gold => jumps
                .filter(|jump| corners.contains(jump.from))
                .fold(plain.tint(gold, Tone::A), arrow),
            BoardFigure::GoldPegs => plain.tint(gold, Tone::A).ring(gold & pegs, Tone::D),
            BoardFigure::SecondStart => goal_rings(problem),
            BoardFigure::Pagoda(_) => return frame.and_then(pagoda).unwrap_or_default(),
        };
        BoardPicture {
            pegs,
            overlay,
            caption: String::new(),
        }
    }
}

fn pagoda(frame: &Frame) -> Option<BoardPicture> {
    let (problem, node) = (Puzzle::First.problem(), frame.node.as_ref()?);
    let child = node.children[..node.decided].last()?;
    let Some(Evidence::Pagoda(pagoda, violation)) = &child.evidence else {
        return None;
    };
    let weights = problem.board().holes.iter();
    let working = pagoda_working(pagoda, child.position);
    let [sum, limit] = [violation.sum, violation.limit].map(|n| n.to_string().replace('-', "−"));
    Some(BoardPicture {
        pegs: child.position,
        overlay: goal_rings(problem).weights(weights.map(|hole| (hole, pagoda.weight(hole)))),
        caption: format!("Under the pegs: {working}{sum}. The goal, on the ring, needs {limit}."),
    })
}

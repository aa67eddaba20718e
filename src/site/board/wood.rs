//! The empty board: a turned disc or a rounded triangle, with a hollow for each hole.

use crate::drawing::geometry::{Frame, PITCH, Point, band, centre, circle};
use crate::puzzle::{Board, Lattice};

/// From the outermost holes to the edge. Any more would shrink the holes below 44 px on a phone.
const RIM: f32 = 74.0;

fn disc_radius(board: &Board) -> f32 {
    let reach = board.holes.iter().map(|hole| centre(board, hole).length());
    reach.fold(0.0, f32::max).round() + RIM
}

pub fn frame(board: &Board) -> Frame {
    match board.lattice {
        Lattice::Square => {
            let width = 2.0 * disc_radius(board);
            Frame {
                width,
                height: width,
            }
        }
        Lattice::Triangular => Frame::around_holes(board, RIM),
    }
}

fn edge(board: &Board, inset: f32) -> String {
    match board.lattice {
        Lattice::Square => circle(Point::default(), disc_radius(board) - inset),
        Lattice::Triangular => band(board, board.holes, RIM - inset),
    }
}

/// Gradients, and the marble that every peg reuses. `id` keeps them apart from other boards' on the page.
pub fn definitions(id: &str) -> String {
    format!(
        r##"<radialGradient id="{id}-wood" cx=".36" cy=".28" r=".9"><stop class="wood-lit"/><stop offset="1" class="wood-dim"/></radialGradient>
<linearGradient id="{id}-ridge" x2=".5" y2="1"><stop class="glint"/><stop offset=".5" class="glint" stop-opacity="0"/><stop offset=".5" class="shade" stop-opacity="0"/><stop offset="1" class="shade"/></linearGradient>
<linearGradient id="{id}-dip" href="#{id}-ridge" x1=".5" y1="1" x2="0" y2="0"/>
<radialGradient id="{id}-hollow" cx=".58" cy=".72" r=".75"><stop class="hollow-lit"/><stop offset="1" class="hollow-dim"/></radialGradient>
<radialGradient id="{id}-glass" cx=".6" cy=".74" r=".78"><stop class="glass-glow"/><stop offset=".5" class="glass-body"/><stop offset="1" class="glass-deep"/></radialGradient>
<linearGradient id="{id}-shine" x2=".25" y2="1"><stop stop-color="#fff" stop-opacity=".62"/><stop offset=".9" stop-color="#fff" stop-opacity="0"/></linearGradient>
<radialGradient id="{id}-shadow"><stop offset=".62" class="shade"/><stop offset="1" class="shade" stop-opacity="0"/></radialGradient>
<g id="{id}-hole"><circle r="27" fill="url(#{id}-dip)"/><circle r="23.5" fill="url(#{id}-hollow)"/></g>
<g id="{id}-marble"><circle cx="5" cy="9" r="41" fill="url(#{id}-shadow)"/><circle r="35" fill="url(#{id}-glass)"/>
<path d="M-27 13C-10 24 4-8 28 1C8-17-9 11-27 13Z" fill="#fff" opacity=".13"/>
<ellipse cx="-4" cy="-16" rx="22" ry="15" transform="rotate(-16)" fill="url(#{id}-shine)"/>
<ellipse cx="-2" cy="-23" rx="7" ry="4" transform="rotate(-32)" fill="#fff" opacity=".9"/>
<path d="M-4 30A30 30 0 0 0 26 15A38 38 0 0 1-4 30Z" fill="#fff" opacity=".4"/></g>"##
    )
}

pub fn draw(board: &Board, id: &str) -> String {
    let (outline, bevel, groove) = (edge(board, 0.0), edge(board, 4.0), edge(board, 19.0));
    let mut svg = format!(
        r##"<clipPath id="{id}-edge"><path d="{outline}"/></clipPath>
<path class="slab-shadow" d="{outline}" transform="translate(0 14)"/><path class="slab-side" d="{outline}" transform="translate(0 8)"/>
<path class="slab" d="{outline}" fill="url(#{id}-wood)"/>
<g class="grain" clip-path="url(#{id}-edge)">{}</g>
<path d="{bevel}" fill="none" stroke="url(#{id}-ridge)" stroke-width="8"/>
<path class="groove" d="{groove}"/><path d="{groove}" fill="none" stroke="url(#{id}-dip)" stroke-width="9" opacity=".7"/>
<path class="lines-of-play" d="{}"/>"##,
        grain(frame(board)),
        lines_of_play(board),
    );
    for hole in board.holes.iter() {
        let (x, y) = centre(board, hole).rounded();
        svg += &format!(r##"<use href="#{id}-hole" x="{x}" y="{y}"/>"##);
    }
    svg
}

/// Growth rings cut lengthways: long curves that bend together, unevenly spaced.
fn grain(frame: Frame) -> String {
    let mut random = fastrand::Rng::with_seed(1697);
    let reach = (frame.width / 2.0 + PITCH) as i32;
    let (mut y, mut bend) = (-reach, 40);
    let mut svg = String::new();
    while y < reach {
        y += random.i32(7..26);
        bend += random.i32(-7..8);
        svg += &format!(
            r#"<path d="M-{reach} {}C-120 {} 60 {} {reach} {}" stroke-width="{}" opacity=".{}"/>"#,
            y + 50,
            y - bend,
            y + bend,
            y - 60,
            [1, 1, 2, 2, 3, 9][random.usize(..6)],
            random.i32(3..10),
        );
    }
    svg
}

fn lines_of_play(board: &Board) -> String {
    let mut path = String::new();
    for hole in board.holes.iter() {
        for next in board.neighbours(hole).iter().filter(|&next| next > hole) {
            path += &format!("M{}L{}", centre(board, hole), centre(board, next));
        }
    }
    path
}

//! Small road maps, for the ideas that peg solitaire cannot show: a loop, and costs other than 0 and 1.

#[derive(Debug, PartialEq)]
pub struct Roads {
    /// Each town's name and its centre, in a box of 356 by 190. The first is the start, and the last the goal.
    pub towns: &'static [(&'static str, f32, f32)],
    /// Each road's two towns, and its cost if that matters.
    pub roads: &'static [(usize, usize, Option<u32>)],
    /// The indices of the roads that are drawn in red.
    pub red: &'static [usize],
    /// A line of text under the map.
    pub note: &'static str,
}

pub static LOOP: Roads = Roads {
    towns: &[
        ("S", 30.0, 110.0),
        ("P", 130.0, 110.0),
        ("Q", 185.0, 30.0),
        ("R", 240.0, 110.0),
        ("G", 320.0, 165.0),
    ],
    roads: &[
        (0, 1, None),
        (1, 2, None),
        (2, 3, None),
        (3, 1, None),
        (3, 4, None),
    ],
    red: &[1, 2, 3],
    note: "",
};

pub static SHORT_CUT: Roads = Roads {
    towns: &[
        ("S", 30.0, 60.0),
        ("P", 120.0, 140.0),
        ("Q", 236.0, 140.0),
        ("G", 326.0, 60.0),
    ],
    roads: &[
        (0, 3, Some(10)),
        (0, 1, Some(2)),
        (1, 2, Some(2)),
        (2, 3, Some(2)),
    ],
    red: &[],
    note: "",
};

pub static CHAIN: Roads = Roads {
    towns: &[
        ("S", 24.0, 135.0),
        ("", 86.0, 65.0),
        ("", 147.0, 135.0),
        ("", 209.0, 65.0),
        ("", 270.0, 135.0),
        ("G", 332.0, 65.0),
    ],
    roads: &[
        (0, 1, Some(2)),
        (1, 2, Some(2)),
        (2, 3, Some(2)),
        (3, 4, Some(2)),
        (4, 5, Some(2)),
    ],
    red: &[],
    note: "best cost C* = 10, least action cost ε = 2",
};

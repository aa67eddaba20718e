//! Names the panels of the page.

/// A part of the page that can be hidden, highlighted, or made to fill the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Map,
    Node,
    Chart,
    Children,
    Waiting,
    Code,
    Readouts,
    Bounds,
    Ledger,
}

impl Panel {
    /// Returns the panel's CSS class, which also names the picture that it is saved as.
    pub fn name(self) -> &'static str {
        [
            "search-map",
            "node",
            "chart",
            "children",
            "waiting",
            "code",
            "readouts",
            "bounds",
            "ledger",
        ][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "The map",
            "The node",
            "Nodes by peg count",
            "Children and layers",
            "Nodes waiting",
            "Pseudocode",
            "Readouts",
            "The two bounds",
            "Ledger of iterations",
        ][self as usize]
    }
}

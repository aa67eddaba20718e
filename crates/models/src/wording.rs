//! Formats counts, percentages and sizes for display.

use lastpeg_puzzle::{counted, thousands};
use lastpeg_theory::Side;

pub fn side_name(side: Option<Side>) -> &'static str {
    side.map_or("both", Side::name)
}

pub fn moves(count: u8) -> String {
    counted(count.into(), "move")
}

/// Formats a count of nodes, as "1 node" or "1,200 nodes".
pub fn nodes(count: u64) -> String {
    format!(
        "{} node{}",
        thousands(count),
        if count == 1 { "" } else { "s" }
    )
}

/// A number of tenths, as "12.5".
pub fn tenths(tenths: u64) -> String {
    format!("{}.{}", thousands(tenths / 10), tenths % 10)
}

/// A share of `whole`, as "12.5%".
pub fn percent(share: u64, whole: u64) -> String {
    tenths(share * 1000 / whole.max(1)) + "%"
}

pub fn memory(bytes: u64) -> String {
    match bytes {
        ..1024 => format!("{bytes} bytes"),
        1024..0x10_0000 => thousands(bytes.div_ceil(1024)) + " KiB",
        _ => thousands(bytes >> 20) + " MiB",
    }
}

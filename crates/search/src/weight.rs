//! The weight on h in weighted A* and IDA*, and the fixed-point values of f that it gives.

use std::fmt;
use std::str::FromStr;

use lastpeg_puzzle::excerpt;
use serde::{Deserialize, Serialize};

/// The weight w in f = g + w h. It is stored in hundredths, so that f is exact and the same on every
/// machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Weight(u16);

/// A value of f, in hundredths of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cost(pub u32);

impl Weight {
    pub const ONE: Weight = Weight(100);
    /// The largest weight, in hundredths. With a larger one, a cutoff could overflow its `u8`.
    const MOST: u16 = 1000;

    pub fn f(self, g: u8, h: u8) -> Cost {
        Cost(100 * u32::from(g) + u32::from(self.0) * u32::from(h))
    }

    /// Returns a lower bound on the moves in any solution, given that some node on a shortest solution has
    /// at least this `f`. No node on that solution has an f above max(w, 1) times its cost, so the bound is
    /// `f` divided by max(w, 1), rounded up.
    pub fn bound(self, f: Cost) -> u8 {
        f.0.div_ceil(self.0.max(100).into()) as u8
    }
}

impl Cost {
    pub fn moves(moves: u8) -> Cost {
        Cost(100 * u32::from(moves))
    }

    /// Rounds up to whole moves. The result is at most 254, because a `Bound` of 255 is infinite.
    pub fn rounded_up(self) -> u8 {
        self.0.div_ceil(100).min(254) as u8
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.write_str(written.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cost(self.0.into()).fmt(f)
    }
}

impl FromStr for Weight {
    type Err = String;

    fn from_str(text: &str) -> Result<Weight, String> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{:0<2}", fraction.trim_end_matches('0'));
        let is_number = text.contains(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|b| b.is_ascii_digit());
        let hundredths = digits
            .parse()
            .ok()
            .filter(|_| is_number && digits.len() == whole.len() + 2);
        hundredths.filter(|&w| w <= Weight::MOST).map(Weight).ok_or_else(|| {
            format!("A weight is a number from 0 to 10 with up to two decimals, such as 1.5, not \"{}\".", excerpt(text))
        })
    }
}

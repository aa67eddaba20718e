//! The current time as the model receives it, and the format of the game clock.

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Milliseconds on a monotonic clock, for timing a round.
    pub steady: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

/// Formats a duration as `3:07`, or as `1:03:07` from an hour on.
pub fn clock_face(ms: u64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::clock_face;

    #[test]
    fn the_face_shows_hours_only_when_there_are_some() {
        assert_eq!(
            [0, 59_999, 187_000, 3_787_000].map(clock_face),
            ["0:00", "0:59", "3:07", "1:03:07"]
        );
    }
}

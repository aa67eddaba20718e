//! Formats counts and user input for messages.

/// Formats a count with its noun: "1 peg" or "2 pegs".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Formats a number with thousands separators: "1,234,567".
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1000),
    }
}

/// Shortens a user's text for quoting in a message, and replaces control characters so that a terminal cannot
/// interpret them.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let visible = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut shown: String = text.chars().take(LONGEST).map(visible).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

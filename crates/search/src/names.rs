//! Parses a name, such as a variant's or a switch's, with an error that lists the valid choices.

use lastpeg_puzzle::excerpt;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("There is no {kind} called \"{name}\". Choose from {choices}.")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

/// Returns the item of `all` whose `name` is `text`, ignoring ASCII case and surrounding spaces. `kind` is
/// the word for such an item in the error message, such as "variant".
pub fn named<T: Copy>(
    kind: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let is_named = |&each: &T| name(each).eq_ignore_ascii_case(text.trim());
    all.iter().copied().find(is_named).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        UnknownName {
            kind,
            name: excerpt(text),
            choices: names.join(", "),
        }
    })
}

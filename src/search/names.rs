use thiserror::Error;

use crate::puzzle::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("There is no {kind} called \"{name}\". Choose from {choices}.")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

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

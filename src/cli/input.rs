//! Reads text from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lastpeg_text::notation;

use super::Failure;

pub fn text(path: &Path) -> Result<String, Failure> {
    let bytes = read_enough(path)
        .map_err(|error| Failure::BadInput(format!("Could not read {path:?}: {error}")))?;
    Ok(notation::decode(&bytes)?)
}

/// Reads at most one byte more than the size limit, which is enough to reject even an endless input.
fn read_enough(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(notation::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Joins the sheets in `style/` into one that every browser able to run the wasm can read.

use std::path::Path;

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use super::Error;
use super::files::{self, Files};

/// The sheets that the others build on, in order. The rest follow by file name, whatever their folder.
const FIRST: [&str; 2] = ["tokens.css", "base.css"];

/// Returns the oldest browsers that the CSS must support. They must be no newer than those the README
/// names.
fn targets() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(91, 0),
        firefox: version(89, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    })
}

pub fn joined(project: &Path) -> Result<String, Error> {
    let mut sheets: Files = files::read_folder(&project.join("style"))?;
    sheets.retain(|name, _| name.ends_with(".css"));
    let first = FIRST.map(|name| sheets.remove_entry(name));
    let mut rest: Vec<(String, Vec<u8>)> = sheets.into_iter().collect();
    rest.sort_by_key(|(path, _)| path.rsplit('/').next().map(str::to_owned));
    let lower = |(name, bytes): (String, Vec<u8>)| {
        lowered(&String::from_utf8_lossy(&bytes)).map_err(|mistake| Error::Style {
            sheet: name,
            mistake,
        })
    };
    first.into_iter().flatten().chain(rest).map(lower).collect()
}

/// Rewrites `light-dark()`, nesting and the like in older terms, and adds the prefixes that some need.
fn lowered(source: &str) -> Result<String, String> {
    let targets = targets();
    let mut sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|error| error.to_string())?;
    let minify = MinifyOptions {
        targets,
        ..MinifyOptions::default()
    };
    sheet.minify(minify).map_err(|error| error.to_string())?;
    let printer = PrinterOptions {
        targets,
        minify: true,
        ..PrinterOptions::default()
    };
    Ok(sheet
        .to_css(printer)
        .map_err(|error| error.to_string())?
        .code)
}

//! Cuts the site's wasm at its split points; see `src/site/split.rs`. `scripts/build-site.sh` runs it.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_split_cli_support::{Options, transform};

const LOADER: &str = "./parts.js";
/// The loader's streaming call requires a media type that some static hosts do not send, so it is replaced.
const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
const BUFFERED: &str = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match &paths[..] {
        [whole, main, parts] => split(whole, main, parts),
        _ => Err("usage: split WHOLE.wasm MAIN.wasm FOLDER_FOR_PARTS".into()),
    }
}

fn split(whole: &Path, main: &Path, parts: &Path) -> Result<(), Box<dyn Error>> {
    let wasm = fs::read(whole)?;
    let mut options = Options::new(&wasm);
    options.output_dir = parts;
    options.main_out_path = main;
    options.link_name = LOADER;
    options.main_module = "./site.js";
    let files: BTreeMap<_, _> = transform(options)?.prefetch_map.into_iter().collect();
    fs::write(parts.join("parts.json"), serde_json::to_string(&files)?)?;

    let loader = fs::read_to_string(parts.join(LOADER))?;
    fs::write(parts.join(LOADER), patched(&loader, STREAMING, BUFFERED)?)?;
    Ok(())
}

fn patched(loader: &str, old: &str, new: &str) -> Result<String, String> {
    match loader.contains(old) {
        true => Ok(loader.replace(old, new)),
        false => Err(format!(
            "{LOADER} has no `{old}` to replace. See how the splitter now loads a part."
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loader_that_the_patch_misses_stops_the_build() {
        assert_eq!(
            patched(&format!("await {STREAMING};"), STREAMING, BUFFERED),
            Ok(format!("await {BUFFERED};"))
        );
        let missed = patched(
            "await WebAssembly.instantiateStreaming(source, imports);",
            STREAMING,
            BUFFERED,
        );
        assert!(missed.unwrap_err().contains(STREAMING));
    }
}

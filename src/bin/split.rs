//! Cuts the site's wasm at its split points; see `src/site/split.rs`. `scripts/build-site.sh` runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_split_cli_support::{Options, transform};

const LOADER: &str = "./parts.js";
/// The loader's streaming call requires a media type that some static hosts do not send, so it is replaced.
const STREAMING: &str = "WebAssembly.instantiateStreaming(src, imports)";
const BUFFERED: &str = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";

/// A piece of shared code smaller than this many bytes is not worth a request of its own, so it is bundled.
const SMALL: usize = 2500;
/// These parts each get a separate bundle of their small pieces, so that a first game need not wait for the
/// code of other parts.
const PRIORITY_PARTS: [&str; 2] = ["play", "play_panels"];
const READ_FROM_BUNDLE: &str = r#"
const bundles = {};
async function bundled(name, start, end) {
    bundles[name] ??= fetch(new URL(`./${name}.wasm`, import.meta.url)).then((response) => response.ok ? response.arrayBuffer() : Promise.reject(response.status));
    try { return new Response((await bundles[name]).slice(start, end)); } catch (error) { delete bundles[name]; throw error; }
}
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match &paths[..] {
        [whole, main, parts] => split(whole, main, parts),
        [parts] => bundle(parts),
        _ => Err(
            "usage: split WHOLE.wasm MAIN.wasm FOLDER_FOR_PARTS, and then: split FOLDER_FOR_PARTS"
                .into(),
        ),
    }
}

/// Concatenates small shared files into bundles, and patches the loader to read from those. The splitter
/// makes a file for each set of parts that share any code, and most of the files are tiny.
fn bundle(parts: &Path) -> Result<(), Box<dyn Error>> {
    let mut files: BTreeMap<String, Vec<String>> =
        serde_json::from_slice(&fs::read(parts.join("parts.json"))?)?;
    let chunks: BTreeSet<String> = files
        .values()
        .flatten()
        .filter(|name| name.starts_with("chunk_"))
        .cloned()
        .collect();
    let mut loader = fs::read_to_string(parts.join(LOADER))?;
    let mut bundles = BTreeMap::<String, Vec<u8>>::new();
    for name in chunks {
        let path = parts.join(format!("{name}.wasm"));
        let code = fs::read(&path)?;
        if code.len() < SMALL {
            let owner = PRIORITY_PARTS
                .into_iter()
                .find(|&part| files[part].contains(&name));
            let bundle = format!("bundle_{}", owner.unwrap_or("rest"));
            let bytes = bundles.entry(bundle.clone()).or_default();
            let fetch = format!("fetch(new URL(\"./{name}.wasm\", import.meta.url))");
            let slice = format!(
                "bundled(\"{bundle}\", {}, {})",
                bytes.len(),
                bytes.len() + code.len()
            );
            loader = patched(&loader, &fetch, &slice)?;
            bytes.extend(code);
            fs::remove_file(path)?;
            for names in files.values_mut().filter(|names| names.contains(&name)) {
                names.retain(|other| ![&name, &bundle].contains(&other));
                names.push(bundle.clone());
            }
        }
    }
    for (name, bytes) in bundles {
        fs::write(parts.join(format!("{name}.wasm")), bytes)?;
    }
    fs::write(parts.join("parts.json"), serde_json::to_string(&files)?)?;
    Ok(fs::write(parts.join(LOADER), loader + READ_FROM_BUNDLE)?)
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

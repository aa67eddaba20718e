//! `./x` checks a tool's version, and finds another way to get it, before anything is compiled.
#![cfg(unix)]

use std::process::Command;

/// Stand-ins for a machine with old tools, no micromamba and a compiler that fails. `curl` serves
/// `$RELEASE` as a program of version `$SERVED`, if that is set.
const MACHINE: &str = r#"
set -euo pipefail
export LASTPEG_TOOLS=$(mktemp -d)
trap 'rm -rf "$LASTPEG_TOOLS"' EXIT
program() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\necho "%s"\n' "$2" >"$1"; chmod +x "$1"; }
old=$LASTPEG_TOOLS/old
program "$old/wasm-opt" "wasm-opt version 108"
program "$old/trunk" "trunk 0.9.2"
program "$old/rustc" "rustc 1.63.0"
program "$old/node" "v18.19.0"
program "$old/npm" "9.2.0"
PATH=$old:$PATH
source scripts/tools.sh
have() { [[ $1 != micromamba ]] && command -v "$1" >/dev/null; }
cargo() { return 101; }
curl() {
  [[ -n ${SERVED-} ]] || return 22
  program "$LASTPEG_TOOLS/host/$RELEASE" "$SERVED"
  tar -cz -C "$LASTPEG_TOOLS/host" .
}
"#;

fn run(commands: &str) -> (bool, String) {
    let output = Command::new("bash")
        .args(["-c", &format!("{MACHINE}{commands}")])
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_tool_that_is_too_old_is_replaced_by_a_ready_built_one() {
    for (commands, version) in [
        (
            "SERVED='wasm-opt version 121' RELEASE=binaryen-version_121/bin/wasm-opt; need_wasm_opt; wasm-opt",
            "wasm-opt version 121",
        ),
        (
            "SERVED='trunk 0.21.14' RELEASE=trunk; need_trunk; trunk",
            "trunk 0.21.14",
        ),
        (
            "SERVED='wasm-bindgen 0.2.1' RELEASE=wasm-bindgen-0.2.1-x86_64-unknown-linux-musl/wasm-bindgen; uname() { [[ $1 == -m ]] && echo x86_64 || echo Linux; }; download_wasm_bindgen 0.2.1 && have_wasm_bindgen 0.2.1 && wasm-bindgen",
            "wasm-bindgen 0.2.1",
        ),
    ] {
        let (succeeded, said) = run(commands);
        assert!(succeeded && said.starts_with(version), "{said}");
    }
}

#[test]
fn one_that_cannot_be_replaced_is_named_with_both_versions() {
    for (need, message) in [
        (
            "need_wasm_opt",
            "wasm-opt is version 108, and this needs 115 or later",
        ),
        (
            "need_trunk",
            "trunk is version 0.9.2, and this needs 0.21.3 or later",
        ),
        (
            "need_rust",
            "rustc is version 1.63.0, and this needs 1.90 or later",
        ),
        (
            "need_node_modules",
            "node is version 18.19.0, and this needs 20 or later",
        ),
    ] {
        let (succeeded, said) = run(need);
        assert!(!succeeded && said.contains(message), "{said}");
    }
}

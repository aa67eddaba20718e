#!/usr/bin/env bash
# Trunk's hook for the site's wasm, which Trunk cannot split by itself. With --compile-only, it stops
# before the steps that need Trunk's folders or any tool but cargo.
set -euo pipefail

profile=wasm-size folder=wasm-size
[[ $TRUNK_PROFILE == release ]] || profile=dev folder=debug
built=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$folder

# The splitter follows the linker's relocations to learn what each part uses.
compile=(cargo rustc --locked --profile "$profile" --target wasm32-unknown-unknown
  --no-default-features --features parts --bin site -- -C link-arg=--emit-relocs)
[[ ${1-} != --compile-only ]] || exec "${compile[@]}"
"${compile[@]}"

cargo run --locked --quiet --no-default-features --features pages,split --bin split -- \
  "$built/site.wasm" "$built/site-main.wasm" "$TRUNK_STAGING_DIR"
wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle \
  --out-name site --out-dir "$TRUNK_STAGING_DIR" "$built/site-main.wasm"

[[ $TRUNK_PROFILE == release ]] || exit 0
# The parts do not say which features they use, so these are rustc's defaults and SIMD.
features=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext,simd})
# wasm-opt spends most of its time on one core, so two files are optimised at once.
cd "$TRUNK_STAGING_DIR"
printf '%s\n' {site_bg,split_*,chunk_*}.wasm |
  xargs -P 2 -I FILE wasm-opt --quiet "${features[@]}" -Oz --reorder-functions-by-name \
    --strip-debug --strip-producers --strip-target-features FILE --output FILE 2> >(grep -v "unknown name subsection" >&2)

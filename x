#!/usr/bin/env bash
# The project's task script. It installs what a task needs, then runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

WASM=(--target wasm32-unknown-unknown --no-default-features --features "site,worker")

usage() {
  cat <<'EOF'
Usage: ./x TASK

  serve [--port N] [--debug]                       build the site and serve it on 127.0.0.1
  build [--base /sub/path/] [--debug]              write the site to dist/
  test                                             run every check
  test lint|native|wasm|browser|firefox|package    run one group; all but lint and package
                                                   pass further arguments to their runner
  bench [--all|watch|hints|memory|load]            rebuild dist/, then measure the solver on three problems
                                                   or on all 35, the visualizer, hints, memory against
                                                   the budget, or the first load on a slow phone
EOF
}

bad_usage() {
  echo "x: $1" >&2
  usage >&2
  exit 2
}

step() { printf '\n== %s\n' "$*"; }

# Runs `trunk build` or `trunk serve` with this script's flags.
site() {
  local task=$1 base=/ release=true extra=()
  shift
  while (($#)); do
    case $1 in
      --base=* | --port=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
      --debug) release=false ;;
      --base)
        # Trunk's server drops the sub-path when it redirects, so a reload would fail.
        [[ $task == build && $# -gt 1 ]] || bad_usage "--base goes with build, and needs a path, such as /pegs/"
        base=$2 && shift
        ;;
      --port)
        [[ $task == serve && ${2-} =~ ^[1-9][0-9]{0,4}$ && $2 -le 65535 ]] ||
          bad_usage "--port goes with serve, and needs a number up to 65535"
        extra+=(--port "$2") && shift
        ;;
      *) bad_usage "unknown option $1" ;;
    esac
    shift
  done
  [[ $base =~ ^[A-Za-z0-9._~/-]*$ && /$base/ != */./* && /$base/ != */../* ]] ||
    bad_usage "--base takes a URL path of letters, digits and . _ ~ - such as /pegs/, not '$base'"
  base=$(tr -s / <<<"/$base/")
  step "building the site; the first build takes about ten minutes"
  need_site_tools
  # A mistake in a page should stop the build before the slow part.
  cargo run --locked --quiet --no-default-features --features pages --bin pages -- check
  # Trunk takes only true or false here.
  [[ -z ${NO_COLOR-} ]] || export NO_COLOR=true
  local command=(trunk "$task" --locked "--release=$release" --public-url "$base" ${extra[@]+"${extra[@]}"})
  if [[ $task == serve ]]; then exec "${command[@]}"; else "${command[@]}"; fi
}

test_lint() {
  need_rust; need_node_modules; need_program shellcheck shellcheck; need_actionlint
  step rustfmt
  cargo fmt --check
  step "clippy, native"
  cargo clippy --locked --all-features --all-targets -- -D warnings
  step "clippy, wasm32"
  cargo clippy --locked "${WASM[@]}" --lib --bins --test 'wasm_*' -- -D warnings
  step "ESLint, tsc, shellcheck and actionlint"
  npx eslint --max-warnings 0 .
  npx tsc
  npx tsc --project scripts/tsconfig.workers.json
  shellcheck -x x .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
}

test_native() {
  need_rust
  step "native tests"
  cargo test --locked --features pages "$@"
  # Leptos is slow to optimise, and the site's own state does not need it.
  step "native tests of the site's state"
  cargo test --locked --profile dev --all-features --lib site::
}

wasm_tests() {
  (($#)) || set -- --test 'wasm_*'
  WASM_BINDGEN_TEST_TIMEOUT=300 cargo test --locked --profile dev "${WASM[@]}" "$@"
}

test_wasm() {
  need_wasm_bindgen; need_chromium
  step "wasm tests in Chromium"
  CHROMEDRIVER=$(command -v chromedriver) wasm_tests "$@"
}

test_browser() {
  need_chromium; need_node_modules
  step "browser tests"
  site build
  site_is_built=yes
  # The page's totals are checked against the command's.
  cargo build --locked --profile test --bin lastpeg
  npx playwright test "$@"
}

test_firefox() {
  need_wasm_bindgen; need_firefox; need_node_modules
  step "wasm tests in Firefox"
  GECKODRIVER=$(command -v geckodriver) wasm_tests "$@"
  step "a search in Firefox's worker"
  [[ -n ${site_is_built-} ]] || site build
  node --test tests/firefox/solve.test.js
}

test_package() {
  need_rust
  step "cargo package and cargo install"
  bash scripts/check-package.sh
}

run_tests() {
  local group=${1-all}
  (($# == 0)) || shift
  case $group in
    all)
      # A tool that is missing or too old should stop the run before the slow part.
      need_node_modules; need_chromium; need_firefox; need_site_tools
      for group in lint native wasm browser firefox package; do "test_$group"; done
      ;;
    lint | native | wasm | browser | firefox | package) "test_$group" "$@" ;;
    *) bad_usage "unknown test group $group" ;;
  esac
}

bench() {
  [[ $* =~ ^(--all|watch|hints|memory|load)?$ ]] || bad_usage "bench takes --all, watch, hints, memory or load, not '$*'"
  need_chromium; need_node_modules
  site build
  cargo build --locked --release --bin lastpeg --example exhaustive
  case ${1-} in
    watch | hints | memory | load) node "bench/$1.js" ;;
    *) node bench/solver.js "$@" ;;
  esac
}

task=${1-help}
(($# == 0)) || shift
[[ ${1-} != -h && ${1-} != --help ]] || task=help
case $task in
  serve | build) site "$task" "$@" ;;
  test) run_tests "$@" ;;
  bench) bench "$@" ;;
  help | -h | --help) usage ;;
  *) bad_usage "unknown task $task" ;;
esac

# shellcheck shell=bash
# Runs native tests, building only the programs that hold them.

library_tests() { cargo test --locked --features pages "$@"; }

# Leptos is slow to optimise, and the site's own state does not need it.
site_tests() { cargo test --locked --profile dev --all-features --lib "$@"; }

# tests_named NAME [ARGUMENT...]: NAME is a folder of tests/, a file in one, a module's path, or part of a test's name.
tests_named() {
  local name=$1 file targets=() in_library=no
  shift
  [[ $name != wasm_* ]] || missing "$name runs in a browser: use ./x test wasm --test $name"
  if [[ -f tests/$name/main.rs ]]; then
    library_tests --test "$name" "$@"
    return
  fi
  for file in tests/*/"$name".rs; do
    if [[ -f $file && -f ${file%/*}/main.rs ]]; then
      library_tests --test "$(basename "${file%/*}")" "$name::" "$@"
      return
    fi
  done
  if [[ $name == *::* ]]; then
    [[ $(site_tests "$name" -- --list) == *': test'* ]] || missing "no test in the library has '$name' in its path"
    in_library=yes
  fi
  while read -r file; do
    case $file in
      tests/wasm_*) ;;
      tests/*) targets+=(--test "$(basename "${file%/*}")") ;;
      *) in_library=yes ;;
    esac
  done < <(grep -rA2 --include='*.rs' -F '#[test]' src tests | grep -F -- "$name" | sed -n 's/\.rs-.*fn .*/.rs/p' | sort -u)
  [[ $in_library == yes || ${#targets[@]} -gt 0 ]] || missing "no native test, and no file in tests/, is called '$name'"
  ((${#targets[@]} == 0)) || library_tests "${targets[@]}" "$name" "$@"
  [[ $in_library == no ]] || site_tests "$name" "$@"
}

# shellcheck shell=bash
# Runs native tests, building only the programs that hold them.

# Every call selects the same packages and features, so that none compiles a dependency a second way.
native_tests() { cargo test --locked --workspace --features pages,split "$@"; }

# tests_named NAME [ARGUMENT...]: NAME is a folder of tests/, a file in one, a module's path, or part of a test's name.
tests_named() {
  local name=$1 file targets=()
  shift
  [[ $name != wasm_* ]] || missing "$name runs in a browser: use ./x test wasm --test $name"
  if [[ -f tests/$name/main.rs ]]; then
    native_tests --test "$name" "$@"
    return
  fi
  for file in tests/*/"$name".rs; do
    if [[ -f $file && -f ${file%/*}/main.rs ]]; then
      native_tests --test "$(basename "${file%/*}")" "$name::" "$@"
      return
    fi
  done
  if [[ $name == *::* ]]; then
    # A page's tests are in its model, so site::play::model is accepted as another name for play.
    name=${name#site::}
    name=${name/::model/}
    [[ $(native_tests --lib "$name" -- --list) == *': test'* ]] || missing "no unit test has '$name' in its path"
    targets=(--lib)
  fi
  while read -r file; do
    case $file in
      tests/wasm_*) ;;
      tests/*) targets+=(--test "$(basename "${file%/*}")") ;;
      src/bin/*) targets+=(--bin "$(basename "$file" .rs)") ;;
      *) [[ " ${targets[*]-} " == *' --lib '* ]] || targets+=(--lib) ;;
    esac
  done < <(grep -rA2 --include='*.rs' -F '#[test]' crates src tests | grep -F -- "$name" | sed -n 's/\.rs-.*fn .*/.rs/p' | sort -u)
  ((${#targets[@]} > 0)) || missing "no native test, and no file in tests/, is called '$name'"
  # Most crates have no test of that name, and their empty reports would bury the others.
  native_tests --quiet "${targets[@]}" "$name" "$@" | sed -e '/^running 0 tests/d' -e '/ 0 passed; 0 failed; 0 ignored/d' -e '/^$/d'
}

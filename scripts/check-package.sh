#!/usr/bin/env bash
# Installs the command from the packaged crates and from a git URL, and has each copy solve the triangle.
set -euo pipefail

target=$(realpath "${CARGO_TARGET_DIR:-target}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# check NAME CARGO_INSTALL_SOURCE...
check() {
  local root=$scratch/$1 answer
  # Unoptimised, and with the compiled dependencies kept for the next run.
  CARGO_INCREMENTAL=0 PATH=$root/bin:$PATH cargo install --quiet --debug --target-dir "$target/install" --root "$root" "${@:2}"
  answer=$("$root/bin/lastpeg" solve --board triangle --json)
  [[ $answer =~ \"moves\":\ ?10[,}] ]] || { echo "installed from $1, lastpeg answered: $answer" >&2 && exit 1; }
  echo "installed from $1: the triangle takes 10 moves"
}

# The crates are not in a registry, so each unpacked one is patched in where the registry's would be.
cargo package --quiet --locked --workspace --allow-dirty --no-verify
id=$(cargo pkgid)
version=${id##*[#@]}
patches=()
for folder in crates/*; do
  crate=lastpeg-${folder#crates/}
  tar -xzmf "$target/package/$crate-$version.crate" -C "$scratch"
  patches+=(--config "patch.crates-io.$crate.path='$scratch/$crate-$version'")
done
tar -xzmf "$target/package/lastpeg-$version.crate" -C "$scratch"
check package --locked --path "$scratch/lastpeg-$version" "${patches[@]}"

# A repository of the working tree, so that what is checked is what would be committed.
mkdir "$scratch/repository"
{ cargo package --quiet --list --allow-dirty; find crates -type f; } |
  while read -r file; do [[ ! -e $file ]] || echo "$file"; done |
  tar -cf - -T - | tar -xf - -C "$scratch/repository"
git -C "$scratch/repository" init --quiet
git -C "$scratch/repository" add --all
git -C "$scratch/repository" -c user.name=check -c user.email= -c commit.gpgsign=false commit --quiet --message check
check git --locked --git "file://$scratch/repository"

#!/bin/sh
# Runs a command with a Rust that can build for Windows: the usual one if it has that target, and
# otherwise conda-forge's, which is installed under build/. That has no standard library for the
# target, so cargo is told to build one.
set -eu
target=x86_64-pc-windows-gnu
version=1.94.0
conda=$(cd "$(dirname "$0")/.." && pwd)/build/windows/rust

if [ ! -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]; then
    if [ ! -d "$conda/lib/rustlib/src" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: Rust lacks a target; run: rustup target add $target (or install micromamba)" >&2
            exit 1
        fi
        micromamba create --quiet --yes --prefix "$conda" --channel conda-forge \
            "rust=$version" "rust-src=$version"
    fi
    export PATH="$conda/bin:$PATH" RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
    # Cargo does not make these two start-up objects.
    libraries=$conda/lib/rustlib
    for name in rsbegin rsend; do
        object=$libraries/$target/lib/$name.o
        mkdir -p "$(dirname "$object")"
        [ -f "$object" ] || rustc --target $target --emit obj -o "$object" \
            "$libraries/src/rust/library/rtstartup/$name.rs"
    done
fi
exec "$@"

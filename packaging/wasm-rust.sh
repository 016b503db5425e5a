#!/bin/sh
# Runs a command with a Rust that can build for WebAssembly: the usual one if it has that target, and
# otherwise conda-forge's, which is installed under build/ where micromamba is to be had.
set -eu
target=wasm32-unknown-unknown
version=1.94.0
conda=$(cd "$(dirname "$0")/.." && pwd)/build/wasm-rust

if [ ! -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]; then
    if [ ! -d "$conda/lib/rustlib/$target" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "error: Rust lacks a target; run: rustup target add $target (or install micromamba)" >&2
            exit 1
        fi
        micromamba create --quiet --yes --prefix "$conda" --channel conda-forge \
            "rust=$version" "rust-std-$target=$version"
    fi
    PATH=$conda/bin:$PATH
fi
exec "$@"

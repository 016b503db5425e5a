//! Writes the C header with cbindgen.
//!
//! It goes to `OUT_DIR`, since a build must not change its sources. `make header` copies it to
//! `include/`, and a test fails if that copy is stale.

use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    for source in ["cbindgen.toml", "src/message/status.rs", "src/ffi"] {
        println!("cargo::rerun-if-changed={source}");
    }
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/message/status.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(PathBuf::from(env::var("OUT_DIR")?).join("wordgames.h"));
    Ok(())
}

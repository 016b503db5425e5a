//! Writes the C header with cbindgen, and packs the languages' sort orders.
//!
//! Both go to `OUT_DIR`, since a build must not change its sources. `make header` copies the header
//! to `include/`, and a test fails if that copy is stale.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use icu_collator::provider::CollationTailoringV1;
use icu_provider::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    for source in ["cbindgen.toml", "src/error.rs", "src/ffi"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    write_header(&out.join("wordgames.h"))?;
    write_tailorings(&out.join("tailorings.rs"))
}

fn write_header(path: &Path) -> Result<(), Box<dyn Error>> {
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/error.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(path);
    Ok(())
}

/// ICU4X's tailorings, in a form that can list them.
struct Tailorings;

const _: () = {
    mod icu {
        pub use {icu_collator as collator, icu_collections as collections};
    }
    icu_collator_data::make_provider!(Tailorings);
    use icu_collator_data::*;
    impl_collation_tailoring_v1!(Tailorings, ITER);
};

/// Writes the table that `src/text/collation.rs` reads: each language's usual order, without the
/// special ones, such as that of German telephone books.
fn write_tailorings(path: &Path) -> Result<(), Box<dyn Error>> {
    const BEST_LEVEL: u8 = 9;
    let mut table = String::new();
    let ids = IterableDataProvider::<CollationTailoringV1>::iter_ids(&Tailorings)?;
    for id in ids.iter().filter(|id| id.marker_attributes.is_empty()) {
        let request = DataRequest { id: id.as_borrowed(), ..DataRequest::default() };
        let response: DataResponse<CollationTailoringV1> = Tailorings.load(request)?;
        let bytes = postcard::to_allocvec(response.payload.get())?;
        let packed = miniz_oxide::deflate::compress_to_vec(&bytes, BEST_LEVEL);
        writeln!(table, r#"("{}", b"{}"),"#, id.locale, packed.escape_ascii())?;
    }
    Ok(fs::write(path, format!("&[\n{table}]\n"))?)
}

//! Writes the C header with cbindgen and the table of the themes' files, and names the shared library.
//!
//! Both files go to `OUT_DIR`, since a build must not change its sources. `make header` copies the header
//! to `include/`, and a test fails if that copy is stale.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const THEMES: &str = "src/wordlist/themes";

fn main() -> Result<(), Box<dyn Error>> {
    for source in ["cbindgen.toml", "src/message/status.rs", "src/ffi", THEMES] {
        println!("cargo::rerun-if-changed={source}");
    }
    name_the_library();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/message/status.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(out.join("wordgames.h"));
    Ok(fs::write(out.join("themes.rs"), theme_table()?)?)
}

/// `make` sets `WORDGAMES_SONAME` to the name that programs will look for once it is installed. A
/// plain `cargo build` gives it none, since cargo makes no file of that name.
fn name_the_library() {
    println!("cargo::rerun-if-env-changed=WORDGAMES_SONAME");
    let Ok(name) = env::var("WORDGAMES_SONAME") else { return };
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => {}
        Ok("macos") => println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/{name}"),
        _ => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,{name}"),
    }
}

/// An array with a `Theme` for each file `pictures/NAME.tsv` and `LANGUAGE/GROUP/NAME.txt`.
fn theme_table() -> io::Result<String> {
    let row = |language: &str, group: &str, name: &str, file: &str| {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{THEMES}/{file}\")");
        let names = format!("language: {language:?}, group: {group:?}, name: {name:?}");
        format!("Theme {{ {names}, file: include_str!({path}) }},\n")
    };
    let mut rows = String::new();
    for file in names_in(format!("{THEMES}/pictures"))? {
        let name = format!("picture-{}", file.trim_end_matches(".tsv"));
        rows += &row("en", "pictures", &name, &format!("pictures/{file}"));
    }
    let mut languages = names_in(THEMES)?;
    languages.retain(|folder| folder != "pictures");
    languages.sort_by_key(|language| language != "en");
    for language in languages {
        for group in names_in(format!("{THEMES}/{language}"))? {
            for file in names_in(format!("{THEMES}/{language}/{group}"))? {
                let name = file.trim_end_matches(".txt");
                rows += &row(&language, &group, name, &format!("{language}/{group}/{file}"));
            }
        }
    }
    Ok(format!("[{rows}]"))
}

/// The names in a folder, in order, without those of hidden files.
fn names_in(folder: impl AsRef<Path>) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

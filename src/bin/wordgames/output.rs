//! Where results go, and the checks that no input is lost to them.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use wordgames::{Format, KeyPages, Layout};

use crate::args::PageArgs;
use crate::failure::{Failure, Outcome};
use crate::streams::{is_standard, print, remark};

/// A file or standard output, and the format to write there.
pub struct Target {
    pub path: PathBuf,
    pub format: Format,
}

impl Target {
    /// The format is `asked`, or else that of the extension, or else `usual`.
    pub fn new(path: &Path, asked: Option<Format>, usual: Format) -> Outcome<Self> {
        let format = match asked {
            None if path.extension().is_some() => Format::of_path(path)
                .map_err(|error| Failure::Usage(error.messages()[0].with_flags()))?,
            asked => asked.unwrap_or(usual),
        };
        if is_standard(path) && format == Format::Pdf && io::stdout().is_terminal() {
            return Err(Failure::Usage(
                "a PDF cannot be shown in a terminal; use -o to name a file".into(),
            ));
        }
        Ok(Self { path: path.into(), format })
    }

    fn write(&self, bytes: &[u8]) -> Outcome {
        if is_standard(&self.path) {
            print(bytes)
        } else {
            Ok(wordgames::write_file(&self.path, bytes)?)
        }
    }
}

/// `path` with links and dots resolved, even if only its folder exists yet.
fn resolved(path: &Path) -> Option<PathBuf> {
    let within_folder = || {
        Some(fs::canonicalize(Path::new(".").join(path).parent()?).ok()?.join(path.file_name()?))
    };
    fs::canonicalize(path).ok().or_else(within_folder).filter(|_| !is_standard(path))
}

/// Refuses to write `output` if it is one of the `inputs`.
pub fn check_apart<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
    let output_file = resolved(output);
    if output_file.is_some() && inputs.into_iter().any(|input| resolved(input) == output_file) {
        return Err(Failure::Other(format!(
            "{output:?} is an input too, and would be overwritten; choose another name"
        )));
    }
    Ok(())
}

/// All that one run writes: the puzzles, and perhaps their key in a file of its own.
pub struct Outputs(Vec<(Target, Layout)>);

impl Outputs {
    /// Checks everything that can be checked before the long work begins.
    pub fn new(target: Target, args: &PageArgs, inputs: &[&Path]) -> Outcome<Self> {
        let mut layout = args.options.layout()?;
        let mut outputs = Vec::new();
        if let Some(path) = &args.key_file {
            if resolved(path) == resolved(&target.path) {
                return Err(Failure::Usage("--key-file needs a name of its own".into()));
            }
            let mut key_layout = layout.clone();
            key_layout.key = Some(KeyPages::Only);
            layout.key = Some(KeyPages::None);
            outputs.push((Target::new(path, None, target.format)?, key_layout));
        }
        outputs.push((target, layout));
        for (target, _) in &outputs {
            check_apart(&target.path, inputs.iter().copied().chain(args.options.files()))?;
        }
        Ok(Self(outputs))
    }

    /// Renders all outputs before writing any, so that a page that cannot be set changes no file.
    pub fn write(&self, render: impl Fn(Format, &Layout) -> wordgames::Result<Vec<u8>>) -> Outcome {
        let rendered = self.0.iter().map(|(target, layout)| render(target.format, layout));
        let rendered = rendered.collect::<wordgames::Result<Vec<_>>>()?;
        self.0.iter().zip(rendered).try_for_each(|((target, _), bytes)| target.write(&bytes))
    }

    pub fn uses_standard_output(&self) -> bool {
        self.0.iter().any(|(target, _)| is_standard(&target.path))
    }

    /// Tells a person at a terminal what was written, and how to make it again.
    pub fn announce(&self, what: &str, seed: u64) {
        let files = self.0.iter().rev().filter(|(target, _)| !is_standard(&target.path));
        let names: Vec<String> = files.map(|(target, _)| format!("{:?}", target.path)).collect();
        if io::stderr().is_terminal() {
            let place = if names.is_empty() {
                String::new()
            } else {
                format!(" in {}", names.join(" and "))
            };
            remark(&format!("Made {what}{place} with --seed {seed}"));
        }
    }
}

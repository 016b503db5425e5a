//! All that one run writes, which appears together or not at all.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use wordgames::for_the_command::{Descriptor, Drafts, End, Subject, follow, printable};
use wordgames::{Format, Kind, Layout, Task};

use crate::args::PageArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::streams::{ignored, is_standard, notices, quoted_path, remark};

/// Where to write, and in which format.
pub struct Target {
    /// `None` is standard output.
    path: Option<PathBuf>,
    format: Format,
    /// Whether `{n}` in its name stands for a number. In a name that we chose, it is the list's own.
    is_pattern: bool,
}

impl Target {
    /// The format is `asked`, or else that of the extension, or else `usual`. It is for puzzles of
    /// `kind`, if that is known.
    pub fn new(
        path: &Path,
        asked: Option<Format>,
        usual: Format,
        kind: Option<Kind>,
    ) -> Outcome<Self> {
        let format = match asked {
            None if path.extension().is_some() => {
                Format::of_path(path).map_err(|_| no_such_format(path, kind))?
            }
            asked => asked.unwrap_or(usual),
        };
        if !is_standard(path) && follow(path).ok() != Some(End::Descriptor(Descriptor(1))) {
            return Ok(Self { path: Some(path.into()), format, is_pattern: true });
        }
        if matches!(format, Format::Pdf | Format::Png | Format::Cover) && io::stdout().is_terminal()
        {
            let kind = format.extension().to_uppercase();
            let text = format!("a {kind} cannot be shown in a terminal; use -o to name a file");
            return Err(Failure::Usage(text));
        }
        Ok(Self { path: None, format, is_pattern: false })
    }

    /// The same, with its name taken as it stands.
    pub fn literal(self) -> Self {
        Self { is_pattern: false, ..self }
    }

    /// Each of its files, or standard output, with the part of `subject` that goes there.
    fn places<'a>(
        &self,
        subject: Subject<'a>,
        layout: &Layout,
    ) -> Outcome<Vec<(Option<PathBuf>, Subject<'a>)>> {
        let Some(pattern) = self.path.as_deref().filter(|_| self.is_pattern) else {
            return Ok(vec![(self.path.clone(), subject)]);
        };
        let files = subject.files(pattern, self.format, layout)?;
        Ok(files.into_iter().map(|(path, part)| (Some(path), part)).collect())
    }

    fn is_at_place_of(&self, other: &Self) -> bool {
        match (&self.path, &other.path) {
            (Some(path), Some(other)) => {
                follow(path).is_ok_and(|end| follow(other).ok() == Some(end))
            }
            (path, other) => path == other,
        }
    }
}

/// Names only the extensions that work for `kind`, or for every kind.
fn no_such_format(path: &Path, kind: Option<Kind>) -> Failure {
    let own = if kind == Some(Kind::Crossword) { ", .ipuz" } else { "" };
    let extension = printable(&path.extension().unwrap_or_default().to_string_lossy());
    Failure::Usage(format!(
        "there is no format \"{extension}\"; end the name in .pdf, .png, .svg, .html{own}, .json, .csv or .txt, \
         or use --format to name one"
    ))
}

/// The puzzles, and perhaps their key and their cover in files of their own.
pub struct Outputs<'a> {
    each: Vec<(Target, Layout)>,
    inputs: &'a Inputs,
}

impl<'a> Outputs<'a> {
    /// Checks everything that can be checked before the long work begins.
    pub fn new(target: Target, args: &PageArgs, inputs: &'a Inputs) -> Outcome<Self> {
        let is_keyless =
            |(name, value): (&str, &OsStr)| name == "key" && value.eq_ignore_ascii_case("none");
        if target.format == Format::Json
            && (args.key_file.is_some() || args.options.given().any(is_keyless))
        {
            let text = "JSON is the whole puzzle, and cannot be written without its answers; \
                        `wordgames play FILE --view` writes what a player may see";
            return Err(Failure::Other(text.into()));
        }
        let mut outputs = vec![(target, args.options.layout()?)];
        if let Some(path) = &args.key_file {
            let (target, layout) = &mut outputs[0];
            let key = Target::new(path, None, target.format, None)?;
            if key.is_at_place_of(target) {
                return Err(Failure::Usage("--key-file needs a name of its own".into()));
            }
            let mut key_layout = layout.clone();
            key_layout.set_option("key", "only")?;
            layout.set_option("key", "none")?;
            outputs.push((key, key_layout));
        }
        let layout = outputs[0].1.clone();
        if let Some(path) = &args.cover {
            if Format::of_path(path)
                .is_ok_and(|format| !matches!(format, Format::Pdf | Format::Text))
            {
                return Err(Failure::Usage("a cover is a PDF; end its name in .pdf".into()));
            }
            let cover = Target::new(path, Some(Format::Cover), Format::Cover, None)?;
            if outputs.iter().any(|(target, _)| cover.is_at_place_of(target)) {
                return Err(Failure::Usage("--cover needs a name of its own".into()));
            }
            outputs.push((cover, layout));
        }
        for path in outputs.iter().filter_map(|(target, _)| target.path.as_deref()) {
            inputs.check_output(path)?;
        }
        let mut formats: Vec<Format> = outputs.iter().map(|(target, _)| target.format).collect();
        let names: Vec<&str> = formats.iter().map(|format| format.extension()).collect();
        if args.options.given().any(|(name, value)| name == "only-page" && value == "cover") {
            formats.push(Format::Cover);
        }
        ignored(
            args.options.unused_in(&formats),
            &format!("{} has no use for", names.join(" and ")),
        );
        Ok(Self { each: outputs, inputs })
    }

    /// The layout of the puzzles themselves.
    pub fn layout(&self) -> &Layout {
        &self.each[0].1
    }

    /// Writes `subject`, and prints a `report` unless standard output is one of the outputs.
    pub fn write(&self, subject: Subject<'_>, report: &str, task: &Task) -> Outcome {
        let mut drafts = Drafts::default();
        let guard = self.inputs.guard();
        for (target, layout) in &self.each {
            let mut said = Vec::new();
            for (path, part) in target.places(subject, layout)? {
                path.iter().try_for_each(|path| guard(path))?;
                drafts.add(path.as_deref(), |sink| {
                    said.extend(part.write(target.format, layout, task, sink)?);
                    Ok(())
                })?;
            }
            said.dedup();
            notices(&said);
        }
        if self.each.iter().all(|(target, _)| target.path.is_some()) {
            drafts.add(None, |sink| sink(report.as_bytes()))?;
        }
        Ok(drafts.commit()?)
    }

    /// Tells a person at a terminal what was written, and how to make it again.
    pub fn announce(&self, what: &str, seed: u64) {
        if !io::stderr().is_terminal() {
            return;
        }
        let paths = self.each.iter().filter_map(|(target, _)| target.path.as_ref());
        let names: Vec<String> = paths.map(|path| quoted_path(path)).collect();
        let place =
            if names.is_empty() { String::new() } else { format!(" in {}", names.join(" and ")) };
        remark(&format!("Made {what}{place} with --seed {seed}"));
    }
}

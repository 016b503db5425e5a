//! Each kind's own command, which makes one puzzle or a class set, and `wordgames pack`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use wordgames::for_the_command::Subject;
use wordgames::{Error, Format, Kind, Puzzle, ReadOptions, WordList};

use crate::args::MakeArgs;
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::input::read_list;
use crate::output::{Outputs, Target};
use crate::progress::Progress;
use crate::streams::{self, is_standard};

/// The extensions of inputs that are no plain text, and so would mislead on a grid.
const STRUCTURED: [&str; 11] =
    ["csv", "tsv", "json", "jsonl", "ipuz", "dic", "xlsx", "ods", "xls", "docx", "odt"];

/// With no `kind`, it makes a pack.
pub fn run(kind: Option<Kind>, args: &MakeArgs, inputs: &Inputs) -> Outcome {
    let progress = Progress::start(args.puzzle.timeout, args.threads);
    let outputs = Outputs::new(target(args, kind)?, &args.page, inputs)?;
    let mut spec = args.puzzle.options.spec()?;
    match kind {
        Some(kind) => spec.set_kind(kind),
        None if args.copies.is_none() && args.names.is_none() => {}
        None => {
            return Err(Failure::Usage(
                "a class set is of one kind; use that kind's command".into(),
            ));
        }
    }
    // In every format, so that a seed's sheet, web page and JSON are of one grid.
    spec.set_layout(outputs.layout());
    let seed = args.puzzle.seed()?;
    let language = args.puzzle.options.language();
    let list = args.source.list(language.as_ref(), WordList::new)?;
    spec.add_list(&list)?;
    // A list that was misread is the likeliest cause of a failure.
    let unmade = |error| {
        streams::notices(list.notices());
        unmade(error)
    };
    let batch = match (kind, args.copies, &args.names) {
        (None, ..) => Some(spec.generate_pack(seed, &progress.placing()?)),
        (_, Some(count), _) => Some(spec.generate_copies(count, seed, &progress.placing()?)),
        (.., Some(names)) => {
            Some(spec.generate_named_copies(&read_names(names)?, seed, &progress.placing()?))
        }
        _ => None,
    };
    if let Some(batch) = batch.transpose().map_err(unmade)? {
        streams::notices(batch.notices());
        outputs.write(Subject::Many(&batch), "", &progress.writing()?)?;
        let what = if kind.is_some() { "set" } else { "pack" };
        outputs.announce(&format!("a {what} of {}", batch.puzzle_count()), seed);
        return Ok(());
    }
    let puzzle = spec.make_with(seed, &progress.placing()?).map_err(unmade)?;
    streams::notices(&puzzle.notices());
    // A word search alone has its key printed when it goes to a file.
    let search = puzzle.as_search();
    let key = search.map(Puzzle::key).unwrap_or_default();
    outputs.write(Subject::One(&puzzle), &key, &progress.writing()?)?;
    let (width, height) = (puzzle.width(), puzzle.height());
    let what = match search {
        Some(search) => format!("a puzzle of {width}x{height}, rated {:.1} of 5,", search.rating()),
        None => match puzzle.kind() {
            kind @ (Kind::Scramble | Kind::Match) => format!("a {kind} of {height} words"),
            kind => format!("a {kind} of {width}x{height}"),
        },
    };
    outputs.announce(&what, seed);
    Ok(())
}

fn read_names(path: &Path) -> Outcome<WordList> {
    let mut options = ReadOptions::default();
    options.column = Some("line".into());
    options.header = Some(false);
    read_list(path, &options)
}

/// This command has no flag for the kind, so a way out that is another kind names that one's command.
fn unmade(error: Error) -> Failure {
    match error.messages() {
        [message] if !error.is_malformed() => Failure::Other(message.with_commands()),
        _ => error.into(),
    }
}

fn target(args: &MakeArgs, kind: Option<Kind>) -> Outcome<Target> {
    if let Some(path) = &args.output {
        return Target::new(path, args.format, Format::Text, kind);
    }
    let format = args.format.unwrap_or(Format::Text);
    let file = args.source.file.as_deref().filter(|file| !is_standard(file));
    let path = file.map_or("-".into(), |file| beside(file, format));
    Target::new(&path, Some(format), format, kind).map(Target::literal)
}

/// `dir/output_input.txt` for `dir/input.txt`, with another extension where that would mislead.
fn beside(input: &Path, format: Format) -> PathBuf {
    let mut name = OsString::from("output_");
    name.push(input.file_name().unwrap_or_default());
    let path = input.with_file_name(name);
    let is_structured = input
        .extension()
        .is_some_and(|own| STRUCTURED.iter().any(|it| own.eq_ignore_ascii_case(it)));
    if is_structured || format != Format::Text {
        path.with_extension(format.extension())
    } else {
        path
    }
}

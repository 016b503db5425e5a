//! `wordgames list`: shows how a file is read.

mod columns;
mod reading;
mod report;

use std::env;
use std::io::{self, Write};

use terminal_size::terminal_size_of;
use textwrap::{Options, WordSplitter};
use wordgames::for_the_command::for_shell;
use wordgames::{Collection, Format};

use crate::args::ListArgs;
use crate::failure::{Failure, Outcome};
use crate::input::{add_lists, read_list};
use crate::streams;
use reading::Reading;

pub fn run(args: &ListArgs) -> Outcome {
    // This refuses a wrong language or tile.
    args.language.spec()?;
    let options = args.reader.options(args.language.language().as_ref())?;
    let (json, notices) = if args.book || args.lists.is_some() {
        let mut lists = Collection::new();
        add_lists(&mut lists, &args.file, args.lists.unwrap_or_default(), &options)?;
        (lists.reading()?, lists.notices())
    } else {
        let list = read_list(&args.file, &options)?;
        (list.reading(), list.notices().to_vec())
    };
    if args.format == Format::Json {
        streams::notices(&notices);
        return streams::print(json);
    }
    let reading: Reading = serde_json::from_str(&json).expect("the library wrote it");
    let width = terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    let say =
        |text: String| anstream::stdout().write_all(text.as_bytes()).map_err(Failure::writing);
    say(report::whole(&reading, width))?;
    if !notices.is_empty() {
        say("\n".into())?;
    }
    for notice in notices {
        let text = format!("notice: {}", notice.with_flags());
        let wrapped = |width| {
            textwrap::fill(
                &text,
                Options::new(width)
                    .subsequent_indent("  ")
                    .word_splitter(WordSplitter::NoHyphenation),
            )
        };
        streams::remark(&width.map_or_else(|| text.clone(), wrapped));
    }
    match reading.other_flags() {
        flags if flags.is_empty() => Ok(()),
        flags => say(report::ending(&command_with(&flags))),
    }
}

/// The command that was typed, with these flags at its end, where they overrule any others.
fn command_with(flags: &[String]) -> String {
    let typed = env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let arguments: Vec<String> = typed.chain(flags.to_vec()).map(|it| for_shell(&it)).collect();
    format!("wordgames {}", arguments.join(" "))
}

//! Opens each command's help with an example and the flags that most runs need.

use clap::builder::styling::Style;
use clap::{Arg, Command};

const HEADING: Style = Style::new().bold().underline();

const OVERVIEW: &str = "\
  wordgames search --theme ocean --pick 15 -o ocean.pdf
  wordgames crossword words-and-clues.csv -o crossword.pdf
  wordgames pack --theme volcanoes -o week.pdf
  wordgames book lists.xlsx --title \"Holiday Puzzles\" -o book.pdf
  wordgames play";

/// A command, an example of it, and its common flags.
const LEADS: [(&str, &str, &[&str]); 15] = [
    (
        "search",
        "search words.txt --title Plants --difficulty easy --name-line -o plants.pdf",
        &["output", "words", "theme", "title", "size", "difficulty", "shape", "paper", "copies"],
    ),
    (
        "crossword",
        "crossword words-and-clues.csv --title Plants --word-bank -o plants.pdf",
        &["output", "title", "size", "pick", "given", "word-bank", "message", "paper", "copies"],
    ),
    (
        "fill-in",
        "fill-in --theme animals --pick 20 -o animals.pdf",
        &["output", "words", "theme", "title", "size", "pick", "given", "paper", "copies"],
    ),
    (
        "snake",
        "snake --theme ocean --pick 8 --size 6x8 --full --directions all -o ocean.pdf",
        &["output", "words", "theme", "title", "size", "pick", "full", "directions", "copies"],
    ),
    (
        "scramble",
        "scramble --theme halloween --pick 10 --message \"Trick or treat\" -o scramble.pdf",
        &["output", "words", "theme", "title", "pick", "message", "word-bank", "copies", "names"],
    ),
    (
        "match",
        "match words-and-clues.csv --name-line -o match.pdf",
        &["output", "theme", "title", "pick", "copies", "names"],
    ),
    (
        "bingo",
        "bingo --theme animals --size 4 --copies 30 -o bingo.pdf",
        &["output", "words", "theme", "title", "size", "copies", "names"],
    ),
    (
        "pack",
        "pack --theme volcanoes --pick 12 --name-line -o week.pdf",
        &["output", "kind", "words", "theme", "title", "pick", "paper"],
    ),
    (
        "book",
        "book lists.xlsx --title \"Holiday Puzzles\" --trim 6x9 -o book.pdf --cover cover.pdf",
        &["output", "title", "author", "paper", "difficulty", "large-print", "cover", "seed"],
    ),
    ("list", "list vocabulary.xlsx --header yes --column 2 --clue-column 3", &[]),
    ("render", "render book.json --trim 8x10 -o book.pdf", &["output", "paper", "key"]),
    ("solve", "solve grid.txt words.txt", &[]),
    ("blocked", "blocked --language de \"some text\"", &[]),
    (
        "play",
        "play --theme animals --pick 10 --difficulty hard",
        &["kind", "theme", "pick", "size", "difficulty", "save", "resume"],
    ),
    (
        "guess",
        "guess words.txt --max-strikes 8",
        &["theme", "difficulty", "language", "max-strikes", "output"],
    ),
];

pub fn with_leads(command: Command) -> Command {
    let mut command = led_by(command, format!("{}\n  {OVERVIEW}", heading("Examples")));
    for (name, example, flags) in LEADS {
        command = command.mut_subcommand(name, |subcommand| {
            let mut lead = format!("{}\n  wordgames {example}", heading("Example"));
            if !flags.is_empty() {
                lead += &format!("\n\n{}", heading("Common flags"));
                lead += &summaries(&subcommand, flags);
            }
            led_by(subcommand, lead)
        });
    }
    command
}

fn heading(text: &str) -> String {
    format!("{HEADING}{text}:{HEADING:#}")
}

fn led_by(command: Command, lead: String) -> Command {
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{lead}\n\n{{all-args}}"
    ))
}

/// A line for each flag, with the first clause of its help in a second column.
fn summaries(command: &Command, ids: &[&str]) -> String {
    const GAP: usize = 2;
    let find = |id| command.get_arguments().find(|flag| flag.get_id() == id).expect("it is a flag");
    let flags: Vec<&Arg> = ids.iter().map(find).collect();
    let width = flags.iter().map(|flag| usage(flag).len()).max().unwrap_or(0) + GAP;
    let line = |flag: &Arg| {
        let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
        let clause = help.split([';', '[']).next().unwrap_or_default().trim_end();
        format!("\n  {:<width$}{clause}", usage(flag))
    };
    flags.into_iter().map(line).collect()
}

fn usage(flag: &Arg) -> String {
    let short = flag.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let value = flag.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
    format!("{short}--{} {value}", flag.get_long().unwrap_or_default())
}

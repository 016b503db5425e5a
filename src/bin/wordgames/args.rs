//! The command's arguments. Their comments are its help.
//!
//! The library's options are not here: [`Flags`] takes them from the library.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgGroup, Args, Parser, Subcommand};
use wordgames::{Format, ListLayout};

use crate::flags::{self, Drawing, Flags, Front, Letters, Page, Puzzle, Reader, Rules, Tongue};

/// Make, print and play word searches, crosswords and other word puzzles, and play Word Guess (hangman).
#[derive(Parser)]
#[command(name = "wordgames", version, max_term_width = 100, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a word search, a worksheet or a class set
    #[command(group(source_group().arg("passage")), mut_args(needs_message))]
    Search(Box<MakeArgs>),
    /// Make a crossword from words and their clues
    #[command(group(source_group()))]
    Crossword(Box<MakeArgs>),
    /// Make a fill-in, whose listed words fit its cells in just one way
    #[command(group(source_group()))]
    FillIn(Box<MakeArgs>),
    /// Make a word search whose words bend from cell to cell
    #[command(group(source_group()), mut_args(needs_message))]
    Snake(Box<MakeArgs>),
    /// Make a sheet of shuffled words, with a box for each letter
    #[command(group(source_group()))]
    Scramble(Box<MakeArgs>),
    /// Make a sheet on which lines join words to their clues
    #[command(group(source_group()))]
    Match(Box<MakeArgs>),
    /// Make bingo cards, and a list for the caller
    #[command(group(source_group()))]
    Bingo(Box<MakeArgs>),
    /// Make a worksheet of each of several kinds from one list
    #[command(group(source_group()))]
    Pack(Box<MakeArgs>),
    /// Make a puzzle book from many lists
    Book(Box<BookArgs>),
    /// Show how a word list is read, and which flags change that
    List(Box<ListArgs>),
    /// Write a saved puzzle, class set or book in another format
    Render(Box<RenderArgs>),
    /// Find words in any grid; exits with 1 if one is missing
    Solve(Box<SolveArgs>),
    /// Print each text that holds a blocked word; exits with 1 if one does
    Blocked(Box<BlockedArgs>),
    /// Play a word search, a crossword, a fill-in or a snake
    Play(Box<PlayArgs>),
    /// Play Word Guess
    Guess(Box<GuessArgs>),
    /// List the built-in themes, or those that match
    Themes {
        /// Part of a name, a group such as science, a language such as es, or a word to be in it
        #[arg(value_name = "TEXT")]
        text: Vec<String>,
    },
    /// Print a script that completes the command in a shell
    Completions { shell: clap_complete::Shell },
}

/// A parser for a value that the library knows by one of `names`, so that help can list them.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = wordgames::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

const FORMATS: &[&str] = &["text", "json", "csv", "svg", "html", "pdf", "png", "ipuz"];

const LIST_LAYOUTS: &[&str] = &["auto", "rows", "columns", "sheets", "headings"];

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above 0".into())
}

/// The places that words may come from, of which a puzzle needs one.
fn source_group() -> ArgGroup {
    ArgGroup::new("source").required(true).multiple(true).args(["file", "words", "theme"])
}

fn needs_message(flag: Arg) -> Arg {
    let is_about_it = ["pad-message", "scatter-message"].contains(&flag.get_id().as_str());
    if is_about_it { flag.requires("message") } else { flag }
}

#[derive(Args)]
pub struct MakeArgs {
    /// Where to write; - is standard output [default: output_<name> beside FILE]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// What to write [default: by the output's extension, or text]
    #[arg(long, value_parser = one_of::<Format>(FORMATS), ignore_case = true)]
    pub format: Option<Format>,
    /// Make a class set of N different puzzles
    #[arg(long, value_name = "N")]
    pub copies: Option<usize>,
    /// Make a class set with a copy for each name in FILE, printed on it
    #[arg(long, value_name = "FILE", conflicts_with = "copies")]
    pub names: Option<PathBuf>,
    /// How many threads make the puzzles [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub page: PageArgs,
}

#[derive(Args)]
pub struct BookArgs {
    /// Folders of lists, or files with one list or many
    #[arg(value_name = "SOURCE", required_unless_present = "theme")]
    pub sources: Vec<PathBuf>,
    /// The PDF to write; - is standard output
    #[arg(short, long, value_name = "PATH")]
    pub output: PathBuf,
    /// What to write [default: by the output's extension, or pdf]
    #[arg(long, value_parser = one_of::<Format>(FORMATS), ignore_case = true)]
    pub format: Option<Format>,
    /// Where a file has its lists: in rows or columns with the title first, on sheets, or under headings
    #[arg(long, value_parser = one_of::<ListLayout>(LIST_LAYOUTS), ignore_case = true)]
    pub lists: Option<ListLayout>,
    /// Add a puzzle for each of these built-in themes
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    pub theme: Vec<String>,
    /// How many threads make the puzzles [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    #[command(flatten)]
    pub reader: Flags<Reader>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub front: Flags<Front<false>>,
    #[command(flatten)]
    pub page: PageArgs,
}

#[derive(Args)]
pub struct ListArgs {
    /// A list, or with --book a file or a folder of lists; - is standard input
    pub file: PathBuf,
    /// Read it as `wordgames book` does
    #[arg(long)]
    pub book: bool,
    /// As --book, and says where the file has its lists
    #[arg(long, value_parser = one_of::<ListLayout>(LIST_LAYOUTS), ignore_case = true)]
    pub lists: Option<ListLayout>,
    /// How to write the reading
    #[arg(long, value_parser = one_of::<Format>(&["text", "json"]), default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub reader: Flags<Reader>,
    #[command(flatten)]
    pub language: Flags<Tongue>,
}

#[derive(Args)]
#[command(mut_args(flags::page_switch_with_off))]
pub struct RenderArgs {
    /// The JSON of a puzzle, a class set or a book; several are joined into one book
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Where to write; - is standard output
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    pub output: PathBuf,
    /// What to write [default: by the output's extension, or text]
    #[arg(long, value_parser = one_of::<Format>(FORMATS), ignore_case = true)]
    pub format: Option<Format>,
    /// Fail if the work takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub front: Flags<Front<true>>,
    #[command(flatten)]
    pub page: PageArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The grid: text with or without spaces, CSV, a workbook, or a puzzle's JSON; - is standard input
    pub grid: PathBuf,
    /// The list of words to look for [default: those in GRID]
    pub words: Option<PathBuf>,
    /// How to write the report
    #[arg(long, value_parser = one_of::<Format>(&["text", "json"]), default_value = "text", ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub reader: Flags<Reader>,
    #[command(flatten)]
    pub letters: Flags<Letters>,
}

#[derive(Args)]
pub struct BlockedArgs {
    /// Words or phrases, such as players type
    #[arg(value_name = "TEXT", required = true)]
    pub texts: Vec<String>,
    #[command(flatten)]
    pub letters: Flags<Letters>,
}

#[derive(Args)]
#[command(mut_arg("file", |file| file.help("A word list, or a puzzle's JSON [default: a theme, at random]")))]
#[command(mut_args(needs_message))]
pub struct PlayArgs {
    /// List the clues in place of the words
    #[arg(long)]
    pub clues: bool,
    /// Count any other word of this list that the grid spells as a bonus
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    pub bonus: Option<PathBuf>,
    /// Leave names and abbreviations out of the bonus words
    #[arg(long, requires = "bonus")]
    pub no_proper_names: bool,
    #[command(flatten)]
    pub saving: SavingArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
#[command(mut_arg("file", |file| file.help("The list to draw words from [default: a built-in one]")))]
pub struct GuessArgs {
    /// Write all the rounds as one web page, in place of playing; - is standard output
    #[arg(short, long, value_name = "PATH", conflicts_with_all = ["save", "resume", "view"])]
    pub output: Option<PathBuf>,
    /// Draw the same words again, as java.util.Random does [default: at random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// Begin with the word for day or level N, the same for everyone with this list and seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub word_for: Option<i64>,
    #[command(flatten)]
    pub rules: Flags<Rules>,
    #[command(flatten)]
    pub drawing: Flags<Drawing>,
    #[command(flatten)]
    pub saving: SavingArgs,
    #[command(flatten)]
    pub source: SourceArgs,
}

#[derive(Args)]
pub struct SavingArgs {
    /// Save the game to FILE after every move; only a finished game is replaced
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Go on with the game in FILE, and keep saving it there
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Do not play, but print all that the player may see as JSON, with no answer
    #[arg(long)]
    pub view: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Words")]
pub struct SourceArgs {
    /// A list: text, CSV, JSON, ipuz, a workbook or a document, with an optional first line "WIDTH HEIGHT"; - is standard input
    pub file: Option<PathBuf>,
    /// Use these words
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    pub words: Vec<String>,
    /// Use a built-in theme; `wordgames themes` lists them
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    pub theme: Option<String>,
    #[command(flatten)]
    pub reader: Flags<Reader>,
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// Make the same puzzle again [default: at random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Fail if the work takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub options: Flags<Puzzle>,
}

#[derive(Args)]
#[command(next_help_heading = "Page")]
pub struct PageArgs {
    #[command(flatten)]
    pub options: Flags<Page>,
    /// Write the answers to a file of their own
    #[arg(long, value_name = "PATH", conflicts_with = "key")]
    pub key_file: Option<PathBuf>,
    /// Also write a book's cover, as a PDF
    #[arg(long, value_name = "PATH")]
    pub cover: Option<PathBuf>,
}

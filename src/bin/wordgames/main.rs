//! The `wordgames` command: arguments, files and the terminal. Every rule is in the library.

mod args;
mod blocked;
mod book;
mod console;
mod failure;
mod files;
mod flags;
mod guess;
mod help;
mod input;
mod list;
mod make;
mod output;
mod play;
mod progress;
mod prompt;
mod render;
mod save_file;
mod signals;
mod solve;
mod streams;
mod tables;
mod tailor;
mod themes;

use std::env;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches};
use wordgames::Kind;
use wordgames::for_the_command::printable;

use args::{Cli, Command};
use failure::{Failure, Outcome};
use files::Inputs;

fn main() -> ExitCode {
    if env::args_os().skip(1).eq([tables::FLAG]) {
        return tables::run().map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    }
    let matches = matches();
    let command = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command;
    let inputs = Inputs::of(&command);
    signals::remove_drafts_on_exit();
    let outcome = match command {
        Command::Blocked(args) => blocked::run(&args),
        Command::Search(args) => make::run(Some(Kind::Search), &args, &inputs),
        Command::Crossword(args) => make::run(Some(Kind::Crossword), &args, &inputs),
        Command::FillIn(args) => make::run(Some(Kind::FillIn), &args, &inputs),
        Command::Snake(args) => make::run(Some(Kind::Snake), &args, &inputs),
        Command::Scramble(args) => make::run(Some(Kind::Scramble), &args, &inputs),
        Command::Match(args) => make::run(Some(Kind::Match), &args, &inputs),
        Command::Bingo(args) => make::run(Some(Kind::Bingo), &args, &inputs),
        Command::Pack(args) => make::run(None, &args, &inputs),
        Command::Book(args) => book::run(&args, &inputs),
        Command::List(args) => list::run(&args),
        Command::Render(args) => render::run(&args, &inputs),
        Command::Solve(args) => solve::run(&args),
        Command::Play(args) => play::run(&args, &inputs),
        Command::Guess(args) => guess::run(&args, &inputs),
        Command::Themes { text } => themes::run(&text.join(" ")),
        Command::Completions { shell } => completions(shell),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// The arguments, or else the help or the error that they call for.
fn matches() -> ArgMatches {
    let mut command = help::with_leads(tailor::to_each_command(Cli::command()));
    // On Windows it is each program, and not the shell, that turns `*.txt` into names.
    command.try_get_matches_from_mut(wild::args_os()).unwrap_or_else(|error| {
        // The error quotes what was typed, and a terminal would obey a control code in that.
        let shown = wild::args_os().map(|argument| printable(&argument.to_string_lossy()));
        command.try_get_matches_from_mut(shown).err().unwrap_or(error).exit()
    })
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wordgames", &mut script);
    streams::print(script)
}

//! The `wordgames` command: arguments, files and the terminal. Every rule is in the library.

mod args;
mod book;
mod console;
mod failure;
mod guess;
mod input;
mod output;
mod play;
mod render;
mod search;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use wordgames::Format;

use args::{Cli, Command, SolveArgs};
use failure::{Failure, Outcome};

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Search(args) => search::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Solve(args) => solve(&args),
        Command::Play(args) => play::run(&args),
        Command::Guess(args) => guess::run(&args),
        Command::Themes => themes(),
        Command::Completions { shell } => completions(shell),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn solve(args: &SolveArgs) -> Outcome {
    let mut spec = input::spec_with_letters(&args.letters)?;
    if input::is_standard(&args.grid) && input::is_standard(&args.words) {
        return Err(Failure::Usage("only one of GRID and WORDS can be standard input".into()));
    }
    spec.add_list(&input::read_list(
        &args.words,
        &args.reader.options(args.letters.language.as_ref()),
    )?)?;
    let solution = match input::is_standard(&args.grid) {
        true => spec.solve(&input::standard_input()?)?,
        false => spec.solve_file(&args.grid)?,
    };
    output::notices(&solution.notices);
    output::print(if args.format == Format::Json {
        solution.to_json()
    } else {
        solution.to_string()
    })?;
    match solution.missing().count() {
        0 => Ok(()),
        count => Err(Failure::Other(format!(
            "missing from the grid: {count} of {}",
            solution.words.len()
        ))),
    }
}

fn themes() -> Outcome {
    let line = |theme: &wordgames::Theme| {
        format!(
            "{:<12}{:<4}{} words  {}\n",
            theme.name(),
            theme.language(),
            theme.words().count(),
            theme.title()
        )
    };
    output::print(wordgames::themes().iter().map(line).collect::<String>())
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wordgames", &mut script);
    output::print(script)
}

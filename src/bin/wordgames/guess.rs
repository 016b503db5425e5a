//! `wordgames guess`: rounds of Word Guess.

use wordgames::{Dictionary, GuessOutcome, WordGuess, WordList};

use crate::args::GuessArgs;
use crate::console::{BAD, BOLD, Console, DIM, GOOD, NOTE, styled};
use crate::failure::Outcome;
use crate::files::Inputs;
use crate::input::given;
use crate::streams;

const HELP: &str =
    "Type a letter and press Enter. ? reveals a letter, /suggest asks for advice, /quit leaves.";

/// A flower that loses a petal with each sixth of the strikes. The digits mark the petals.
const FLOWER: [&str; 5] = [" 1 2 ", "6 o 3", " 5 4 ", " \\|/ ", "~~~~~"];
const PETALS: u32 = 6;

pub fn run(args: &GuessArgs, inputs: &Inputs) -> Outcome {
    let mut console = Console::new(&args.saving, &args.source, inputs)?;
    let mut dictionary = dictionary(args)?;
    let mut game = match &args.saving.resume {
        Some(path) => {
            streams::ignored(
                rules_given(args),
                "the saved round keeps its own rules, and only later ones take",
            );
            WordGuess::read(path)?
        }
        None => new_game(&mut dictionary, args)?,
    };
    console.save(|| game.to_json())?;
    console.say(format!("{}\n{HELP}", styled(BOLD, "Word Guess")))?;
    let mut won = 0;
    let mut lost = 0;
    loop {
        if !play_round(&mut game, &dictionary, &mut console)? {
            return console.say_how_to_resume("guess");
        }
        let verdict = if game.is_word_complete() {
            won += 1;
            styled(GOOD, "You win!")
        } else {
            lost += 1;
            styled(BAD, "You lose.")
        };
        console.say(format!(
            "{verdict} The word was {}.\nScore: {won} won, {lost} lost.",
            styled(BOLD, game.get_the_word())
        ))?;
        if !wants_another(&mut console)? {
            return Ok(());
        }
        game = new_game(&mut dictionary, args)?;
        console.save(|| game.to_json())?;
    }
}

fn rules_given(args: &GuessArgs) -> impl Iterator<Item = &'static str> {
    given([
        ("language", args.language.is_some()),
        ("max-strikes", args.max_strikes.is_some()),
        ("free-repeats", args.free_repeats),
        ("whole-words", args.whole_words),
        ("clue", args.clue.is_some()),
    ])
}

fn dictionary(args: &GuessArgs) -> Outcome<Dictionary> {
    let seed = match args.seed {
        Some(seed) => seed,
        None => wordgames::random_seed()? as i64,
    };
    let mut list = args.source.list(args.language.as_ref(), WordList::builtin)?;
    if let Some(count) = args.pick {
        list = list.pick(count, seed as u64)?;
    }
    let mut dictionary = Dictionary::new(&list, seed)?;
    dictionary.set_length(args.min_length.unwrap_or(1), args.max_length)?;
    dictionary.set_no_repeats(args.no_repeats);
    streams::notices(dictionary.notices());
    Ok(dictionary)
}

fn new_game(dictionary: &mut Dictionary, args: &GuessArgs) -> Outcome<WordGuess> {
    let mut game = dictionary.new_game()?;
    let mut rules = game.rules().clone();
    rules.language = args.language.clone().unwrap_or(rules.language);
    rules.max_strikes = args.max_strikes.unwrap_or(rules.max_strikes);
    rules.clue = args.clue.clone().or(rules.clue);
    rules.free_repeats = args.free_repeats;
    rules.whole_words = args.whole_words;
    game.set_rules(rules)?;
    Ok(game)
}

fn wants_another(console: &mut Console) -> Outcome<bool> {
    loop {
        match console.ask("Play again? (y/n)")?.map(|line| line.to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(true),
            None | Some("n" | "no" | "quit" | "/quit") => return Ok(false),
            Some(_) => {}
        }
    }
}

/// Plays until the game is over. False if the player left before that.
fn play_round(
    game: &mut WordGuess,
    dictionary: &Dictionary,
    console: &mut Console,
) -> Outcome<bool> {
    console.say(picture(game))?;
    while !game.is_out() && !game.is_word_complete() {
        let Some(line) = console.ask("Guess:")? else { return Ok(false) };
        // Bare words are commands too, unless they could be a guess of the word.
        let command = line
            .strip_prefix('/')
            .or((!game.rules().whole_words).then_some(&line))
            .map(str::to_lowercase);
        let news = match (line.as_str(), command.as_deref()) {
            ("", _) => continue,
            ("/q", _) | (_, Some("quit" | "exit")) => return Ok(false),
            ("?", _) | (_, Some("hint")) => {
                game.hint().map(|letter| styled(NOTE, format!("Hint: {letter}")))
            }
            (_, Some("suggest")) => {
                console.say(advice(game, dictionary).unwrap_or_else(|error| error.to_string()))?;
                continue;
            }
            (_, Some("help")) => Ok(HELP.into()),
            _ if line.starts_with('/') && line.len() > 1 => Ok(HELP.into()),
            _ => guess(game, &line),
        };
        console.save(|| game.to_json())?;
        console.say(match news {
            Ok(news) => format!("{news}\n{}", picture(game)),
            Err(error) => format!("{error}. That costs nothing."),
        })?;
    }
    Ok(true)
}

fn guess(game: &mut WordGuess, guess: &str) -> wordgames::Result<String> {
    Ok(match game.guess(guess)? {
        GuessOutcome::Hit => styled(GOOD, "Yes!"),
        GuessOutcome::Miss => styled(BAD, "No: a strike."),
        GuessOutcome::Repeat if game.rules().free_repeats => {
            styled(NOTE, "You tried that already.")
        }
        GuessOutcome::Repeat => styled(BAD, "You tried that already: a strike."),
    })
}

fn advice(game: &WordGuess, dictionary: &Dictionary) -> wordgames::Result<String> {
    let letter = game.suggest(dictionary)?;
    let count = game.candidates(dictionary)?.len();
    Ok(format!("Try {}. Words in the list that still fit: {count}.", styled(NOTE, letter)))
}

/// The flower, with the word, the guesses and the clue beside it.
fn picture(game: &WordGuess) -> String {
    let strikes = game.get_strikes();
    let most = game.rules().max_strikes;
    let fallen = strikes.saturating_mul(PETALS) / most;
    let part = |mark: char| match mark.to_digit(10) {
        Some(petal) if petal <= fallen => styled(DIM, '.'),
        Some(_) => styled(BAD, '@'),
        None => styled(if mark == 'o' { NOTE } else { GOOD }, mark),
    };
    let clue = game.rules().clue.as_ref().map(|clue| format!("Clue: {clue}")).unwrap_or_default();
    let left = styled(DIM, format!("Strikes left: {}", most.saturating_sub(strikes)));
    let beside =
        [styled(BOLD, game.get_user_word()), String::new(), game.get_guesses(), left, clue];
    let line = |(row, text): (&str, String)| {
        format!("\n  {}    {text}", row.chars().map(part).collect::<String>()).trim_end().to_owned()
    };
    FLOWER.into_iter().zip(beside).map(line).collect::<String>() + "\n"
}

//! `wordgames guess`: rounds of Word Guess.

mod page;
mod picture;
mod round;

use wordgames::{Dictionary, WordGuess, WordList};

use crate::args::GuessArgs;
use crate::console::{BAD, BOLD, Console, GOOD, styled};
use crate::failure::Outcome;
use crate::files::Inputs;
use crate::input::given;
use crate::streams;
use round::Ending;

pub fn run(args: &GuessArgs, inputs: &Inputs) -> Outcome {
    if let Some(path) = &args.output {
        return page::write(&dictionary(args)?, args, path, inputs);
    }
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
        None => new_game(&mut dictionary, args, 0)?,
    };
    console.save(|| game.to_json())?;
    if args.saving.view {
        return streams::print(game.view());
    }
    let phrases = game.phrases();
    console.say(styled(BOLD, phrases.get("guess-title")))?;
    console.say_wrapped(phrases.get("guess-help"))?;
    let mut won = 0;
    let mut lost = 0;
    loop {
        let verdict = match round::play(&mut game, &dictionary, &mut console)? {
            Ending::Left => return console.say_how_to_resume("guess", phrases),
            Ending::Won => {
                won += 1;
                styled(GOOD, phrases.get("win"))
            }
            Ending::Lost => {
                lost += 1;
                styled(BAD, phrases.get("lose"))
            }
        };
        let answer = phrases.with("answer", &[&styled(BOLD, game.get_the_word())]);
        console.say(format!("{verdict} {answer}\n{}", phrases.with("score", &[&won, &lost])))?;
        if !console.agrees("again", phrases)? {
            return Ok(());
        }
        let last = std::mem::replace(&mut game, new_game(&mut dictionary, args, won + lost)?);
        // A resumed round was not drawn from this dictionary.
        if args.seed.is_none()
            && args.word_for.is_none()
            && game.get_the_word() == last.get_the_word()
        {
            game = new_game(&mut dictionary, args, won + lost)?;
        }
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
        None if args.word_for.is_some() => 0,
        None => wordgames::random_seed()? as i64,
    };
    let mut dictionary =
        Dictionary::new(&args.source.list(args.language.as_ref(), WordList::builtin)?, seed)?;
    dictionary.set_length(args.min_length.unwrap_or(1), args.max_length)?;
    let options = [
        ("language", args.language.as_ref().map(ToString::to_string)),
        ("no-names", args.no_names.then(|| "true".into())),
        ("blocklist", args.blocklist.clone()),
        ("pick", args.pick.map(|count| count.to_string())),
    ];
    for (name, value) in options {
        if let Some(value) = value {
            dictionary.set_option(name, value)?;
        }
    }
    dictionary.set_difficulty(args.difficulty)?;
    // Only a seed has draws to keep to.
    dictionary.set_no_repeats(args.no_repeats || args.seed.is_none());
    streams::notices(dictionary.notices());
    Ok(dictionary)
}

fn new_game(dictionary: &mut Dictionary, args: &GuessArgs, round: i64) -> Outcome<WordGuess> {
    let mut game = match args.word_for {
        Some(first) => {
            dictionary.game_for(first.wrapping_add(round), args.seed.unwrap_or(0) as u64)?
        }
        None => dictionary.new_game()?,
    };
    let mut rules = game.rules().clone();
    rules.max_strikes = args.max_strikes.unwrap_or(rules.max_strikes);
    rules.clue = args.clue.clone().or(rules.clue);
    rules.free_repeats = args.free_repeats;
    rules.whole_words = args.whole_words;
    game.set_rules(rules)?;
    Ok(game)
}

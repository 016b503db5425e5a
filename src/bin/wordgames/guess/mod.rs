//! `wordgames guess`: rounds of Word Guess.

mod page;
mod picture;
mod round;

use wordgames::{Dictionary, GuessRules, WordGuess, WordList};

use crate::args::GuessArgs;
use crate::console::{BAD, BOLD, Console, GOOD, styled};
use crate::failure::Outcome;
use crate::files::Inputs;
use crate::flags::OF_THE_LANGUAGE;
use crate::streams;
use round::Ending;

pub fn run(args: &GuessArgs, inputs: &Inputs) -> Outcome {
    // A wrong rule is refused before anything is read or played.
    let rules = args.rules.over(GuessRules::default())?;
    if let Some(path) = &args.output {
        return page::write(&dictionary(args)?, &rules, args, path, inputs);
    }
    streams::ignored(args.drawing.names().filter(|&name| name == "hints"), "only a web page takes");
    let mut console = Console::new(&args.saving, &args.source, inputs)?;
    let mut dictionary = dictionary(args)?;
    let mut game = match &args.saving.resume {
        Some(path) => {
            streams::ignored(
                args.rules.names(),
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

fn dictionary(args: &GuessArgs) -> Outcome<Dictionary> {
    let seed = match args.seed {
        Some(seed) => seed,
        None if args.word_for.is_some() => 0,
        None => wordgames::random_seed()? as i64,
    };
    let list = args.source.list(args.rules.language().as_ref(), WordList::builtin)?;
    let mut dictionary = Dictionary::new(&list, seed)?;
    // Only a seed has draws to keep to.
    dictionary.set_no_repeats(args.seed.is_none());
    // The built-in lists are alphabetical, which would give first letters away.
    let is_own_list = args.source.file.is_some() || !args.source.words.is_empty();
    if args.output.is_some() && args.seed.is_none() && is_own_list {
        dictionary.set_option("in-order", "true")?;
    }
    let language = args.rules.given().filter(|(name, _)| OF_THE_LANGUAGE.contains(name));
    dictionary.set_options(language.chain(args.drawing.given()))?;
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
    game.set_rules(args.rules.over(game.rules().clone())?)?;
    Ok(game)
}

//! Plays one move, and words what came of it.

use wordgames::for_the_command::Phrases;
use wordgames::{ClaimOutcome, Hint, Result, SearchGame, Verdict};

use super::moves::{Move, cell_name};
use super::search_board::prompt;
use crate::console::{BAD, GOOD, NOTE, styled};

/// What to tell the player, and whether the board has changed.
pub struct News {
    pub text: String,
    pub is_changed: bool,
}

pub fn play(game: &mut SearchGame, played: &Move, clues: bool) -> Result<News> {
    let phrases = game.puzzle().phrases();
    let changed = |text: &str| News { text: text.into(), is_changed: true };
    Ok(match played {
        Move::Select(start, end) => of_claim(&game.claim_cells(*start, *end)?, phrases),
        Move::Claim(word, start, way) => of_claim(&game.claim(word, *start, *way)?, phrases),
        Move::Hint(word) => {
            let hint = match word {
                Some(word) => match clue_number(word).filter(|_| clues) {
                    Some(number) => game.hint_at(number - 1)?,
                    None => game.hint_for(word)?,
                },
                None => game.hint()?,
            };
            of_hint(game, hint, clues, phrases)
        }
        Move::Undo => changed(if game.undo() { phrases.get("undone") } else { "" }),
        Move::Restart => {
            game.reset();
            changed("")
        }
        Move::GiveUp => {
            game.give_up();
            changed(phrases.get("key"))
        }
        Move::Show => changed(""),
    })
}

/// A list of clues is numbered from 1.
fn clue_number(text: &str) -> Option<usize> {
    text.trim_end_matches('.').parse().ok().filter(|&number| number > 0)
}

fn of_claim(verdict: &Verdict, phrases: Phrases<'_>) -> News {
    let about = |phrase| phrases.with(phrase, &[&verdict.word.as_deref().unwrap_or_default()]);
    let (text, is_changed) = match verdict.outcome {
        ClaimOutcome::Found => (styled(GOOD, about("found-word")), true),
        ClaimOutcome::SecretFound => (styled(NOTE, about("found-secret")), true),
        ClaimOutcome::BonusFound => (styled(NOTE, about("found-bonus")), true),
        ClaimOutcome::AlreadyFound => (about("found-before"), false),
        _ => (styled(BAD, phrases.get("no-word")), false),
    };
    News { text, is_changed }
}

fn of_hint(game: &SearchGame, hint: Hint, clues: bool, phrases: Phrases<'_>) -> News {
    let word = game.puzzle().word(hint.word).filter(|word| !word.is_secret);
    let name = word.map_or(phrases.get("a-secret").into(), |word| prompt(word, clues));
    let mut text = phrases.with("starts", &[&name, &cell_name(hint.start)]);
    let end = hint.end.map(cell_name);
    if phrases.is_english() {
        text.extend(hint.direction.map(|way| format!(" and runs {}", way.in_words())));
        text.extend(end.map(|end| format!(" to {end}")));
        text.push('.');
    } else {
        text.extend(hint.direction.map(|way| format!(" {}", way.arrow())));
        text.extend(end.map(|end| format!(" {end}")));
    }
    News { text: styled(NOTE, text), is_changed: false }
}

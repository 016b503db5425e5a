//! The letter that wins for the most candidates, by playing out every game that is left.
//!
//! The commonest letter is not always best: with BATCH, CATCH, HATCH, LATCH, MATCH and PATCH left,
//! what counts is which guesses tell the most words apart before the strikes run out.

use std::collections::HashMap;

use super::model::Symbol;

/// A set of candidates, one bit each.
type Words = u64;

/// How many positions may be weighed for one suggestion, which keeps it well under a millisecond.
const POSITIONS: usize = 1_500;

/// What guessing a letter would show.
struct Split {
    symbol: Symbol,
    /// The words that have the letter.
    hits: Words,
    /// Those words, grouped by the places where it stands.
    outcomes: Vec<Words>,
}

/// The best of the `untried` letters, or `None` where looking ahead is too costly or cannot help.
pub(super) fn best_letter(
    words: &[&[Symbol]],
    untried: &[bool],
    strikes_left: u32,
) -> Option<Symbol> {
    // A miss rules out at least one word, so with no more words than strikes any order wins.
    if words.len() > Words::BITS as usize || words.len() <= strikes_left as usize {
        return None;
    }
    let splits = splits(words, untried);
    let all = Words::MAX >> (Words::BITS as usize - words.len());
    let certain = splits.iter().find(|split| split.hits == all);
    let mut search = Search { splits: &splits, known: HashMap::new() };
    certain.map(|split| split.symbol).or_else(|| search.best(all, strikes_left).1)
}

fn splits(words: &[&[Symbol]], untried: &[bool]) -> Vec<Split> {
    let mut symbols = words.concat();
    symbols.retain(|&symbol| untried[usize::from(symbol)]);
    symbols.sort_unstable();
    symbols.dedup();
    let split = |symbol: Symbol| {
        let places = |word: usize| words[word].iter().map(move |&found| found == symbol);
        let mut hits = 0;
        let mut outcomes: Vec<Words> = Vec::new();
        for word in (0..words.len()).filter(|&word| words[word].contains(&symbol)) {
            hits |= 1 << word;
            match outcomes
                .iter_mut()
                .find(|like| places(like.trailing_zeros() as usize).eq(places(word)))
            {
                Some(like) => *like |= 1 << word,
                None => outcomes.push(1 << word),
            }
        }
        Split { symbol, hits, outcomes }
    };
    symbols.into_iter().map(split).collect()
}

struct Search<'a> {
    splits: &'a [Split],
    known: HashMap<(Words, u32), u32>,
}

impl Search<'_> {
    /// How many of `words` are won with the best play that was found.
    fn wins(&mut self, words: Words, strikes_left: u32) -> u32 {
        if strikes_left == 0 || words.count_ones() <= strikes_left {
            return words.count_ones().min(strikes_left);
        }
        if let Some(&wins) = self.known.get(&(words, strikes_left)) {
            return wins;
        }
        let (wins, _) = self.best(words, strikes_left);
        self.known.insert((words, strikes_left), wins);
        wins
    }

    /// Tries the commonest letters first, so the result is never worse than theirs.
    fn best(&mut self, words: Words, strikes_left: u32) -> (u32, Option<Symbol>) {
        let tells_apart = |split: &&Split| {
            split.hits & words != 0
                && !split.outcomes.iter().any(|outcome| outcome & words == words)
        };
        let mut options: Vec<&Split> = self.splits.iter().filter(tells_apart).collect();
        options.sort_by_key(|split| (words & !split.hits).count_ones());
        let mut best = (0, None);
        for split in options {
            let misses = words & !split.hits;
            let after_miss = self.wins(misses, strikes_left - 1);
            if after_miss + (words & split.hits).count_ones() > best.0 {
                let after_hit =
                    split.outcomes.iter().map(|outcome| self.wins(outcome & words, strikes_left));
                let wins = after_miss + after_hit.sum::<u32>();
                if wins > best.0 {
                    best = (wins, Some(split.symbol));
                }
            }
            if best.0 == words.count_ones() || misses == 0 || self.known.len() > POSITIONS {
                break;
            }
        }
        best
    }
}

//! Draws some of a list's words: words that fit the size, make one piece and spell the message.

use super::engine::{Arranger, Frame};
use super::lexicon::Lexicon;
use super::sizing::largest_frame;
use crate::limits;
use crate::message::Result;
use crate::random::Random;
use crate::source::{Pool, Request, Run};
use crate::wordlist::WordList;

/// Drawing again ends when the draws have had this many words in all.
const MOST_WORDS_DRAWN: usize = 4_000;

/// A draw keeps the good words of the one before. Since those may lead nowhere, it starts afresh
/// after this many.
const DRAWS_PER_STIR: usize = 50;

/// It ends sooner after this many searches that fail, since those take far longer than a draw.
const MOST_FAILED_SEARCHES: usize = 40;

/// `request` with `count` words of `list` added.
pub(super) fn picked(
    request: &Request,
    list: &WordList,
    count: usize,
    is_fill_in: bool,
    run: Run<'_>,
) -> Result<Request> {
    limits::CROSSWORD_WORDS.check(count.min(list.entries().len()))?;
    let list = request.as_used(list);
    let clued = if is_fill_in { None } else { clued_part(request, &list, count)? };
    let drawing =
        Drawing { request, list: clued.as_ref().unwrap_or(&list), count, is_fill_in, run };
    let mut pool = drawing.pool()?;
    let most = largest_frame(pool.request_with(&[])?.size()?)?;
    if let Some(request) = drawing.best(most)? {
        return Ok(request);
    }
    // The last resort is the same at every size, so a size that its error suggests will work.
    let shortest = pool.shortest()?;
    let shortest = pool.request_with(&shortest)?;
    if most == Frame::LARGEST || can_spell(&Lexicon::new(&shortest, is_fill_in)?) {
        return Ok(shortest);
    }
    Ok(drawing.best(Frame::LARGEST)?.unwrap_or(shortest))
}

/// The entries that have clues, unless they are all, or too few to draw from.
fn clued_part(request: &Request, list: &WordList, count: usize) -> Result<Option<WordList>> {
    let entries = list.entries();
    let clued: Vec<usize> =
        (0..entries.len()).filter(|&at| entries[at].prompt().is_some()).collect();
    if clued.len() == entries.len() {
        return Ok(None);
    }
    let clued = list.only(clued, None);
    let has_enough = Pool::new(request, &clued, count, 0)?.draw(usize::MAX).is_some();
    Ok(has_enough.then_some(clued))
}

fn can_spell(lexicon: &Lexicon) -> bool {
    lexicon.spare_letters().iter().all(|&spare| spare >= 0)
}

/// What came of one draw.
struct Trial {
    /// How many pieces it makes, if it fits and can spell the message.
    pieces: Option<usize>,
    /// The words that the next draw should do without. There are none if this one is good.
    unwanted: Vec<usize>,
    has_search_failed: bool,
}

struct Drawing<'a> {
    request: &'a Request,
    list: &'a WordList,
    count: usize,
    is_fill_in: bool,
    run: Run<'a>,
}

impl Drawing<'_> {
    fn pool(&self) -> Result<Pool<'_>> {
        Pool::new(self.request, self.list, self.count, self.run.seed)
    }

    /// Of the draws that fit `most` and spell the message, the first with the fewest pieces.
    fn best(&self, most: Frame) -> Result<Option<Request>> {
        let mut pool = self.pool()?;
        let mut random = Random::new(self.run.seed);
        let longest = most.longer_side().min(limits::CROSSWORD_WORD_LETTERS.most);
        let mut best: Option<(usize, Request)> = None;
        let mut failed_searches = 0;
        for nth in 1..=MOST_WORDS_DRAWN / self.count {
            self.run.watch.report(0.0)?;
            let Some(words) = pool.draw(longest) else { break };
            let request = pool.request_with(&words)?;
            let lexicon = Lexicon::new(&request, self.is_fill_in)?;
            let trial = self.try_out(&lexicon, most, &mut random)?;
            if let Some(pieces) = trial.pieces
                && best.as_ref().is_none_or(|best| pieces < best.0)
            {
                best = Some((pieces, request));
            }
            failed_searches += usize::from(trial.has_search_failed);
            let has_no_others = self.count == self.list.entries().len();
            if trial.unwanted.is_empty() || has_no_others || failed_searches == MOST_FAILED_SEARCHES
            {
                break;
            }
            for word in words {
                let text = self.list.entries()[word.index].text();
                if trial.unwanted.iter().any(|&other| lexicon.listed[other].entry.text() == text) {
                    pool.put_off(word.index);
                }
            }
            if nth % DRAWS_PER_STIR == 0 {
                pool.stir(&mut random);
            }
        }
        Ok(best.map(|best| best.1))
    }

    fn try_out(&self, lexicon: &Lexicon, most: Frame, random: &mut Random) -> Result<Trial> {
        if !can_spell(lexicon) {
            let unwanted = needless_for_message(lexicon, random);
            return Ok(Trial { pieces: None, unwanted, has_search_failed: false });
        }
        let letters = lexicon.letters();
        let effort = self.request.effort() as u32;
        let layout =
            Arranger::new(&letters, self.run.seed, effort, self.run.watch).fit_briefly(most)?;
        if !most.holds(layout.size) {
            return Ok(Trial {
                pieces: None,
                unwanted: longer_half(lexicon),
                has_search_failed: true,
            });
        }
        let pieces = layout.pieces.len();
        let has_search_failed = pieces > letters.fewest_pieces;
        Ok(Trial { pieces: Some(pieces), unwanted: layout.apart(), has_search_failed })
    }
}

fn longer_half(lexicon: &Lexicon) -> Vec<usize> {
    let mut words = lexicon.by_length();
    words.truncate(words.len().div_ceil(2));
    words
}

/// Words without which the message lacks no more letters than it does, or else any one word.
fn needless_for_message(lexicon: &Lexicon, random: &mut Random) -> Vec<usize> {
    let mut spare = lexicon.spare_letters();
    let mut needless = Vec::new();
    for (word, letters) in lexicon.words.iter().enumerate() {
        letters.iter().for_each(|&code| spare[usize::from(code)] -= 1);
        if letters.iter().all(|&code| spare[usize::from(code)] >= 0) {
            needless.push(word);
        } else {
            letters.iter().for_each(|&code| spare[usize::from(code)] += 1);
        }
    }
    if needless.is_empty() {
        needless.push(random.below(lexicon.words.len()));
    }
    needless
}

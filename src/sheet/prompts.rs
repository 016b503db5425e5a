//! What the player's list says of words that are hidden in a grid: for each the word itself, its
//! clues, or a disguise of it.

use super::content::{Block, Item, List, Side};
use super::disguise::Disguises;
use super::listing::{Case, ListRole, Listable, Show, clue_with_length, has_pictures};
use super::options::SheetOptions;
use super::pictures::Pictures;
use crate::message::{Phrases, Result};
use crate::random::{Random, derive_seed};
use crate::scan::Listed;
use crate::text::Spelling;
use crate::wordlist::Picture;

/// What follows a secret word in a key.
pub(crate) const SECRET_MARK: char = '★';

/// One entry of the list.
pub(crate) struct Prompt {
    /// The number of the word that it asks for.
    pub word: usize,
    pub picture: Option<Picture>,
    pub text: String,
}

/// The words that the player is to find.
pub(crate) struct Sought<'a> {
    pub words: &'a [Listed],
    /// For each word, whether a passage shows it.
    pub is_starred: Vec<bool>,
    pub spelling: &'a Spelling,
    /// Shuffles and gaps follow from it.
    pub seed: u64,
}

impl<'a> Sought<'a> {
    /// The list, in order. It leaves out secret words, and those that a passage shows.
    pub fn prompts(&self, options: &SheetOptions, phrases: Phrases<'_>) -> Result<Vec<Prompt>> {
        let language = &self.spelling.language;
        let disguises =
            Disguises::new(self.words.iter().map(|it| it.entry.text()).collect(), self.spelling);
        let pictures = Pictures::new(self.words, options.listing);
        let mut prompts = Vec::new();
        for (number, word) in self.listed() {
            let text = word.entry.text();
            let shown = options.listing.case.apply(text, language);
            let random = &mut Random::new(derive_seed(self.seed, [text.as_bytes()]));
            let picture = match options.listing.show {
                Show::Clues | Show::Pictures => pictures.asking(number),
                _ => pictures.beside(number),
            };
            let with_length = |clue| clue_with_length(clue, text, self.spelling, phrases);
            let texts: Vec<String> = match options.listing.show {
                Show::None => Vec::new(),
                Show::Clues | Show::Pictures if picture.is_some() => vec![with_length("")],
                Show::Clues | Show::Pictures => word.clues().map(with_length).collect(),
                Show::Pairs if word.entry.worded_clue().is_some() => {
                    word.clues().map(|clue| format!("{shown} – {clue}")).collect()
                }
                Show::Words | Show::Pairs => vec![shown],
                // A capital would show where the word begins.
                Show::Scrambled if options.listing.case == Case::Typed => {
                    vec![disguises.scrambled(&language.lower(&shown), random)?]
                }
                Show::Scrambled => vec![disguises.scrambled(&shown, random)?],
                Show::Gaps => vec![disguises.gapped(&shown, random)],
            };
            let prompt = |text| Prompt { word: number, picture: picture.clone(), text };
            prompts.extend(texts.into_iter().map(prompt));
        }
        if options.listing.is_alphabetical {
            prompts.sort_by_cached_key(|prompt| language.key(&prompt.text));
        }
        Ok(prompts)
    }

    /// The list and any word bank, or the answers of a key.
    pub fn blocks<'p>(
        &self,
        side: Side,
        options: &SheetOptions,
        phrases: Phrases<'p>,
    ) -> Result<Vec<Block<'p>>> {
        let listing = options.listing;
        let is_puzzle = side == Side::Puzzle;
        let prompts = self.prompts(options, phrases)?;
        let entries: Vec<(Option<Picture>, String)> = match side {
            Side::Puzzle => prompts.into_iter().map(|it| (it.picture, it.text)).collect(),
            Side::Key => self.answers(&prompts, options).into_iter().map(|it| (None, it)).collect(),
        };
        let item = |((picture, text), number)| Item {
            number: listing.show.asks_questions().then_some(number),
            picture,
            text,
        };
        let lengths = self.words.iter().map(|word| self.spelling.length(word.entry.text()));
        let list = List {
            heading: String::new(),
            items: entries.into_iter().zip(1..).map(item).collect(),
            is_of_words: listing.show == Show::Words,
            has_boxes: listing.tick_boxes && is_puzzle,
            answer_letters: if listing.answer_lines && is_puzzle { lengths.max() } else { None },
        };
        let mut blocks = Vec::new();
        if !list.items.is_empty() {
            blocks.push(Block::Lists(vec![list]));
        }
        if is_puzzle && listing.word_bank && !listing.show.gives_words() {
            blocks.push(word_bank(self.words, self.spelling, listing.case, phrases));
        }
        Ok(blocks)
    }

    /// The phrase called `name` with the `ways` that words run, below what the list first asks of the
    /// solver. A user's own instruction stands alone.
    pub fn instruction(&self, name: &str, ways: &str, show: Show, phrases: Phrases<'_>) -> String {
        let task = match show {
            _ if phrases.is_replaced(name) => String::new(),
            Show::Words | Show::Pairs => String::new(),
            Show::Clues => phrases.get("show-clues").into(),
            Show::Pictures => phrases.get("show-pictures").into(),
            Show::Scrambled => phrases.get("show-scrambled").into(),
            Show::Gaps => phrases.get("show-gaps").into(),
            Show::None => phrases.counting("show-none", self.words.len()),
        };
        format!("{task}\n{}", phrases.with(name, &[&ways])).trim_start().into()
    }

    pub fn listable(&self) -> Listable<'a> {
        let unclued = self.listed().filter(|(_, word)| word.entry.prompt().is_none());
        Listable {
            role: ListRole::Chosen,
            has_clues: self.words.iter().any(|word| word.entry.prompt().is_some()),
            has_pictures: has_pictures(self.words),
            unclued: unclued.map(|(_, word)| word.entry.text()).collect(),
            has_passage: false,
        }
    }

    /// The words that the list asks for, with their numbers.
    fn listed(&self) -> impl Iterator<Item = (usize, &'a Listed)> {
        let words = self.words.iter().enumerate();
        words.filter(|&(number, word)| !word.is_secret && !self.is_starred[number])
    }

    /// What a key lists: the answer to each prompt in turn, and then the words that had none.
    fn answers(&self, prompts: &[Prompt], options: &SheetOptions) -> Vec<String> {
        let mut numbers: Vec<usize> = prompts.iter().map(|prompt| prompt.word).collect();
        if !options.listing.show.asks_questions() {
            numbers.dedup();
        }
        let mut is_asked = vec![false; self.words.len()];
        for &number in &numbers {
            is_asked[number] = true;
        }
        numbers.extend((0..self.words.len()).filter(|&number| !is_asked[number]));
        let answer = |number: usize| {
            let word = &self.words[number];
            let text = options.listing.case.apply(word.entry.text(), &self.spelling.language);
            if word.is_secret { format!("{text}\u{a0}{SECRET_MARK}") } else { text }
        };
        numbers.into_iter().map(answer).collect()
    }
}

/// The words that are no secret, in an order that gives nothing away.
pub(crate) fn word_bank<'p>(
    words: &[Listed],
    spelling: &Spelling,
    case: Case,
    phrases: Phrases<'p>,
) -> Block<'p> {
    let language = &spelling.language;
    let listed = words.iter().filter(|word| !word.is_secret);
    let mut words: Vec<String> = listed.map(|it| case.apply(it.entry.text(), language)).collect();
    words.sort_by_cached_key(|word| language.key(word));
    Block::Bank { heading: phrases.get("bank"), words }
}

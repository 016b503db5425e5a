//! What is being written, as a document.

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use super::examples::example;
use super::kind::Kind;
use super::member::Member;
use crate::saved::PageOptions;
use crate::search::Puzzle;
use crate::sheet::{Document, FrontMatter, Locale, Rules, SheetOptions};

/// One puzzle, or a class set or book.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A word search.
    Search(&'a Puzzle),
    /// A puzzle of any kind.
    One(&'a AnyPuzzle),
    /// A class set or a book.
    Many(&'a Batch),
    /// The puzzle at this place in one, as a worksheet.
    Part(&'a Batch, usize),
}

impl<'a> Subject<'a> {
    pub(crate) fn members(self) -> Vec<&'a dyn Member> {
        match self {
            Self::Search(puzzle) => vec![puzzle],
            Self::One(puzzle) => vec![puzzle.member()],
            Self::Many(batch) => batch.members.iter().map(AnyPuzzle::member).collect(),
            Self::Part(batch, at) => vec![batch.members[at].member()],
        }
    }

    /// The options of the page that it was made for.
    pub(crate) fn page(self) -> &'a PageOptions {
        match self {
            Self::Search(_) | Self::One(_) => self.members()[0].facts().page,
            Self::Many(batch) | Self::Part(batch, _) => &batch.page,
        }
    }

    pub(crate) fn document(self, options: &'a SheetOptions) -> Document<'a> {
        match self {
            Self::Search(_) | Self::One(_) => document_of(&self.members(), None, options),
            Self::Many(batch) => {
                let front_matter = batch.front_matter.as_ref();
                let unnamed =
                    document(&self.members(), batch.locale.clone(), front_matter, options);
                Document { names: &batch.names, ..unnamed }
            }
            Self::Part(batch, at) => Document {
                names: batch.names.get(at..=at).unwrap_or_default(),
                place: Some(at),
                ..document_of(&self.members(), None, options)
            },
        }
    }
}

/// The document that `members` would make, as a book if it has front matter.
pub(crate) fn document_of<'a>(
    members: &[&'a dyn Member],
    front_matter: Option<&'a FrontMatter>,
    options: &'a SheetOptions,
) -> Document<'a> {
    let first = members.first().expect("a document has a puzzle");
    document(members, first.locale(), front_matter, options)
}

fn document<'a>(
    members: &[&'a dyn Member],
    locale: Locale,
    front_matter: Option<&'a FrontMatter>,
    options: &'a SheetOptions,
) -> Document<'a> {
    let phrases = options.phrases(&locale);
    // The first member of each kind stands for it.
    let first_of = |&kind: &Kind| members.iter().find(|member| member.kind() == kind);
    let firsts: Vec<&dyn Member> = Kind::ALL.iter().filter_map(first_of).copied().collect();
    let book_phrase =
        if let [only] = firsts[..] { only.kind().book_phrase() } else { "mixed-book" };
    let title = match front_matter {
        Some(front) => front.title.as_deref().unwrap_or(phrases.get(book_phrase)),
        // The copies of a class set share their title.
        None => members.first().map_or("", |member| member.shown_title(options)),
    };
    let has_rules_page = front_matter.is_some_and(|front| front.how_to_play);
    // A test makes every language's examples, so no grid is ever left out.
    let rules = |member: &&dyn Member| Rules {
        name: phrases.get(member.kind_phrase()),
        text: phrases.get(member.kind().rules_phrase()),
        example: has_rules_page.then(|| example(member.kind(), phrases).ok()).flatten(),
    };
    Document {
        puzzles: members.iter().map(|&member| member as _).collect(),
        title,
        names: &[],
        place: None,
        locale,
        front_matter,
        rules: firsts.iter().map(rules).collect(),
        has_general_wording: firsts.iter().any(|member| member.kind() != Kind::Search),
    }
}

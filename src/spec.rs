//! [`Spec`], with all of its methods. Each hands its work to the module whose job that is.

use std::ffi::OsStr;
use std::path::Path;

use crate::book::{self, AnyPuzzle, Batch, BookHelp, Kind, Member, Order, document_of};
use crate::grid::{Directions, Shape, Size};
use crate::host::{Task, read_grid, system_font};
use crate::message::{Code, Error, Result};
use crate::options::{
    set_list_option, set_puzzle_option, set_puzzle_option_bytes, unsuited_options,
};
use crate::render::{Layout, capacities};
use crate::saved::PageOptions;
use crate::search::{self, Prepared, Puzzle, PuzzleFile, Solution};
use crate::sheet::{FrontMatter, Show};
use crate::source::{Request, Run};
use crate::text::Language;
use crate::watch::Watch;
use crate::wordlist::{Collection, ReadOptions, WordList};

/// The words and options of a puzzle. The order of the setters never matters, and an option that is
/// set wins over what a list says. Any number of threads may generate from one spec at once.
///
/// ```
/// use wordgames::Spec;
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", Some("It floats on its back"))?;
/// spec.add_word("heron", None)?;
/// spec.set_option("size", "9x7")?;
/// spec.set_option("directions", "all")?;
/// let puzzle = spec.generate(7)?;
/// assert_eq!((puzzle.width(), puzzle.height()), (9, 7));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Spec {
    request: Request,
    /// With none, it makes word searches.
    kinds: Vec<Kind>,
    prepared: Prepared,
    /// For its books: all but the title.
    front_matter: FrontMatter,
    /// The page that an automatic size is to suit.
    layout: Option<Layout>,
}

/// # Words
impl Spec {
    /// A spec with no words and the default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// A spec with the size and the words in a file, and the default options.
    ///
    /// # Errors
    /// As [`WordList::read`] and [`Spec::add_list`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let mut spec = Self::new();
        spec.add_list(&WordList::read(path, &ReadOptions::default())?)?;
        Ok(spec)
    }

    /// Adds a word or phrase, with an optional clue.
    ///
    /// # Errors
    /// If the word has no letter, either text holds a control character, or a limit is passed.
    pub fn add_word(&mut self, word: &str, clue: Option<&str>) -> Result<()> {
        self.change().words.add_word(word, clue)
    }

    /// Adds a word that is placed and in the key, but left off the player's list. If it is listed
    /// too, it becomes secret.
    ///
    /// # Errors
    /// As [`Spec::add_word`].
    pub fn add_secret_word(&mut self, word: &str) -> Result<()> {
        self.change().words.add_secret_words(&[word])
    }

    /// Adds a list's entries. Its size, title and language hold unless they are set otherwise.
    ///
    /// # Errors
    /// Past 200,000 words, or a million if the `pick` option is set already.
    pub fn add_list(&mut self, list: &WordList) -> Result<()> {
        self.change().words.add_list(list)
    }

    /// Keeps `word` from being readable in the grid.
    ///
    /// # Errors
    /// As [`Spec::add_word`].
    pub fn add_blocked_word(&mut self, word: &str) -> Result<()> {
        self.change().words.add_blocked_words(&[word])
    }

    /// Keeps each word of `list` from being readable in the grid.
    ///
    /// # Errors
    /// Past 200,000 blocked words.
    pub fn add_blocked_list(&mut self, list: &WordList) -> Result<()> {
        self.change().words.add_blocked_list(list)
    }
}

/// # Options
impl Spec {
    /// Sets any option by name. `name` is the command's flag without its dashes, with `-` or `_`
    /// inside it. `value` is as on the command line, and a switch takes `true` or `false`.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take `value`. The spec is then as it was.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        self.prepared = Prepared::default();
        let Self { request, kinds, front_matter, .. } = self;
        set_puzzle_option(request, kinds, front_matter, name, value.as_ref())
    }

    /// As [`Spec::set_option`] for an option that names a file, with that file's bytes.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take such a file.
    pub fn set_option_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.prepared = Prepared::default();
        set_puzzle_option_bytes(&mut self.request, &mut self.front_matter, name, bytes)
    }

    /// Sets the kind of puzzle that [`Spec::make`], a class set and a book are of. For a book, the
    /// option `kind` also takes several.
    pub fn set_kind(&mut self, kind: Kind) {
        self.kinds = vec![kind];
    }

    /// Sets the grid's size.
    ///
    /// # Errors
    /// Unless each side is from 1 to 2,000.
    pub fn set_size(&mut self, size: Size) -> Result<()> {
        self.change().set_size(size)
    }

    /// Sets the directions that words may take.
    pub fn set_directions(&mut self, directions: Directions) {
        self.change().directions = Some(directions);
    }

    /// Sets how long the search may try. 1 is about two seconds on a page-sized grid.
    ///
    /// # Errors
    /// Unless it is from 1 to 100,000.
    pub fn set_effort(&mut self, effort: u32) -> Result<()> {
        self.change().set_effort(effort)
    }

    /// Lets a word occur more than once, for huge grids with short words.
    pub fn set_allow_repeats(&mut self, allow: bool) {
        self.change().allow_repeats = allow;
    }

    /// Sets the language, which decides case, accents, filler and the blocklist.
    pub fn set_language(&mut self, language: Language) {
        self.change().words.language = Some(language);
    }

    /// Drops accents in the grid, but spares the letters that the language counts as its own.
    pub fn set_fold_accents(&mut self, fold: bool) {
        self.change().words.fold_accents = fold;
    }

    /// Makes the grid lower case.
    pub fn set_lowercase(&mut self, lowercase: bool) {
        self.change().words.lowercase = lowercase;
    }

    /// Fills with these letters alone. A letter that is given twice comes twice as often.
    ///
    /// # Errors
    /// If there is no letter, or a control character.
    pub fn set_filler(&mut self, letters: &str) -> Result<()> {
        self.change().set_filler(letters)
    }

    /// Switches the built-in blocklist on or off. Added blocked words hold either way.
    pub fn set_blocklist(&mut self, on: bool) {
        self.change().words.blocking.switch(on);
    }

    /// Gives the grid a shape.
    pub fn set_shape(&mut self, shape: Shape) {
        self.change().shape = Some(shape);
    }

    /// Makes the leftover cells spell `message` in reading order.
    ///
    /// # Errors
    /// If it has no letter, or a control character.
    pub fn set_message(&mut self, message: &str) -> Result<()> {
        self.change().set_message(message)
    }

    /// Lets filler follow the message, so that it need not take the leftover cells exactly.
    pub fn set_pad_message(&mut self, pad: bool) {
        self.change().pad_message = pad;
    }

    /// Sets the title that pages show.
    ///
    /// # Errors
    /// If it holds a control character.
    pub fn set_title(&mut self, title: &str) -> Result<()> {
        self.change().captions.set_title(title)
    }

    /// Keeps an automatic size small enough for the grid and its list to share a page of `layout`,
    /// wherever the words fit such a size. A book suits the default layout unless it is given one.
    ///
    /// What is made then keeps the layout's options, and is printed by them unless others are given.
    pub fn set_layout(&mut self, layout: &Layout) {
        self.change().words.prefers_pictures = layout.sheet.listing.show == Show::Pictures;
        self.layout = Some(layout.clone());
    }

    /// The request, to be changed, which outdates what was prepared from it.
    fn change(&mut self) -> &mut Request {
        self.prepared = Prepared::default();
        &mut self.request
    }
}

/// # Making and solving
impl Spec {
    /// Makes the word search for `seed`. The same spec and seed give the same puzzle everywhere.
    ///
    /// # Errors
    /// If there are no words or one is too short, no puzzle can exist, or the search gives up. For
    /// a size that was set, the error has a [size that works](crate::Error::suggested_size).
    pub fn generate(&self, seed: u64) -> Result<Puzzle> {
        self.generate_with(seed, &Task::new())
    }

    /// As [`Spec::generate`], under a task that can watch and stop the work.
    ///
    /// # Errors
    /// If the task stops the work, and as [`Spec::generate`].
    pub fn generate_with(&self, seed: u64, task: &Task) -> Result<Puzzle> {
        let kind = self.only_kind()?;
        if kind != Kind::Search {
            return Err(kind.cannot("which comes from make, and not from generate"));
        }
        task.run(|watch| {
            let capacities = |puzzles: &[Puzzle]| self.capacities(puzzles, watch);
            let capacities = self.layout.as_ref().map(|_| &capacities as _);
            let puzzle =
                self.prepared.make(&self.request, capacities, Run::new(seed, watch))?.0.puzzle;
            Ok(Puzzle { page: self.page(), ..puzzle })
        })
    }

    /// As [`Spec::generate`], for a puzzle of the spec's [kind](Spec::set_kind).
    ///
    /// # Errors
    /// If an option is set that does not suit the kind, a crossword lacks a clue, and as
    /// [`Spec::generate`].
    pub fn make(&self, seed: u64) -> Result<AnyPuzzle> {
        self.make_with(seed, &Task::new())
    }

    /// As [`Spec::make`], under a task that can watch and stop the work.
    ///
    /// # Errors
    /// If the task stops the work, and as [`Spec::make`].
    pub fn make_with(&self, seed: u64, task: &Task) -> Result<AnyPuzzle> {
        let kind = self.only_kind()?;
        if kind == Kind::Search {
            return self.generate_with(seed, task).map(AnyPuzzle::from);
        }
        task.run(|watch| {
            let rooms = |members: &[&dyn Member]| self.rooms(members, false, watch);
            let rooms = self.layout.as_ref().map(|_| &rooms as _);
            let (mut puzzle, _) = self.order(kind).make_for_page(rooms, Run::new(seed, watch))?;
            *puzzle.page_mut() = self.page();
            Ok(AnyPuzzle::new(puzzle))
        })
    }

    /// A class set: `count` different puzzles of the same words. The first is that of `seed`.
    ///
    /// # Errors
    /// Unless `count` is from 1 to 2,000 and the words give so many different puzzles, and as
    /// [`Spec::generate_with`].
    pub fn generate_copies(&self, count: usize, seed: u64, task: &Task) -> Result<Batch> {
        let kind = self.only_kind()?;
        task.run(|watch| {
            if kind != Kind::Search {
                let rooms = |members: &[&dyn Member]| self.rooms(members, false, watch);
                let rooms = self.layout.as_ref().map(|_| &rooms as _);
                let copies = book::make_copies(&self.order(kind), rooms, count, seed, watch)?;
                return Ok(self.for_page(copies));
            }
            let capacities = |puzzles: &[Puzzle]| self.capacities(puzzles, watch);
            let capacities = self.layout.as_ref().map(|_| &capacities as _);
            let Self { request, prepared, .. } = self;
            let (puzzles, notices) =
                search::make_copies(request, prepared, capacities, count, seed, watch)?;
            let puzzles = puzzles.into_iter().map(AnyPuzzle::from).collect();
            Ok(self.for_page(Batch::new(puzzles, None, notices)))
        })
    }

    /// A class set with a copy for each of `names`, which is printed on it. To keep each line of a
    /// class list whole, read it with [`ReadOptions::column`] set to `line`.
    ///
    /// # Errors
    /// As [`Spec::generate_copies`].
    pub fn generate_named_copies(&self, names: &WordList, seed: u64, task: &Task) -> Result<Batch> {
        let pupils = book::names_in(names);
        let mut batch = self.generate_copies(pupils.len(), seed, task)?;
        batch.names = pupils;
        batch
            .notices
            .extend(names.notices().iter().map(|notice| notice.clone().about("the names")));
        Ok(batch)
    }

    /// A pack: the same words as a worksheet of each kind that was set, or else of each that suits
    /// them. Each kind takes the options that suit it.
    ///
    /// # Errors
    /// If a kind that was set cannot be made, and as [`Spec::make_with`].
    pub fn generate_pack(&self, seed: u64, task: &Task) -> Result<Batch> {
        task.run(|watch| {
            let rooms = |members: &[&dyn Member]| self.rooms(members, false, watch);
            let rooms = self.layout.as_ref().map(|_| &rooms as _);
            let Order { request, list, .. } = self.order(Kind::Search);
            Ok(self.for_page(book::make_pack(&request, list, &self.kinds, rooms, seed, watch)?))
        })
    }

    /// A book: a puzzle for each list, under this spec's options. The spec's title and front
    /// matter are the book's, and its own words, if any, go into every puzzle.
    ///
    /// A puzzle depends on `seed` and on its own list alone, so the others may change around it.
    /// Only an automatic size is shared among them.
    ///
    /// # Errors
    /// If there are no lists, or the task stops the work. If lists fail, one error names them all.
    pub fn generate_book(&self, lists: &Collection, seed: u64, task: &Task) -> Result<Batch> {
        task.run(|watch| {
            let rooms = &|members: &[&dyn Member]| self.rooms(members, true, watch);
            let help = BookHelp { set_option: set_list_option, unsuited: unsuited_options, rooms };
            let Self { request, front_matter, .. } = self;
            let book =
                book::make_book(request, self.kinds(), front_matter, lists, help, seed, watch)?;
            Ok(self.for_page(book))
        })
    }

    /// Looks for this spec's words in `grid`, in all eight directions. The grid is text with or
    /// without spaces, CSV, or a puzzle's JSON. The spec's language, folding and blocklist apply.
    ///
    /// The text may also hold a size, a title and a list of words. A spec with no words looks for
    /// those.
    ///
    /// # Errors
    /// If the grid is ragged, holds what is no letter, or is past a limit. A missing word is no
    /// error.
    pub fn solve(&self, grid: &[u8]) -> Result<Solution> {
        let sought = self.request.words.sought();
        search::solve(
            PuzzleFile::read(grid, &self.request.words.spelling(), sought.is_empty())?,
            &sought,
        )
    }

    /// As [`Spec::solve`], with the grid in a file.
    ///
    /// # Errors
    /// If the file cannot be read, and as [`Spec::solve`].
    pub fn solve_file(&self, grid: impl AsRef<Path>) -> Result<Solution> {
        let sought = self.request.words.sought();
        let read = |bytes: &[u8]| {
            PuzzleFile::read(bytes, &self.request.words.spelling(), sought.is_empty())
        };
        search::solve(read_grid(grid.as_ref(), read)?, &sought)
    }

    /// Whether `text` holds a word that this spec blocks, for games in which players type words.
    /// Only whole words count, so "class" passes. Case, accents and dots or spaces between the
    /// letters make no difference.
    ///
    /// # Errors
    /// If the text is past 1 MiB, or one of the spec's own blocked words has only one letter.
    pub fn is_blocked(&self, text: &str) -> Result<bool> {
        self.request.words.blocking.blocks(text, &self.request.words.spelling().language)
    }

    fn kinds(&self) -> &[Kind] {
        if self.kinds.is_empty() { &[Kind::Search] } else { &self.kinds }
    }

    /// The kind of a single puzzle, which every option that is set must suit.
    fn only_kind(&self) -> Result<Kind> {
        let &[kind] = self.kinds() else {
            return Err(Error::new(
                Code::NotABook,
                "only a book or a pack can be of several kinds",
            ));
        };
        let unsuited = unsuited_options(&self.request, kind);
        if unsuited.is_empty() {
            return Ok(kind);
        }
        let names: Vec<String> = unsuited.iter().map(|name| name.replace('-', "_")).collect();
        let text = format!("a {} has no use for {}", kind.noun(), names.join(" or "));
        Err(Error::clash(&Vec::from_iter(names.iter().map(String::as_str)), text))
    }

    fn order(&self, kind: Kind) -> Order<'_> {
        Order { kind, request: self.request.without_list(), list: self.request.words.list() }
    }

    fn page(&self) -> PageOptions {
        self.layout.as_ref().map(|layout| layout.given.clone()).unwrap_or_default()
    }

    fn for_page(&self, mut batch: Batch) -> Batch {
        batch.page = self.page();
        batch
    }

    /// For each word search, the side of the largest square that would share a page with its list.
    fn capacities(&self, puzzles: &[Puzzle], watch: Watch<'_>) -> Vec<u32> {
        let members: Vec<&dyn Member> = puzzles.iter().map(|puzzle| puzzle as _).collect();
        let rooms = self.rooms(&members, false, watch);
        rooms.into_iter().map(|(columns, rows)| columns.min(rows)).collect()
    }

    fn rooms(&self, members: &[&dyn Member], is_book: bool, watch: Watch<'_>) -> Vec<(u32, u32)> {
        let layout = self.layout.clone().unwrap_or_default();
        let document = document_of(members, is_book.then_some(&self.front_matter), &layout.sheet);
        capacities(&document, &layout, &system_font, watch)
    }
}

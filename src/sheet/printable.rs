//! What a kind of puzzle must give for it to be printed.

use super::board::Board;
use super::content::{Sheet, Side};
use super::listing::Listable;
use super::locale::Locale;
use super::options::SheetOptions;
use crate::message::Result;
use crate::scan::Listed;

/// A puzzle of any kind, as `render` sees it. Sheets are made when they are needed and then
/// dropped, so that a book holds little more than its puzzles.
pub(crate) trait Printable {
    fn locale(&self) -> Locale;

    /// The name of the phrase that says what its kind is called.
    fn kind_phrase(&self) -> &'static str;

    fn own_title(&self) -> Option<&str>;

    /// Its own title, or else the name of its kind.
    fn shown_title<'a>(&'a self, options: &'a SheetOptions) -> &'a str {
        self.own_title().unwrap_or_else(|| options.phrases(&self.locale()).get(self.kind_phrase()))
    }

    fn chapter(&self) -> Option<&str>;

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>>;

    /// The board of its sheet alone, which is quicker to make.
    fn board(&self, _side: Side, _options: &SheetOptions) -> Option<Board<'_>> {
        None
    }

    /// Equal for puzzles that one key serves, as one caller's list serves all the cards of a game.
    fn shared_key(&self) -> Option<u64> {
        None
    }

    /// Whether it could surely be made again on a board of this size.
    fn fits_easily(&self, _columns: u32, _rows: u32) -> bool {
        false
    }

    /// Whether its words have any chance on a board of this size.
    fn may_fit(&self, _columns: u32, _rows: u32) -> bool {
        true
    }

    fn listed_words(&self) -> &[Listed];

    /// What its list can be asked to show.
    fn listable(&self) -> Listable<'_>;

    /// Its answers as lines of text.
    fn text_key(&self) -> String;

    /// Its words as rows of a table, under a header. Those of the key also say where each is.
    fn table(&self, side: Side) -> Vec<Vec<String>>;
}

//! The titled lists of a book.

use super::c_types::{c_char, size_t};

use super::boundary::{self, boxed, constant, given, os_text, status, text};
use super::common::WordgamesBuffer;
use super::list::WordgamesList;
use super::reader::{WordgamesReader, options};
use crate::limits::FILE_BYTES;
use crate::message::{Result, Status};
use crate::spec::Spec;
use crate::wordlist::{Collection, ListLayout};

/// A file holds a list for each title in its title column, on each sheet or under each plain heading,
/// or else is one list.
pub const WORDGAMES_LISTS_AUTO: u32 = 0;
/// Each row is a list, and its first cell is the title.
pub const WORDGAMES_LISTS_ROWS: u32 = 1;
/// Each column is a list, and its top cell is the title.
pub const WORDGAMES_LISTS_COLUMNS: u32 = 2;
/// Each sheet of a workbook is a list, and its name is the title.
pub const WORDGAMES_LISTS_SHEETS: u32 = 3;
/// There is a list under each heading.
pub const WORDGAMES_LISTS_HEADINGS: u32 = 4;

fn list_layout(number: u32) -> Result<ListLayout> {
    constant(
        &[
            ListLayout::Auto,
            ListLayout::Rows,
            ListLayout::Columns,
            ListLayout::Sheets,
            ListLayout::Headings,
        ],
        WORDGAMES_LISTS_AUTO,
        number,
        "WORDGAMES_LISTS_",
    )
}

/// The titled word lists that a book is made from.
pub struct WordgamesCollection {
    pub(super) lists: Collection,
}

/// A new, empty collection. Free it with wordgames_collection_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_collection_new() -> Option<Box<WordgamesCollection>> {
    boxed(|| Ok(WordgamesCollection { lists: Collection::new() }))
}

/// Adds a copy of `list` under `title`. Fails if the title is empty, or past 2,000 lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_collection_add_list(
    collection: Option<&mut WordgamesCollection>,
    title: *const c_char,
    list: Option<&WordgamesList>,
) -> Status {
    status(|| {
        let collection = &mut given(collection, "collection")?.lists;
        let title = unsafe { text(title, "title") }?;
        collection.add_list(title, given(list, "list")?.list.clone())
    })
}

/// Adds the lists in a file, or in each file of a folder. `lists` is a WORDGAMES_LISTS_ constant, and
/// `reader` may be NULL. Fails if `path` cannot be read; a faulty file in a folder is reported by
/// ws_generate_book, together with any others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_collection_add_path(
    collection: Option<&mut WordgamesCollection>,
    path: *const c_char,
    lists: u32,
    reader: Option<&WordgamesReader>,
) -> Status {
    status(|| {
        let collection = &mut given(collection, "collection")?.lists;
        let path = unsafe { os_text(path, "path") }?;
        collection.add_path(path, list_layout(lists)?, &options(reader))
    })
}

/// As wordgames_collection_add_path, from the `size` bytes of a file. If they are one list with no
/// title, it is called `title`. `reader` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_collection_add_bytes(
    collection: Option<&mut WordgamesCollection>,
    title: *const c_char,
    bytes: *const u8,
    size: size_t,
    lists: u32,
    reader: Option<&WordgamesReader>,
) -> Status {
    status(|| {
        let collection = &mut given(collection, "collection")?.lists;
        let title = unsafe { text(title, "title") }?;
        let bytes = unsafe { boundary::bytes(bytes, size, &FILE_BYTES) }?;
        collection.add_bytes(title, bytes, list_layout(lists)?, &options(reader))
    })
}

/// Makes each puzzle from `count` words of its list, drawn by the seed. Fails for 0.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_collection_set_pick(
    collection: Option<&mut WordgamesCollection>,
    count: u32,
) -> Status {
    status(|| {
        let collection = given(collection, "collection")?;
        Spec::new().set_option("pick", count.to_string())?;
        collection.lists.shared.replace("pick", count.to_string());
        Ok(())
    })
}

/// Sets an option for the list with this title, over the spec's: "kind", "chapter", "size", "shape" (a
/// built-in one), "difficulty", "directions", "message", "secret", "note" or "passage". Fails if there is
/// no such list or option; ws_generate_book checks the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_collection_set_option(
    collection: Option<&mut WordgamesCollection>,
    title: *const c_char,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    status(|| {
        let collection = &mut given(collection, "collection")?.lists;
        let title = unsafe { text(title, "title") }?;
        collection
            .set_option(title, unsafe { text(name, "name") }?, unsafe { text(value, "value") }?)
    })
}

/// How its files were read, as JSON in a new buffer: the wordgames_list_reading of each list, under
/// "lists". NULL if any list could not be read.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_collection_reading(
    collection: Option<&WordgamesCollection>,
) -> Option<Box<WordgamesBuffer>> {
    boxed(|| given(collection, "collection")?.lists.reading().map(WordgamesBuffer::new))
}

/// Frees a collection.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_collection_free(collection: Option<Box<WordgamesCollection>>) {
    drop(collection);
}

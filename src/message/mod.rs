//! All that the library says. An error or a notice is data: a code, values and remedies. Its English
//! sentence is one way to show it, and no code reads that sentence. Errors are in English, and the
//! fixed phrases of sheets and games are in many languages.

mod code;
mod error;
mod mention;
mod phrase;
mod quote;
mod single;
mod status;

pub(crate) use code::Code;
pub use error::{Error, Result};
pub(crate) use mention::{Mention, Origin, column_name};
pub(crate) use phrase::replaceable_phrases;
pub use phrase::{Phrases, phrase_languages};
pub(crate) use quote::{counted, quoted, some_of};
pub use quote::{for_shell, printable};
pub(crate) use single::lines;
pub use single::{Message, Remedy};
pub use status::Status;

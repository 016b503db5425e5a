//! All that the library says. An error or a notice is data: a code, values and remedies. Its English
//! sentence is one way to show it, and no code reads that sentence.

mod code;
mod error;
mod mention;
mod quote;
mod single;
mod status;

pub(crate) use code::Code;
pub use error::{Error, Result};
pub(crate) use mention::{Mention, Origin, column_name};
pub use quote::printable;
pub(crate) use quote::{counted, quoted, some_of};
pub(crate) use single::lines;
pub use single::{Message, Remedy};
pub use status::Status;

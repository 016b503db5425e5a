//! A puzzle as text, CSV or a playable web page, and one page layout that feeds PDF, SVG and PNG.

mod csv;
mod disguise;
mod font_file;
mod format;
mod layout;
mod listing;
mod markup;
#[cfg(feature = "pdf")]
mod page;
mod paper;
mod picture;
mod prompts;
mod subject;
mod text;
mod web;
mod wording;
mod write;

pub(crate) use font_file::{BuiltinFont, FontFile, FontWish};
pub use format::Format;
pub use layout::Layout;
pub(crate) use layout::WORDING_PREFIX;
pub(crate) use listing::{Case, Show};
pub(crate) use subject::Sink;
pub use subject::Subject;
pub use wording::GameWording;
pub(crate) use write::{capacities, render, render_notices};

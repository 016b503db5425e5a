//! All that needs an operating system: files, installed fonts, threads, the clock and entropy.

mod drafts;
mod entropy;
mod files;
mod folder;
mod fonts;
mod input;
mod links;
mod output;
mod task;

pub use drafts::{Drafts, abandon_drafts, write_file};
pub use entropy::random_seed;
pub(crate) use fonts::system_font;
pub(crate) use input::{read_grid, read_text};
pub use links::{Descriptor, End, follow};
pub use task::Task;

//! All that needs an operating system: files, installed fonts, threads, the clock and entropy.

mod clock;
mod drafts;
mod entropy;
mod files;
mod folder;
mod fonts;
mod input;
#[cfg(target_os = "unknown")]
mod javascript;
mod links;
mod task;

pub use drafts::{Drafts, abandon_drafts, write_file};
pub use entropy::random_seed;
pub(crate) use files::name_of;
pub use files::named_files;
pub(crate) use fonts::system_font;
pub(crate) use input::{folder_of, read_bytes, read_font, read_grid};
pub use links::{Descriptor, End, follow};
pub use task::Task;

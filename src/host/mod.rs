//! All that needs an operating system: files, installed fonts, threads, the clock and entropy.

mod entropy;
mod files;
mod folder;
mod fonts;
mod input;
mod output;
mod task;

pub use entropy::random_seed;
pub use files::write_file;
pub(crate) use input::read_grid;
pub use task::Task;

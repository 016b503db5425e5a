//! The fixed phrases of pages and games. The translations in `phrases` and `games` are model-written.

mod games;
mod lookup;
mod phrase;

pub use games::GameWording;
pub(super) use lookup::Wording;
pub(super) use phrase::Phrase;

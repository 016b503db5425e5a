//! The fixed phrases on a page. The translations in `phrases` are model-written.

mod lookup;
mod phrase;

pub(super) use lookup::Wording;
pub(super) use phrase::Phrase;

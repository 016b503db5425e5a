//! A puzzle as one web page that works offline.

mod write;

pub(super) use write::write;

//! What a page is made of, whatever it shows.

mod canvas;
mod pages;

pub(super) use canvas::{Area, Drawing, Mark, Pen, Point, Segment, Shade};
pub(super) use pages::{Bookmark, Pages};

//! What a page is made of, whatever it shows.

mod canvas;
mod pages;
mod tag;

pub(super) use crate::render::colour::Shade;
pub(super) use canvas::{Area, Drawing, Mark, Pen, Point, Segment};
pub(super) use pages::{Bookmark, Pages};
pub(super) use tag::Tag;

//! The outline of a grid: built in, drawn in text, or taken from a picture.

mod builtin;
mod drawn;
mod outline;

pub use outline::Shape;

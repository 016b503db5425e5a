//! What a grid is made of: cells, directions, placements, letter codes, the frame and shapes.

mod alphabet;
mod direction;
mod frame;
mod placement;
mod rows;
mod shape;
mod size;

pub(crate) use alphabet::{Alphabet, Code, EMPTY, WALL};
pub(crate) use direction::directions_in;
pub use direction::{Direction, Directions, Orientation};
pub(crate) use frame::{AXES, Axis, Frame, Spot, axis_of};
pub use placement::{Cell, Placement};
pub(crate) use rows::Rows;
pub use shape::Shape;
pub use size::Size;
pub(crate) use size::check_size;

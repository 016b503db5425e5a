//! What a grid is made of: cells, directions, placements, letter codes, the frame and shapes.

mod alphabet;
mod direction;
mod frame;
mod placement;
mod shape;
mod size;

pub(super) use alphabet::{Alphabet, Code, EMPTY, WALL};
pub(super) use direction::directions_in;
pub use direction::{Direction, Directions, Orientation};
pub(super) use frame::{AXES, Axis, Frame, Spot, axis_of};
pub use placement::{Cell, Placement};
pub use shape::Shape;
pub use size::Size;
pub(super) use size::check_size;

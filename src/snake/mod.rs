//! Snakes: word searches whose words bend from cell to cell. `puzzle` is the ground floor, under
//! `make`, `play`, `sheet` and the saved form.

mod claims;
mod make;
mod play;
mod puzzle;
mod saved;
mod sheet;

pub(crate) use make::make;
pub(crate) use play::SnakeGame;
pub(crate) use puzzle::Snake;
pub(crate) use saved::SNAKE_FORMAT;

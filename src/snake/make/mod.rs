//! Making snakes.

mod generate;

pub(crate) use generate::make;

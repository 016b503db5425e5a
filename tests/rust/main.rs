//! The library and the command, tested from outside. They are one binary so that it links once.

mod adviser;
mod batch;
#[cfg(feature = "cli")]
mod command;
mod compatibility;
mod guess;
mod letters;
mod message;
mod oracle;
mod placement;
mod play;
mod reading;
mod render;
mod shapes;
mod solver;
mod support;

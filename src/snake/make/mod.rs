//! Makes a snake from a request and a seed.

mod engine;
mod exact;
mod failure;
mod generate;
mod job;
mod lexicon;
mod pick;
mod remedies;
mod sizing;
mod sum;

pub(crate) use generate::make;

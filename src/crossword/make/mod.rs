//! Making crosswords and fill-ins.

mod generate;

pub(crate) use generate::make;

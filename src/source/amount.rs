//! How much of something a puzzle is to have.

/// How many crossings, or how many decoys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    None,
    Some,
    Many,
}

impl Amount {
    pub const NAMES: [(&str, Self); 3] =
        [("none", Self::None), ("some", Self::Some), ("many", Self::Many)];

    pub fn names() -> Vec<&'static str> {
        Self::NAMES.map(|(name, _)| name).into()
    }
}

//! Lines above the words that say what they are: `Title: Fourth of July`, `Size: 10x10`.

use super::roles::{Role, role_of};

#[derive(Clone, Copy)]
pub(super) enum Label<'a> {
    Title(&'a str),
    /// Text that begins with a digit.
    Size(&'a str),
}

impl<'a> Label<'a> {
    pub fn in_text(text: &'a str) -> Option<Self> {
        let (name, value) = text.split_once([':', '=', '：'])?;
        Self::new(name.trim_start_matches('"'), value)
    }

    /// The label with this name and value, if it is one.
    pub fn new(name: &str, value: &'a str) -> Option<Self> {
        // A spreadsheet pads a row with empty cells.
        let value = value.trim_matches(|mark: char| mark.is_whitespace() || ",;\"".contains(mark));
        let is_size = |mark: char| mark.is_ascii_digit() || " xX×*,by".contains(mark);
        match role_of(name)? {
            Role::Title if !value.is_empty() => Some(Self::Title(value)),
            Role::Size if value.starts_with(char::is_numeric) && value.chars().all(is_size) => {
                Some(Self::Size(value))
            }
            _ => None,
        }
    }
}

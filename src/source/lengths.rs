//! The lengths of word that a puzzle is limited to.

use crate::message::{Code, Error, Mention, Message, Result, counted};
use crate::text::Spelling;
use crate::wordlist::WordList;

/// Counted in cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lengths {
    pub least: Option<usize>,
    pub most: Option<usize>,
}

impl Lengths {
    pub fn check(self) -> Result<()> {
        match (self.least, self.most) {
            (Some(least), Some(most)) if least > most => Err(Error::clash(
                &["min_length", "max_length"],
                format!("the minimum length, {least}, is more than the maximum, {most}"),
            )
            .with("least", least)
            .with("most", most)),
            _ => Ok(()),
        }
    }

    pub fn allow(self, length: usize) -> bool {
        (self.least.unwrap_or(0)..=self.most.unwrap_or(usize::MAX)).contains(&length)
    }

    /// Such as "with 4 to 8 letters", if there is a limit.
    pub fn describe(self) -> Option<String> {
        match (self.least, self.most) {
            (None, None) => None,
            (Some(least), None) => Some(format!("with at least {}", counted(least, "letter"))),
            (None, Some(most)) => Some(format!("with at most {}", counted(most, "letter"))),
            (Some(least), Some(most)) => Some(format!("with {least} to {most} letters")),
        }
    }

    /// `list` without the words of other lengths, which a notice names. `None` if it has none.
    pub fn applied_to(self, list: &WordList, spelling: &Spelling) -> Result<Option<WordList>> {
        self.check()?;
        let Some(lengths) = self.describe() else { return Ok(None) };
        let entries = list.entries();
        let (kept, left_out): (Vec<usize>, Vec<usize>) = (0..entries.len())
            .partition(|&index| self.allow(spelling.length(entries[index].text())));
        if left_out.is_empty() {
            return Ok(None);
        }
        if kept.is_empty() {
            return Err(Error::new(Code::NoUsableWord, format!("there is no word {lengths}")));
        }
        let left_out: Vec<Mention> = left_out.iter().map(|&index| entries[index].cite()).collect();
        let notice = Message::listing(
            Code::OtherLengths,
            &format!("kept the words {lengths}, and left out"),
            &left_out,
        );
        Ok(Some(list.only(kept, notice)))
    }
}

//! A workbook's numbers and dates, as its formats show them.

use std::collections::HashMap;

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel takes no longer code.
const LONGEST_CODE: usize = 255;

/// Beyond this a spreadsheet keeps no more digits, and ssfmt's whole numbers overflow.
const LARGEST_EXACT: f64 = 1e15;

/// A cell's format: the number of a built-in one, or a code.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Format {
    pub id: u32,
    pub code: Option<String>,
}

impl Format {
    /// Whether it stands for the date as each computer's region writes it, which no file says.
    pub fn is_local_date(&self) -> bool {
        matches!(self.id, 14 | 22 | 27..=31 | 34..=36 | 50..=58)
    }

    fn code(&self) -> &str {
        let own = self.code.as_deref().filter(|&code| code != "General" || self.id == 0);
        match self.id {
            22 => "m/d/yyyy h:mm",
            _ if self.is_local_date() => "m/d/yyyy",
            5 | 6 => own.unwrap_or("$#,##0"),
            7 | 8 => own.unwrap_or("$#,##0.00"),
            id => own.or_else(|| ssfmt::format_code_from_id(id)).unwrap_or("General"),
        }
    }

    /// ssfmt panics on some codes that end in `]General`, and on a time with ten decimals.
    fn parsed(&self) -> Option<NumberFormat> {
        let code = self.code();
        let is_general = code.trim_end().to_lowercase().ends_with("general");
        let parsed = (code.len() <= LONGEST_CODE && !is_general).then(|| NumberFormat::parse(code));
        parsed?.ok().filter(|it| !(it.is_date_format() && code.contains("0000")))
    }
}

pub(super) struct Numbers {
    options: FormatOptions,
    general: NumberFormat,
    parsed: HashMap<Format, Option<NumberFormat>>,
}

impl Numbers {
    pub fn new(is_1904: bool) -> Self {
        let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            options: FormatOptions { date_system, ..FormatOptions::default() },
            general: NumberFormat::parse("General").expect("it is the default format"),
            parsed: HashMap::new(),
        }
    }

    /// What a cell shows. `None` is an error, such as `#REF!`.
    pub fn shown(&mut self, value: Data, format: &Format) -> Option<String> {
        let number = match value {
            Data::Error(_) => return None,
            Data::Empty => return Some(String::new()),
            Data::String(text) | Data::DurationIso(text) => return Some(text),
            Data::DateTimeIso(text) => return Some(text.trim_end_matches("T00:00:00").into()),
            // A spreadsheet turns the words "true" and "false" into values.
            Data::Bool(value) => return Some(value.to_string()),
            Data::Int(number) => number as f64,
            Data::Float(number) => number,
            Data::DateTime(date) => date.as_f64(),
        };
        if !self.parsed.contains_key(format) {
            self.parsed.insert(format.clone(), format.parsed());
        }
        let own = self.parsed[format].as_ref().filter(|_| number.abs() < LARGEST_EXACT);
        // A spreadsheet rounds 1.005 up, though the nearest binary number is just below it.
        let nudged =
            if number.fract() == 0.0 { number } else { number * (1.0 + 2.0 * f64::EPSILON) };
        let shown = own.unwrap_or(&self.general).format(nudged, &self.options);
        // A date that no calendar has fills its cell with hash signs.
        Some(shown).filter(|shown| !shown.is_empty() && number.is_finite())
    }
}

//! Bytes to text: UTF-8, UTF-16 with or without a byte-order mark, and legacy code pages.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::kind::name_of_kind;
use crate::error::{Error, Message, Result, quoted};
use crate::text::Language;

/// The text of a file.
pub(crate) struct TextFile {
    /// With `\n` for every line end.
    pub text: String,
    /// Set if the encoding is a guess that may be wrong.
    pub notice: Option<Message>,
}

impl TextFile {
    /// Decodes `bytes`, in the encoding with this `label` if there is one. If they are another kind
    /// of file, the error says that it is not what is `wanted`.
    pub fn decode(
        bytes: &[u8],
        label: Option<&str>,
        language: &Language,
        wanted: &str,
    ) -> Result<Self> {
        let mut notice = None;
        let encoding = match (Encoding::for_bom(bytes), label.map(encoding_named).transpose()?) {
            (Some((encoding, _)), _) | (None, Some(encoding)) => encoding,
            (None, None) => unmarked_utf16(bytes).unwrap_or_else(|| {
                let encoding = guess(bytes, language);
                notice = (encoding != UTF_8).then(|| guessed(encoding));
                encoding
            }),
        };
        let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
        let text = with_plain_line_ends(&text);
        if (is_damaged || has_control_codes(&text) || opens_as_no_text_does(bytes))
            && let Some(kind) = name_of_kind(bytes)
        {
            return Err(Error::data(format!("this is {kind}, not {wanted}")));
        }
        if text.contains('\0') {
            let line = line_with(&text, '\0');
            let text = format!("this is a binary file, not text: line {line} holds a NUL");
            return Err(Error::data(text).option("encoding", "if it is UTF-16"));
        }
        if is_damaged {
            let line = line_with(&text, char::REPLACEMENT_CHARACTER);
            let text = format!("line {line} is not valid {}", encoding.name());
            return Err(Error::data(text).option("encoding", "to name the file's encoding"));
        }
        Ok(Self { text, notice })
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(label).or_else(|| known(&label.replace(['-', '_'], ""))).ok_or_else(|| {
        let examples = "such as utf-8, utf-16le or windows-1252";
        Error::argument(format!("{} is no known encoding, {examples}", quoted(label)))
    })
}

fn guess(bytes: &[u8], language: &Language) -> &'static Encoding {
    // The detector would say the same, a hundred times more slowly.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let country = language.likely_country();
    detector.guess(country.as_ref().map(String::as_bytes), Utf8Detection::Deny)
}

fn guessed(encoding: &'static Encoding) -> Message {
    Message::new(format!("the file is not UTF-8, and was read as {}", encoding.name()))
        .option("encoding", "if its letters look wrong")
}

/// No library tells UTF-16 that has no byte-order mark. In most alphabets the high byte of a unit is
/// a control code, which other text has next to none of. East Asian text shows by its line ends.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const HIGH_BYTE_OF_KANA: u16 = 0x30;
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    let is_text = |unit_of: fn([u8; 2]) -> u16| {
        let units = || pairs.iter().map(|&pair| unit_of(pair));
        let alphabetic = units().filter(|unit| unit >> 8 < u16::from(b'\t')).count();
        let kana = units().filter(|unit| unit >> 8 == HIGH_BYTE_OF_KANA).count();
        let line_ends = units().filter(|&unit| unit == u16::from(b'\n')).count();
        // A stray NUL beside one line end of 8-bit text must not pass.
        let has_wide_line_ends = 2 * line_ends > memchr::memchr_iter(b'\n', bytes).count();
        let is_east_asian = 2 * (kana + line_ends) > pairs.len() || str::from_utf8(bytes).is_err();
        2 * alphabetic > pairs.len() || (has_wide_line_ends && is_east_asian)
    };
    if is_text(u16::from_le_bytes) {
        Some(UTF_16LE)
    } else if is_text(u16::from_be_bytes) {
        Some(UTF_16BE)
    } else {
        None
    }
}

fn with_plain_line_ends(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1a}';
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(DOS_END_OF_FILE);
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

fn has_control_codes(text: &str) -> bool {
    text.contains(|character: char| character.is_control() && !character.is_whitespace())
}

/// Web pages, RTF, and the starts of PDFs and pictures decode without a fault, yet are no text.
fn opens_as_no_text_does(bytes: &[u8]) -> bool {
    matches!(bytes, [b'<' | b'%', ..] | [b'{', b'\\', ..] | [0x89, b'P', ..] | [0xff, 0xd8, ..])
}

/// The number of the first line that has `character`.
fn line_with(text: &str, character: char) -> usize {
    text.lines().take_while(|line| !line.contains(character)).count() + 1
}

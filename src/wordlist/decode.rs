//! Bytes to text: UTF-8, UTF-16 with or without a byte-order mark, and legacy code pages.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Error, Message, Result, quoted};
use crate::text::Language;

/// How much of a file is looked at to guess its encoding.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text, with `\n` for every line end, and a notice if its encoding had to be guessed.
pub(crate) fn decode(
    bytes: &[u8],
    label: Option<&str>,
    language: &Language,
) -> Result<(String, Option<Message>)> {
    let named = label.map(encoding_named).transpose()?;
    let (encoding, body, notice) = match (Encoding::for_bom(bytes), named) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..], None),
        (None, Some(encoding)) => (encoding, bytes, None),
        (None, None) => {
            let (encoding, notice) = guess(bytes, language);
            (encoding, bytes, notice)
        }
    };
    let (text, is_damaged) = encoding.decode_without_bom_handling(body);
    let text = with_plain_line_ends(&text);
    if text.contains('\0') {
        let line = text.split('\n').position(|line| line.contains('\0')).unwrap_or(0) + 1;
        let text = format!("this is a binary file, not text: line {line} holds a NUL");
        return Err(Error::data(text).option("encoding", "if it is UTF-16"));
    }
    if is_damaged {
        let line = text.split('\n').position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
        let text = format!("line {line} is not valid {}", encoding.name());
        return Err(Error::data(text).option("encoding", "to name the file's encoding"));
    }
    Ok((text, notice))
}

fn encoding_named(label: &str) -> Result<&'static Encoding> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    known(label).or_else(|| known(&label.replace(['-', '_'], ""))).ok_or_else(|| {
        let examples = "such as utf-8, utf-16le or windows-1252";
        Error::argument(format!("{} is no known encoding, {examples}", quoted(label)))
    })
}

fn guess(bytes: &[u8], language: &Language) -> (&'static Encoding, Option<Message>) {
    if let Some(encoding) = unmarked_utf16(bytes) {
        return (encoding, None);
    }
    let first_fault = Encoding::utf8_valid_up_to(bytes);
    if first_fault == bytes.len() || is_mostly_utf8(bytes) {
        return (UTF_8, None);
    }
    let start = first_fault.saturating_sub(SAMPLE_BYTES);
    let start = if bytes[..start].is_ascii() { start } else { 0 };
    let end = bytes.len().min(first_fault + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    let country =
        language.likely_country().filter(|code| code.bytes().all(|b| b.is_ascii_lowercase()));
    let encoding = detector.guess(country.as_ref().map(String::as_bytes), Utf8Detection::Deny);
    let notice =
        Message::new(format!("the file is not UTF-8, and was read as {}", encoding.name()));
    (encoding, Some(notice.option("encoding", "if its letters look wrong")))
}

/// Legacy text seldom forms valid UTF-8 sequences, so many of them mean damaged UTF-8.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let lean = |chunk: std::str::Utf8Chunk<'_>| {
        let sound = chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        sound as i64 - 2 * i64::from(!chunk.invalid().is_empty())
    };
    bytes.utf8_chunks().map(lean).sum::<i64>() >= 0
}

/// The high byte of a UTF-16 unit is a control code in most alphabets and in every line end, and
/// other text has next to none of those.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const KANA: u8 = 0x30;
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let (units, []) = sample.as_chunks::<2>() else { return None };
    let is_read_by = |high: usize| {
        let count = |is_such: &dyn Fn(u8, u8) -> bool| {
            units.iter().filter(|unit| is_such(unit[high], unit[1 - high])).count()
        };
        let line_ends = count(&|high, low| (high, low) == (0, b'\n'));
        // A stray NUL before a line end looks like UTF-16 too, so East Asian text must show more.
        let is_east_asian = || {
            let is_kana = 2 * (line_ends + count(&|high, _| high == KANA)) > units.len();
            let ends_agree = 2 * line_ends > sample.iter().filter(|&&byte| byte == b'\n').count();
            ends_agree && (is_kana || str::from_utf8(bytes).is_err())
        };
        2 * count(&|high, _| high < b'\t') > units.len() || is_east_asian()
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, high)| is_read_by(high)).map(|it| it.0)
}

fn with_plain_line_ends(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1a}';
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(DOS_END_OF_FILE);
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

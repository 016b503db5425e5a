//! Bytes to text: UTF-8, UTF-16 with a byte-order mark, and legacy code pages.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use file_format::FileFormat;
use yore::code_pages::{CP437, CP850, CP852};

use super::kind::{name_of_kind, passes_for_text};
use crate::message::{Code, Error, Message, Result, quoted};
use crate::text::Language;

/// The text of a file.
pub(crate) struct TextFile {
    /// With `\n` for every line end.
    pub text: String,
    /// The name of the encoding.
    pub encoding: &'static str,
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
        if let Some((name, decode)) = label.and_then(dos_code_page)
            && Encoding::for_bom(bytes).is_none()
        {
            let file = Self::decode(decode(bytes).as_bytes(), Some("utf-8"), language, wanted)?;
            return Ok(Self { encoding: name, ..file });
        }
        let mut notice = None;
        let encoding = match (Encoding::for_bom(bytes), label.map(encoding_named).transpose()?) {
            (Some((encoding, _)), _) | (None, Some(encoding)) => encoding,
            (None, None) => {
                let encoding = guess(bytes, language);
                notice = (encoding != UTF_8).then(|| guessed(encoding));
                encoding
            }
        };
        let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
        let text = with_plain_line_ends(&text);
        let control_code = first_control_code(&text);
        let format = FileFormat::from_bytes(bytes);
        // A list's first word may well be the signature of some kind of file.
        if (is_damaged || control_code.is_some() || passes_for_text(format))
            && let Some(kind) = name_of_kind(format)
        {
            return Err(Error::new(Code::WrongFileType, format!("this is {kind}, not {wanted}"))
                .with("found", kind));
        }
        if let Some(code) = control_code {
            let line = line_with(&text, code);
            let text = format!(
                "line {line} holds a control character, U+{:04X}: \
                 the file is damaged, is not text, or has another encoding",
                u32::from(code)
            );
            // What one code page has no letter for is a letter in another.
            let examples = match code.is_ascii() {
                true => "to name it, such as utf-16le",
                false => "to name it, such as macintosh or cp850",
            };
            let error = Error::new(Code::ControlCharacter, text).with("line", line);
            return Err(error.option("encoding", examples));
        }
        if is_damaged {
            let line = line_with(&text, char::REPLACEMENT_CHARACTER);
            let text = format!("line {line} is not valid {}", encoding.name());
            return Err(Error::new(Code::WrongEncoding, text)
                .with("line", line)
                .with("encoding", encoding.name())
                .option("encoding", "to name the file's encoding, such as macintosh or cp850"));
        }
        Ok(Self { text, encoding: encoding.name(), notice })
    }
}

type Decoder = fn(&[u8]) -> Cow<'_, str>;

/// The code pages of Excel's "CSV (MS-DOS)", which the web's encodings lack.
fn dos_code_page(label: &str) -> Option<(&'static str, Decoder)> {
    let label = label.to_ascii_lowercase();
    match label.trim_start_matches(|mark: char| !mark.is_ascii_digit()) {
        "437" => Some(("cp437", |bytes| CP437.decode(bytes))),
        "850" => Some(("cp850", |bytes| CP850.decode(bytes))),
        "852" => Some(("cp852", |bytes| CP852.decode(bytes))),
        _ => None,
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let bare = label.to_ascii_lowercase().replace(['-', '_', ' '], "");
    known(label).or_else(|| known(&bare.replace("macroman", "macintosh"))).ok_or_else(|| {
        let examples = "such as utf-8, utf-16le or windows-1252";
        Error::new(
            Code::UnknownEncoding,
            format!("{} is no known encoding, {examples}", quoted(label)),
        )
        .with("value", label)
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
    Message::new(
        Code::GuessedEncoding,
        format!("the file is not UTF-8, and was read as {}", encoding.name()),
    )
    .with("encoding", encoding.name())
    .option("encoding", "if its letters look wrong, such as macintosh or cp850")
}

fn with_plain_line_ends(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1a}';
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(DOS_END_OF_FILE);
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

fn first_control_code(text: &str) -> Option<char> {
    text.chars().find(|character| character.is_control() && !character.is_whitespace())
}

/// The number of the first line that has `character`.
fn line_with(text: &str, character: char) -> usize {
    text.lines().take_while(|line| !line.contains(character)).count() + 1
}

//! The picture of a word.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use unicode_segmentation::UnicodeSegmentation;

use crate::image_file::Image;
use crate::limits;
use crate::message::{Code, Error, Result, quoted};
use crate::text::can_be_emoji;

/// Enough for a rebus, or for things to count.
const MOST_EMOJI: usize = 5;

/// In pixels. No page gives a picture more than 1.6 inches, which this fills at 300 to the inch.
const LONGEST_SIDE: u32 = 480;

const PNG_URL: &str = "data:image/png;base64,";
const JPEG_URL: &str = "data:image/jpeg;base64,";

/// What stands for an image where there is only text.
const IMAGE_SIGN: &str = "🖼";

/// Emoji, or else an image as a `data:` URL, so that a saved puzzle needs no other file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Picture(Arc<str>);

impl Picture {
    /// `text`, if it is nothing but a few emoji.
    pub fn of_emoji(text: &str) -> Option<Self> {
        if text.is_ascii() {
            return None;
        }
        let marks = text.graphemes(true).filter(|mark| *mark != " ");
        let are_emoji = marks.clone().all(can_be_emoji) && marks.clone().count() <= MOST_EMOJI;
        are_emoji.then(|| Self(String::from_iter(marks).into()))
    }

    /// A PNG or a JPEG, made no larger than a word's picture need be.
    pub fn of_file(bytes: &[u8]) -> Result<Self> {
        Self::of_file_within(bytes, LONGEST_SIDE)
    }

    /// As [`Picture::of_file`], with a side of `longest` pixels at most.
    pub fn of_file_within(bytes: &[u8], longest: u32) -> Result<Self> {
        Ok(Self(data_url(&Image::read(bytes, longest)?).into()))
    }

    /// What [`Picture::as_str`] gave.
    pub fn from_text(text: &str) -> Result<Self> {
        limits::PICTURE_BYTES.check(text.len())?;
        let image = || Some(Self(text.into())).filter(|it| it.file().is_some());
        Self::of_emoji(text).or_else(image).ok_or_else(|| {
            let text = format!("the picture {} is no emoji, PNG or JPEG", quoted(text));
            Error::new(Code::BadPicture, text)
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn emoji(&self) -> Option<&str> {
        Some(self.as_str()).filter(|text| !text.starts_with("data:"))
    }

    /// The bytes of its image, if it is one.
    pub fn file(&self) -> Option<Vec<u8>> {
        let encoded = self.0.strip_prefix(PNG_URL).or_else(|| self.0.strip_prefix(JPEG_URL))?;
        BASE64_STANDARD.decode(encoded).ok()
    }

    /// It, as far as text can show it.
    pub fn sign(&self) -> &str {
        sign_of(&self.0)
    }
}

/// As [`Picture::sign`], for what [`Picture::as_str`] gave.
pub(crate) fn sign_of(picture: &str) -> &str {
    if picture.starts_with("data:") { IMAGE_SIGN } else { picture }
}

pub(crate) fn data_url(image: &Image) -> String {
    let opening = if image.is_jpeg { JPEG_URL } else { PNG_URL };
    format!("{opening}{}", BASE64_STANDARD.encode(&image.file))
}

//! A picture for a cover, in a form that a PDF can hold.

use std::sync::Arc;

use file_format::FileFormat;

use crate::message::{Code, Error, Result};
use crate::pixels::{Pixels, is_png};

#[derive(Clone)]
#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) struct Picture {
    pub width: u32,
    pub height: u32,
    pub is_grey: bool,
    /// Whether `bytes` are a JPEG file, and not plain rows of pixels.
    pub is_jpeg: bool,
    pub bytes: Arc<[u8]>,
}

impl Picture {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        if is_png(bytes) {
            Self::from_png(bytes)
        } else if FileFormat::from_bytes(bytes) == FileFormat::JointPhotographicExpertsGroup {
            Self::from_jpeg(bytes)
        } else {
            Err(Error::new(Code::BadPicture, "the cover's picture must be a PNG or a JPEG"))
        }
    }

    /// What is transparent becomes white.
    fn from_png(bytes: &[u8]) -> Result<Self> {
        let png = Pixels::from_png(bytes)?;
        let colours = png.colours();
        let Pixels { width, height, channels, bytes: pixels } = png;
        let mut opaque = Vec::with_capacity(pixels.len());
        for pixel in pixels.chunks_exact(channels) {
            let alpha = u32::from(pixel.get(colours).copied().unwrap_or(u8::MAX));
            opaque.extend(pixel[..colours].iter().map(|&it| !(u32::from(!it) * alpha / 255) as u8));
        }
        Ok(Self { width, height, is_grey: colours == 1, is_jpeg: false, bytes: opaque.into() })
    }

    /// A PDF holds a JPEG as it is, and needs only what its frame header says.
    fn from_jpeg(bytes: &[u8]) -> Result<Self> {
        const FRAME_HEADERS: [u8; 3] = [0xc0, 0xc1, 0xc2];
        let number = |pair: &[u8]| u32::from(u16::from_be_bytes([pair[0], pair[1]]));
        let mut rest = &bytes[2..];
        while let Some([0xff, marker, segment @ ..]) = rest.get(..10) {
            if FRAME_HEADERS.contains(marker) {
                let (height, width, channels) =
                    (number(&segment[3..]), number(&segment[5..]), segment[7]);
                if width == 0 || height == 0 || !matches!(channels, 1 | 3) {
                    break;
                }
                return Ok(Self {
                    width,
                    height,
                    is_grey: channels == 1,
                    is_jpeg: true,
                    bytes: bytes.into(),
                });
            }
            rest = rest.get(2 + number(segment) as usize..).unwrap_or_default();
        }
        Err(Error::new(
            Code::BadPicture,
            "the JPEG is damaged, or is not in RGB or grey; save it again as RGB",
        ))
    }
}

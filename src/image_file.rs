//! A user's PNG or JPEG, checked and upright.

use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, ImageReader, RgbaImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::limits;
use crate::message::{Code, Error, Result, printable};

/// At this quality a press shows no loss.
const JPEG_QUALITY: u8 = 92;

/// What opens the first part of a JPEG's colour profile. One byte, the number of parts, follows it.
const JPEG_PROFILE: &[u8] = b"ICC_PROFILE\0\x01";

#[derive(Clone)]
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub is_jpeg: bool,
    pub file: Arc<[u8]>,
}

impl Image {
    /// The file is kept as it is, unless it must be turned or has a side longer than `longest`.
    pub fn read(file: &[u8], longest: u32) -> Result<Self> {
        limits::FILE_BYTES.check(file.len())?;
        let format = image::guess_format(file).ok();
        let Some(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = format else {
            return Err(Error::new(Code::BadPicture, "a picture must be a PNG or a JPEG"));
        };
        let is_jpeg = format == ImageFormat::Jpeg;
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        limits::IMAGE_PIXELS
            .check((width as usize).saturating_mul(height as usize))
            .map_err(|error| error.about(format_args!("make it smaller than {width}x{height}")))?;
        if is_jpeg {
            check_is_whole(file)?;
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut profile = decoder.icc_profile().map_err(damaged)?;
        let has_new_profile = profile.as_mut().is_some_and(|profile| label_for_pdf(profile));
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let fits = orientation == Orientation::NoTransforms && width.max(height) <= longest;
        // A PNG's profile is compressed, but writing a PNG again loses nothing.
        if fits && (is_jpeg || !has_new_profile) {
            let mut file = file.to_vec();
            if has_new_profile && let Some(at) = memchr::memmem::find(&file, JPEG_PROFILE) {
                label_for_pdf(file.get_mut(at + JPEG_PROFILE.len() + 1..).unwrap_or_default());
            }
            return Ok(Self { width, height, is_jpeg, file: file.into() });
        }
        if width.max(height) > longest {
            pixels = pixels.thumbnail(longest, longest);
        }
        pixels.apply_orientation(orientation);
        let mut file = Vec::new();
        if is_jpeg {
            encode(&pixels, profile, JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))?;
        } else {
            encode(&pixels, profile, PngEncoder::new(&mut file))?;
        }
        Ok(Self { width: pixels.width(), height: pixels.height(), is_jpeg, file: file.into() })
    }

    pub fn pixels(&self) -> Result<RgbaImage> {
        Ok(image::load_from_memory(&self.file).map_err(damaged)?.into_rgba8())
    }
}

/// Labels a colour profile of version 4.3 or later as 4.2, and says whether it was one. PDF knows no
/// later version, so the writer would drop the profile, though its colours are read in the same way.
fn label_for_pdf(profile: &mut [u8]) -> bool {
    const VERSION: Range<usize> = 8..10;
    const CHECKSUM: Range<usize> = 84..100;
    const NEWEST: [u8; 2] = [4, 0x20];
    let is_newer = profile.len() >= CHECKSUM.end
        && matches!(profile[VERSION], [4, minor] if minor > NEWEST[1]);
    if is_newer {
        profile[VERSION].copy_from_slice(&NEWEST);
        profile[CHECKSUM].fill(0);
    }
    is_newer
}

fn encode(
    pixels: &DynamicImage,
    profile: Option<Vec<u8>>,
    mut encoder: impl ImageEncoder,
) -> Result<()> {
    if let Some(profile) = profile {
        encoder.set_icc_profile(profile).map_err(damaged)?;
    }
    pixels.write_with_encoder(encoder).map_err(damaged)
}

/// The `image` crate fills the rest of a JPEG that is cut short with grey.
fn check_is_whole(jpeg: &[u8]) -> Result<()> {
    let any_side = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(any_side).set_max_height(any_side);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(jpeg), options.set_strict_mode(true));
    decoder.decode().map(drop).map_err(damaged)
}

fn damaged(cause: impl ToString) -> Error {
    let cause = printable(cause.to_string().trim());
    Error::new(Code::BadPicture, format!("the picture is damaged ({cause}); save it again"))
}

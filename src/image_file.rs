//! A user's PNG or JPEG, checked and upright.

use std::io::Cursor;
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
        let profile = decoder.icc_profile().map_err(damaged)?;
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        if orientation == Orientation::NoTransforms && width.max(height) <= longest {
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

//! Reads a PNG or a JPEG for a page.

use file_format::FileFormat;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::message::{Code, Error, Result};
use crate::pixels::{Pixels, is_png};
use crate::render::picture::Picture;

pub(crate) fn read_picture(bytes: &[u8]) -> Result<Picture> {
    if is_png(bytes) {
        from_png(bytes)
    } else if FileFormat::from_bytes(bytes) == FileFormat::JointPhotographicExpertsGroup {
        from_jpeg(bytes)
    } else {
        Err(Error::new(Code::BadPicture, "the cover's picture must be a PNG or a JPEG"))
    }
}

/// What is transparent becomes white.
fn from_png(bytes: &[u8]) -> Result<Picture> {
    let png = Pixels::from_png(bytes)?;
    let colours = png.colours();
    let Pixels { width, height, channels, bytes: pixels } = png;
    let mut opaque = Vec::with_capacity(pixels.len());
    for pixel in pixels.chunks_exact(channels) {
        let alpha = u32::from(pixel.get(colours).copied().unwrap_or(u8::MAX));
        opaque.extend(pixel[..colours].iter().map(|&it| !(u32::from(!it) * alpha / 255) as u8));
    }
    Ok(Picture { width, height, is_grey: colours == 1, is_jpeg: false, bytes: opaque.into() })
}

/// A PDF holds a JPEG as it is, and needs only what its headers say.
fn from_jpeg(bytes: &[u8]) -> Result<Picture> {
    let any_side = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(any_side).set_max_height(any_side);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let headers = decoder.decode_headers().ok().and_then(|()| decoder.info());
    let Some(info) = headers.filter(|info| matches!(info.components, 1 | 3)) else {
        let text = "the JPEG is damaged, or is not in RGB or grey; save it again as RGB";
        return Err(Error::new(Code::BadPicture, text));
    };
    Ok(Picture {
        width: info.width.into(),
        height: info.height.into(),
        is_grey: info.components == 1,
        is_jpeg: true,
        bytes: bytes.into(),
    })
}

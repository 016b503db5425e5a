//! A PNG file as plain pixels.

use std::io::Cursor;

use file_format::FileFormat;

use crate::limits;
use crate::message::{Code, Error, Result, printable};

pub(crate) fn is_png(file: &[u8]) -> bool {
    use FileFormat::{AnimatedPortableNetworkGraphics, PortableNetworkGraphics};
    matches!(
        FileFormat::from_bytes(file),
        PortableNetworkGraphics | AnimatedPortableNetworkGraphics
    )
}

pub(crate) struct Pixels {
    pub width: u32,
    pub height: u32,
    /// The bytes of one pixel: grey, or red, green and blue, and then perhaps opacity.
    pub channels: usize,
    /// Row by row.
    pub bytes: Vec<u8>,
}

impl Pixels {
    pub fn from_png(file: &[u8]) -> Result<Self> {
        let damaged = |cause: png::DecodingError| {
            Error::new(
                Code::BadPicture,
                format!("the PNG is damaged: {}", printable(&cause.to_string())),
            )
        };
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        limits::IMAGE_PIXELS.check((width as usize).saturating_mul(height as usize))?;
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        bytes.truncate(frame.buffer_size());
        Ok(Self {
            width: frame.width,
            height: frame.height,
            channels: frame.color_type.samples(),
            bytes,
        })
    }

    /// How many of a pixel's bytes are not its opacity.
    pub fn colours(&self) -> usize {
        if self.channels < 3 { 1 } else { 3 }
    }
}

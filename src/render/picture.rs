//! A picture for a cover, in a form that a PDF can hold.

use std::sync::Arc;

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

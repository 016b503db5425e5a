//! What stands in for `image_file` in a build that has no pages.

use std::sync::Arc;

use crate::message::{Code, Error, Result};

#[derive(Clone)]
pub(crate) struct Image {
    pub is_jpeg: bool,
    pub file: Arc<[u8]>,
}

impl Image {
    pub fn read(_: &[u8], _: u32) -> Result<Self> {
        let text = "pictures from files are unsupported in this build, which lacks the pdf feature";
        Err(Error::new(Code::NotInThisBuild, text).with("feature", "pdf"))
    }
}

//! Fresh seeds.

use rand::TryRng;
use rand::rngs::SysRng;

use crate::error::{Error, Result, Status};

/// A fresh seed from the operating system, below 2^32 so that it is short to type and exact in
/// JavaScript.
///
/// # Errors
/// If the system has no randomness to give.
pub fn random_seed() -> Result<u64> {
    SysRng
        .try_next_u32()
        .map(u64::from)
        .map_err(|cause| Error::new(Status::Io, format!("no random seed is to be had: {cause}")))
}

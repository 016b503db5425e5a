//! Fresh seeds.

use crate::message::Result;

/// A fresh seed from the operating system, below 2^32 so that it is short to type and exact in
/// JavaScript.
///
/// # Errors
/// If the system has no randomness to give.
pub fn random_seed() -> Result<u64> {
    random_bits().map(u64::from)
}

#[cfg(not(target_os = "unknown"))]
fn random_bits() -> Result<u32> {
    use crate::message::{Code, Error};
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u32().map_err(|cause| {
        Error::io(Code::CannotRead, format!("no random seed is to be had: {cause}"), None)
    })
}

#[cfg(target_os = "unknown")]
fn random_bits() -> Result<u32> {
    Ok(super::javascript::entropy())
}

//! C's types. The `libc` crate has none for WebAssembly without an operating system.

#[cfg(not(target_os = "unknown"))]
pub(super) use libc::{c_char, c_void, size_t};
#[cfg(target_os = "unknown")]
pub(super) use {
    std::ffi::{c_char, c_void},
    usize as size_t,
};

//! WebAssembly has no operating system, so JavaScript stands in for one. These are the functions
//! that it gives, and those that it needs beside the C ABI, where C has `malloc` and function
//! pointers. `bindings/js/src/runtime.ts` is the other side.

#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::ffi::c_void;

/// Enough for any value that the C ABI takes by pointer.
const ALIGNMENT: usize = 8;

type Progress = extern "C" fn(f64, *mut c_void) -> bool;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    pub(super) safe fn milliseconds() -> f64;
    pub(super) safe fn entropy() -> u32;
    safe fn progress(share: f64, context: *mut c_void) -> bool;
}

fn block(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), ALIGNMENT).ok()
}

/// Room for `size` bytes, or NULL if there is none.
#[unsafe(no_mangle)]
extern "C" fn host_allocate(size: usize) -> *mut u8 {
    // SAFETY: the block is never empty.
    block(size).map_or(std::ptr::null_mut(), |block| unsafe { alloc::alloc(block) })
}

/// # Safety
/// `address` is what [`host_allocate`] returned for the same `size`.
#[unsafe(no_mangle)]
unsafe extern "C" fn host_free(address: *mut u8, size: usize) {
    if let Some(block) = block(size) {
        unsafe { alloc::dealloc(address, block) }
    }
}

/// The host's `progress`, as a pointer to give to `wordgames_task_set_progress`.
#[unsafe(no_mangle)]
extern "C" fn host_progress_pointer() -> Progress {
    extern "C" fn forward(share: f64, context: *mut c_void) -> bool {
        progress(share, context)
    }
    forward
}

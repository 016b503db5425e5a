//! In WebAssembly the packed fonts are not part of the program, so that a site can fetch each only when
//! it is needed. JavaScript hands them over: see `bindings/js/src/runtime.ts`.

#![allow(unsafe_code)]

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Returns the size of the file called `name`, and copies it to `into` unless that is NULL.
    fn face(name: *const u8, name_size: usize, into: *mut u8) -> usize;
}

pub(super) fn packed_face(name: &str) -> Vec<u8> {
    // SAFETY: the first call writes nothing, and the second only as many bytes as the first returned.
    unsafe {
        let mut file = vec![0; face(name.as_ptr(), name.len(), std::ptr::null_mut())];
        face(name.as_ptr(), name.len(), file.as_mut_ptr());
        file
    }
}

//! The version, the last error, and buffers.

use std::cell::RefCell;

use super::c_types::c_char;

use super::boundary::{Ending, Messages, given, last, os_text, status};
use crate::host::{random_seed, write_file};
use crate::message::{Message, Status};

thread_local! {
    static WRITE_NOTICES: RefCell<Option<Messages>> = const { RefCell::new(None) };
}

/// Keeps the notices of a write, for [`wordgames_last_write_notices`].
pub(super) fn keep_write_notices(notices: &[Message]) {
    let messages = (!notices.is_empty()).then(|| Messages::new(notices));
    let _ = WRITE_NOTICES.try_with(|kept| kept.replace(messages));
}

fn write_notices(form: fn(Option<&Messages>) -> *const c_char) -> *const c_char {
    WRITE_NOTICES.try_with(|kept| form(kept.borrow().as_ref())).unwrap_or(form(None))
}

/// Bytes that the library made, such as a PDF or JSON.
pub struct WordgamesBuffer(Vec<u8>);

impl WordgamesBuffer {
    pub(super) fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let mut bytes = bytes.into();
        bytes.push(0);
        Self(bytes)
    }

    fn content(&self) -> &[u8] {
        &self.0[..self.0.len() - 1]
    }
}

/// The library's version, such as "2.0.0". The string is static. Never fails.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_version() -> *const c_char {
    status(|| Ok(()));
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's last call failed, or "" if it succeeded. Never NULL. The library owns the
/// string, which is valid until this thread's next call that sets the status.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_error() -> *const c_char {
    last(Ending::message).unwrap_or(c"".as_ptr())
}

/// As wordgames_last_error, as data: a JSON list of messages, each with its "code", "text", "values"
/// and "remedies". It is "[]" if the call succeeded. Read the code, and never the text.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_error_json() -> *const c_char {
    last(Ending::json).unwrap_or(c"[]".as_ptr())
}

/// The status of this thread's last call. Never fails.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_status() -> Status {
    last(|ending| ending.status).unwrap_or(Status::Internal)
}

/// The system's number for why this thread's last call could not read or write a file (errno, on
/// Unix), or 0. Never fails.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_os_error() -> i32 {
    last(|ending| ending.os_error).unwrap_or(0)
}

/// The notices of the last _render, _render_notices or _save function that succeeded on this thread:
/// what its pages had to give up. Never NULL. The library owns the string, which is valid until this
/// thread's next such call.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_write_notices() -> *const c_char {
    write_notices(Messages::text_of)
}

/// As wordgames_last_write_notices, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_last_write_notices_json() -> *const c_char {
    write_notices(Messages::json_of)
}

/// The buffer's bytes, followed by a NUL so that text can be used as a C string. They are valid
/// until the buffer is freed. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_buffer_data(buffer: Option<&WordgamesBuffer>) -> *const c_char {
    status(|| given(buffer, "buffer").map(drop));
    buffer.map_or(std::ptr::null(), |buffer| buffer.0.as_ptr().cast())
}

/// The number of bytes, without the NUL that follows them. -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_buffer_size(buffer: Option<&WordgamesBuffer>) -> i64 {
    status(|| given(buffer, "buffer").map(drop));
    buffer.map_or(-1, |buffer| buffer.content().len() as i64)
}

/// Writes the bytes to a file, whole or not at all: after a failure an earlier file is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_buffer_save(
    buffer: Option<&WordgamesBuffer>,
    path: *const c_char,
) -> Status {
    status(|| {
        let path = unsafe { os_text(path, "path") }?;
        write_file(path.as_ref(), given(buffer, "buffer")?.content())
    })
}

/// Frees a buffer and its bytes.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_buffer_free(buffer: Option<Box<WordgamesBuffer>>) {
    drop(buffer);
}

/// Sets `*seed` to a fresh random seed below 2^32. Fails if the system has no randomness to give.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_random_seed(seed: Option<&mut u64>) -> Status {
    status(|| {
        *given(seed, "seed")? = random_seed()?;
        Ok(())
    })
}

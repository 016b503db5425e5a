//! What every export shares: the guard against errors and panics, and the checks of arguments.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString, OsString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::grid::Cell;
use crate::limits::{Limit, PATH_CELLS};
use crate::message::{Code, Error, Message, Result, Status, lines};
use crate::saved::to_json;

/// Errors or notices, in the two forms in which C is given them.
#[derive(Clone, PartialEq)]
pub(super) struct Messages {
    pub text: CString,
    pub json: CString,
}

impl Messages {
    pub fn new(messages: &[Message]) -> Self {
        Self { text: c_string(lines(messages)), json: c_string(to_json(&messages).trim_end()) }
    }

    pub fn text_of(messages: Option<&Self>) -> *const c_char {
        messages.map_or(c"", |messages| &messages.text).as_ptr()
    }

    pub fn json_of(messages: Option<&Self>) -> *const c_char {
        messages.map_or(c"[]", |messages| &messages.json).as_ptr()
    }
}

/// How a call ended.
#[derive(Clone)]
pub(super) struct Ending {
    pub status: Status,
    pub messages: Option<Messages>,
    pub os_error: i32,
    pub suggested_size: Option<(u32, u32)>,
}

impl Ending {
    // A function, since cbindgen would put the type of a constant in the header.
    pub const fn ok() -> Self {
        Self { status: Status::Ok, messages: None, os_error: 0, suggested_size: None }
    }

    pub fn of(error: Option<&Error>) -> Self {
        error.map_or(Self::ok(), |error| Self {
            status: error.status(),
            messages: Some(Messages::new(error.messages())),
            os_error: error.os_error().unwrap_or(0),
            suggested_size: error.suggested_size(),
        })
    }

    /// The message, or "". It is valid until this is replaced.
    pub fn message(&self) -> *const c_char {
        Messages::text_of(self.messages.as_ref())
    }

    /// The messages as a JSON list, which may be empty. It is valid until this is replaced.
    pub fn json(&self) -> *const c_char {
        Messages::json_of(self.messages.as_ref())
    }
}

thread_local! {
    static LAST: RefCell<Ending> = const { RefCell::new(Ending::ok()) };
}

/// Reads how this thread's last call ended, unless the thread is itself ending.
pub(super) fn last<T>(read: impl FnOnce(&Ending) -> T) -> Option<T> {
    LAST.try_with(|last| read(&last.borrow())).ok()
}

/// Runs `call`, and turns a panic into an error.
pub(super) fn caught<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| Err(fault(&*panic)))
}

/// As [`caught`], and records how it ended for this thread.
fn guarded<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = caught(call);
    record(result.as_ref().err());
    result
}

fn fault(panic: &dyn Any) -> Error {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(panic.downcast_ref().copied()).unwrap_or("a panic");
    Error::new(Code::InternalFault, format!("a fault in wordgames: {cause}"))
}

fn record(error: Option<&Error>) {
    // A thread that is ending has no last error any more, and gets the return value alone.
    let _ = LAST.try_with(|last| last.replace(Ending::of(error)));
}

pub(super) fn status(call: impl FnOnce() -> Result<()>) -> Status {
    guarded(call).map_or_else(|error| error.status(), |()| Status::Ok)
}

pub(super) fn boxed<T>(call: impl FnOnce() -> Result<T>) -> Option<Box<T>> {
    guarded(call).ok().map(Box::new)
}

pub(super) fn string<'a>(call: impl FnOnce() -> Result<&'a CString>) -> *const c_char {
    address(|| Ok(call()?.as_ptr()))
}

pub(super) fn address(call: impl FnOnce() -> Result<*const c_char>) -> *const c_char {
    guarded(call).unwrap_or(std::ptr::null())
}

pub(super) fn truth(call: impl FnOnce() -> Result<bool>) -> bool {
    guarded(call).unwrap_or(false)
}

/// The limits keep every count far below `i32::MAX`.
pub(super) fn number<N: TryInto<i32>>(call: impl FnOnce() -> Result<N>) -> i32 {
    guarded(call).map_or(-1, |number| number.try_into().unwrap_or(i32::MAX))
}

/// The handle or out-parameter called `name`, unless it is NULL.
pub(super) fn given<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| null(name))
}

fn null(name: &str) -> Error {
    Error::new(Code::NullArgument, format!("{name} is NULL")).with("name", name)
}

/// # Safety
/// `pointer` is NULL, or points to text that ends in NUL and outlives the call.
pub(super) unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    given(unsafe { optional_text(pointer, name) }?, name)
}

/// # Safety
/// As for [`text`].
pub(super) unsafe fn optional_text<'a>(
    pointer: *const c_char,
    name: &str,
) -> Result<Option<&'a str>> {
    if pointer.is_null() {
        return Ok(None);
    }
    let text = unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|cause| {
        Error::new(
            Code::NotUtf8,
            format!("{name} is not valid UTF-8, at byte {}", cause.valid_up_to()),
        )
        .with("name", name)
    })?;
    Ok(Some(text))
}

/// As [`text`], for what may be a file's name. On Unix, a byte of a name that is not UTF-8 comes as
/// the surrogate U+DC00 plus that byte, as Python has it.
///
/// # Safety
/// As for [`text`].
pub(super) unsafe fn os_text(pointer: *const c_char, name: &str) -> Result<OsString> {
    let text = unsafe { text(pointer, name) };
    #[cfg(unix)]
    if text.is_err() && !pointer.is_null() {
        let bytes = unescaped(unsafe { CStr::from_ptr(pointer) }.to_bytes());
        if let Some(bytes) = bytes {
            return Ok(std::os::unix::ffi::OsStringExt::from_vec(bytes));
        }
    }
    text.map(OsString::from)
}

/// `None` if `escaped` has anything but UTF-8 and the surrogates that stand for bytes.
#[cfg(unix)]
fn unescaped(mut escaped: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(chunk) = escaped.utf8_chunks().next() {
        bytes.extend(chunk.valid().bytes());
        escaped = match &escaped[chunk.valid().len()..] {
            [] => &[],
            [0xed, high @ (0xb2 | 0xb3), low @ 0x80..=0xbf, rest @ ..] => {
                bytes.push(high << 6 | low & 0x3f);
                rest
            }
            _ => return None,
        };
    }
    Some(bytes)
}

/// # Safety
/// `pointer` is NULL, or points to `length` bytes that outlive the call.
pub(super) unsafe fn bytes<'a>(
    pointer: *const u8,
    length: usize,
    limit: &Limit,
) -> Result<&'a [u8]> {
    if pointer.is_null() {
        return Err(null("bytes"));
    }
    limit.check(length)?;
    Ok(unsafe { std::slice::from_raw_parts(pointer, length) })
}

/// # Safety
/// `pointer` is NULL, or points to a row and a column for each of `count` cells.
pub(super) unsafe fn cells(pointer: *const u32, count: usize) -> Result<Vec<Cell>> {
    if pointer.is_null() {
        return Err(null("cells"));
    }
    PATH_CELLS.check(count)?;
    let numbers = unsafe { std::slice::from_raw_parts(pointer, 2 * count) };
    Ok(numbers.chunks_exact(2).map(|pair| Cell { row: pair[0], column: pair[1] }).collect())
}

/// The item at `index`, or an error that gives the range.
pub(super) fn item<T>(items: &[T], index: usize) -> Result<&T> {
    items.get(index).ok_or_else(|| beyond(index, items.len()))
}

pub(super) fn beyond(index: usize, count: usize) -> Error {
    Error::out_of_range(index, count)
}

/// The value for one of the header's constants, which number `values` from `first`.
pub(super) fn constant<T: Copy>(values: &[T], first: u32, number: u32, kind: &str) -> Result<T> {
    let value = number.checked_sub(first).and_then(|index| values.get(index as usize));
    value.copied().ok_or_else(|| {
        Error::new(Code::UnknownConstant, format!("{number} is not one of the {kind} constants"))
            .with("number", number)
            .with("kind", kind)
    })
}

/// The library's text never holds a NUL, since control characters are refused on the way in.
pub(super) fn c_string(text: impl Into<Vec<u8>>) -> CString {
    CString::new(text).unwrap_or_default()
}

/// Replaces `kept` only if `text` differs, so that a caller's pointer to it lasts until it changes.
pub(super) fn refresh(kept: &mut CString, text: &str) {
    if kept.as_bytes() != text.as_bytes() {
        *kept = c_string(text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No export can be made to panic, so the guard is tried alone.
    #[test]
    fn a_panic_becomes_an_internal_error() {
        assert_eq!(status(|| panic!("out of {}", "luck".to_owned())), Status::Internal);
        let Messages { text, json } = last(|ending| ending.messages.clone()).unwrap().unwrap();
        assert_eq!(text.as_c_str(), c"a fault in wordgames: out of luck");
        assert!(json.to_string_lossy().starts_with(r#"[{"code":"internal-fault""#));
    }
}

//! What every export shares: the guard against errors and panics, and the checks of arguments.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString};
use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::c_char;

use crate::error::{Error, Result, Status};
use crate::limits::Limit;

thread_local! {
    static LAST: RefCell<(Status, Option<CString>)> = const { RefCell::new((Status::Ok, None)) };
}

pub(super) fn last_status() -> Status {
    LAST.try_with(|last| last.borrow().0).unwrap_or(Status::Internal)
}

pub(super) fn last_message() -> *const c_char {
    let message = LAST.try_with(|last| last.borrow().1.as_deref().map(CStr::as_ptr));
    message.ok().flatten().unwrap_or(c"".as_ptr())
}

/// Runs `call`, turns a panic into an error, and records how it ended for this thread.
fn guarded<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    let result = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| Err(fault(&*panic)));
    record(result.as_ref().err());
    result
}

fn fault(panic: &dyn Any) -> Error {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(panic.downcast_ref().copied()).unwrap_or("a panic");
    Error::new(Status::Internal, format!("a fault in wordgames: {cause}"))
}

fn record(error: Option<&Error>) {
    let outcome = match error {
        Some(error) => (error.status(), Some(c_string(error.to_string()))),
        None => (Status::Ok, None),
    };
    // A thread that is ending has no last error any more, and gets the return value alone.
    let _ = LAST.try_with(|last| last.replace(outcome));
}

pub(super) fn status(call: impl FnOnce() -> Result<()>) -> Status {
    guarded(call).map_or_else(|error| error.status(), |()| Status::Ok)
}

pub(super) fn boxed<T>(call: impl FnOnce() -> Result<T>) -> Option<Box<T>> {
    guarded(call).ok().map(Box::new)
}

pub(super) fn string<'a>(call: impl FnOnce() -> Result<&'a CString>) -> *const c_char {
    guarded(call).map_or(std::ptr::null(), |text| text.as_ptr())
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
    Error::argument(format!("{name} is NULL"))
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
        Error::argument(format!("{name} is not valid UTF-8, at byte {}", cause.valid_up_to()))
    })?;
    Ok(Some(text))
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

/// The item at `index`, or an error that gives the range.
pub(super) fn item<T>(items: &[T], index: usize) -> Result<&T> {
    items.get(index).ok_or_else(|| beyond(index, items.len()))
}

pub(super) fn beyond(index: usize, count: usize) -> Error {
    Error::argument(format!("index {index} is out of range: there are {count}"))
}

/// The value for one of the header's constants, which number `values` from `first`.
pub(super) fn constant<T: Copy>(values: &[T], first: u32, number: u32, kind: &str) -> Result<T> {
    let value = number.checked_sub(first).and_then(|index| values.get(index as usize));
    value
        .copied()
        .ok_or_else(|| Error::argument(format!("{number} is not one of the {kind} constants")))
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

//! What every export shares: the guard against errors and panics, and the checks of arguments.

use std::cell::RefCell;
use std::ffi::{CStr, CString};
use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::c_char;

use crate::error::{Error, Result, Status};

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
///
/// Every export has a copy of this, so all that it can share with the others stands apart.
fn guarded<T>(call: impl FnOnce() -> Result<T>) -> std::result::Result<T, Status> {
    let (mut call, mut value) = (Some(call), None);
    let status = record(&mut || {
        value = call.take().map(|call| call()).transpose()?;
        Ok(())
    });
    value.ok_or(status)
}

#[inline(never)]
fn record(call: &mut dyn FnMut() -> Result<()>) -> Status {
    let result = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let cause =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        let text = format!("a fault in wordgames: {}", cause.unwrap_or("a panic"));
        Err(Error::new(Status::Internal, text))
    });
    let (status, message) = match result {
        Ok(()) => (Status::Ok, None),
        Err(error) => (error.status(), Some(c_string(error.to_string()))),
    };
    // A thread that is ending has no last error any more, and gets the return value alone.
    let _ = LAST.try_with(|last| last.replace((status, message)));
    status
}

pub(super) fn status(call: impl FnOnce() -> Result<()>) -> Status {
    guarded(call).err().unwrap_or(Status::Ok)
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

#[cold]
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
#[inline(never)]
pub(super) unsafe fn optional_text<'a>(
    pointer: *const c_char,
    name: &str,
) -> Result<Option<&'a str>> {
    let text = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str());
    text.transpose().map_err(|cause| {
        Error::argument(format!("{name} is not valid UTF-8, at byte {}", cause.valid_up_to()))
    })
}

/// # Safety
/// `pointer` is NULL, or points to `length` bytes that outlive the call.
pub(super) unsafe fn bytes<'a>(
    pointer: *const u8,
    length: usize,
    limit: &crate::limits::Limit,
) -> Result<&'a [u8]> {
    given((!pointer.is_null()).then_some(()), "bytes")?;
    limit.check(length)?;
    Ok(unsafe { std::slice::from_raw_parts(pointer, length) })
}

/// The item at `index`, or an error that gives the range.
pub(super) fn item<T>(items: &[T], index: usize) -> Result<&T> {
    items.get(index).ok_or_else(|| beyond(index, items.len()))
}

#[cold]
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        assert_eq!(status(|| panic!("out of {}", "luck".to_owned())), Status::Internal);
        let message = unsafe { CStr::from_ptr(last_message()) };
        assert_eq!(message, c"a fault in wordgames: out of luck");
    }
}

//! The guard at the C boundary. No export can be made to panic, so the guard's own source is
//! compiled in here. As a unit test, it would have the whole library built a second time.

#[allow(dead_code, unsafe_code)]
#[path = "../../src/ffi/boundary.rs"]
mod boundary;

use crate::error::Status;

#[test]
#[allow(unsafe_code)]
fn a_panic_becomes_an_internal_error() {
    assert_eq!(boundary::status(|| panic!("out of {}", "luck".to_owned())), Status::Internal);
    let message =
        unsafe { std::ffi::CStr::from_ptr(boundary::last(boundary::Ending::message).unwrap()) };
    assert_eq!(message, c"a fault in wordgames: out of luck");
}

//! Mistakes that only a caller of the C functions can make.

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::null;

use wordgames::Status;

use super::case::{Case, Failure, Options, Outcome, Said, case};
use super::checks::check_all;

const WS_FORMAT_AUTO: u32 = 0;

unsafe extern "C" {
    safe fn wordgames_last_error_json() -> *const c_char;
    safe fn wordgames_theme_name(index: u32) -> *const c_char;
    safe fn ws_spec_new() -> *mut c_void;
    fn ws_spec_add_word(spec: *mut c_void, word: *const c_char) -> Status;
    fn ws_spec_set_directions(spec: *mut c_void, directions: u32) -> Status;
    fn ws_spec_free(spec: *mut c_void);
    fn ws_generate(spec: *const c_void, seed: u64) -> *mut c_void;
    fn ws_puzzle_render(puzzle: *const c_void, format: u32, layout: *const c_void) -> *mut c_void;
    fn ws_puzzle_save(
        puzzle: *const c_void,
        path: *const c_char,
        format: u32,
        layout: *const c_void,
    ) -> Status;
    fn ws_puzzle_free(puzzle: *mut c_void);
    safe fn ws_layout_new() -> *mut c_void;
    fn ws_layout_set_option(
        layout: *mut c_void,
        name: *const c_char,
        value: *const c_char,
    ) -> Status;
    fn ws_layout_free(layout: *mut c_void);
}

pub fn cases() -> Vec<Case> {
    vec![
        case("null-argument", |_| on_spec(|spec| unsafe { ws_spec_add_word(spec, null()) })),
        case("not-utf8", |_| {
            on_spec(|spec| unsafe { ws_spec_add_word(spec, c"caf\xe9".as_ptr()) })
        }),
        case("no-directions", |_| on_spec(|spec| unsafe { ws_spec_set_directions(spec, 0) })),
        case("unknown-constant", |_| {
            on_spec(|spec| unsafe { ws_spec_set_directions(spec, u32::MAX) })
        }),
        case("unknown-constant", |_| render(999)),
        case("format-needed", |_| render(WS_FORMAT_AUTO)),
        case("same-file", save_over_the_cover),
        case("out-of-range", theme_past_the_last),
    ]
}

#[test]
fn the_c_functions_raise_their_codes() {
    check_all(cases());
}

fn last_outcome() -> Outcome {
    let json = unsafe { CStr::from_ptr(wordgames_last_error_json()) };
    let errors: Vec<Said> = serde_json::from_slice(json.to_bytes()).unwrap();
    if errors.is_empty() { Ok(Vec::new()) } else { Err(Failure(errors)) }
}

fn on_spec(call: fn(*mut c_void) -> Status) -> Outcome {
    let spec = ws_spec_new();
    call(spec);
    let outcome = last_outcome();
    unsafe { ws_spec_free(spec) };
    outcome
}

fn on_puzzle(call: impl FnOnce(*const c_void, *mut c_void)) -> Outcome {
    let spec = ws_spec_new();
    let layout = ws_layout_new();
    unsafe {
        ws_spec_add_word(spec, c"otter".as_ptr());
        let puzzle = ws_generate(spec, 1);
        call(puzzle, layout);
        let outcome = last_outcome();
        ws_puzzle_free(puzzle);
        ws_layout_free(layout);
        ws_spec_free(spec);
        outcome
    }
}

fn render(format: u32) -> Outcome {
    on_puzzle(|puzzle, layout| unsafe {
        ws_puzzle_render(puzzle, format, layout);
    })
}

fn save_over_the_cover(_: &Options) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = CString::new(folder.path().join("pond.txt").to_str().unwrap()).unwrap();
    on_puzzle(|puzzle, layout| unsafe {
        ws_layout_set_option(layout, c"cover".as_ptr(), path.as_ptr());
        ws_puzzle_save(puzzle, path.as_ptr(), WS_FORMAT_AUTO, layout);
    })
}

fn theme_past_the_last(_: &Options) -> Outcome {
    wordgames_theme_name(wordgames::themes().len() as u32);
    last_outcome()
}

//! Any bytes as a shape. A puzzle made in it must open again.

#![no_main]

use std::time::Duration;

use wordgames::{Puzzle, Shape, Spec, Task};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(shape) = Shape::from_bytes(bytes) else { return };
    let (mut spec, mut task) = (Spec::new(), Task::new());
    spec.add_word("ox", None).unwrap();
    spec.set_filler("z").unwrap();
    spec.set_blocklist(false);
    spec.set_shape(shape);
    task.set_timeout(Some(Duration::from_millis(20)));
    if let Ok(puzzle) = spec.generate_with(1, &task) {
        Puzzle::from_json(&puzzle.to_json()).unwrap();
    }
});

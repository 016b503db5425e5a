//! Any bytes as a grid to solve.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spec = wordgames::Spec::new();
    // With no words, the spec looks for those beside the grid.
    for word in ["milk", "aa", "éa"].into_iter().skip(bytes.len() % 2 * 3) {
        spec.add_word(word, None).unwrap();
    }
    spec.set_blocklist(bytes.len().is_multiple_of(16));
    spec.set_fold_accents(bytes.len().is_multiple_of(3));
    if let Ok(solution) = spec.solve(bytes) {
        assert!(!solution.to_string().contains(|it: char| it.is_control() && it != '\n'));
    }
});

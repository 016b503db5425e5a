//! Built-in shapes, and shapes that users draw.

use wordgames::{Cell, Puzzle, Shape, Size};

use crate::oracle::assert_sound;
use crate::support::{assert_fails, list, sized, spec};

fn outline(puzzle: &Puzzle) -> Vec<String> {
    let mark = |row, column| if puzzle.letter(Cell { row, column }).is_some() { '#' } else { '.' };
    (0..puzzle.height())
        .map(|row| (0..puzzle.width()).map(|column| mark(row, column)).collect())
        .collect()
}

fn drawn(shape: Shape, size: Option<(u32, u32)>) -> Vec<String> {
    let mut spec =
        size.map_or_else(|| spec(&["ox"]), |(width, height)| sized(&["ox"], width, height, "all"));
    spec.set_shape(shape);
    outline(&spec.generate(1).unwrap())
}

#[test]
fn built_in_shapes_are_symmetric_and_span_their_grid() {
    assert!(Shape::names().count() >= 12);
    for name in Shape::names() {
        for size in [(6, 6), (7, 7), (10, 10), (15, 15), (24, 24), (21, 12), (10, 17), (130, 130)] {
            let rows = drawn(Shape::named(name).unwrap(), Some(size));
            let mirrored: Vec<String> =
                rows.iter().map(|row| row.chars().rev().collect()).collect();
            let flipped: Vec<String> = rows.iter().rev().cloned().collect();
            // The fish shows one eye.
            let is_symmetric = rows == if name == "moon" { flipped } else { mirrored };
            assert!(is_symmetric || name == "fish", "{name} {size:?}");
            let (inside, spare) = (
                rows.concat().matches('#').count(),
                rows.iter().filter(|row| !row.contains('#')).count(),
            );
            assert!(
                rows.concat().contains('.')
                    && 3 * inside > rows.concat().len()
                    && spare <= rows.len() / 8,
                "{name} {rows:#?}"
            );
        }
    }
}

#[test]
fn a_small_circle_is_round() {
    assert_eq!(
        drawn(Shape::named("circle").unwrap(), Some((6, 6))),
        [".####.", "######", "######", "######", "######", ".####."]
    );
}

#[test]
fn fifteen_words_fit_a_heart_on_every_seed() {
    for words in list("everyday30").chunks(15) {
        let mut spec = sized(words, 15, 15, "all");
        spec.set_shape(Shape::named("heart").unwrap());
        (0..100).for_each(|seed| assert_sound(&spec.generate(seed).unwrap(), words));
    }
}

#[test]
fn every_shape_finds_a_size_of_its_own() {
    for name in Shape::names() {
        let mut spec = spec(&list("everyday30"));
        spec.set_shape(Shape::named(name).unwrap());
        assert_sound(&spec.generate(1).unwrap(), &list("everyday30"));
    }
}

#[test]
fn a_drawing_in_text_keeps_its_cells_and_can_be_scaled() {
    let expected = [".##.", "####", "#..#"];
    for text in
        [".##.\n####\n#..#\n", "\r\n  XX\r\n XXXX\r\n X  X\r\n", "0 1 1 0\n1 1 1 1\n1 0 0 1"]
    {
        assert_eq!(drawn(Shape::from_bytes(text.as_bytes()).unwrap(), None), expected, "{text:?}");
    }
    assert_eq!(
        drawn(Shape::from_bytes(b"#.\n##").unwrap(), Some((4, 4))),
        ["##..", "##..", "####", "####"]
    );
    assert_fails(Shape::from_bytes(b"...\n"), &["empty"]);
    assert_fails(Shape::find("hart"), &["no shape \"hart\"", "heart"]);
}

/// An L on a border, 20 pixels a cell, with these samples for ink and for the ground.
fn png(colour: png::ColorType, ink: &[u8], ground: &[u8]) -> Vec<u8> {
    let is_ink = |x: u32, y: u32| matches!((x / 20, y / 20), (1, 1) | (1 | 2, 2));
    let pixels: Vec<u8> = (0..80 * 80)
        .flat_map(|at| if is_ink(at % 80, at / 80) { ink } else { ground })
        .copied()
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 80, 80);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_png_gives_its_dark_or_its_opaque_part() {
    let pictures = [
        png(png::ColorType::Grayscale, &[0], &[255]),
        png(png::ColorType::Rgba, &[90, 0, 0, 255], &[255; 4]),
        png(png::ColorType::Rgba, &[255; 4], &[0; 4]),
    ];
    for bytes in &pictures {
        assert_eq!(
            drawn(Shape::from_bytes(bytes).unwrap(), Some((4, 4))),
            ["##..", "##..", "####", "####"]
        );
    }
    assert_fails(Shape::from_bytes(&pictures[0][..60]), &["PNG is damaged"]);
}

#[test]
fn a_failure_in_a_shape_suggests_a_size_that_works() {
    let mut spec = sized(&["elephant", "giraffe"], 5, 5, "all");
    spec.set_shape(Shape::named("star").unwrap());
    let (width, height) = assert_fails(spec.generate(1), &["a 5x5 star"]).suggested_size().unwrap();
    spec.set_size(Size::Fixed(width, height)).unwrap();
    assert_sound(&spec.generate(1).unwrap(), &["elephant", "giraffe"]);
}

//! Any bytes as a word's picture, a frame and a cover's art. What is taken must be drawn, or give a
//! clear error, and must open again once it is saved.

#![no_main]

use wordgames::{Batch, Format, Layout, Spec, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut list = WordList::new();
    list.add("otter", None).unwrap();
    if list.set_picture("otter", bytes).is_err() {
        return;
    }
    let mut spec = Spec::new();
    spec.add_list(&list).unwrap();
    spec.set_blocklist(false);
    let mut layout = Layout::new();
    layout.set_option("dpi", "20").unwrap();
    let option = ["border", "cover-image", "cover-art"][bytes.len() % 3];
    let _ = layout.set_option_bytes(option, bytes);

    let book = Batch::from(spec.generate(1).unwrap());
    let book = Batch::from_json(&book.to_json()).unwrap();
    let formats = [Format::Pdf, Format::Cover, Format::Png, Format::Svg, Format::Html];
    let _ = book.render(formats[bytes.len() % formats.len()], &layout);
});

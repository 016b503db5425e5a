//! A PDF's bookmarks.

use pdf_writer::{Pdf, Ref, TextStr};

use crate::render::page::drawing::Bookmark;

/// Writes `bookmarks`, which is not empty, and returns the reference of their root.
pub(crate) fn write_outline(
    pdf: &mut Pdf,
    ids: &mut Ref,
    bookmarks: &[Bookmark],
    pages: &[Ref],
) -> Ref {
    let root = ids.bump();
    let marks: Vec<(Ref, &Bookmark)> =
        bookmarks.iter().map(|bookmark| (ids.bump(), bookmark)).collect();
    let families: Vec<_> = marks.chunk_by(|_, (_, next)| next.is_nested).collect();
    let (first, last) = write_siblings(pdf, root, &families, pages);
    pdf.outline(root).first(first).last(last).count(marks.len() as i32);
    root
}

/// Writes the head of each family under `parent`, and the rest under it. Returns the first and the
/// last of the heads.
fn write_siblings(
    pdf: &mut Pdf,
    parent: Ref,
    families: &[&[(Ref, &Bookmark)]],
    pages: &[Ref],
) -> (Ref, Ref) {
    let head = |at: usize| families.get(at).map(|family| family[0].0);
    for (at, family) in families.iter().enumerate() {
        let (id, bookmark) = family[0];
        let children: Vec<_> = family[1..].chunks(1).collect();
        let ends = (!children.is_empty()).then(|| write_siblings(pdf, id, &children, pages));
        let mut item = pdf.outline_item(id);
        item.title(TextStr(&bookmark.text)).parent(parent);
        if let Some(before) = at.checked_sub(1).and_then(head) {
            item.prev(before);
        }
        if let Some(after) = head(at + 1) {
            item.next(after);
        }
        if let Some((first, last)) = ends {
            item.first(first).last(last).count(children.len() as i32);
        }
        item.dest().page(pages[bookmark.page]).fit();
    }
    (families[0][0].0, families[families.len() - 1][0].0)
}

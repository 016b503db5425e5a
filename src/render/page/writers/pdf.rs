//! Pages as a PDF. It holds no date, so the same pages always give the same bytes.

use krilla::configure::{Accessibility, ConfigurationBuilder};
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{Point, Rect};
use krilla::metadata::{Metadata, TextDirection};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};

use super::pdf_page::{Embedded, PageWriter};
use super::pdf_tags::Structure;
use crate::message::{Code, Error, Result};
use crate::render::layout::PdfKind;
use crate::render::page::drawing::{Bookmark, Pages};
use crate::render::page::text::Fonts;
use crate::sheet::Locale;
use crate::watch::Watch;

/// PDF/UA wants a title and a bookmark, though the user may have left out all the wording.
const UNTITLED: &str = "wordgames";

pub(crate) fn write(
    mut pages: Pages<'_>,
    fonts: &Fonts<'_>,
    locale: &Locale,
    kind: PdfKind,
    watch: Watch<'_>,
) -> Result<Vec<u8>> {
    let mut document = Document::new_with(settings(kind));
    let Pages { width, height, bleed, .. } = pages;
    let size = PageSettings::from_wh(width, height).expect("a page has a size");
    let size = size.with_trim_box(Rect::from_ltrb(bleed, bleed, width - bleed, height - bleed));
    let mut embedded = Embedded::new(fonts);
    let mut structure = (kind == PdfKind::Tagged).then(Structure::default);
    pages.write_pages(watch, |_, marks| {
        let mut page = document.start_page_with(size.clone());
        PageWriter::new(page.surface(), &mut embedded, structure.as_mut()).draw(marks)
    })?;

    let title = if pages.title.is_empty() { UNTITLED } else { &pages.title };
    if let Some(structure) = structure {
        document.set_tag_tree(structure.into_tree());
        if pages.bookmarks.is_empty() {
            pages.bookmarks.push(Bookmark { text: title.into(), page: 0, is_nested: false });
        }
    }
    if kind != PdfKind::Bare {
        document.set_metadata(metadata(title, pages.author.clone(), locale));
        if !pages.bookmarks.is_empty() {
            document.set_outline(outline(&pages.bookmarks));
        }
    }
    document.finish().map_err(|cause| failure(&cause))
}

fn settings(kind: PdfKind) -> SerializeSettings {
    let is_tagged = kind == PdfKind::Tagged;
    let mut configuration = ConfigurationBuilder::new();
    if is_tagged {
        configuration = configuration.with_accessibility_validator(Accessibility::UA1);
    }
    SerializeSettings {
        configuration: configuration.finish().expect("PDF/UA-1 suits the usual version"),
        enable_tagging: is_tagged,
        xmp_metadata: is_tagged,
        ..SerializeSettings::default()
    }
}

/// Where no language was named, it is that of the sheets' own wording.
fn metadata(title: &str, author: Option<String>, locale: &Locale) -> Metadata {
    let language = locale.language.tag().unwrap_or_else(|| locale.phrases().tag().into());
    let direction = if locale.is_right_to_left {
        TextDirection::RightToLeft
    } else {
        TextDirection::LeftToRight
    };
    Metadata::new()
        .title(title.into())
        .authors(Vec::from_iter(author))
        .producer("wordgames".into())
        .language(language)
        .text_direction(direction)
}

fn outline(bookmarks: &[Bookmark]) -> Outline {
    let node = |Bookmark { text, page, .. }: &Bookmark| {
        OutlineNode::new(text.clone(), XyzDestination::new(*page, Point::from_xy(0.0, 0.0)))
    };
    let mut outline = Outline::new();
    for family in bookmarks.chunk_by(|_, next| next.is_nested) {
        let mut head = node(&family[0]).with_open(true);
        family[1..].iter().for_each(|child| head.push_child(node(child)));
        outline.push_child(head);
    }
    outline
}

fn failure(cause: &KrillaError) -> Error {
    match cause {
        KrillaError::Font(_, cause) => {
            Error::new(Code::BadFont, format!("a font cannot be embedded: {cause}"))
        }
        KrillaError::Image(..) | KrillaError::SixteenBitImage(..) => {
            Error::new(Code::BadPicture, "a PDF cannot hold one of the pictures; save it again")
        }
        KrillaError::Validation(_) => {
            let text = "a text or a font has what a tagged PDF may not, such as a non-character";
            Error::new(Code::BadText, text)
                .with("name", "a text")
                .option("pdf", "to leave out the tags")
        }
        _ => Error::new(Code::PastLimit, format!("it is too much for a PDF: {cause}")),
    }
}

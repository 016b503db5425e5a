//! Embeds the glyphs that a PDF uses, with the map that makes its text selectable.

use std::collections::BTreeMap;

use harfrust::{GlyphId, ShaperFont};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::message::Result;
use crate::random::derive_seed;
use crate::render::page::text::Face;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// PDF measures glyphs in thousandths of an em.
const UNITS: f32 = 1000.0;

/// Required of every font, yet used only to imitate one that is not embedded.
const CAP_HEIGHT: f32 = 730.0;
const STEM_WIDTH: f32 = 90.0;

pub(crate) fn font_name(face: usize) -> String {
    format!("F{face}")
}

pub(crate) fn compressed(bytes: &[u8]) -> Vec<u8> {
    /// At higher levels, compressing takes longer than all the rest of a page.
    const LEVEL: u8 = 1;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, LEVEL)
}

/// The part of a face that a pages uses.
pub(crate) struct Subset {
    face: Face,
    glyphs: GlyphRemapper,
    texts: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new(face: Face) -> Self {
        Self { face, glyphs: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    /// Whether it has more than the missing-letter glyph that every font starts with.
    pub fn is_used(&self) -> bool {
        self.glyphs.num_gids() > 1
    }

    /// The number by which the PDF refers to `glyph`.
    pub fn code(&mut self, glyph: u16) -> u16 {
        self.glyphs.remap(glyph)
    }

    /// Makes `glyph` stand for `text`, unless it stands for another already. Returns whether it does.
    pub fn map(&mut self, glyph: u16, text: &str) -> bool {
        let code = self.code(glyph);
        self.texts.entry(code).or_insert_with(|| text.into()) == text
    }

    /// Writes the font, and returns its reference.
    pub fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> Result<Ref> {
        let [font, glyph_font, descriptor, file, text_map] = [(); 5].map(|()| ids.bump());
        let bytes = self.face.subset(&self.glyphs)?;
        let is_cff = bytes.starts_with(b"OTTO");
        let name = self.name(&bytes);
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyph_font)
            .to_unicode(text_map);
        let mut glyphs = pdf.cid_font(glyph_font);
        glyphs.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        glyphs
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(0, self.widths());
        if !is_cff {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        glyphs.finish();
        self.describe(pdf, descriptor, name, file, is_cff);
        let packed = compressed(&bytes);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        } else {
            stream.pair(Name(b"Length1"), bytes.len() as i32);
        }
        stream.finish();
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in &self.texts {
            map.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(text_map, &compressed(&map.finish())).filter(Filter::FlateDecode);
        Ok(font)
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, name: Name<'_>, file: Ref, is_cff: bool) {
        let metrics = self.face.font.metrics();
        let scaled = |units: f64| (UNITS * self.face.ems(units)).round();
        let bounds = [
            metrics.bounds.x_min,
            metrics.bounds.y_min,
            metrics.bounds.x_max,
            metrics.bounds.y_max,
        ];
        let [left, bottom, right, top] = bounds.map(|edge| scaled(edge.to_f64()));
        let line = metrics
            .hhea_line
            .map(|line| (scaled(line.ascender.to_f64()), -scaled(line.descender.to_f64()).abs()));
        let (ascent, descent) = line.unwrap_or((top, bottom));
        let mut descriptor = pdf.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0);
        descriptor.ascent(ascent).descent(descent).cap_height(CAP_HEIGHT).stem_v(STEM_WIDTH);
        if is_cff {
            descriptor.font_file3(file)
        } else {
            descriptor.font_file2(file)
        };
    }

    fn widths(&self) -> Vec<f32> {
        let font = ShaperFont::new(&self.face.font);
        let width = |glyph: u16| {
            (UNITS * self.face.ems(font.glyph_h_advance(GlyphId::new(glyph.into())))).round()
        };
        self.glyphs.remapped_gids().map(width).collect()
    }

    /// A subset's name begins with six capitals that tell it from other subsets of its font.
    fn name(&self, bytes: &[u8]) -> String {
        let hash = derive_seed(0, [bytes]);
        let tag: String =
            (0..6).map(|place| char::from(b'A' + (hash / 26_u64.pow(place) % 26) as u8)).collect();
        format!("{tag}+{}", self.face.postscript_name().replace(' ', ""))
    }
}

//! Finds an installed font for a letter that the built-in font lacks.

#[cfg(feature = "pdf")]
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::render::FontFile;

/// The most fitting installed font that can print `grapheme`. The choice goes by name, so that one
/// machine always makes the same file.
#[cfg(feature = "pdf")]
pub(super) fn system_font(grapheme: &str, language: &str) -> Option<FontFile> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|face| (Drawbacks::of(face, language), &face.post_script_name));
    let load = |bytes: &[u8], index| FontFile { bytes: bytes.to_vec().into(), index };
    let mut files = faces.iter().filter_map(|face| database.with_face_data(face.id, load));
    files.find(|file| file.can_print(grapheme))
}

#[cfg(not(feature = "pdf"))]
pub(super) fn system_font(_: &str, _: &str) -> Option<FontFile> {
    None
}

/// How a face differs from a regular, upright sans serif made for the language; the worst first.
#[cfg(feature = "pdf")]
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_slanted_or_stretched: bool,
    weight_from_regular: u16,
    is_not_sans: bool,
    is_for_another_region: bool,
    is_looped: bool,
}

#[cfg(feature = "pdf")]
impl Drawbacks {
    fn of(face: &FaceInfo, language: &str) -> Self {
        // Han characters are drawn differently in each language, and a font's name says for which.
        let region_tags = match language {
            "ko" => ["KR", "kr"],
            "zh" => ["SC", "sc"],
            _ => ["JP", "jp"],
        };
        let name = &face.post_script_name;
        let is_for_region = region_tags.iter().any(|tag| name.contains(tag));
        Self {
            is_slanted_or_stretched: face.style != Style::Normal || face.stretch != Stretch::Normal,
            weight_from_regular: face.weight.0.abs_diff(Weight::NORMAL.0),
            is_not_sans: !name.contains("Sans") || name.contains("Mono"),
            is_for_another_region: name.contains("CJK") && !is_for_region,
            is_looped: name.contains("Looped"),
        }
    }
}

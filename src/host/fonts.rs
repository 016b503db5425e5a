//! Finds an installed font for a letter that the built-in font lacks.

#[cfg(all(feature = "pdf", not(target_os = "unknown")))]
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::render::{FontFile, FontWish};

/// The most fitting installed font that can print the letter. The choice goes by name, so that one
/// machine always makes the same file.
#[cfg(all(feature = "pdf", not(target_os = "unknown")))]
pub(crate) fn system_font(wish: FontWish<'_>) -> Option<FontFile> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_key(|face| (Drawbacks::of(face, wish), &face.post_script_name));
    let load = |bytes: &[u8], index| FontFile { bytes: bytes.to_vec().into(), index };
    let mut files = faces.iter().filter_map(|face| database.with_face_data(face.id, load));
    files.find(|file| file.can_print(wish.grapheme))
}

#[cfg(any(not(feature = "pdf"), target_os = "unknown"))]
pub(crate) fn system_font(_: FontWish<'_>) -> Option<FontFile> {
    None
}

/// How a face differs from an upright sans serif of the right weight and language; the worst first.
#[cfg(all(feature = "pdf", not(target_os = "unknown")))]
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_slanted_or_stretched: bool,
    is_not_sans: bool,
    is_for_another_region: bool,
    weight_off_by: u16,
    is_looped: bool,
}

#[cfg(all(feature = "pdf", not(target_os = "unknown")))]
impl Drawbacks {
    fn of(face: &FaceInfo, wish: FontWish<'_>) -> Self {
        // Han characters are drawn differently in each language, and a font's name says for which.
        let region_tags = match wish.language.code() {
            "ko" => ["KR", "kr"],
            "zh" | "yue" if wish.language.likely_country().is_some_and(|it| it == "hk") => {
                ["HK", "hk"]
            }
            "zh" if wish.language.is_traditional_chinese() => ["TC", "tc"],
            "zh" => ["SC", "sc"],
            _ => ["JP", "jp"],
        };
        let weight = if wish.is_bold { Weight::BOLD } else { Weight::NORMAL };
        let name = &face.post_script_name;
        let is_for_region = region_tags.iter().any(|tag| name.contains(tag));
        Self {
            is_slanted_or_stretched: face.style != Style::Normal || face.stretch != Stretch::Normal,
            weight_off_by: face.weight.0.abs_diff(weight.0),
            is_not_sans: !name.contains("Sans") || name.contains("Mono"),
            is_for_another_region: name.contains("CJK") && !is_for_region,
            is_looped: name.contains("Looped"),
        }
    }
}

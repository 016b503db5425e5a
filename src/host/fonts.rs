//! Finds an installed font for a letter that the built-in font lacks.

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};

use crate::render::FontFile;

/// Han characters are drawn differently in each language, and font names say which they are for.
const REGIONAL_NAMES: [(&str, [&str; 2]); 3] =
    [("ja", ["JP", "jp"]), ("ko", ["KR", "kr"]), ("zh", ["SC", "sc"])];

/// The most fitting installed font that can print `grapheme`. The choice goes by name, so that one
/// machine always makes the same file.
pub(super) fn system_font(grapheme: &str, language: &str) -> Option<FontFile> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().collect();
    faces.sort_by_cached_key(|face| (unfitness(face, language), face.post_script_name.clone()));
    faces.into_iter().find_map(|face| {
        let file = database.with_face_data(face.id, |bytes, index| FontFile {
            bytes: bytes.to_vec().into(),
            index,
        });
        file.filter(|file| file.can_print(grapheme))
    })
}

/// Lower for a regular, upright sans serif, made for the language.
fn unfitness(face: &FaceInfo, language: &str) -> (bool, u16, bool, bool, bool) {
    let name = &face.post_script_name;
    let regional =
        REGIONAL_NAMES.iter().find(|(code, _)| *code == language).unwrap_or(&REGIONAL_NAMES[0]);
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        !name.contains("Sans") || name.contains("Mono"),
        name.contains("CJK") && !regional.1.iter().any(|tag| name.contains(tag)),
        name.contains("Looped"),
    )
}

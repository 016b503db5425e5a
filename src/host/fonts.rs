//! Finds an installed font for a letter that the built-in fonts lack.

use crate::render::{FontFile, FontWish};

/// The system's own choice for the letter's script and the language, or else the first font by name
/// that can print the letter.
#[cfg(all(feature = "pdf", not(target_os = "unknown")))]
pub(crate) fn system_font(wish: FontWish<'_>) -> Option<FontFile> {
    use fontique::{Attributes, Collection, FallbackKey, FontWeight, QueryStatus, SourceCache};
    use icu_properties::PropertyNamesShort;
    use icu_properties::props::Script;

    let mut collection = Collection::default();
    let language = wish.language.tag().and_then(|tag| fontique::Language::parse(&tag).ok());
    let mut families = Vec::new();
    // East Asian punctuation has no script of its own, and goes with the Chinese characters.
    for script in [crate::text::script_of(wish.grapheme), Script::Han] {
        let name = PropertyNamesShort::<Script>::new().get(script)?;
        let script = fontique::Script::parse(name).ok()?;
        let for_language = FallbackKey::new(script, language.as_ref());
        let key = if for_language.is_tracked() { for_language } else { script.into() };
        families.extend(collection.fallback_families(key));
    }
    let mut names: Vec<String> = collection.family_names().map(String::from).collect();
    names.sort_unstable();
    families.extend(names.iter().filter_map(|name| collection.family_id(name)));

    let mut cache = SourceCache::default();
    let mut query = collection.query(&mut cache);
    query.set_families(families);
    let weight = if wish.is_bold { FontWeight::BOLD } else { FontWeight::NORMAL };
    query.set_attributes(Attributes { weight, ..Attributes::default() });
    let mut found = None;
    query.matches_with(|font| {
        let file = FontFile { bytes: font.blob.data().to_vec().into(), index: font.index };
        found = Some(file).filter(|file| file.can_print(wish.grapheme));
        if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}

#[cfg(any(not(feature = "pdf"), target_os = "unknown"))]
pub(crate) fn system_font(_: FontWish<'_>) -> Option<FontFile> {
    None
}

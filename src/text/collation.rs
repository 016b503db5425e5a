//! Each language's sort order, from ICU4X's data.
//!
//! The orders that differ from Unicode's general one take 0.9 MB, most of it for Chinese, Japanese
//! and Korean. So the build script packs them, and one is unpacked when it is first needed.

use icu_collator::Collator;
use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::provider as collator;
use icu_locale::{LanguageIdentifier, LocaleFallbacker};
use icu_normalizer::provider as normalizer;
use icu_provider::buf::BufferFormat;
use icu_provider::prelude::*;

/// A language's tag, and its packed data.
static TAILORINGS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/tailorings.rs"));

/// A collator that ignores case, and whatever `language` takes for an accent.
pub(super) fn collator(language: &LanguageIdentifier) -> Collator {
    Collator::try_new_unstable(&Data, language.into(), options())
        .expect("all collations are built in")
}

fn options() -> CollatorOptions {
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Primary);
    options
}

/// ICU4X's own data, but for the tailorings.
struct Data;

impl DataProvider<collator::CollationTailoringV1> for Data {
    fn load(
        &self,
        request: DataRequest<'_>,
    ) -> Result<DataResponse<collator::CollationTailoringV1>, DataError> {
        let packed =
            tailoring(*request.id.locale).ok_or(DataErrorKind::IdentifierNotFound.into_error())?;
        let bytes = miniz_oxide::inflate::decompress_to_vec(packed).map_err(|_| {
            DataErrorKind::InconsistentData(collator::CollationTailoringV1::INFO).into_error()
        })?;
        let payload = DataPayload::from_owned_buffer(bytes.into());
        let payload = payload.into_deserialized(BufferFormat::Postcard1)?;
        Ok(DataResponse { metadata: DataResponseMetadata::default(), payload })
    }
}

/// The data for `locale`, or for the nearest more general language: `es` for `es-MX`.
fn tailoring(locale: DataLocale) -> Option<&'static [u8]> {
    let config = collator::CollationTailoringV1::INFO.fallback_config;
    let mut locales = LocaleFallbacker::new().for_config(config).fallback_for(locale);
    loop {
        let wanted = locales.get().to_string();
        match TAILORINGS.iter().find(|(tag, _)| *tag == wanted) {
            Some((_, packed)) => return Some(packed),
            None if locales.get().is_unknown() => return None,
            None => locales.step(),
        };
    }
}

macro_rules! load_from {
    ($module:ident: $($marker:ident),+) => {$(
        impl DataProvider<$module::$marker> for Data {
            fn load(&self, request: DataRequest<'_>) -> Result<DataResponse<$module::$marker>, DataError> {
                $module::Baked.load(request)
            }
        }
    )+};
}

load_from!(collator: CollationRootV1, CollationMetadataV1, CollationReorderingV1);
load_from!(collator: CollationDiacriticsV1, CollationJamoV1, CollationSpecialPrimariesV1);
load_from!(normalizer: NormalizerNfdDataV1, NormalizerNfdTablesV1);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_orders_are_those_of_icu() {
        let general = ["und", "en", "es-MX", "nb", "zh", "zh-TW", "sr-ME", "fr-CA", "de-AT"];
        let letters: Vec<char> = ('A'..'\u{ff00}').step_by(7).chain('À'..'ž').collect();
        let text: String = letters.into_iter().filter(|it| it.is_alphabetic()).collect();
        assert!(TAILORINGS.len() > 70);
        for tag in TAILORINGS.iter().map(|(tag, _)| *tag).chain(general) {
            let locale: LanguageIdentifier = tag.parse().unwrap();
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            let Ok(()) = collator(&locale).as_borrowed().write_sort_key_to(&text, &mut ours);
            let icu = Collator::try_new((&locale).into(), options()).unwrap();
            let Ok(()) = icu.write_sort_key_to(&text, &mut theirs);
            assert!(ours == theirs, "{tag}");
        }
    }
}

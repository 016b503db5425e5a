//! Each language's sort order, from ICU4X's data.
//!
//! The orders that differ from Unicode's general one take 0.9 MB, most of it for Chinese, Japanese
//! and Korean. So the build script packs them, and one is unpacked when it is first needed.

use icu_collator::Collator;
use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::provider::{
    self as collator, CollationMetadata, CollationMetadataV1, CollationReordering,
    CollationReorderingV1, CollationRootV1, CollationTailoringV1,
};
use icu_locale::{LanguageIdentifier, LocaleFallbacker};
use icu_normalizer::provider as normalizer;
use icu_provider::buf::BufferFormat;
use icu_provider::prelude::*;
use miniz_oxide::inflate::decompress_to_vec;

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
///
/// Every language gets a tailoring and an order of scripts, if only ones that change nothing. The
/// optimised collator branches on the unused bytes of an absent one, which Valgrind reports to C
/// callers as an error.
struct Data;

type Loaded<M> = Result<DataResponse<M>, DataError>;

/// The bits of a language's metadata that say that it has each of those two.
const TAILORED: u32 = 1 << 3;
const REORDERED: u32 = 1 << 5;

fn metadata(request: DataRequest<'_>) -> Result<u32, DataError> {
    let response: DataResponse<CollationMetadataV1> = collator::Baked.load(request)?;
    Ok(response.payload.get().bits)
}

fn loaded<M: DataMarker>(payload: DataPayload<M>) -> Loaded<M> {
    Ok(DataResponse { metadata: DataResponseMetadata::default(), payload })
}

impl DataProvider<CollationMetadataV1> for Data {
    fn load(&self, request: DataRequest<'_>) -> Loaded<CollationMetadataV1> {
        let bits = metadata(request)? | TAILORED | REORDERED;
        loaded(DataPayload::from_owned(CollationMetadata { bits }))
    }
}

impl DataProvider<CollationReorderingV1> for Data {
    fn load(&self, request: DataRequest<'_>) -> Loaded<CollationReorderingV1> {
        if metadata(request)? & REORDERED != 0 {
            return collator::Baked.load(request);
        }
        loaded(DataPayload::from_owned(CollationReordering {
            min_high_no_reorder: 0,
            reorder_table: (0..=u8::MAX).collect(),
            reorder_ranges: Default::default(),
        }))
    }
}

impl DataProvider<CollationTailoringV1> for Data {
    fn load(&self, request: DataRequest<'_>) -> Loaded<CollationTailoringV1> {
        if metadata(request)? & TAILORED == 0 {
            let root: DataResponse<CollationRootV1> = self.load(DataRequest::default())?;
            return loaded(root.payload.cast());
        }
        let bytes = tailoring(*request.id.locale).and_then(|packed| decompress_to_vec(packed).ok());
        let bytes = bytes.ok_or(DataErrorKind::IdentifierNotFound.into_error())?;
        loaded(
            DataPayload::from_owned_buffer(bytes.into())
                .into_deserialized(BufferFormat::Postcard1)?,
        )
    }
}

/// The data for `locale`, or for the nearest more general language: `es` for `es-MX`.
fn tailoring(locale: DataLocale) -> Option<&'static [u8]> {
    let config = CollationTailoringV1::INFO.fallback_config;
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
            fn load(&self, request: DataRequest<'_>) -> Loaded<$module::$marker> {
                $module::Baked.load(request)
            }
        }
    )+};
}

load_from!(collator: CollationRootV1, CollationDiacriticsV1);
load_from!(collator: CollationJamoV1, CollationSpecialPrimariesV1);
load_from!(normalizer: NormalizerNfdDataV1, NormalizerNfdTablesV1);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_orders_are_those_of_icu() {
        let general =
            ["und", "en", "es-MX", "nb", "zh", "zh-TW", "sr-ME", "fr-CA", "de-AT", "ru", "el"];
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

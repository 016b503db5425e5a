// The languages that sheets have phrases in. Written by write_options.py; run `make header` to refresh it.

// prettier-ignore
export const LANGUAGES = ["en", "es", "fr", "de", "pt", "it", "nl", "pl", "ru", "uk", "tr", "el", "he", "ar", "hi", "ja", "ko", "zh", "zh-Hant"];

//! The names that headers give their columns, in several languages.

const WORD_NAMES: &[&str] = &[
    "word",
    "answer",
    "term",
    "phrase",
    "entry",
    "entries",
    "vocabulary",
    "word list",
    "wordlist",
    "spelling word",
    "vocabulary word",
    "palabra",
    "respuesta",
    "mot",
    "réponse",
    "wort",
    "wörter",
    "begriff",
    "antwort",
    "parola",
    "palavra",
    "слово",
    "слова",
];
const CLUE_NAMES: &[&str] = &[
    "clue",
    "hint",
    "definition",
    "meaning",
    "description",
    "question",
    "translation",
    "pista",
    "definición",
    "indice",
    "définition",
    "hinweis",
    "bedeutung",
    "indizio",
    "dica",
    "подсказка",
];
const TITLE_NAMES: &[&str] = &[
    "title",
    "theme",
    "topic",
    "category",
    "categories",
    "puzzle",
    "list",
    "título",
    "titre",
    "titel",
];
const OTHER_NAMES: &[&str] = &["#", "id", "no", "nr", "number", "note", "level", "difficulty"];

/// What a header cell says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Clue,
    Title,
    Other,
}

pub(super) fn role_of(name: &str) -> Option<Role> {
    let name = name.trim().trim_end_matches([':', '.', '*']).to_lowercase().replace('_', " ");
    let singular = name.strip_suffix("(s)").or_else(|| name.strip_suffix('s')).unwrap_or(&name);
    let roles = [
        (WORD_NAMES, Role::Word),
        (CLUE_NAMES, Role::Clue),
        (TITLE_NAMES, Role::Title),
        (OTHER_NAMES, Role::Other),
    ];
    let is_named = |names: &[&str]| names.contains(&name.as_str()) || names.contains(&singular);
    roles.into_iter().find(|(names, _)| is_named(names)).map(|(_, role)| role)
}

pub(super) fn is_header_name(name: &str) -> bool {
    role_of(name).is_some()
}

pub(super) fn same_name(left: &str, right: &str) -> bool {
    left.trim().to_lowercase() == right.trim().to_lowercase()
}

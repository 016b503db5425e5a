//! The names that headers give their columns, in several languages, without their accents.

use crate::text::without_accents;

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
    "reponse",
    "wort",
    "worter",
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
    "definicion",
    "indice",
    "definicao",
    "definizione",
    "definitie",
    "definicja",
    "significado",
    "significato",
    "signification",
    "betekenis",
    "traduccion",
    "traduction",
    "ubersetzung",
    "pregunta",
    "frage",
    "определение",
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
    "titulo",
    "titre",
    "titel",
    "titolo",
    "tema",
    "categoria",
    "название",
];
const PICTURE_NAMES: &[&str] =
    &["picture", "image", "emoji", "photo", "imagen", "imagene", "imagem", "immagine", "bild"];
const SIZE_NAMES: &[&str] =
    &["size", "grid", "grid size", "tamano", "taille", "große", "grosse", "tamanho"];
const OTHER_NAMES: &[&str] = &["#", "id", "no", "nr", "number", "note", "level", "difficulty"];

/// What a header cell says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Clue,
    Picture,
    Title,
    Size,
    Other,
}

pub(super) fn role_of(name: &str) -> Option<Role> {
    /// No name is as long as this, in bytes.
    const LONGEST_NAME: usize = 60;
    if name.trim().len() > LONGEST_NAME {
        return None;
    }
    let name = plain(name.trim().trim_end_matches([':', '.', '*', ' '])).replace('_', " ");
    let singular = name.strip_suffix("(s)").or_else(|| name.strip_suffix('s')).unwrap_or(&name);
    let singular = if name.ends_with("ones") { singular.trim_end_matches('e') } else { singular };
    let roles = [
        (WORD_NAMES, Role::Word),
        (CLUE_NAMES, Role::Clue),
        (PICTURE_NAMES, Role::Picture),
        (TITLE_NAMES, Role::Title),
        (SIZE_NAMES, Role::Size),
        (OTHER_NAMES, Role::Other),
    ];
    let is_named = |names: &[&str]| names.contains(&name.as_str()) || names.contains(&singular);
    roles.into_iter().find(|(names, _)| is_named(names)).map(|(_, role)| role)
}

pub(super) fn is_header_name(name: &str) -> bool {
    role_of(name).is_some_and(|role| role != Role::Size)
}

pub(super) fn is_crossword_heading(line: &str) -> bool {
    let name = line.trim_matches([':', '*', ' ']);
    ["across", "down"].iter().any(|heading| name.eq_ignore_ascii_case(heading))
}

pub(super) fn same_name(left: &str, right: &str) -> bool {
    plain(left) == plain(right)
}

/// Equal for two titles that differ only in case or spacing.
pub(super) fn title_key(title: &str) -> String {
    title.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase()
}

fn plain(name: &str) -> String {
    without_accents(&name.trim().to_lowercase())
}

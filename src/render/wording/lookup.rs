//! The fixed phrases on a page, in English, Spanish, French and German. All are model-written.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::named::by_name;
use crate::search::{Direction, Directions, Puzzle, Word};

/// A phrase that users can replace. `{}` in its text stands for a number or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phrase {
    Title,
    Name,
    Date,
    Instruction,
    Secret,
    Message,
    Circled,
    Key,
    Puzzle,
    Book,
    Count,
    Solutions,
    Help,
    Found,
    Complete,
    Restart,
}

const LANGUAGES: [&str; 4] = ["en", "es", "fr", "de"];

#[rustfmt::skip]
const PHRASES: [(&str, Phrase, [&str; 4]); 16] = [
    ("title", Phrase::Title, ["Word Search", "Sopa de letras", "Mots mêlés", "Buchstabensalat"]),
    ("name", Phrase::Name, ["Name", "Nombre", "Nom", "Name"]),
    ("date", Phrase::Date, ["Date", "Fecha", "Date", "Datum"]),
    ("instruction", Phrase::Instruction, [
        "Find the words. They run {}", "Busca las palabras. Van {}",
        "Trouve les mots. Ils se lisent {}", "Finde die Wörter. Sie verlaufen {}"]),
    ("secret", Phrase::Secret, ["Secret words: {}", "Palabras secretas: {}", "Mots secrets : {}", "Geheime Wörter: {}"]),
    ("message", Phrase::Message, [
        "The leftover letters spell a message:", "Las letras que sobran forman un mensaje:",
        "Les lettres restantes forment un message :", "Die übrigen Buchstaben ergeben eine Botschaft:"]),
    ("circled", Phrase::Circled, [
        "The circled letters spell a message:", "Las letras rodeadas forman un mensaje:",
        "Les lettres entourées forment un message :", "Die eingekreisten Buchstaben ergeben eine Botschaft:"]),
    ("key", Phrase::Key, ["Answer key", "Solución", "Corrigé", "Lösung"]),
    ("puzzle", Phrase::Puzzle, ["Puzzle {}", "N.º {}", "Grille {}", "Rätsel {}"]),
    ("book", Phrase::Book, ["Word Search Puzzles", "Sopas de letras", "Mots mêlés", "Buchstabensalat"]),
    ("count", Phrase::Count, ["{} puzzles", "{} pasatiempos", "{} grilles", "{} Rätsel"]),
    ("solutions", Phrase::Solutions, ["Solutions", "Soluciones", "Solutions", "Lösungen"]),
    ("help", Phrase::Help, [
        "Drag across a word, or tap its two ends. With a keyboard, use the arrows and Enter.",
        "Arrastra sobre una palabra o toca sus dos extremos. Con el teclado, usa las flechas e Intro.",
        "Glisse sur un mot ou touche ses deux bouts. Au clavier, utilise les flèches et Entrée.",
        "Ziehe über ein Wort oder tippe seine beiden Enden an. Mit der Tastatur: Pfeile und Eingabe."]),
    ("found", Phrase::Found, ["Found: {}", "Encontradas: {}", "Trouvés : {}", "Gefunden: {}"]),
    ("complete", Phrase::Complete, ["You found them all!", "¡Las has encontrado todas!", "Tu as tout trouvé !", "Du hast alle gefunden!"]),
    ("restart", Phrase::Restart, ["Start again", "Empezar de nuevo", "Recommencer", "Neu beginnen"]),
];

#[rustfmt::skip]
const WAYS: [(&[Direction], [&str; 4]); 5] = [
    (&[Direction::E], ["right", "hacia la derecha", "vers la droite", "nach rechts"]),
    (&[Direction::W], ["left", "hacia la izquierda", "vers la gauche", "nach links"]),
    (&[Direction::S], ["down", "hacia abajo", "vers le bas", "nach unten"]),
    (&[Direction::N], ["up", "hacia arriba", "vers le haut", "nach oben"]),
    (&[Direction::SE, Direction::SW, Direction::NE, Direction::NW], ["diagonally", "en diagonal", "en diagonale", "diagonal"]),
];
const EVERY_WAY: [&str; 4] = [
    "in all eight directions.",
    "en las ocho direcciones.",
    "dans les huit directions.",
    "in alle acht Richtungen.",
];
const OR: [&str; 4] = ["or", "o", "ou", "oder"];
const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

impl FromStr for Phrase {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("phrase", &PHRASES.map(|(name, phrase, _)| (name, phrase)), name)
    }
}

/// The phrases for one puzzle: the user's own, else those of its language, else English.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    puzzle: &'a Puzzle,
    own: &'a [(Phrase, String)],
    shows_clues: bool,
    /// A place in [`LANGUAGES`].
    language: usize,
}

impl<'a> Wording<'a> {
    pub fn new(puzzle: &'a Puzzle, own: &'a [(Phrase, String)], shows_clues: bool) -> Self {
        let code = puzzle.spelling().language.code();
        let language = LANGUAGES.iter().position(|known| *known == code).unwrap_or(0);
        Self { puzzle, own, shows_clues, language }
    }

    pub fn get(self, phrase: Phrase) -> &'a str {
        let own = self.own.iter().find(|(known, _)| *known == phrase);
        own.map_or(PHRASES[phrase as usize].2[self.language], |(_, text)| text)
    }

    pub fn with(self, phrase: Phrase, value: impl ToString) -> String {
        self.get(phrase).replace("{}", &value.to_string())
    }

    pub fn title(self) -> &'a str {
        self.puzzle.title().unwrap_or(self.get(Phrase::Title))
    }

    /// Says which ways the words run, in words and in arrows.
    pub fn instruction(self) -> String {
        let directions = self.puzzle.directions();
        if directions == Directions::ALL {
            return self.with(Phrase::Instruction, EVERY_WAY[self.language]);
        }
        let mut names = Vec::new();
        let mut arrows = Vec::new();
        for (ways, name) in WAYS {
            let is_allowed = |way: &&Direction| directions.bits() & way.bit() != 0;
            let allowed: Vec<_> = ways.iter().filter(is_allowed).collect();
            if !allowed.is_empty() {
                names.push(name[self.language]);
            }
            arrows.extend(allowed.into_iter().map(|&way| ARROWS[way as usize]));
        }
        let last = names.pop().unwrap_or_default();
        let listed = if names.is_empty() {
            last.into()
        } else {
            format!("{} {} {last}", names.join(", "), OR[self.language])
        };
        self.with(Phrase::Instruction, format!("{listed}: {}", arrows.join("\u{a0}")))
    }

    /// Says which letters spell the message.
    pub fn message_hint(self) -> &'a str {
        let is_marked = !self.puzzle.marked_cells().is_empty();
        self.get(if is_marked { Phrase::Circled } else { Phrase::Message })
    }

    /// Says how many secret words there are, if any.
    pub fn secrets(self) -> String {
        let count = self.puzzle.words().filter(|word| word.is_secret).count();
        if count == 0 { String::new() } else { self.with(Phrase::Secret, count) }
    }

    /// What the player's list shows for `word`: the word, or its clue and its length.
    pub fn prompt(self, word: Word<'_>) -> String {
        let clue = word.clue.filter(|_| self.shows_clues);
        clue.map_or(word.text.into(), |clue| format!("{clue}\u{a0}({})", word.placement.length))
    }
}

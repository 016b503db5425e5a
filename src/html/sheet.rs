//! One puzzle's markup: its heading, its board, its buttons and its blocks.

use super::blocks::{block, passage};
use super::board::board;
use super::document::{direction, fill, language_tag};
use crate::book::{Kind, Member};
use crate::message::{Phrases, Result};
use crate::render::{KeyPages, Layout, escaped};
use crate::search::Puzzle;
use crate::sheet::{Block, Document, Side};

/// The markup of `member`, which stands at `at` in `document`.
pub(super) fn sheet(
    document: &Document<'_>,
    at: usize,
    member: &dyn Member,
    layout: &Layout,
) -> Result<String> {
    let sheet = member.sheet(Side::Puzzle, &layout.sheet)?;
    let phrases = layout.sheet.phrases(&sheet.locale);
    let kind = member.kind();
    let block = |it: &Block<'_>| match (it, member.as_kind::<Puzzle>()) {
        (Block::Passage(_), Some(puzzle)) => passage(puzzle),
        _ => block(it),
    };
    let is_list = |it: &&Block<'_>| {
        !matches!(it, Block::Bank { .. } | Block::Aside(_) | Block::Message { .. } | Block::Note(_))
    };
    let with_phrases = |template| fill(template, |phrase| escaped(phrases.get(phrase)));
    let place = document.place.or((document.puzzles.len() > 1).then_some(at));
    Ok(fill(include_str!("markup/sheet.html"), |name| match name {
        "class" => class(kind).into(),
        "language" => language_tag(&sheet.locale.language),
        "direction" => direction(sheet.locale.is_right_to_left),
        "columns" => member.facts().width.to_string(),
        "rows" => member.facts().height.to_string(),
        "pupil" => escaped(document.names.get(at).map_or("", String::as_str)),
        "number" => place.map_or(String::new(), |place| {
            escaped(&phrases.with("puzzle", &[&layout.number(place)]))
        }),
        "title" => escaped(sheet.heading.title),
        "level" => escaped(if layout.shows_level_in(document) { sheet.heading.level } else { "" }),
        "instruction" => escaped(&sheet.heading.instruction),
        "board" => sheet.board.as_ref().map(board).unwrap_or_default(),
        "typing" if is_typed(kind) => with_phrases(include_str!("markup/typing.html")),
        "zooming" if sheet.board.is_some() => with_phrases(include_str!("markup/zooming.html")),
        "typing" | "zooming" => String::new(),
        "hints" => hint_buttons(kind, layout, phrases),
        "lists" => sheet.blocks.iter().filter(is_list).map(block).collect(),
        "blocks" => sheet.blocks.iter().filter(|it| !is_list(it)).map(block).collect(),
        "help" => escaped(phrases.get(help_phrase(kind))),
        "restart" => button("restart", phrases.get("restart"), ""),
        "answers" if layout.key == Some(KeyPages::Page) && kind != Kind::Bingo => {
            button("answers", phrases.get("key"), " aria-pressed=\"false\"")
        }
        "answers" => String::new(),
        "footer" => escaped(layout.footer.as_deref().unwrap_or_default()),
        phrase => escaped(phrases.get(phrase)),
    }))
}

fn is_typed(kind: Kind) -> bool {
    matches!(kind, Kind::Crossword | Kind::FillIn | Kind::Scramble)
}

/// What the style sheets call its layout.
fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Search | Kind::Snake => "letters",
        Kind::Crossword | Kind::FillIn => "boxes",
        Kind::Scramble | Kind::Match | Kind::Bingo => "no-board",
    }
}

fn help_phrase(kind: Kind) -> &'static str {
    match kind {
        Kind::Search => "help",
        Kind::Snake => "help-tracing",
        Kind::Crossword | Kind::FillIn | Kind::Scramble => "help-typing",
        Kind::Match => "help-pairing",
        Kind::Bingo => "bingo-rules",
    }
}

fn hint_buttons(kind: Kind, layout: &Layout, phrases: Phrases<'_>) -> String {
    let main = |phrase| button("hint", phrases.get(phrase), " class=\"main\"");
    match kind {
        _ if layout.hints == Some(0) => String::new(),
        Kind::Bingo => String::new(),
        _ if is_typed(kind) => button("check", phrases.get("check"), "") + &main("reveal"),
        _ => main("hint"),
    }
}

/// There is none if the user has left out its `label`.
fn button(id: &str, label: &str, attributes: &str) -> String {
    if label.is_empty() {
        return String::new();
    }
    format!("<button id=\"{id}\" type=\"button\"{attributes}>{}</button>\n", escaped(label))
}

//! One web page for a puzzle of any kind. A class set, a pack or a book is one page with a chooser.

use super::document::{Opening, closing};
use super::sheet::sheet;
use super::style::{classes, style};
use super::tables::Tables;
use crate::book::Member;
use crate::message::Result;
use crate::render::{Layout, Sink, escaped};
use crate::sheet::Document;
use crate::watch::Watch;

const SCRIPTS: [&str; 14] = [
    include_str!("scripts/session.js"),
    include_str!("scripts/board.js"),
    include_str!("scripts/gestures.js"),
    include_str!("scripts/cursor.js"),
    include_str!("scripts/selection.js"),
    include_str!("scripts/tracing.js"),
    include_str!("scripts/finding.js"),
    include_str!("scripts/keyboard.js"),
    include_str!("scripts/places.js"),
    include_str!("scripts/entries.js"),
    include_str!("scripts/boxes.js"),
    include_str!("scripts/typing.js"),
    include_str!("scripts/cards.js"),
    include_str!("scripts/chooser.js"),
];

/// Writes the `members` of `document`.
pub(crate) fn write(
    document: &Document<'_>,
    members: &[&dyn Member],
    layout: &Layout,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let opening = Opening {
        title: document.title,
        language: &document.locale.language,
        is_right_to_left: document.locale.is_right_to_left,
        style: style(layout),
        classes: classes(layout),
    };
    sink(opening.html().as_bytes())?;
    let mut tables = Vec::new();
    for (at, &member) in members.iter().enumerate() {
        let sheet = sheet(document, at, member, layout)?;
        let sheet = if at == 0 { sheet } else { format!("<template>{sheet}</template>\n") };
        sink(sheet.as_bytes())?;
        tables.push(Tables::new(member, layout)?);
        watch.report((at + 1) as f64 / members.len() as f64)?;
    }
    if members.len() > 1 {
        sink(chooser(document, members, layout).as_bytes())?;
    }
    sink(closing(&tables, &SCRIPTS).as_bytes())
}

/// Each puzzle is named by its number, and by whatever tells it from the others.
fn chooser(document: &Document<'_>, members: &[&dyn Member], layout: &Layout) -> String {
    let phrases = layout.sheet.phrases(&document.locale);
    let has_one_title = members.windows(2).all(|pair| pair[0].own_title() == pair[1].own_title());
    let has_one_kind = members.windows(2).all(|pair| pair[0].kind() == pair[1].kind());
    let option = |(at, member): (usize, &&dyn Member)| {
        let number = layout.number(at);
        let names = [
            document.names.get(at).map(String::as_str),
            member.own_title().filter(|_| !has_one_title),
            (!has_one_kind).then(|| phrases.get(member.kind_phrase())),
        ];
        let names = Vec::from_iter(names.into_iter().flatten()).join(" · ");
        let text = match names.is_empty() {
            true => phrases.with("puzzle", &[&number]),
            false => format!("{number}. {names}"),
        };
        format!("<option value=\"{number}\">{}</option>\n", escaped(&text))
    };
    let options: String = members.iter().enumerate().map(option).collect();
    let label = escaped(phrases.get("choose"));
    format!("<select id=\"chooser\" aria-label=\"{label}\">\n{options}</select>\n")
}

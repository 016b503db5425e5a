//! The style of a puzzle's page, by the options of its layout.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::render::{Layout, Shade};

const STYLE_SHEETS: [&str; 4] = [
    include_str!("styles/board.css"),
    include_str!("styles/sheet.css"),
    include_str!("styles/blocks.css"),
    include_str!("styles/print.css"),
];

/// The share of a cell that a letter's size is, as the style has it.
const LETTER_SHARE: f32 = 0.76;

/// The least size of the grid's letters in points. A grid that needs smaller ones scrolls.
const SMALLEST_LETTER: f32 = 8.5;
const LARGE_PRINT_LETTER: f32 = 18.0;

/// Around a printed page, in points.
const MARGIN: f32 = 36.0;

pub(super) fn style(layout: &Layout) -> String {
    let (width, height) = layout.page_size();
    let usual_letter = if layout.large_print { LARGE_PRINT_LETTER } else { SMALLEST_LETTER };
    let least_cell = layout.letter_size.unwrap_or(usual_letter) / LETTER_SHARE;
    let mut style = STYLE_SHEETS.concat();
    let [printed_width, printed_height] = [width, height].map(|side| side - 2.0 * MARGIN);
    style += &format!(
        ":root {{ --least-cell: {least_cell:.1}pt; --printed-width: {printed_width:.0}pt; \
         --printed-height: {printed_height:.0}pt; }}\n\
         @page {{ size: {width}pt {height}pt; margin: {MARGIN}pt; }}\n"
    );
    style += &look(layout);
    if let Some(font) = layout.font_bytes() {
        let source = format!("data:font/ttf;base64,{}", BASE64_STANDARD.encode(font));
        style += &format!("@font-face {{ font-family: chosen; src: url({source}); }}\n");
    }
    style
}

/// The style's faces, and the user's colour in a form that is legible by day and one for the dark.
fn look(layout: &Layout) -> String {
    /// The lighter of the two grounds that the style sheet has for the dark.
    const DARK_CARD: Shade = Shade([0x1d, 0x22, 0x2c]);
    let mut style = format!("body {{ font-family: chosen, {}; }}\n", layout.design().web_fonts);
    if let Some(accent) = layout.color {
        let (day, night) = (layout.palette().ink, accent.legible_on(DARK_CARD));
        style += &format!(
            ":root {{ --accent: {day}; }}\n\
             @media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {night}; --on-accent: {DARK_CARD}; }} }}\n\
             h1 {{ color: var(--accent); }}\n\
             .letters #board {{ box-shadow: inset 0 0 0 2px var(--accent); }}\n"
        );
    }
    style
}

/// The page's switches that are on, each of which is a class in the style.
pub(super) fn classes(layout: &Layout) -> String {
    let switches = [
        ("name-line", layout.name_line),
        ("cell-lines", layout.sheet.cell_lines),
        ("large-print", layout.large_print),
        ("tick-boxes", layout.sheet.listing.tick_boxes),
        ("answer-lines", layout.sheet.listing.answer_lines),
    ];
    let on = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name);
    on.collect::<Vec<_>>().join(" ")
}

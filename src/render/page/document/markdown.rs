//! Reads the Markdown of an introduction, which has a paragraph or a heading on each line.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::render::page::running_text::RunningText;

/// What one line is.
#[derive(Default)]
pub(super) struct Paragraph {
    pub form: Form,
    pub text: RunningText,
    /// They stand below the text.
    pub pictures: Vec<NamedPicture>,
}

#[derive(Default)]
pub(super) enum Form {
    #[default]
    Text,
    Heading,
    /// With its bullet or its number.
    Item(String),
    Rule,
}

pub(super) struct NamedPicture {
    pub file: String,
    pub description: String,
}

impl Paragraph {
    /// Our faces have no italics, so all that is stressed is bold. What print cannot show stays as text.
    pub fn parse(line: &str) -> Self {
        let mut own = Self::default();
        let mut stresses = 0;
        let mut link = None;
        let mut is_in_picture = false;
        for event in Parser::new(line) {
            match event {
                Event::Start(Tag::Heading { .. }) => own.form = Form::Heading,
                Event::Start(Tag::List(number)) => {
                    let marker = number.map_or("•".into(), |number| format!("{number}."));
                    match own.form {
                        Form::Item(_) => own.text.push(&format!("{marker} "), false),
                        _ => own.form = Form::Item(marker),
                    }
                }
                Event::Rule => own.form = Form::Rule,
                Event::Start(Tag::Strong | Tag::Emphasis) => stresses += 1,
                Event::End(TagEnd::Strong | TagEnd::Emphasis) => stresses -= 1,
                Event::Start(Tag::Link { dest_url, .. }) => link = Some(dest_url),
                Event::End(TagEnd::Link) => {
                    if let Some(address) = link.take().filter(|it| !own.text.text.ends_with(&**it))
                    {
                        own.text.push(&format!(" ({address})"), false);
                    }
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    own.pictures.push(NamedPicture {
                        file: dest_url.to_string(),
                        description: String::new(),
                    });
                    is_in_picture = true;
                }
                Event::End(TagEnd::Image) => is_in_picture = false,
                Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text) => {
                    // A character reference may stand for a control character.
                    let text = text.replace(char::is_control, " ");
                    match own.pictures.last_mut().filter(|_| is_in_picture) {
                        Some(picture) => picture.description += &text,
                        None => own.text.push(&text, stresses > 0),
                    }
                }
                _ => {}
            }
        }
        if matches!(own.form, Form::Text) && own.text.text.is_empty() && own.pictures.is_empty() {
            own.text.push(line, false);
        }
        own
    }
}

/// The files of the pictures in `markdown`.
pub(crate) fn named_pictures(markdown: &str) -> Vec<String> {
    let pictures = markdown.lines().flat_map(|line| Paragraph::parse(line).pictures);
    pictures.map(|picture| picture.file).collect()
}

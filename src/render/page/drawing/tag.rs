//! What a part of a page is, for a reader who cannot see it.

pub(crate) enum Tag {
    /// With its level, from 1.
    Heading(u16),
    Paragraph,
    /// One more line of the paragraph or the item before it.
    Continuation,
    /// Items that follow each other are one list.
    Item,
    Table,
    Row,
    Cell,
    /// A cell that is to be written in, with what it is called.
    Blank(String),
    /// A picture, with the text that stands for it.
    Figure(String),
    /// Decoration, a page number or the like, which is not read out.
    Artifact,
}

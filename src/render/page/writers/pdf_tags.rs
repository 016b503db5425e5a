//! The structure of a tagged PDF, which is built as its pages are written.

use std::num::NonZeroU16;

use krilla::tagging::{self, Identifier, ListNumbering, Node, TagGroup, TagKind, TagTree};

use crate::render::page::drawing::Tag;

/// A part that has begun and has not ended.
struct Open {
    /// With none, what it holds goes to the part around it.
    group: Option<TagGroup>,
    joins: Join,
}

/// How a part joins the one before it.
#[derive(Clone, Copy)]
enum Join {
    Apart,
    AsItem,
    AsMoreText,
}

#[derive(Default)]
pub(super) struct Structure {
    ended: Vec<Node>,
    open: Vec<Open>,
    /// The level of the last heading. PDF/UA lets the next be only one deeper.
    level: u16,
}

impl Structure {
    /// `text` is all that the part says.
    pub fn open(&mut self, tag: &Tag, text: impl FnOnce() -> String) {
        use tagging::Tag as Pdf;
        let (kind, joins): (Option<TagKind>, Join) = match tag {
            Tag::Artifact => (None, Join::Apart),
            Tag::Paragraph | Tag::Continuation if !self.open.is_empty() => (None, Join::Apart),
            Tag::Paragraph => (Some(Pdf::P.into()), Join::Apart),
            Tag::Continuation => (Some(Pdf::P.into()), Join::AsMoreText),
            Tag::Heading(level) => {
                self.level = (self.level + 1).min(*level);
                let level = NonZeroU16::new(self.level).unwrap_or(NonZeroU16::MIN);
                (Some(Pdf::Hn(level, Some(text())).into()), Join::Apart)
            }
            Tag::Item => (Some(Pdf::LBody.into()), Join::AsItem),
            Tag::Table => (Some(Pdf::Table.into()), Join::Apart),
            Tag::Row => (Some(Pdf::TR.into()), Join::Apart),
            Tag::Cell => (Some(Pdf::TD.into()), Join::Apart),
            Tag::Blank(name) => {
                let text = format!("{} {name}", text());
                (Some(Pdf::TD.with_alt_text(Some(text.trim().into())).into()), Join::Apart)
            }
            Tag::Figure(text) => (Some(Pdf::Figure(Some(text.clone())).into()), Join::Apart),
        };
        self.open.push(Open { group: kind.map(TagGroup::new), joins });
    }

    pub fn close(&mut self) {
        let Some(Open { group: Some(group), joins }) = self.open.pop() else { return };
        let siblings = self.children();
        let before = match siblings.last_mut() {
            Some(Node::Group(before)) => Some(before),
            _ => None,
        };
        match (joins, before) {
            (Join::AsItem, Some(list)) if matches!(list.tag, TagKind::L(_)) => {
                list.push(item(group))
            }
            (Join::AsItem, _) => {
                let list = tagging::Tag::L(ListNumbering::None);
                siblings.push(TagGroup::with_children(list, vec![item(group).into()]).into());
            }
            (Join::AsMoreText, Some(before)) => last_text(before).children.extend(group.children),
            _ => siblings.push(group.into()),
        }
    }

    /// Text that is in no part is a paragraph of its own.
    pub fn add(&mut self, content: Identifier) {
        if self.open.is_empty() {
            self.ended.push(TagGroup::with_children(tagging::Tag::P, vec![content.into()]).into());
        } else {
            self.children().push(content.into());
        }
    }

    fn children(&mut self) -> &mut Vec<Node> {
        let innermost = self.open.iter_mut().rev().find_map(|open| open.group.as_mut());
        innermost.map_or(&mut self.ended, |group| &mut group.children)
    }

    pub fn into_tree(self) -> TagTree {
        let mut tree = TagTree::new();
        self.ended.into_iter().for_each(|node| tree.push(node));
        tree
    }
}

fn item(body: TagGroup) -> TagGroup {
    TagGroup::with_children(tagging::Tag::LI, vec![body.into()])
}

/// `group`, or the body of its last item if it is a list.
fn last_text(group: &mut TagGroup) -> &mut TagGroup {
    if !matches!(group.tag, TagKind::L(_) | TagKind::LI(_)) {
        return group;
    }
    match group.children.last_mut() {
        Some(Node::Group(last)) => last_text(last),
        _ => unreachable!("a list has an item, and an item has a body"),
    }
}

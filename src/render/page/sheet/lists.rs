//! Lists that stand side by side under their headings, as Across and Down do.

use std::rc::Rc;

use super::columns::{Columns, ListStyle};
use crate::message::Result;
use crate::render::page::drawing::{Drawing, Pen, Shade, Tag};
use crate::render::page::text::Line;
use crate::render::page::typeset::{BASELINE, LEADING, Style, Typesetter};
use crate::sheet::List;

/// Between two lists.
pub(super) const GUTTER: f32 = 18.0;

/// In ems of the list: the size of a heading, and the room below its rule.
const HEADING: f32 = 1.1;
const BELOW_RULE: f32 = 0.25;

/// The share of their width that the longer of two lists may take, to end nearer the other.
const WIDER_SHARE: f32 = 0.58;

/// A heading and the rule below it, which are drawn again on each page that their list reaches.
struct Banner {
    line: Rc<Line>,
    shade: Shade,
    size: f32,
    width: f32,
    is_right_to_left: bool,
}

impl Banner {
    fn height(&self) -> f32 {
        (LEADING + BELOW_RULE) * self.size
    }

    fn draw(&self) -> Drawing<'static> {
        let size = self.size.min(self.width / self.line.width);
        let left = if self.is_right_to_left { self.width - self.line.width * size } else { 0.0 };
        let mut drawing = Drawing::of_height(self.height());
        drawing.mark(
            (left, BASELINE * self.size),
            Style::bold(size).shaded(self.shade).mark(self.line.clone()),
        );
        drawing.rule((0.0, LEADING * self.size), self.width, Pen::new(0.0, self.shade));
        drawing.tagged(Tag::Heading(2))
    }
}

/// One of the lists that stand side by side.
pub(super) struct Beside {
    pub left: f32,
    banner: Option<Banner>,
    columns: Columns,
}

impl Beside {
    /// A list with no heading that has all the width.
    pub fn alone(columns: Columns) -> Self {
        Self { left: 0.0, banner: None, columns }
    }

    pub fn new(list: &List, style: &ListStyle, setter: &Typesetter<'_>) -> Result<Self> {
        let mut beside = Self::alone(Columns::new(&list.items, style, setter)?);
        if !list.heading.is_empty() {
            let Style { weight, shade, .. } = setter.heading(&list.heading, style.size);
            beside.banner = Some(Banner {
                line: setter.line(&list.heading, weight, style.is_right_to_left)?,
                shade,
                size: HEADING * style.size,
                width: style.width,
                is_right_to_left: style.is_right_to_left,
            });
        }
        Ok(beside)
    }

    /// Two lists that share the width of `style`: evenly, unless they are shorter otherwise.
    pub fn pair(lists: [&List; 2], style: ListStyle, setter: &Typesetter<'_>) -> Result<[Self; 2]> {
        let split = |share: f32| -> Result<[Self; 2]> {
            let width = share * (style.width - GUTTER);
            let rest = style.width - GUTTER - width;
            let first = Self::new(lists[0], &ListStyle { width, ..style }, setter)?;
            let second = Self::new(lists[1], &ListStyle { width: rest, ..style }, setter)?;
            Ok(if style.is_right_to_left {
                [Self { left: rest + GUTTER, ..first }, second]
            } else {
                [first, Self { left: width + GUTTER, ..second }]
            })
        };
        let even = split(0.5)?;
        let [first, second] = even.each_ref().map(Self::height);
        // A line or two are not worth columns of different widths.
        let worth = 2.0 * LEADING * style.size;
        if (first - second).abs() < 2.0 * worth {
            return Ok(even);
        }
        let uneven = split(if first > second { WIDER_SHARE } else { 1.0 - WIDER_SHARE })?;
        let is_shorter = uneven.iter().all(|list| list.height() + worth <= first.max(second));
        Ok(if is_shorter { uneven } else { even })
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    pub fn height(&self) -> f32 {
        self.banner_height() + self.columns.height()
    }

    /// Takes as many entries as fit in `height` under the heading.
    pub fn take(&mut self, height: f32) -> Drawing<'static> {
        let items = self.columns.take(height - self.banner_height());
        if items.height == 0.0 {
            return items;
        }
        let mut taken = self.banner.as_ref().map(Banner::draw).unwrap_or_default();
        taken.stack(0.0, items);
        taken
    }

    fn banner_height(&self) -> f32 {
        self.banner.as_ref().map_or(0.0, Banner::height)
    }
}

//! What a page is made of: lines of text and strokes, gathered in drawings that stack.

use std::rc::Rc;

use super::tag::Tag;
use crate::image_file::Image;
use crate::message::Result;
use crate::render::colour::Shade;
use crate::render::page::text::Line;

pub(crate) type Point = (f32, f32);

/// How far a cubic curve's handles reach, for a quarter circle of radius 1.
const HANDLE: f32 = 0.552_284_8;

/// The room that there is for something.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn square(side: f32) -> Self {
        Self { width: side, height: side }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub width: f32,
    pub shade: Shade,
}

impl Pen {
    /// The thinnest line that printers accept.
    pub const THIN: Self = Self { width: 0.75, shade: Shade::BLACK };

    pub fn new(width: f32, shade: Shade) -> Self {
        Self { width: width.max(Self::THIN.width), shade }
    }

    pub fn black(width: f32) -> Self {
        Self::new(width, Shade::BLACK)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Segment {
    Line(Point),
    Curve(Point, Point, Point),
}

/// Something drawn at an origin, which is the left end of a baseline or the start of a path.
pub(crate) enum Mark {
    Text {
        line: Rc<Line>,
        size: f32,
        shade: Shade,
        /// Where along it, from 0 to 1, it stays put if it is edited or set in another font.
        anchor: f32,
    },
    /// The segments' points are relative to the origin.
    Stroke {
        segments: Vec<Segment>,
        pen: Pen,
        is_closed: bool,
    },
    Fill {
        segments: Vec<Segment>,
        shade: Shade,
    },
    /// Text that is turned to run down the page.
    Downwards {
        line: Rc<Line>,
        size: f32,
        shade: Shade,
    },
    /// Stretched over the area, whose top left is the origin.
    Image {
        image: Image,
        area: Area,
    },
    /// The marks up to the matching `Close` are this part of the document.
    Open(Tag),
    Close,
}

/// Marks, each with its origin.
type Marks = Vec<(Point, Mark)>;

enum Part<'a> {
    Mark(Mark),
    /// Is drawn only when its page is written. A grid has thousands of marks, and those of a whole
    /// book would not fit in memory.
    Deferred(Box<dyn Fn() -> Result<Marks> + 'a>),
}

/// Marks that belong together, and the height that they take.
#[derive(Default)]
pub(crate) struct Drawing<'a> {
    /// In the order in which they are read.
    parts: Vec<(Point, Part<'a>)>,
    pub height: f32,
}

impl<'a> Drawing<'a> {
    /// A drawing that takes room, and has no marks yet.
    pub fn of_height(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    pub fn deferred(height: f32, draw: impl Fn() -> Result<Self> + 'a) -> Self {
        let part = Part::Deferred(Box::new(move || draw()?.into_marks()));
        Self { parts: vec![((0.0, 0.0), part)], height }
    }

    /// All its marks, with those of its deferred parts.
    pub fn into_marks(self) -> Result<Marks> {
        let mut marks = Vec::new();
        for ((x, y), part) in self.parts {
            match part {
                Part::Mark(mark) => marks.push(((x, y), mark)),
                Part::Deferred(draw) => {
                    for ((right, down), mark) in draw()? {
                        marks.push(((right + x, down + y), mark));
                    }
                }
            }
        }
        Ok(marks)
    }

    pub fn mark(&mut self, origin: Point, mark: Mark) {
        self.parts.push((origin, Part::Mark(mark)));
    }

    /// All of this as one part of the document, unless it is empty.
    pub fn tagged(mut self, tag: Tag) -> Self {
        if !self.parts.is_empty() {
            self.parts.insert(0, ((0.0, 0.0), Part::Mark(Mark::Open(tag))));
            self.mark((0.0, 0.0), Mark::Close);
        }
        self
    }

    pub fn is_blank(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn moved(mut self, right: f32, down: f32) -> Self {
        for ((x, y), _) in &mut self.parts {
            *x += right;
            *y += down;
        }
        self
    }

    /// Draws `other` with its top left at the given place.
    pub fn put(&mut self, other: Self, right: f32, down: f32) {
        self.height = self.height.max(down + other.height);
        self.parts.extend(other.moved(right, down).parts);
    }

    /// Draws `other` below all else, after a gap. An empty drawing takes no room and no gap.
    pub fn stack(&mut self, gap: f32, other: Self) {
        if other.height > 0.0 {
            self.put(other, 0.0, if self.height > 0.0 { self.height + gap } else { 0.0 });
        }
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        let segments = vec![Segment::Line((to.0 - from.0, to.1 - from.1))];
        self.mark(from, Mark::Stroke { segments, pen, is_closed: false });
    }

    pub fn rule(&mut self, from: Point, length: f32, pen: Pen) {
        self.line(from, (from.0 + length, from.1), pen);
    }

    pub fn polygon(&mut self, corners: &[Point], pen: Pen) {
        let (origin, segments) = through(corners);
        self.mark(origin, Mark::Stroke { segments, pen, is_closed: true });
    }

    /// Straight lines from each of `points` to the next.
    pub fn polyline(&mut self, points: &[Point], pen: Pen) {
        let (origin, segments) = through(points);
        self.mark(origin, Mark::Stroke { segments, pen, is_closed: false });
    }

    /// A filled box with square corners.
    pub fn block(&mut self, (left, top): Point, (right, bottom): Point, shade: Shade) {
        self.patch(&[(left, top), (right, top), (right, bottom), (left, bottom)], shade);
    }

    /// A round-ended outline around the line from `from` to `to`.
    pub fn capsule(&mut self, from: Point, to: Point, radius: f32, pen: Pen) {
        let (origin, segments) = around_line(from, to, radius);
        self.mark(origin, Mark::Stroke { segments, pen, is_closed: true });
    }

    /// As [`Drawing::capsule`], filled.
    pub fn band(&mut self, from: Point, to: Point, radius: f32, shade: Shade) {
        let (origin, segments) = around_line(from, to, radius);
        self.mark(origin, Mark::Fill { segments, shade });
    }

    /// A filled polygon.
    pub fn patch(&mut self, corners: &[Point], shade: Shade) {
        let (origin, segments) = through(corners);
        self.mark(origin, Mark::Fill { segments, shade });
    }

    /// A round-cornered frame that passes `radius` outside the box with these corners.
    pub fn frame(&mut self, top_left: Point, bottom_right: Point, radius: f32, pen: Pen) {
        let (origin, segments) = around_box(top_left, bottom_right, radius);
        self.mark(origin, Mark::Stroke { segments, pen, is_closed: true });
    }

    /// As [`Drawing::frame`], filled.
    pub fn panel(&mut self, top_left: Point, bottom_right: Point, radius: f32, shade: Shade) {
        let (origin, segments) = around_box(top_left, bottom_right, radius);
        self.mark(origin, Mark::Fill { segments, shade });
    }
}

fn through(points: &[Point]) -> (Point, Vec<Segment>) {
    let (left, top) = points.first().copied().unwrap_or_default();
    let segments = points.iter().skip(1).map(|(x, y)| Segment::Line((x - left, y - top)));
    ((left, top), segments.collect())
}

fn around_line(from: Point, to: Point, radius: f32) -> (Point, Vec<Segment>) {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let length = (right * right + down * down).sqrt();
    rounded([from, to, to, from], (right / length, down / length), radius)
}

fn around_box((left, top): Point, (right, bottom): Point, radius: f32) -> (Point, Vec<Segment>) {
    rounded([(left, top), (right, top), (right, bottom), (left, bottom)], (1.0, 0.0), radius)
}

/// The origin and outline of all points within `radius` of the convex figure with these `corners`.
/// It leaves the first corner in the direction `heading`, a unit vector, and turns right.
fn rounded(corners: [Point; 4], heading: Point, radius: f32) -> (Point, Vec<Segment>) {
    let (mut x, mut y) = (heading.0 * radius, heading.1 * radius);
    let origin = (corners[0].0 + y, corners[0].1 - x);
    let mut segments = Vec::with_capacity(8);
    for corner in [corners[1], corners[2], corners[3], corners[0]] {
        let at = |ahead: f32, left: f32| {
            (corner.0 + ahead * x + left * y - origin.0, corner.1 + ahead * y - left * x - origin.1)
        };
        segments.push(Segment::Line(at(0.0, 1.0)));
        segments.push(Segment::Curve(at(HANDLE, 1.0), at(1.0, HANDLE), at(1.0, 0.0)));
        (x, y) = (-y, x);
    }
    (origin, segments)
}

//! Colours, and those that follow from a user's accent.

use std::fmt;
use std::str::FromStr;

use crate::message::{Code, Error, Result, quoted};
use crate::named::by_name;

/// What WCAG asks between text and its ground.
const LEAST_CONTRAST: f32 = 4.5;

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shade(pub [u8; 3]);

impl Shade {
    pub const BLACK: Self = Self([0; 3]);
    /// For what matters less, yet must survive a photocopier.
    pub const SOFT: Self = Self([85; 3]);
    /// The lightest grey that is legible on white.
    pub const FAINT_TEXT: Self = Self([117; 3]);
    pub const FAINT: Self = Self([160; 3]);
    /// A ground on which black letters stay clear.
    pub const PALE: Self = Self([222; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub const NAMES: [(&str, Self); 12] = [
        ("red", Self([200, 40, 40])),
        ("orange", Self([240, 120, 10])),
        ("yellow", Self([250, 200, 30])),
        ("green", Self([30, 130, 60])),
        ("teal", Self([0, 125, 130])),
        ("blue", Self([25, 100, 200])),
        ("navy", Self([20, 45, 100])),
        ("purple", Self([115, 60, 170])),
        ("pink", Self([220, 60, 135])),
        ("maroon", Self([115, 25, 45])),
        ("brown", Self([125, 80, 40])),
        ("black", Self::BLACK),
    ];

    /// This, with a `share` of `other` in it.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Self([0, 1, 2].map(|at| mix(at).round() as u8))
    }

    /// The nearest to this, towards black or white, that text may have on `ground`.
    pub fn legible_on(self, ground: Self) -> Self {
        const STEPS: u8 = 40;
        let end = ground.opposite();
        let mut steps = (0..STEPS).map(|step| self.mixed(end, f32::from(step) / f32::from(STEPS)));
        steps.find(|shade| shade.contrast(ground) >= LEAST_CONTRAST).unwrap_or(end)
    }

    /// Black or white. One of them is legible on any ground.
    pub fn opposite(self) -> Self {
        if Self::WHITE.contrast(self) >= LEAST_CONTRAST { Self::WHITE } else { Self::BLACK }
    }

    fn contrast(self, other: Self) -> f32 {
        let [own, other] = [self, other].map(|shade| shade.luminance() + 0.05);
        own.max(other) / own.min(other)
    }

    /// As sRGB defines it.
    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl FromStr for Shade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A shell takes a bare # for the start of a comment, so it may be left out.
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.chars().all(|it| it.is_ascii_hexdigit());
        if let Some([_, red, green, blue]) =
            u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(u32::to_be_bytes)
        {
            return Ok(Self([red, green, blue]));
        }
        by_name("colour", &Self::NAMES, text).map_err(|_| {
            let names = Self::NAMES.map(|(name, _)| name).join(", ");
            let sentence =
                format!("there is no colour {}; give #RRGGBB or one of {names}", quoted(text));
            Error::new(Code::BadColor, sentence).with("value", text)
        })
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The colours of a page. With no accent they are black and grey.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub accent: Option<Shade>,
    /// For headings and frames. It is legible on `tint`, and white is legible on it.
    pub ink: Shade,
    /// For lesser text, such as the numbers of a list.
    pub soft: Shade,
    /// A pale ground.
    pub tint: Shade,
}

impl Palette {
    pub fn new(accent: Option<Shade>) -> Self {
        let tint = accent.map_or(Shade([240; 3]), |accent| accent.mixed(Shade::WHITE, 0.9));
        let ink = accent.map(|accent| accent.legible_on(tint));
        Self { accent, ink: ink.unwrap_or(Shade::BLACK), soft: ink.unwrap_or(Shade::SOFT), tint }
    }
}

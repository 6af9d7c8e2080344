//! The colours and text sizes that every page shares.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

/// The opaque colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color([red, green, blue, 255])
}

impl Color {
    /// The same colour with its opacity multiplied by `factor`, from 0 to 1.
    pub const fn faded(self, factor: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * factor.clamp(0.0, 1.0)) as u8])
    }

    /// So much of the way to white.
    pub fn lighter(self, part: f32) -> Self {
        self.mixed(WHITE, part)
    }

    /// So much of the way to black.
    pub fn darker(self, part: f32) -> Self {
        self.mixed(BLACK, part)
    }

    /// The colour that is `part` of the way to `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        let channel = |i: usize| f32::from(self.0[i]) * (1.0 - part) + f32::from(other.0[i]) * part;
        Self([0, 1, 2, 3].map(|index| channel(index).round() as u8))
    }
}

/// Where a line sits in its box. It is always in the middle from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// At the left.
    Left,
    /// In the middle.
    Center,
    /// At the right.
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The font's size in logical pixels.
    pub size: f32,
    /// The ink.
    pub color: Color,
    /// The colour round its letters, for text that must be read on any floor.
    pub outline: Option<Color>,
    /// Where it sits.
    pub align: Align,
}

impl Style {
    pub(super) const fn new(size: f32, color: Color) -> Self {
        Self { size, color, outline: None, align: Align::Left }
    }

    /// The same in another colour.
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same with a dark outline.
    pub const fn outlined(self) -> Self {
        Self { outline: Some(INK), ..self }
    }

    /// The same, in the middle of its box.
    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// The same, at the right of its box.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

/// Behind every page.
pub const BACKGROUND: Color = rgb(0x141821);
/// Cards, panels and dialogs.
pub const PANEL: Color = rgb(0x232a39);
/// A button.
pub const BUTTON: Color = rgb(0x323d52);
/// Borders, unearned stars and whatever is switched off.
pub const MUTED: Color = rgb(0x4b5870);
/// Text.
pub const TEXT: Color = rgb(0xf0f3f7);
/// Text that matters less.
pub const DIM: Color = rgb(0x9aa7b8);
/// The player, the focus and the main button.
pub const GREEN: Color = rgb(0x40cc64);
/// Stars.
pub const GOLD: Color = rgb(0xffbe35);
/// Fire.
pub const ORANGE: Color = rgb(0xff8f3c);
/// Danger and faults.
pub const RED: Color = rgb(0xe8503a);
/// The text of a fault, which must be readable on a panel.
pub const PINK: Color = rgb(0xff8f7d);
/// Selections.
pub const BLUE: Color = rgb(0x2f7fe0);
/// Pure white, for highlights.
pub const WHITE: Color = rgb(0xffffff);
/// Pure black, for shadows.
pub const BLACK: Color = rgb(0x000000);
/// The outline of all that moves, which sets it off from any light floor.
pub const INK: Color = rgb(0x161a24);
/// The paint of each seat's tank. All are lighter than an enemy's grey.
pub const SEAT_PAINTS: [Color; 4] = [rgb(0x4ade6d), rgb(0x74c1ff), rgb(0xffc247), rgb(0xffa8e2)];
/// Dims a page under a dialog.
pub const VEIL: Color = rgb(0x0c0f14).faded(0.7);

/// The corner radius of buttons and boxes.
pub const RADIUS: f32 = 10.0;

/// Footnotes.
pub const SMALL: Style = Style::new(16.0, DIM);
/// Sentences.
pub const BODY: Style = Style::new(18.0, TEXT);
/// Buttons and names.
pub const LABEL: Style = Style::new(20.0, TEXT);
/// A page's heading.
pub const HEADING: Style = Style::new(28.0, TEXT);
/// A result.
pub const BANNER: Style = Style::new(44.0, TEXT);

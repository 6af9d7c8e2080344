//! Rows whose parts take their width from their text, so that no translation is cut short.

use super::Ui;
use crate::view::Area;

/// The least width and height of a control in the Large layout: 44 pixels on a small phone.
pub const FINGER: f32 = 86.0;

impl Ui<'_> {
    /// Whether the page is in the Large layout.
    pub fn is_large(&self) -> bool {
        self.frame.is_large
    }

    /// Whichever of the two belongs to the page's layout.
    pub fn pick<T>(&self, normal: T, large: T) -> T {
        self.frame.pick(normal, large)
    }

    /// The size of a control: `normal`, or in the Large layout at least a [`FINGER`].
    pub fn finger(&self, normal: f32) -> f32 {
        self.pick(normal, normal.max(FINGER))
    }

    /// The row at the top of a page.
    pub fn header_row(&self) -> Area {
        self.pick(Area::new(40.0, 28.0, 1200.0, 46.0), Area::new(16.0, 10.0, 1248.0, FINGER))
    }

    /// The row at the bottom of a page.
    pub fn footer_row(&self) -> Area {
        self.pick(Area::new(40.0, 646.0, 1200.0, 46.0), Area::new(16.0, 624.0, 1248.0, FINGER))
    }

    /// The room between the header and the footer.
    pub fn body(&self) -> Area {
        self.pick(Area::new(40.0, 92.0, 1200.0, 540.0), Area::new(16.0, 108.0, 1248.0, 504.0))
    }
}

/// What a row does with the room that its parts do not need.
#[derive(Clone, Copy)]
pub enum Fit {
    /// The parts stand at the left.
    Left,
    /// The parts stand at the right.
    Right,
    /// The parts grow to fill the row. They are equally wide, but for those that need more.
    Fill,
}

/// The places in `area` of parts that need these `widths`, with a `gap` between them.
pub fn row(area: Area, fit: Fit, gap: f32, widths: &[f32]) -> Vec<Area> {
    let room = area.w - gap * widths.len().saturating_sub(1) as f32;
    let needed: f32 = widths.iter().sum();
    let (mut x, least) = match fit {
        Fit::Left => (0.0, 0.0),
        Fit::Right => ((room - needed).max(0.0), 0.0),
        Fit::Fill => (0.0, equal_share(room, widths)),
    };
    // A row that is too short takes the same part from each.
    let squeeze = (room / needed).min(1.0);
    let mut places = Vec::new();
    for &width in widths {
        let width = width.max(least) * squeeze;
        places.push(area.column(x, width));
        x += width + gap;
    }
    places
}

/// The width of each part that is content with an equal share, once the wider ones have theirs.
fn equal_share(mut room: f32, widths: &[f32]) -> f32 {
    let mut left = widths.to_vec();
    left.sort_by(f32::total_cmp);
    while let Some(&widest) = left.last() {
        let share = room / left.len() as f32;
        if widest <= share {
            return share;
        }
        room -= widest;
        left.pop();
    }
    0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_gets_the_width_that_it_needs() {
        let spans = |fit, widths: &[f32]| -> Vec<(f32, f32)> {
            let places = row(Area::new(0.0, 0.0, 320.0, 40.0), fit, 10.0, widths);
            places.iter().map(|place| (place.x, place.w)).collect()
        };
        assert_eq!(spans(Fit::Left, &[50.0, 80.0]), [(0.0, 50.0), (60.0, 80.0)]);
        assert_eq!(spans(Fit::Right, &[50.0, 80.0]), [(180.0, 50.0), (240.0, 80.0)]);
        assert_eq!(spans(Fit::Fill, &[50.0, 80.0]), [(0.0, 155.0), (165.0, 155.0)]);
        assert_eq!(
            spans(Fit::Fill, &[9.0, 200.0, 9.0]),
            [(0.0, 50.0), (60.0, 200.0), (270.0, 50.0)]
        );
        assert_eq!(spans(Fit::Fill, &[400.0, 220.0]), [(0.0, 200.0), (210.0, 110.0)]);
    }
}

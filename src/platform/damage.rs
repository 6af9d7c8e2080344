//! Finds the parts of the screen in which a frame differs from the one before it.

use super::stamp::{Ink, Stamp};
use crate::math::Rect;

/// Painting one more box takes about as long as painting this many more pixels.
const PIXELS_A_BOX: i32 = 1500;
/// More boxes than this take longer to find and to paint than the whole screen does.
const MOST_BOXES: usize = 160;
/// The most boxes that may each paint a part of one line or polygon.
const MOST_CUTS: usize = 2;

/// Boxes that hold all that has changed. They may overlap, since each is painted from the bottom up.
pub struct Damage {
    screen: Rect,
    boxes: Vec<Rect>,
}

impl Damage {
    /// None yet, on a screen of these pixels.
    pub fn none(screen: Rect) -> Self {
        Self { screen, boxes: Vec::new() }
    }

    pub fn into_boxes(self) -> Vec<Rect> {
        self.boxes
    }

    /// Adds `rect`, joined with each box that it is cheaper to paint together with.
    pub fn add(&mut self, mut rect: Rect) {
        while let Some(index) = self.boxes.iter().rposition(|&other| is_worth_joining(rect, other))
        {
            rect = rect.union(self.boxes.swap_remove(index));
        }
        self.boxes.push(rect);
        if self.boxes.len() > MOST_BOXES {
            self.boxes = vec![self.screen];
        }
    }

    /// Adds the stamps that have come or gone. What is left is the same stamps in the same order, and
    /// so the same pixels.
    pub fn add_difference<'t>(&mut self, mut before: &[Stamp<'t>], after: &[Stamp<'t>]) {
        for stamp in after {
            if self.boxes == [self.screen] {
                return;
            }
            match before.iter().position(|old| old == stamp) {
                Some(index) => {
                    before[..index].iter().for_each(|gone| self.add(gone.rect));
                    before = &before[index + 1..];
                }
                None => self.add(stamp.rect),
            }
        }
        before.iter().for_each(|gone| self.add(gone.rect));
    }

    /// Joins the boxes that cut a line or a polygon into many parts. SDL2_gfx would work through all
    /// of it again for each.
    pub fn join_across(&mut self, stamps: &[Stamp]) {
        for stamp in
            stamps.iter().filter(|stamp| matches!(stamp.ink, Ink::Line(..) | Ink::Polygon(..)))
        {
            let cuts = |rect: &Rect| rect.overlaps(stamp.rect);
            if self.boxes.iter().copied().filter(cuts).count() <= MOST_CUTS {
                continue;
            }
            let joined = self.boxes.extract_if(.., |rect| cuts(rect)).reduce(Rect::union);
            if let Some(joined) = joined {
                self.add(joined);
            }
        }
    }
}

fn is_worth_joining(a: Rect, b: Rect) -> bool {
    let pixels = |rect: Rect| rect.size().x * rect.size().y;
    pixels(a.union(b)) <= pixels(a) + pixels(b) + PIXELS_A_BOX
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec2;
    use crate::view::theme::{GOLD, RED};

    const SCREEN: Rect = Rect::new(0, 0, 4000, 4000);

    fn square(x: i32, y: i32) -> Rect {
        Rect::around(Vec2::new(x, y), 20)
    }

    fn between<'t>(before: &[Stamp<'t>], after: &[Stamp<'t>]) -> Vec<Rect> {
        let mut damage = Damage::none(SCREEN);
        damage.add_difference(before, after);
        damage.into_boxes()
    }

    #[test]
    fn a_small_step_is_one_box_and_a_jump_is_two() {
        let frame = |x| [SCREEN, square(x, 50)].map(|rect| Stamp { rect, ink: Ink::Fill(RED) });
        assert_eq!(between(&frame(50), &frame(50)), []);
        assert_eq!(between(&frame(50), &frame(53)), [Rect::new(30, 30, 73, 70)]);
        assert_eq!(between(&frame(50), &frame(900)), [square(900, 50), square(50, 50)]);
    }

    #[test]
    fn the_same_stamps_in_another_order_are_a_change() {
        let frame =
            |colors: [_; 2]| colors.map(|it| Stamp { rect: square(50, 50), ink: Ink::Fill(it) });
        assert_eq!(between(&frame([RED, GOLD]), &frame([GOLD, RED])), [square(50, 50)]);
    }

    #[test]
    fn changes_all_over_come_to_the_whole_screen() {
        let place = |index| square(100 + index % 19 * 200, 100 + index / 19 * 200);
        let dots = (0..300).map(|index| Stamp { rect: place(index), ink: Ink::Fill(RED) });
        assert_eq!(between(&[], &Vec::from_iter(dots)), [SCREEN]);
    }
}

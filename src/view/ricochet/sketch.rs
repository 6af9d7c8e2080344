//! What is drawn on a puzzle's floor to think with: the earlier tries, and the hints.

use crate::game::Player;
use crate::math::Vec2;
use crate::view::theme::{BODY, GOLD, INK, WHITE};
use crate::view::{Area, Frame, Pos};

/// Places that are nearer to each other than this share one mark, in pixels.
const SAME_PLACE: f32 = 30.0;
/// Between a tank and a number that has made way for it, in pixels.
const GAP: f32 = 8.0;

/// All in subpixels. Any part may be empty.
#[derive(Clone, Copy, Default)]
pub struct Sketch<'a> {
    /// The straight pieces of the flights of each earlier try, the oldest first.
    pub tries: &'a [Vec<[Vec2; 2]>],
    /// The corners of a solution's route.
    pub route: &'a [Vec2],
    /// The places that it fires from or lays a mine at, in their order.
    pub places: &'a [Vec2],
    /// The straight pieces of its flights.
    pub flights: &'a [[Vec2; 2]],
}

impl Sketch<'_> {
    /// Draws what lies under the tanks.
    pub(super) fn draw_lines(self, frame: &mut Frame) {
        let mut lines = |pieces: &[[Vec2; 2]], width, color| {
            for [from, to] in pieces.iter().map(|ends| ends.map(Pos::of_subpixels)) {
                frame.stroke(from, to, width, color);
            }
        };
        for (age, flights) in self.tries.iter().rev().enumerate() {
            lines(flights, 2.0, INK.faded(if age == 0 { 0.4 } else { 0.17 }));
        }
        lines(self.flights, 5.5, INK);
        lines(self.flights, 2.5, GOLD);
        let route = Vec::from_iter(self.route.iter().copied().map(Pos::of_subpixels));
        for (radius, color) in [(4.0, INK), (2.5, WHITE)] {
            frame.dotted(&route, 30.0, 14.0, radius, color);
        }
        if let Some(&end) = route.last().filter(|&&end| !self.marks().any(|it| is_near(it.0, end)))
        {
            frame.ring(end, 14.0, 7.0, INK);
            frame.ring(end, 12.5, 4.0, WHITE);
        }
    }

    /// Draws the numbers of the places. One that would hide one of the `players` stands over their
    /// tank, or under it at the top of the arena, and leaves a dot at its place.
    pub(super) fn draw_numbers(self, frame: &mut Frame, players: &[Player]) {
        let style = BODY.colored(INK).centered();
        for (place, numbers) in self.marks() {
            let (width, height) = (frame.width(&numbers, style) + 16.0, frame.line_height(style));
            // Text keeps its size, however large the arena is drawn.
            let scale = frame.camera.scale;
            let mut pill = Area::around(place, width.max(height) / scale, height / scale);
            let mut hulls = players.iter().map(|player| Area::of_subpixels(player.tank.hull()));
            if let Some(hull) = hulls.find(|hull| is_near(hull.center(), place)) {
                let above = hull.y - GAP - pill.h;
                pill.y = if above >= 0.0 { above } else { hull.bottom() + GAP };
                frame.disc(place, 5.5, INK);
                frame.disc(place, 3.5, GOLD);
            }
            frame.block(pill.grown(2.5), pill.h, INK);
            frame.block(pill, pill.h, GOLD);
            frame.text(Area::around(pill.center(), width, height), &numbers, style);
        }
    }

    /// Each place once, with the numbers of all the shots from there.
    fn marks(self) -> impl Iterator<Item = (Pos, String)> {
        let mut marks: Vec<(Pos, String)> = Vec::new();
        for (number, at) in (1..).zip(self.places.iter().copied().map(Pos::of_subpixels)) {
            match marks.iter_mut().find(|(other, _)| is_near(*other, at)) {
                Some((_, numbers)) => *numbers += &format!(" {number}"),
                None => marks.push((at, number.to_string())),
            }
        }
        marks.into_iter()
    }
}

fn is_near(one: Pos, other: Pos) -> bool {
    (one - other).length() < SAME_PLACE
}

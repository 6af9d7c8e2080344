//! The ground that some walls cover together, whichever boxes their author drew it with.
//!
//! A line sweeps down the arena. Wherever the spans that it covers change, the pieces above end
//! and new ones begin. So the pieces depend only on the ground, and walls that touch look like one.

use crate::math::Rect;
use crate::view::{Area, Edge};

/// A lattice of thin walls has a piece for every hole, and so many would take too long to draw.
const MOST_PIECES: usize = 4000;

/// From one x to another.
type Span = (i32, i32);

/// A box of the footprint. No two overlap, and none lies right beside another.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Piece {
    rect: Rect,
    /// The spans of its top and of its bottom that touch no other piece.
    exposed_top: Vec<Span>,
    exposed_bottom: Vec<Span>,
}

impl Piece {
    pub fn area(&self) -> Area {
        Area::of_pixels(self.rect)
    }

    /// The strips along one `edge` where the footprint ends. They are this `width`, or a third of a
    /// piece that is thin.
    pub fn rims(&self, edge: Edge, width: f32) -> Vec<Area> {
        let (area, whole) = (self.area(), [(self.rect.left, self.rect.right)]);
        let (spans, thickness) = match edge {
            Edge::Top => (&self.exposed_top[..], area.h),
            Edge::Bottom => (&self.exposed_bottom[..], area.h),
            Edge::Left | Edge::Right => (&whole[..], area.w),
        };
        let rim = |&(left, right): &Span| {
            let under_span = Area::of_pixels(Rect { left, right, ..self.rect });
            under_span.strip(edge, 0.0, width.min(thickness / 3.0))
        };
        spans.iter().map(rim).collect()
    }

    fn span(&self) -> Span {
        (self.rect.left, self.rect.right)
    }
}

/// The pieces of the ground under `rects`; `None` if there are too many.
pub(super) fn pieces(mut rects: Vec<Rect>) -> Option<Vec<Piece>> {
    rects.sort();
    let mut lines: Vec<i32> = rects.iter().flat_map(|rect| [rect.top, rect.bottom]).collect();
    lines.sort();
    lines.dedup();

    let (mut ended, mut growing, mut above) = (Vec::new(), Vec::<Piece>::new(), Vec::new());
    for y in lines {
        let below = covered_below(y, &rects);
        for mut piece in growing.extract_if(.., |piece| below.binary_search(&piece.span()).is_err())
        {
            (piece.rect.bottom, piece.exposed_bottom) = (y, uncovered(piece.span(), &below));
            ended.push(piece);
        }
        for &(left, right) in below.iter().filter(|span| above.binary_search(*span).is_err()) {
            let (rect, exposed_top) =
                (Rect::new(left, y, right, y), uncovered((left, right), &above));
            growing.push(Piece { rect, exposed_top, exposed_bottom: Vec::new() });
        }
        if ended.len() > MOST_PIECES {
            return None;
        }
        above = below;
    }
    Some(ended)
}

/// The spans just below `y` that `rects`, which are in order, cover.
fn covered_below(y: i32, rects: &[Rect]) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for rect in rects.iter().filter(|rect| (rect.top..rect.bottom).contains(&y)) {
        match spans.last_mut() {
            Some((_, right)) if rect.left <= *right => *right = rect.right.max(*right),
            _ => spans.push((rect.left, rect.right)),
        }
    }
    spans
}

/// The parts of a span that none of the `others` covers.
fn uncovered((mut left, right): Span, others: &[Span]) -> Vec<Span> {
    let mut parts = Vec::new();
    for &(start, end) in others.iter().chain([&(right, right)]) {
        if left < start.min(right) {
            parts.push((left, start.min(right)));
        }
        left = left.max(end);
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_the_same_however_it_was_drawn_and_has_no_rim_inside() {
        let across = vec![Rect::new(0, 0, 90, 30), Rect::new(0, 30, 30, 90)];
        let overlapping =
            vec![Rect::new(0, 0, 30, 90), Rect::new(10, 0, 41, 30), Rect::new(41, 0, 90, 30)];
        let corner = pieces(across).unwrap();
        assert_eq!(pieces(overlapping).unwrap(), corner);
        assert_eq!(corner[0].rims(Edge::Bottom, 5.0), [Area::new(30.0, 25.0, 60.0, 5.0)]);
        assert_eq!(corner[1].rims(Edge::Top, 5.0), []);
    }

    #[test]
    fn a_fine_lattice_is_given_up() {
        let bars = |n| [Rect::new(n * 4, 0, n * 4 + 2, 400), Rect::new(0, n * 4, 400, n * 4 + 2)];
        assert_eq!(pieces((0..100).flat_map(bars).collect()), None);
    }
}

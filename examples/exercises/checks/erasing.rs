//! Check 2: the right bullets and enemies are left, in their order.

use super::{Failure, Verdict};
use tank_battle::math::{Rect, Vec2};

/// Where the bullets are along one line, and where the enemies are.
type Field = (&'static [i32], &'static [i32]);

/// What happens, and the field before and after.
const CASES: [(&str, Field, Field); 7] = [
    ("a miss", (&[50], &[0, 100]), (&[50], &[0, 100])),
    ("a hit on the last enemy", (&[100], &[0, 100]), (&[], &[0])),
    ("two hits in one tick", (&[0, 100], &[0, 100]), (&[], &[])),
    ("two bullets on one enemy", (&[1, 2], &[0]), (&[2], &[])),
    ("one bullet on three enemies", (&[0], &[1, 2, 3]), (&[], &[2, 3])),
    ("a hit before others", (&[0, 50, 150], &[0, 100, 200]), (&[50, 150], &[100, 200])),
    ("no enemy", (&[0], &[]), (&[0], &[])),
];

pub fn check(collide: fn(&mut Vec<Rect>, &mut Vec<Rect>)) -> Verdict {
    for (name, before, after) in CASES {
        let (mut bullets, mut enemies) = (boxes(before.0, 4), boxes(before.1, 20));
        collide(&mut bullets, &mut enemies);
        let left = (&places(&bullets)[..], &places(&enemies)[..]);
        if left != after {
            return Err(Failure::new(format!(
                "{name}: bullets and enemies at {before:?} should leave {after:?}, not {left:?}"
            )));
        }
    }
    Ok(())
}

fn boxes(places: &[i32], half_side: i32) -> Vec<Rect> {
    places.iter().map(|&x| Rect::around(Vec2::new(x, 0), half_side)).collect()
}

fn places(boxes: &[Rect]) -> Vec<i32> {
    boxes.iter().map(|rect| rect.center().x).collect()
}

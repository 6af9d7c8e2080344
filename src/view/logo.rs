//! The game's name in thick strokes. The font has no bold, so its letters are drawn here.

use super::theme::{GOLD, GREEN, INK, WHITE};
use super::{Camera, Color, Figure, Frame, Pos, pos};
use crate::lang::Lang;

/// A letter's strokes, each through its points, in a box that is 100 high.
type Letter = &'static [&'static [(u8, u8)]];

const A: Letter = &[&[(0, 100), (33, 0), (37, 0), (70, 100)], &[(14, 70), (56, 70)]];
const B: Letter = &[
    &[(0, 48), (30, 48), (44, 40), (48, 24), (43, 8), (28, 0), (0, 0), (0, 100)],
    &[(0, 100), (32, 100), (48, 91), (53, 74), (48, 57), (30, 48)],
];
const E: Letter = &[&[(48, 0), (0, 0), (0, 100), (48, 100)], &[(0, 49), (40, 49)]];
const K: Letter = &[&[(0, 0), (0, 100)], &[(54, 0), (4, 56)], &[(22, 42), (58, 100)]];
const L: Letter = &[&[(0, 0), (0, 100), (44, 100)]];
const N: Letter = &[&[(0, 100), (0, 0), (62, 100), (62, 0)]];
const T: Letter = &[&[(0, 0), (62, 0)], &[(31, 0), (31, 100)]];

/// 坦
const TAN: Letter = &[
    &[(2, 34), (34, 34)],
    &[(18, 2), (18, 78)],
    &[(0, 85), (34, 73)],
    &[(55, 6), (95, 6), (95, 68), (55, 68), (55, 6)],
    &[(55, 37), (95, 37)],
    &[(44, 98), (104, 98)],
];
/// 克
const KE: Letter = &[
    &[(4, 16), (98, 16)],
    &[(51, 0), (51, 40)],
    &[(20, 40), (82, 40), (82, 65), (20, 65), (20, 40)],
    &[(39, 65), (35, 83), (23, 94), (2, 100)],
    &[(63, 65), (63, 93), (70, 100), (94, 100), (100, 85)],
];
/// 大
const DA: Letter = &[
    &[(2, 33), (102, 33)],
    &[(52, 0), (51, 42), (40, 70), (22, 89), (0, 100)],
    &[(53, 42), (64, 70), (82, 89), (104, 100)],
];
/// 战
const ZHAN: Letter = &[
    &[(17, 0), (17, 56)],
    &[(17, 27), (37, 27)],
    &[(0, 57), (35, 57), (35, 95), (0, 95), (0, 57)],
    &[(54, 37), (102, 31)],
    &[(67, 0), (70, 50), (80, 82), (93, 100), (103, 85)],
    &[(98, 53), (80, 78), (56, 98)],
    &[(89, 4), (98, 12)],
];

/// From the top of one word to the top of the next.
const PITCH: f32 = 142.0;

/// How one language's name is written.
struct Name {
    words: [&'static [Letter]; 2],
    /// The width of a stroke, and the gap from one letter's to the next's.
    stroke: f32,
    gap: f32,
}

const ENGLISH: Name = Name { words: [&[T, A, N, K], &[B, A, T, T, L, E]], stroke: 27.0, gap: 32.0 };
const CHINESE: Name = Name { words: [&[TAN, KE], &[DA, ZHAN]], stroke: 16.0, gap: 30.0 };

/// Draws the name in the frame's language, over its name in the other. At a `scale` of 1 it is at
/// most 540 px wide and 350 high.
pub fn logo(frame: &mut Frame, corner: Pos, scale: f32) {
    let (large, small, small_scale) = match frame.lang {
        Lang::En => (ENGLISH, CHINESE, 0.4),
        Lang::Zh => (CHINESE, ENGLISH, 0.27),
    };
    frame.through(Camera { origin: corner, scale }, |frame| {
        for (row, (letters, color)) in
            [0.0, 1.0].into_iter().zip(large.words.into_iter().zip([WHITE, GOLD]))
        {
            frame.figure(
                word(letters, large.stroke, large.gap, color),
                pos(16.0, 16.0 + PITCH * row).pose(),
            );
        }
        let mut at = pos(8.0, 2.0 * PITCH + 24.0);
        for letters in small.words {
            let figure = word(letters, small.stroke, small.gap, GREEN);
            let width = figure.bounds(0.0, small_scale).w;
            frame.figure(figure, at.pose().scaled(small_scale));
            at.x += width + small.gap - 26.0;
        }
    });
}

fn word(letters: &[Letter], stroke: f32, gap: f32, color: Color) -> Figure {
    let (mut strokes, mut left) = (Vec::new(), 0.0);
    for letter in letters {
        let place = |&(x, y): &(u8, u8)| pos(left + f32::from(x), f32::from(y));
        strokes.extend(letter.iter().map(|points| points.iter().map(place).collect::<Vec<_>>()));
        left = strokes.iter().flatten().map(|point| point.x).fold(0.0, f32::max) + gap;
    }
    // Its outline, its side and its face: the same strokes, each time a little higher.
    let (outline, side) = (stroke + 7.0, color.mixed(INK, 0.5));
    let coats = [
        (10.0, outline, INK),
        (0.0, outline, INK),
        (10.0, stroke, side),
        (5.0, stroke, side),
        (0.0, stroke, color),
    ];
    let mut figure = Figure::new();
    for (down, width, color) in coats {
        for points in &strokes {
            let lowered: Vec<Pos> = points.iter().map(|&point| point + pos(0.0, down)).collect();
            figure = figure.path(&lowered, width, color);
        }
    }
    figure
}

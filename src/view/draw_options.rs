//! What a page tells the picture of a run.

use super::Area;
use super::ricochet::Sketch;
use crate::math::Angle;
use crate::run::{Lead, World};
use crate::seat::{Players, Seat};

/// How much of the screen a run has. It makes way for a bar or a panel, so that neither covers it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// All of it.
    #[default]
    Whole,
    /// All of it, but an arena leaves so much free at each side.
    Gutters(f32),
    /// All above a bar that begins so far down.
    AboveBar(f32),
    /// This part, beside the results.
    BesidePanel(Area),
    /// This part, with no score or anything else to read.
    Bare(Area),
}

/// How to show a run in this frame.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    /// How much of the screen it has.
    pub layout: Layout,
    /// How far the picture is from the tick before to the latest one, from 0 to 1.
    pub blend: f32,
    /// The level's name.
    pub title: &'a str,
    /// Its place in a campaign or pack, from 1.
    pub number: Option<usize>,
    /// Who has each seat, where their tanks are to be named.
    pub names: &'a [String],
    /// Classic: the score of the stages before this one.
    pub carried_score: u32,
    /// Ricochet: where each seat's barrel points. The rules know it only on a shot.
    pub aims: [Option<Angle>; Players::MOST],
    /// Ricochet: whether to dot the line of each of those aims.
    pub aim_lines: [bool; Players::MOST],
    /// Ricochet: an earlier run at the same tick.
    pub ghost: Option<&'a World>,
    /// Ricochet: how this run stands against the one to beat.
    pub lead: Option<Lead>,
    /// In a puzzle that is being played: what is drawn on its floor. Its bar then leaves room for buttons.
    pub sketch: Option<Sketch<'a>>,
    /// Whether to lay hit boxes, velocities and routes over the picture.
    pub inspect: bool,
    /// Whether the run is to be marked as slowed or rewound.
    pub is_assisted: bool,
    /// Whether to leave out shaking.
    pub is_steady: bool,
    /// Whether to leave out shaking, trails and ripples.
    pub reduced_motion: bool,
}

impl DrawOptions<'_> {
    /// The seats whose aim is shown as a line, and those aims.
    pub(super) fn aims_to_dot(self) -> impl Iterator<Item = (Seat, Angle)> + use<> {
        let Self { aim_lines, aims, .. } = self;
        let dotted = Seat::ALL.into_iter().filter(move |seat| aim_lines[seat.index()]);
        dotted.filter_map(move |seat| Some((seat, aims[seat.index()]?)))
    }
}

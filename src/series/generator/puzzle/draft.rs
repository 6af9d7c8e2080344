//! A puzzle that nobody has tried yet: some ideas in a chain, a decoy or two, and a place to start.

use super::board::{Board, rect_of};
use super::idea::{Idea, Part};
use super::layout::{EASY_SCORE, Layout, Wiring};
use crate::bot::puzzle::Move;
use crate::game::{Channel, Gate, LevelData, StarScores, limits};
use crate::math::{Rng, Vec2};
use crate::series::Grade;
use crate::work::pause;

const MOST_BULLETS: u32 = 5;
/// The decoys at each grade. A grade that has one more idea than the last starts again from one.
const DECOYS: [u32; 10] = [1, 2, 2, 1, 2, 1, 2, 1, 1, 2];
/// How often it tries to find room for one idea.
const TRIES: usize = 300;
/// So that a shot which grazes a bank still gets there.
const SPARE_BOUNCES: u8 = 1;
/// How far the walls' centre of gravity may lie from the arena's middle, in pixels.
const OFF_BALANCE: i32 = 70;
/// Enough to line a shot up with a canal, and too little to follow it. In pixels.
const AIM_LINE: u32 = 240;

/// The part of a solution that one idea takes.
pub struct Stage {
    /// The length of a `Wait` has yet to be found.
    pub moves: Vec<Move>,
    /// The enemies that it destroys.
    pub kills: usize,
}

pub struct Draft {
    pub level: LevelData,
    pub stages: Vec<Stage>,
}

impl Draft {
    /// One round this `main` idea, if all that was drawn for it fits.
    pub async fn new(main: Idea, grade: Grade, rng: &mut Rng) -> Option<Self> {
        let mut channels = Channel::ALL;
        rng.shuffle(&mut channels);
        let chain = chain(main, grade, channels, rng);
        let has = |ideas: &[Idea]| chain.iter().any(|(idea, _)| ideas.contains(idea));
        let needs_bait = !has(&[Idea::Doorman, Idea::Junction, Idea::Fuse, Idea::Skewer]);
        let board = match chain.len() {
            1 => Board::new(11, 6),
            2 => Board::new(12, 6),
            _ => Board::new(13, 7),
        };
        let (mut layout, mut stages) = (Layout::new(board, needs_bait), Vec::new());
        layout.level.pierce = needs_bait || has(&[Idea::Skewer]);
        for &(idea, wiring) in &chain {
            let enemies = layout.level.enemies.len();
            layout = with(&layout, idea.parts(), wiring, rng).await?;
            let kills = layout.level.enemies.len() - enemies;
            stages.push(Stage { moves: layout.moves.split_off(0), kills });
        }
        let stand = layout.stand;
        for _ in 0..DECOYS[grade.number() as usize - 1] {
            let (parts, wiring) = decoy(&layout.level, rng);
            layout = with(&layout, parts, wiring, rng).await?;
        }
        let moves = stages.iter().flat_map(|stage| &stage.moves);
        let bullets = moves.filter(|it| matches!(it, Move::Fire(_))).count() as u32;
        let level = finish(layout, stand, bullets, rng)?;
        let is_fit = bullets <= MOST_BULLETS && is_tidy(&level, chain.len());
        (is_fit && level.faults().is_empty()).then_some(Self { level, stages })
    }
}

/// The ideas in the order of their solving. The main one's prize stands on a plate, which holds a
/// gate open for the idea before it, and one shut against the idea after it.
fn chain(main: Idea, grade: Grade, channels: [Channel; 4], rng: &mut Rng) -> Vec<(Idea, Wiring)> {
    let [link, own, one, other] = channels;
    let mut others = Vec::from_iter(Idea::ALL.into_iter().filter(|&idea| idea != main));
    rng.shuffle(&mut others);
    let locked = |channel, starts_open| Wiring {
        channel,
        plate: None,
        lock: Some(Gate { channel: link, starts_open }),
    };
    let (before, after) = ((others[0], locked(one, false)), (others[1], locked(other, true)));
    let alone = Wiring { channel: own, ..Wiring::default() };
    let linked = (main, Wiring { plate: Some(link), ..alone });
    match grade.number() {
        ..=3 => vec![(main, alone)],
        4..=5 => vec![linked, after],
        6..=7 => vec![before, linked],
        _ => vec![before, linked, after],
    }
}

/// A shot that tempts, and that the solution has no bullet for: a switch of some gate, or a barrel.
fn decoy(level: &LevelData, rng: &mut Rng) -> (&'static [Part], Wiring) {
    let channels = Vec::from_iter(level.props.iter().filter_map(|prop| prop.kind.channel()));
    if channels.is_empty() || rng.chance(20) {
        return (&[Part::Shot, Part::Canal(1), Part::Barrel], Wiring::default());
    }
    let wiring = Wiring { channel: rng.pick(&channels), ..Wiring::default() };
    (&[Part::Shot, Part::Canal(1), Part::Switch], wiring)
}

/// Whether the walls are few for so many `ideas`, and balance about the arena's middle.
fn is_tidy(level: &LevelData, ideas: usize) -> bool {
    let (mut area, mut moment) = (0, Vec2::ZERO);
    for rect in level.walls.iter().map(|wall| wall.rect) {
        area += rect.size().x * rect.size().y;
        moment += (rect.center() - level.arena().center()) * (rect.size().x * rect.size().y);
    }
    level.walls.len() <= 14 + 8 * ideas && moment.length() <= OFF_BALANCE * area
}

/// `layout` with these `parts` in it as well.
async fn with(layout: &Layout, parts: &[Part], wiring: Wiring, rng: &mut Rng) -> Option<Layout> {
    pause().await;
    (0..TRIES).find_map(|_| {
        let mut layout = layout.clone();
        parts.iter().try_for_each(|&part| layout.add(part, wiring, rng))?;
        Some(layout)
    })
}

/// The level of `layout`, with its walls, its player and its rules.
fn finish(layout: Layout, stand: Vec2, bullets: u32, rng: &mut Rng) -> Option<LevelData> {
    let Layout { mut board, mut level, .. } = layout;
    board.build_banks(stand);
    let start = (0..TRIES).map(|_| board.any_cell(rng)).find(|&cell| board.is_free(cell))?;
    (level.player.at, level.player.bullets) = (rect_of(start).center(), bullets);
    level.walls = board.walls();
    level.bounces = limits::BOUNCES.min(level.bounces + SPARE_BOUNCES);
    let total = level.total_score();
    level.stars = StarScores([EASY_SCORE, total.div_ceil(200) * 100, total]);
    Some(LevelData { is_puzzle: true, aim_line: Some(AIM_LINE), ..level })
}

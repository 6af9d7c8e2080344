//! A puzzle that nobody has tried yet: some ideas in a chain, a decoy or two, and a place to start.

use super::board::{Board, rect_of};
use super::idea::{DECOYS, Idea, Part};
use super::layout::{EASY_SCORE, Layout, Wiring};
use crate::bot::puzzle::Move;
use crate::game::{Channel, Gate, LevelData, StarScores, limits};
use crate::math::{Rng, Vec2};
use crate::series::Grade;
use crate::work::pause;

const MOST_BULLETS: u32 = 5;
/// How often it tries to find room for one idea.
const TRIES: usize = 300;
/// So that a shot which grazes a bank still gets there.
const SPARE_BOUNCES: u8 = 1;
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
        for _ in 0..=(grade.number() - 1) % 4 / 2 {
            let decoy = with(&layout, rng.pick(&DECOYS), rng.pick(&chain).1, rng).await?;
            layout = decoy;
        }
        let moves = stages.iter().flat_map(|stage| &stage.moves);
        let bullets = moves.filter(|it| matches!(it, Move::Fire(_))).count() as u32;
        let level = finish(layout, stand, bullets, rng)?;
        (bullets <= MOST_BULLETS && level.faults().is_empty()).then_some(Self { level, stages })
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

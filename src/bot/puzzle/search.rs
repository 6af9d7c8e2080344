//! A search for the solutions of a puzzle.
//!
//! It keeps a few runs for each *situation* that it has brought about: who is left, and how the
//! gates and the mirrors stand. Each round takes one of them somewhere, and tries every sort of
//! shot from there. Rare situations get as many rounds as common ones, which is how it gets deep.

use super::{Move, Rehearsal};
use crate::game::{Channel, Contact, Game, LevelData, Path, PropKind, WallKind};
use crate::math::{Angle, Rect, Rng, Ticks, Vec2};
use crate::seat::Seat;
use crate::work::pause;
use std::collections::BTreeMap;

/// From one aim that it traces to the next, in steps of an [`Angle`].
const AIM_GAP: usize = 8;
/// The runs that it keeps of one situation. They differ in where the tank and the runners are.
const MOST_ALIKE: usize = 4;
/// It forgets no situation, so it stops adding them when they hold so many walls and tanks in all.
const MEMORY: usize = 40_000;
/// It keeps no run that is longer than this.
const LONGEST: Ticks = Ticks::from_seconds(120);

/// All that lasts of what a run has done to its level.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Situation {
    health: Vec<u8>,
    standing: Vec<(Rect, Option<PropKind>)>,
    flipped: [bool; Channel::ALL.len()],
    boxes: usize,
    mines: u32,
}

impl Situation {
    fn of(game: &Game) -> Self {
        let can_change = game.walls().standing().filter(|wall| wall.kind != WallKind::Solid);
        Self {
            health: game.enemies().iter().map(|enemy| enemy.health).collect(),
            standing: can_change.map(|wall| (wall.rect, wall.prop)).collect(),
            flipped: Channel::ALL.map(|channel| game.walls().is_flipped(channel)),
            boxes: game.ammo().len(),
            mines: game.mines_left(),
        }
    }
}

/// It counts work and never time, so a seed always finds the same.
pub struct Search {
    /// Of each situation, only the runs with the most bullets left.
    runs: BTreeMap<Situation, Vec<Rehearsal>>,
    most_situations: usize,
    /// For each enemy, whether any run has hit it.
    hit: Vec<bool>,
    rng: Rng,
}

impl Search {
    /// Makes ready to search `level`, which has no faults.
    pub fn new(level: &LevelData, seed: u32) -> Self {
        let start = Rehearsal::new(level);
        Self {
            runs: BTreeMap::from([(Situation::of(&start.game), vec![start])]),
            most_situations: MEMORY
                / (level.walls.len() + level.props.len() + level.enemies.len()).max(20),
            hit: vec![false; level.enemies.len()],
            rng: Rng::new(seed),
        }
    }

    /// Does one round, and gives the runs of it that clear the level.
    pub async fn round(&mut self) -> Vec<Rehearsal> {
        let mut start = self.any_run();
        let places = Vec::from_iter(start.ways_to(start.game.player().at).places().map(|it| it.0));
        start.make(Move::Go(self.any_place(&start.game, &places)));
        start.make(self.any_wait(&start.game));
        let aims = promising_aims(&start.game).await;

        let mut plans = vec![Vec::new()];
        if start.game.can_lay_mine(Seat::FIRST) {
            plans.push(vec![Move::LayMine, Move::Go(self.any_place(&start.game, &places))]);
        }
        for &aim in &aims {
            plans.push(vec![Move::Fire(aim)]);
            // Something can be done while that bullet flies.
            let (wait, second) = (Ticks(self.rng.below(150)), self.rng.pick(&aims));
            plans.push(vec![Move::Fire(aim), Move::Wait(wait), Move::Fire(second)]);
            if !start.game.walls().plates().is_empty() {
                let place = self.any_place(&start.game, &places);
                plans.push(vec![Move::Fire(aim), Move::Wait(Ticks(wait.0 / 4)), Move::Go(place)]);
            }
        }
        let mut clears = Vec::new();
        for plan in plans {
            pause().await;
            let mut run = start.clone();
            plan.into_iter().chain([Move::Settle]).for_each(|it| run.make(it));
            for (hit, enemy) in self.hit.iter_mut().zip(run.game.enemies()) {
                *hit |= enemy.health < enemy.kind.health();
            }
            if run.is_clear() { clears.push(run) } else { self.keep(run) }
        }
        clears
    }

    /// Whether any run has hit the enemy at `index`.
    pub fn has_hit(&self, index: usize) -> bool {
        self.hit[index]
    }

    fn any_run(&mut self) -> Rehearsal {
        let index = self.rng.below(self.runs.len() as u32) as usize;
        let alike = self.runs.values().nth(index).expect("the start is never forgotten");
        alike[self.rng.below(alike.len() as u32) as usize].clone()
    }

    /// One of `places`, or often a plate or a box of bullets.
    fn any_place(&mut self, game: &Game, places: &[Vec2]) -> Vec2 {
        let plates = game.walls().plates().iter().map(|plate| plate.rect.center());
        let special =
            Vec::from_iter(plates.chain(game.ammo().iter().map(|it| it.at.to_subpixels())));
        if !special.is_empty() && self.rng.chance(35) {
            self.rng.pick(&special)
        } else if places.is_empty() {
            game.player().at
        } else {
            self.rng.pick(places)
        }
    }

    /// Waiting is of use only while an enemy drives.
    fn any_wait(&mut self, game: &Game) -> Move {
        let drives = game.enemies().iter().any(|enemy| enemy.is_alive() && enemy.kind.drives());
        Move::Wait(Ticks(if drives { self.rng.below(400) } else { 0 }))
    }

    fn keep(&mut self, run: Rehearsal) {
        let situation = Situation::of(&run.game);
        let has_room = self.runs.len() < self.most_situations || self.runs.contains_key(&situation);
        if run.game.ending().is_some() || run.game.ticks() > LONGEST || !has_room {
            return;
        }
        let (alike, bullets) = (self.runs.entry(situation).or_default(), run.game.bullets_left());
        alike.retain(|other| other.game.bullets_left() >= bullets);
        if alike.iter().all(|other| other.game.bullets_left() == bullets) {
            if alike.len() == MOST_ALIKE {
                // The first stays, since it is the shortest.
                alike.remove(1 + self.rng.below(MOST_ALIKE as u32 - 1) as usize);
            }
            alike.push(run);
        }
    }
}

/// What a shot would come across: the indices of the enemies whose ground it crosses, and the objects.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    enemies: Vec<usize>,
    objects: Vec<Rect>,
}

/// One aim for each sort of shot that would come across something, from the middle of its widest
/// run of aims.
async fn promising_aims(game: &Game) -> Vec<Angle> {
    let grounds = Vec::from_iter(game.enemies().iter().map(|enemy| {
        let [one_end, other_end] = game.lane_of(enemy).unwrap_or([enemy.tank.at; 2]);
        let half = enemy.tank.hull().size().x / 2;
        enemy.is_alive().then(|| Rect::between(one_end, other_end).grown(half))
    }));
    let mut prospects = Vec::new();
    for aim in (0..Angle::FULL_TURN).step_by(AIM_GAP).map(Angle::new) {
        pause().await;
        let path = game.player_shot(Seat::FIRST, aim).whole_path(game.walls());
        let is_crossed =
            |&index: &usize| grounds[index].and_then(|it| path.distance_to(it)).is_some();
        let enemies = (0..grounds.len()).filter(is_crossed).collect();
        prospects.push((aim, Prospect { enemies, objects: objects_on(game, &path) }));
    }
    let mut widest = BTreeMap::<&Prospect, (usize, Angle)>::new();
    for alike in prospects.chunk_by(|one, other| one.1 == other.1) {
        let (aim, prospect) = &alike[alike.len() / 2];
        let is_empty = prospect.enemies.is_empty() && prospect.objects.is_empty();
        if !is_empty && widest.get(prospect).is_none_or(|&(width, _)| width < alike.len()) {
            widest.insert(prospect, (alike.len(), *aim));
        }
    }
    widest.into_values().map(|(_, aim)| aim).collect()
}

/// The things along `path` that a bullet changes, or that may change while it flies.
fn objects_on(game: &Game, path: &Path) -> Vec<Rect> {
    let walls = game.walls();
    let struck = path.legs().iter().filter_map(|leg| match leg.contact {
        Contact::Crate(id) => Some(id),
        Contact::Soft(id) if walls.get(id).prop.is_some() => Some(id),
        Contact::Mirror(id) if walls.is_turning_mirror(id) => Some(id),
        _ => None,
    });
    let gates = walls.gates().map(|(gate, _)| gate.rect);
    let met = gates.filter(|gate| path.distance_to(gate.grown(2)).is_some());
    struck.map(|id| walls.get(id).rect).chain(met).collect()
}

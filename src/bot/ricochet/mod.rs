//! Ricochet's tactics: pick an enemy and a place to shoot it from (`plan`), drive there out of the
//! way of bullets (`bot::dodge`), and fire when a shot will hit (`aim`). In a level with objects it
//! also fetches bullets, strikes switches and barrels, and lays mines (`task`).

mod aim;
mod plan;
mod props;
mod skill;
mod task;
mod task_picker;
mod viewpoint;

pub(super) use skill::Skill;
pub(super) use viewpoint::Viewpoint;

use super::aiming::{sweep, with_error};
use super::dodge::{Evasion, TankState};
use crate::game::{self, Direction, LevelData, Obstacles, Player, RouteMap, Tank, WallKind, Walls};
use crate::math::{Angle, Rect, Rng, SUBPIXELS, Ticks, Vec2};
use crate::work::pause;
use aim::{ShotOption, Target};
use plan::Plan;
use std::cmp::Reverse;
use std::sync::Arc;
use task::Task;
use task_picker::TaskPicker;

/// It thinks about so many of the nearest enemies at once, however many there are.
const MOST_TARGETS: usize = 5;
/// The time between two looks for a shot.
const LOOK_GAP: Ticks = Ticks::from_millis(100);
/// The time before it looks for a plan again when it found none.
const REPLAN_GAP: Ticks = Ticks::from_millis(500);
/// How much worse than the planned shot one may be that it takes instead, as a distance.
const GOOD_ENOUGH: i32 = 200 * SUBPIXELS;
/// The most that is usually added at random to the cost of a plan, as a distance.
const NOISE: i32 = 100 * SUBPIXELS;
/// Among more enemies than this it does not try a shot in a copy of the game first, which would make
/// a tick too slow.
const MOST_REHEARSED: usize = 30;
/// The time that it leaves a bullet to break a crate that is just ahead.
const DIG_GAP: Ticks = Ticks::from_millis(600);

/// A bot at the controls of a player's tank.
#[derive(Clone)]
pub(super) struct RicochetBot {
    skill: Skill,
    /// The walls without the crates, to see what breaking some would open.
    without_crates: Walls,
    /// How often the real walls had changed when `without_crates` was made from them.
    changes: u32,
    /// `None` in a level without objects.
    picker: Option<TaskPicker>,
    plan: Option<Plan>,
    next_plan: Ticks,
    noise: i32,
    /// Whether it keeps scarce bullets for the enemies that are worth most.
    saves_bullets: bool,
    evasion: Evasion,
    /// The way to a partner's wreck, and where that lies.
    rescue: Option<(Vec2, Arc<RouteMap>)>,
    /// Its shots under way, each with the time by which it has landed.
    under_way: Vec<(Ticks, ShotOption)>,
    next_look: Ticks,
}

impl RicochetBot {
    pub fn new(level: &LevelData, skill: Skill) -> Self {
        let mut without_crates = level.clone();
        without_crates.walls.retain(|wall| wall.kind != WallKind::Crate);
        Self {
            skill,
            without_crates: Walls::new(&without_crates),
            changes: 0,
            picker: (!level.props.is_empty() || level.mines > 0).then(TaskPicker::default),
            plan: None,
            next_plan: skill.alertness.reaction,
            noise: NOISE,
            saves_bullets: true,
            evasion: Evasion::default(),
            rescue: None,
            under_way: Vec::new(),
            next_look: skill.shot_gap,
        }
    }

    /// Its command for the next tick. Where it has much to think about, that takes many steps.
    pub async fn play(&mut self, game: Viewpoint<'_>, rng: &mut Rng) -> game::Command {
        self.under_way.retain(|&(landed, _)| game.ticks() < landed);
        self.follow_the_walls(game.walls());
        self.keep_a_plan(game, rng).await;
        if let Some(picker) = &mut self.picker {
            picker.update(game, self.skill, self.plan.is_some(), rng).await;
        }
        self.look_for_wrecks(game);
        let drive = self.drive(game, rng);
        let shot = self.shoot(game, drive, rng).await;
        let mut mine = false;
        if let Some(picker) = &mut self.picker
            && picker.is_at_mine_place(game)
        {
            // It lays one only if it can then run from it.
            picker.task = Task::retreat(game);
            mine = picker.task.is_some();
        }
        game::Command { drive, shot, mine, give_up: false }
    }

    /// Drops its plan, and leans another way in choosing the next.
    pub fn reconsider(&mut self, rng: &mut Rng) {
        (self.plan, self.next_plan) = (None, Ticks::ZERO);
        self.evasion.stop_swerving();
        if let Some(picker) = &mut self.picker {
            picker.task = None;
        }
        self.noise = NOISE << rng.below(5);
        self.saves_bullets = rng.chance(70);
    }

    /// A gate that moves, or a barrel that goes, spoils every plan.
    fn follow_the_walls(&mut self, walls: &Walls) {
        if self.changes != walls.changes() {
            self.changes = walls.changes();
            self.without_crates = walls.clone();
            self.without_crates.toggle(
                walls.standing().filter(|wall| wall.kind == WallKind::Crate).map(|wall| wall.id),
            );
            (self.plan, self.next_plan) = (None, Ticks::ZERO);
        }
    }

    async fn keep_a_plan(&mut self, game: Viewpoint<'_>, rng: &mut Rng) {
        let now = game.ticks();
        let mut plan = self.plan.take();
        plan.take_if(|plan| now >= plan.expires || self.hits_needed(game, plan.enemy) == 0);
        if plan.is_none() && now >= self.next_plan {
            let mut enemies = self.wanted(game);
            // The nearest may all be out of reach, so one of the others gets a turn as well.
            if let Some(others) = enemies.get_mut(MOST_TARGETS - 1..).filter(|it| !it.is_empty()) {
                others.swap(0, rng.below(others.len() as u32) as usize);
            }
            let targets = targets(game, enemies);
            plan = Plan::choose(game, &self.without_crates, &targets, self.skill, self.noise, rng)
                .await;
            self.next_plan = if plan.is_some() { now } else { now + REPLAN_GAP };
        }
        self.plan = plan;
    }

    /// A partner who is down comes before any plan, if there is a way to them.
    fn look_for_wrecks(&mut self, game: Viewpoint) {
        let wreck =
            game.players().iter().find(|player| !player.is_alive()).map(|player| player.tank.at);
        // A partner may have stopped in the way since.
        self.rescue
            .take_if(|(at, _)| Some(*at) != wreck || game.ticks().0.is_multiple_of(REPLAN_GAP.0));
        if let (Some(at), None) = (wreck, &self.rescue) {
            self.rescue = Some((at, Arc::new(plan::map_to(game, game.walls(), at))));
        }
    }

    fn drive(&mut self, game: Viewpoint, rng: &mut Rng) -> Option<Direction> {
        let (now, tank, walls) = (game.ticks(), game.player(), game.walls());
        let rescue = self.rescue.as_ref().filter(|(_, map)| map.distance(tank.at).is_some());
        let task = self.picker.as_ref().and_then(|picker| picker.task.as_ref());
        let route = |at: Vec2| {
            if let Some((wreck, map)) = rescue {
                let is_near = (*wreck - at).length() < Player::RESCUE_REACH * 3 / 4;
                if is_near && walls.is_exposed(at, *wreck) {
                    None
                } else {
                    map.direction(at, walls)
                }
            } else if let Some(task) = task {
                task.map.direction(at, walls)
            } else {
                self.plan.as_ref()?.direction(at)
            }
        };
        let others = game.living_enemies().map(|enemy| &enemy.tank).chain(game.partners());
        let near = tank.hull().grown(Evasion::REACH);
        let tanks: Vec<Rect> = others.map(Tank::hull).filter(|hull| hull.overlaps(near)).collect();
        self.evasion.watch(now, self.skill.alertness, rng, || game.threats(self.skill.foresight));
        let obstacles = Obstacles { walls, tanks: &tanks };
        self.evasion.drive(TankState { now, tank, obstacles }, route)
    }

    async fn shoot(
        &mut self,
        game: Viewpoint<'_>,
        drive: Option<Direction>,
        rng: &mut Rng,
    ) -> Option<Angle> {
        let (now, skill) = (game.ticks(), self.skill);
        if now < self.next_look || !game.can_fire(game.seat) {
            return None;
        }
        self.next_look = now + LOOK_GAP;
        let at_a_prop = self.picker.as_mut().and_then(|picker| picker.shoot(game, skill));
        let aim = if let Some(aim) = at_a_prop {
            self.next_look = now + skill.shot_gap;
            aim
        } else if let Some(option) = self.best_shot(game, drive, rng).await {
            if let Some(picker) = &mut self.picker {
                picker.note_shot(now, now + option.flight());
            }
            self.under_way.push((now + option.flight(), option));
            self.next_look = now + skill.shot_gap;
            option.aim
        } else {
            let aim = self.plan.as_ref()?.crate_ahead(game)?;
            self.next_look = now + skill.shot_gap.max(DIG_GAP);
            aim
        };
        Some(with_error(aim, skill.aim_error, rng))
    }

    /// The easiest shot from here, if it is worth a bullet.
    async fn best_shot(
        &self,
        game: Viewpoint<'_>,
        drive: Option<Direction>,
        rng: &mut Rng,
    ) -> Option<ShotOption> {
        let (skill, plan) = (self.skill, self.plan.as_ref());
        let mut enemies = self.wanted(game);
        enemies.sort_by_key(|&enemy| plan.is_none_or(|plan| plan.enemy != enemy));
        let mut targets = targets(game, enemies);
        for target in &mut targets {
            target.misjudge_speed(rng.between(-skill.speed_error, skill.speed_error));
        }
        let limit_for = |enemy| match plan {
            Some(plan) if plan.enemy == enemy => skill.snap_range.max(plan.shot_cost + GOOD_ENOUGH),
            _ => skill.snap_range,
        };
        let range = skill.range.min(limit_for(targets.first()?.enemy));
        let straight = targets.iter().map(|target| target.lead_from(game.player().at));
        let planned = plan.into_iter().flat_map(|plan| (-6..=6).map(|n| plan.aim.turned(5 * n)));
        let aims = straight.chain(planned).chain(sweep(skill.sweep / 2, rng));
        let mut options = Vec::new();
        for aim in aims {
            pause().await;
            options.extend(aim::try_aim(game, &self.without_crates, &targets, aim, range));
        }
        let option = options
            .into_iter()
            .filter(|option| option.cost <= limit_for(option.enemy))
            .filter(|option| option.crates == 0 || self.may_break_crate_for(option.enemy))
            .min_by_key(|option| option.cost)?;
        let command = game::Command { drive, shot: Some(option.aim), mine: false, give_up: false };
        let hits = self.hits_under_way(option.enemy) + 1;
        let trusted =
            !skill.foresight || option.crates > 0 || game.enemies().len() > MOST_REHEARSED;
        (trusted || aim::rehearse(game, command, option, hits).await).then_some(option)
    }

    /// Crates are broken only by plan, and one at a time.
    fn may_break_crate_for(&self, enemy: usize) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.enemy == enemy)
            && self.under_way.iter().all(|(_, option)| option.crates == 0)
    }

    /// The enemies that it should shoot at, the nearest first.
    fn wanted(&self, game: Viewpoint) -> Vec<usize> {
        let all = game.enemies();
        let mut enemies: Vec<usize> = (0..all.len()).collect();
        enemies.retain(|&enemy| self.hits_needed(game, enemy) > 0);
        // Where there are objects, a bullet is worth more than one hit, or can be fetched.
        if self.saves_bullets && self.picker.is_none() {
            // Hand out the bullets by points a hit, and drop whatever is worth less than the last.
            let worth = |enemy: usize| all[enemy].score / u32::from(all[enemy].health);
            enemies.sort_by_key(|&enemy| Reverse(worth(enemy)));
            let (mut bullets, mut least) = (game.bullets_left() as usize, 0);
            for &enemy in &enemies {
                if let Some(left) = bullets.checked_sub(self.hits_needed(game, enemy)) {
                    (bullets, least) = (left, worth(enemy));
                }
            }
            enemies.retain(|&enemy| worth(enemy) >= least);
        }
        enemies.sort_by_key(|&enemy| (all[enemy].tank.at - game.player().at).length());
        enemies
    }

    fn hits_needed(&self, game: Viewpoint, enemy: usize) -> usize {
        usize::from(game.enemies()[enemy].health).saturating_sub(self.hits_under_way(enemy))
    }

    fn hits_under_way(&self, enemy: usize) -> usize {
        self.under_way.iter().filter(|(_, it)| it.enemy == enemy && it.crates == 0).count()
    }
}

/// The first few of `enemies`.
fn targets(game: Viewpoint, enemies: Vec<usize>) -> Vec<Target> {
    enemies.into_iter().take(MOST_TARGETS).map(|enemy| Target::new(game, enemy)).collect()
}

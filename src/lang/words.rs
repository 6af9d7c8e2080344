//! The game's own things put into words, for every page that names them.

use super::Lang;
use crate::classic::{self, Tile};
use crate::game::{Axis, EnemyKind, Stars, Step, WallKind};
use crate::math::Ticks;
use crate::run::{Author, Level, Mode, Outcome};

/// A time as minutes and seconds, such as `0:42`.
pub fn clock_text(time: Ticks) -> String {
    let seconds = time.millis() / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A rating as text, such as `★★☆`.
fn stars_text(stars: Stars) -> String {
    (0..Stars::THREE.count()).map(|star| if star < stars.count() { '★' } else { '☆' }).collect()
}

pub fn level_name(lang: Lang, level: &Level) -> String {
    let name = lang.pick(level.names());
    if name.is_empty() { lang.untitled() } else { name.to_owned() }
}

/// What is in a level, in a few words.
pub fn level_contents(lang: Lang, level: &Level) -> String {
    match level {
        Level::Ricochet(level) => {
            lang.level_contents(level.enemies.len(), level.player.bullets, level.bounces)
        }
        Level::Classic(stage) => lang.stage_contents(stage.pressure),
    }
}

/// How hard a level says that it is, for a card that has no record to show yet.
pub fn stated_difficulty(lang: Lang, level: &Level) -> String {
    match level {
        Level::Ricochet(_) => String::new(),
        Level::Classic(stage) => format!("{} {}", lang.pressure(), stage.pressure),
    }
}

/// The phrases that differ from mode to mode.
pub struct ModeWords {
    pub choose: String,
    pub new_level: String,
    pub locked: String,
    pub won: String,
    pub lost: String,
    pub retry_after_loss: String,
    pub campaign_won: String,
    pub campaign_ending: String,
}

pub fn of_mode(lang: Lang, mode: Mode) -> ModeWords {
    match mode {
        Mode::Ricochet => ModeWords {
            choose: lang.choose_a_level(),
            new_level: lang.new_level(),
            locked: lang.level_is_locked(),
            won: lang.victory(),
            lost: lang.defeat(),
            retry_after_loss: lang.retry(),
            campaign_won: lang.campaign_complete(),
            campaign_ending: lang.ricochet_ending(),
        },
        Mode::Classic => ModeWords {
            choose: lang.classic(),
            new_level: lang.new_stage(),
            locked: lang.stage_is_locked(),
            won: lang.stage_clear(),
            lost: lang.game_over(),
            retry_after_loss: lang.retry_stage(),
            campaign_won: lang.victory(),
            campaign_ending: lang.classic_ending(),
        },
    }
}

pub fn author_name(lang: Lang, author: &Author) -> String {
    match author {
        Author::Person(name) => player_name(lang, name),
        Author::Bot => lang.the_bot(),
    }
}

pub fn player_name(lang: Lang, name: &str) -> String {
    if name.is_empty() { lang.guest() } else { name.to_owned() }
}

/// Such as "★★★ in 0:42". A run without a star has its score in their place.
pub fn result(lang: Lang, outcome: &Outcome) -> String {
    let rated = outcome.stars > Stars::NONE;
    let earned = if rated { stars_text(outcome.stars) } else { lang.score_points(outcome.score) };
    lang.earned_in(&earned, &clock_text(outcome.ticks))
}

pub fn enemy_kind(lang: Lang, kind: EnemyKind) -> String {
    enemy_kind_and_habit(lang, kind).0
}

pub fn enemy_kind_and_habit(lang: Lang, kind: EnemyKind) -> (String, String) {
    match kind {
        EnemyKind::Patrol => (lang.patrol(), lang.patrol_habit()),
        EnemyKind::Sentry => (lang.sentry(), lang.sentry_habit()),
        EnemyKind::Hunter => (lang.hunter(), lang.hunter_habit()),
        EnemyKind::Sniper => (lang.sniper(), lang.sniper_habit()),
        EnemyKind::Dodger => (lang.dodger(), lang.dodger_habit()),
        EnemyKind::Heavy => (lang.heavy(), lang.heavy_habit()),
    }
}

pub fn wall_kind(lang: Lang, kind: WallKind) -> String {
    match kind {
        WallKind::Solid => lang.wall(),
        WallKind::Crate => lang.wooden_crate(),
        WallKind::Water => lang.water(),
    }
}

pub fn axis(lang: Lang, axis: Axis) -> String {
    match axis {
        Axis::Horizontal => lang.horizontal(),
        Axis::Vertical => lang.vertical(),
    }
}

pub fn classic_kind(lang: Lang, kind: classic::EnemyKind) -> String {
    match kind {
        classic::EnemyKind::Basic => lang.basic_tank(),
        classic::EnemyKind::Fast => lang.fast_tank(),
        classic::EnemyKind::Power => lang.power_tank(),
        classic::EnemyKind::Armour => lang.armour_tank(),
    }
}

pub fn tile(lang: Lang, tile: Tile) -> String {
    match tile {
        Tile::Empty => lang.tool_erase(),
        Tile::Grass => lang.grass(),
        Tile::Ice => lang.ice(),
        Tile::Brick => lang.brick(),
        Tile::Water => lang.water(),
        Tile::Steel => lang.steel(),
    }
}

pub fn step(lang: Lang, step: Step) -> String {
    let name = match step {
        Step::PlayerFires => lang.step_player_fires(),
        Step::EnemiesMove => lang.step_enemies_move(),
        Step::PlayerBulletsMove => lang.step_player_bullets(),
        Step::EnemiesFire => lang.step_enemies_fire(),
        Step::EnemyBulletsMove => lang.step_enemy_bullets(),
        Step::IsPlayerHit => lang.step_player_hit(),
        Step::IsEnemyHit => lang.step_enemy_hit(),
        Step::Score => lang.step_score(),
    };
    lang.step_of_eight(step as usize + 1, &name)
}

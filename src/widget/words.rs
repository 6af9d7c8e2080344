//! The game's own things put into words, for every page that names them.

use super::Ui;
use crate::classic::{self, Players, Tile};
use crate::game::{Axis, EnemyKind, Stars, Step, WallKind};
use crate::input::{Action, Arrow, Control, Key, Seat};
use crate::lang::Lang;
use crate::run::{Author, Ending, Level, Outcome};
use crate::view::{clock_text, stars_text};

pub fn level_name(lang: Lang, level: &Level) -> String {
    let name = lang.pick(level.names());
    if name.is_empty() { lang.untitled() } else { name.to_owned() }
}

pub fn level_hint(lang: Lang, level: &Level) -> &str {
    match level {
        Level::Ricochet(level) => lang.pick((&level.hint, &level.hint_zh)),
        Level::Classic(_) => "",
    }
}

/// The level's hint for this player: where it names the usual driving keys, it gets theirs.
pub fn hint_with_keys(ui: &Ui, level: &Level) -> String {
    level_hint(ui.lang, level).replace("W A S D", &driving_keys(ui, Seat::First))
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

/// Such as "★★★ in 0:42". A stage has a score in place of stars.
pub fn result(lang: Lang, outcome: &Outcome) -> String {
    let rated = matches!(outcome.ending, Ending::Ricochet(_)) && outcome.stars > Stars::NONE;
    let earned = if rated { stars_text(outcome.stars) } else { lang.score_points(outcome.score) };
    lang.earned_in(&earned, &clock_text(outcome.ticks))
}

/// The label of the key that is bound to `action`.
pub fn key(ui: &Ui, action: Action) -> String {
    key_label(ui, ui.files.settings().bindings.key(action))
}

pub fn key_label(ui: &Ui, key: Key) -> String {
    match key.arrow() {
        Some(Arrow::Up) => "↑".to_owned(),
        Some(Arrow::Down) => "↓".to_owned(),
        Some(Arrow::Left) => "←".to_owned(),
        Some(Arrow::Right) => "→".to_owned(),
        None if key == Key::SPACE => ui.lang.space_bar(),
        None => ui.host.key_label(key),
    }
}

/// One player's four driving keys, such as "W A S D".
pub fn driving_keys(ui: &Ui, seat: Seat) -> String {
    let arrows = [Arrow::Up, Arrow::Left, Arrow::Down, Arrow::Right];
    arrows.map(|arrow| key(ui, Action::Tank(seat, Control::Drive(arrow)))).join(" ")
}

/// A line of Classic's keys for each player.
pub fn classic_keys(ui: &Ui, players: Players) -> String {
    let fire = |seat| key(ui, Action::Tank(seat, Control::Fire));
    let either = format!("{} / {}", key(ui, Action::AlsoFire), fire(Seat::First));
    let first = ui.lang.drive_and_fire(&driving_keys(ui, Seat::First), &either);
    let second = ui.lang.drive_and_fire(&driving_keys(ui, Seat::Second), &fire(Seat::Second));
    if players == Players::One { first } else { ui.lang.keys_of_both(&first, &second) }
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

//! The game's own things put into words, for every page that names them.

use super::{Lang, Say};
use crate::classic::{self, Tile};
use crate::game::{self, Axis, EnemyKind, Fate, PropKind, Stars, TankId, Theme, WallKind};
use crate::math::Ticks;
use crate::run::{Author, Ending, Foe, Level, LevelKind, Outcome, Replay, Setup, World};
use crate::seat::{Players, Seat, Strength};
use crate::versus::{Match, PickUpKind, Team, Venue};

use std::collections::BTreeSet;

/// A time as minutes and seconds, such as `0:42`.
pub fn clock_text(time: Ticks) -> String {
    let seconds = time.millis() / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A time to the hundredth, such as `5.24 s` or `1:05.24`.
pub fn exact_time(lang: Lang, time: Ticks) -> String {
    let hundredths = time.millis() % 1000 / 10;
    match time.seconds() {
        seconds @ ..60 => lang.so_many_seconds(&format!("{seconds}.{hundredths:02}")),
        _ => format!("{}.{hundredths:02}", clock_text(time)),
    }
}

/// Such as `2 shots`.
pub fn shots(lang: Lang, shots: u32) -> String {
    if shots == 1 { lang.one_shot() } else { lang.so_many_shots(shots) }
}

/// What a run is judged by after its score: its `time`, or in a puzzle, which has none, its shots.
pub fn effort(lang: Lang, count: u32, time: Option<Ticks>) -> String {
    time.map_or_else(|| shots(lang, count), |time| exact_time(lang, time))
}

/// The `words` about a run, which say so if it `is_assisted`.
pub fn marked(lang: Lang, words: String, is_assisted: bool) -> String {
    if is_assisted { lang.marked_assisted(&words) } else { words }
}

pub fn players(lang: Lang, players: Players) -> String {
    match players {
        Players::One => lang.one_player(),
        Players::Two => lang.two_players(),
        _ => lang.so_many_players(players.count()),
    }
}

pub fn theme(lang: Lang, theme: Theme) -> String {
    match theme {
        Theme::Dunes => lang.dunes(),
        Theme::Meadow => lang.meadow(),
        Theme::Harbour => lang.harbour(),
        Theme::Snowfield => lang.snowfield(),
        Theme::Foundry => lang.foundry(),
        Theme::Quarry => lang.quarry(),
        Theme::Palace => lang.palace(),
        Theme::Vault => lang.vault(),
        Theme::Moonbase => lang.moonbase(),
    }
}

/// The heading of a run's results, and what happened.
pub fn ending(lang: Lang, world: &World, outcome: &Outcome) -> (String, String) {
    let words = of_kind(lang, world.mode().into());
    let heading = match outcome.ending {
        _ if outcome.is_clear() && !outcome.is_timed => lang.puzzle_solved(),
        _ if outcome.is_clear() => words.won,
        _ if !outcome.won() => words.lost,
        Ending::Ricochet(game::Ending::Destroyed(_)) => lang.heading_destroyed(),
        Ending::Ricochet(game::Ending::OutOfBullets) => lang.ended_out_of_bullets(),
        _ => lang.heading_gave_up(),
    };
    let mut story = fatal_shot(lang, world).unwrap_or_else(|| outcome.ending.say(lang));
    if story == heading {
        story = lang.enemies_remain(world.enemies_left().0);
    }
    if outcome.won() && !outcome.is_clear() {
        story = format!("{story}\n{}", lang.you_keep(&"★".repeat(outcome.stars.count().into())));
    }
    (heading, story)
}

fn fatal_shot(lang: Lang, world: &World) -> Option<String> {
    let World::Ricochet(game) = world else { return None };
    let [game::Player { fate: Some(Fate::Shot(bullet)), .. }] = game.players() else { return None };
    let TankId::Enemy(index) = bullet.owner else { return None };
    let kind = enemy_kind(lang, game.enemies()[index].kind).to_lowercase();
    Some(match bullet.bounces_made() {
        _ if bullet.is_rocket => lang.rocket_of(&kind),
        0 => lang.shot_by(&kind),
        _ => lang.banked_by(&kind),
    })
}

/// A rating as text, such as `★★☆`.
pub fn stars_text(stars: Stars) -> String {
    (0..Stars::THREE.count()).map(|star| if star < stars.count() { '★' } else { '☆' }).collect()
}

pub fn level_name(lang: Lang, level: &Level) -> String {
    let name = lang.pick(level.names());
    if name.is_empty() { lang.untitled() } else { name.to_owned() }
}

/// What a run is called.
pub fn title(lang: Lang, setup: &Setup) -> String {
    match setup {
        Setup::Match(_) => lang.versus(),
        _ => setup.level().map(|level| level_name(lang, &level)).unwrap_or_default(),
    }
}

/// What the set-up page calls `venue`.
pub fn venue(lang: Lang, venue: &Venue) -> String {
    match (venue, venue.levels()) {
        (Venue::Mazes, _) => lang.new_mazes(),
        (Venue::MazesWithObjects, _) => lang.mazes_with_objects(),
        (_, [level]) => level_name(lang, &Level::Ricochet(level.clone())),
        (_, levels) => lang.arenas_in_turn(levels.len()),
    }
}

/// What the tank of `author` is called in `seat`.
pub fn seat_name(lang: Lang, seat: Seat, author: Option<&Author>) -> String {
    match author {
        Some(Author::Person(name)) if !name.is_empty() => name.clone(),
        Some(Author::Bot) => lang.bot(),
        _ => lang.panel_player(seat.index() + 1),
    }
}

/// The same for each seat of `replay`. A lone player needs no name.
pub fn seat_names(lang: Lang, replay: &Replay) -> Vec<String> {
    let seats =
        replay.recording.players.seats().filter(|_| replay.recording.players > Players::One);
    seats.map(|seat| seat_name(lang, seat, replay.authors().nth(seat.index()))).collect()
}

/// The names on the tanks of `replay`.
pub fn tank_names(lang: Lang, replay: &Replay) -> Vec<String> {
    told_apart(seat_names(lang, replay))
}

/// The `names` of the seats in order, where those that are alike have their seats' numbers too.
pub fn told_apart(names: Vec<String>) -> Vec<String> {
    let numbered = |(number, name): (u8, &String)| {
        let is_alone = names.iter().filter(|&other| other == name).count() == 1;
        if is_alone { name.clone() } else { format!("{name} {number}") }
    };
    (1..).zip(&names).map(numbered).collect()
}

pub fn team(lang: Lang, team: Team) -> String {
    lang.team(if team == Team::BOTH[0] { "A" } else { "B" })
}

/// Who wins when `seat` does: its team, or else the one of `names` who has it.
pub fn side(lang: Lang, fight: &Match, seat: Seat, names: &[String]) -> String {
    match fight.data().teams {
        Some(teams) => team(lang, teams[seat.index()]),
        None => names.get(seat.index()).cloned().unwrap_or_default(),
    }
}

pub fn strength(lang: Lang, strength: Strength) -> String {
    match strength {
        Strength::Easy => lang.easy_bot(),
        Strength::Normal => lang.normal_bot(),
        Strength::Hard => lang.hard_bot(),
        Strength::Expert => lang.expert_bot(),
    }
}

/// The name of a kind of pick-up, and what it does.
pub fn pick_up(lang: Lang, kind: PickUpKind) -> (String, String) {
    match kind {
        PickUpKind::Spread => (lang.spread(), lang.spread_effect()),
        PickUpKind::Laser => (lang.laser(), lang.laser_effect()),
        PickUpKind::Rocket => (lang.rocket(), lang.rocket_effect()),
        PickUpKind::Mines => (lang.mines(), lang.mines_effect()),
        PickUpKind::Shield => (lang.shield(), lang.shield_effect()),
    }
}

/// What is in a level, in a few words.
pub fn level_contents(lang: Lang, level: &Level) -> String {
    match level {
        Level::Ricochet(level) => {
            lang.level_contents(level.enemies.len(), level.player.bullets, level.bounces)
        }
        Level::Classic(stage) => {
            format!("{}\n{}", lang.stage_contents(stage.pressure), stated_difficulty(lang, level))
        }
    }
}

/// Who made a level and from what, as far as it says.
pub fn credits(lang: Lang, level: &Level) -> String {
    match level.credits() {
        ("", "") => String::new(),
        (author, "") => lang.by_author(author),
        ("", original) => lang.made_from(original),
        (author, original) => format!("{} · {}", lang.by_author(author), lang.made_from(original)),
    }
}

/// How hard a level says that it is, for a card that has no record to show yet.
pub fn stated_difficulty(lang: Lang, level: &Level) -> String {
    match level {
        Level::Ricochet(_) => String::new(),
        Level::Classic(stage) => lang.attack_after(stage.first_attack().seconds()),
    }
}

/// The phrases that differ between levels and stages.
pub struct KindWords {
    pub name: String,
    pub caption: String,
    pub new_level: String,
    pub locked: String,
    pub won: String,
    pub lost: String,
    pub retry_after_loss: String,
    pub campaign_won: String,
    pub campaign_ending: String,
}

pub fn of_kind(lang: Lang, kind: LevelKind) -> KindWords {
    match kind {
        LevelKind::Ricochet => KindWords {
            name: lang.ricochet(),
            caption: lang.ricochet_caption(),
            new_level: lang.new_level(),
            locked: lang.level_is_locked(),
            won: lang.victory(),
            lost: lang.defeat(),
            retry_after_loss: lang.retry(),
            campaign_won: lang.campaign_complete(),
            campaign_ending: lang.ricochet_ending(),
        },
        LevelKind::Classic => KindWords {
            name: lang.classic(),
            caption: lang.classic_caption(),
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

/// The names of `authors`, each once.
pub fn author_names(lang: Lang, authors: impl Iterator<Item = Author>) -> String {
    let names = BTreeSet::from_iter(authors).into_iter().map(|author| author_name(lang, &author));
    names.collect::<Vec<_>>().join(&lang.between_names())
}

pub fn player_name(lang: Lang, name: &str) -> String {
    if name.is_empty() { lang.guest() } else { name.to_owned() }
}

/// Such as "★★★ in 42.10 s". A run without a star has its score in their place.
pub fn result(lang: Lang, outcome: &Outcome) -> String {
    let rated = outcome.stars > Stars::NONE;
    let earned = if rated { stars_text(outcome.stars) } else { lang.score_points(outcome.score) };
    let words = match outcome.time() {
        Some(time) => lang.earned_in(&earned, &exact_time(lang, time)),
        None => lang.earned_with(&earned, &shots(lang, outcome.shots)),
    };
    marked(lang, words, outcome.is_assisted)
}

pub fn enemy_kind(lang: Lang, kind: EnemyKind) -> String {
    foe(lang, Foe::Ricochet(kind)).0
}

/// The name of a kind of enemy, and its habit.
pub fn foe(lang: Lang, foe: Foe) -> (String, String) {
    match foe {
        Foe::Ricochet(EnemyKind::Patrol) => (lang.patrol(), lang.patrol_habit()),
        Foe::Ricochet(EnemyKind::Sentry) => (lang.sentry(), lang.sentry_habit()),
        Foe::Ricochet(EnemyKind::Hunter) => (lang.hunter(), lang.hunter_habit()),
        Foe::Ricochet(EnemyKind::Sniper) => (lang.sniper(), lang.sniper_habit()),
        Foe::Ricochet(EnemyKind::Dodger) => (lang.dodger(), lang.dodger_habit()),
        Foe::Ricochet(EnemyKind::Heavy) => (lang.heavy(), lang.heavy_habit()),
        Foe::Ricochet(EnemyKind::Shield) => (lang.shield_tank(), lang.shield_habit()),
        Foe::Ricochet(EnemyKind::Miner) => (lang.miner(), lang.miner_habit()),
        Foe::Ricochet(EnemyKind::Mortar) => (lang.mortar(), lang.mortar_habit()),
        Foe::Ricochet(EnemyKind::Rocket) => (lang.rocket_tank(), lang.rocket_habit()),
        Foe::Ricochet(EnemyKind::Juggernaut) => (lang.juggernaut(), lang.juggernaut_habit()),
        Foe::Ricochet(EnemyKind::Prism) => (lang.prism(), lang.prism_habit()),
        Foe::Ricochet(EnemyKind::Warden) => (lang.warden(), lang.warden_habit()),
        Foe::Ricochet(EnemyKind::Phantom) => (lang.phantom(), lang.phantom_habit()),
        Foe::Ricochet(EnemyKind::Target) => (lang.target(), lang.target_habit()),
        Foe::Ricochet(EnemyKind::Runner) => (lang.runner(), lang.runner_habit()),
        Foe::Classic(classic::EnemyKind::Basic) => (lang.basic_tank(), lang.basic_habit()),
        Foe::Classic(classic::EnemyKind::Fast) => (lang.fast_tank(), lang.fast_habit()),
        Foe::Classic(classic::EnemyKind::Power) => (lang.power_tank(), lang.power_habit()),
        Foe::Classic(classic::EnemyKind::Armour) => (lang.armour_tank(), lang.armour_habit()),
    }
}

pub fn wall_kind(lang: Lang, kind: WallKind) -> String {
    match kind {
        WallKind::Solid => lang.wall(),
        WallKind::Crate => lang.wooden_crate(),
        WallKind::Water => lang.water(),
        WallKind::Soft => lang.soft_wall(),
        WallKind::Gate(_) => lang.gate(),
    }
}

/// The name of a kind of prop, and what it does.
pub fn prop(lang: Lang, kind: PropKind) -> (String, String) {
    match kind {
        PropKind::Barrel => (lang.barrel(), lang.barrel_effect()),
        PropKind::Mirror(_) => (lang.a_mirror(), lang.mirror_effect()),
        PropKind::Portal(_) => (lang.portal(), lang.portal_effect()),
        PropKind::Switch(_) => (lang.switch(), lang.switch_effect()),
        PropKind::Ammo(_) => (lang.ammo(), lang.ammo_effect()),
        PropKind::TurningMirror(_) => (lang.turning_mirror(), lang.turning_effect()),
        PropKind::Plate(_) => (lang.plate(), lang.plate_effect()),
    }
}

pub fn axis(lang: Lang, axis: Axis) -> String {
    match axis {
        Axis::Horizontal => lang.horizontal(),
        Axis::Vertical => lang.vertical(),
    }
}

pub fn classic_kind(lang: Lang, kind: classic::EnemyKind) -> String {
    foe(lang, Foe::Classic(kind)).0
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

//! The speeds, reload times and blasts of `docs/bots.md`, measured in play.

use super::{documented, numbers_in, read, told};
use crate::support::pages_driver::level_of;
use std::collections::{BTreeMap, BTreeSet};
use tank_battle::classic::{self, EventKind, Owner};
use tank_battle::file_manager::format::parse_level;
use tank_battle::game::{self, Blast, Direction, EnemyKind, Mine};
use tank_battle::math::{Angle, SUBPIXELS};
use tank_battle::program::Reporter;
use tank_battle::run::{Command, Level, World};
use tank_battle::seat::{Players, Seat};

/// The most ticks that a turret here takes to aim, after its gun is loaded.
const AIMING: i32 = 8;

/// The first figure in each cell of a tank's row; 0 for an empty cell.
#[derive(Debug, PartialEq)]
struct Figures {
    drives: i32,
    bullet: i32,
    reload: i32,
}

impl Figures {
    fn on_the_page(table: &str, kind: &str) -> Self {
        let cells = documented(table, &format!("`{kind}`"));
        let first = |cell: usize| cells[cell].first().copied().unwrap_or(0);
        Self { drives: first(1), bullet: first(2), reload: first(3) }
    }
}

/// The reports after each of so many `ticks` of one `command`. A player of Ricochet cannot die.
fn reports(level: &Level, command: Command, ticks: usize) -> Vec<String> {
    let (mut world, mut reporter) = (World::new(level, Players::One), Reporter::default());
    let mut next = || {
        world.tick(command);
        if let World::Ricochet(game) = &mut world {
            game.revive();
        }
        reporter.report(Seat::FIRST, &world).to_owned()
    };
    (0..ticks).map(|_| next()).collect()
}

/// The speed that is told most often in the lines of these `keywords`, which have their VX at this
/// `index`; 0 if nothing moves.
fn usual_speed(reports: &[String], keywords: &[&str], index: usize) -> i32 {
    let mut counts = BTreeMap::new();
    for report in reports {
        for values in keywords.iter().flat_map(|keyword| told(report, keyword)) {
            let speed = f64::from(values[index]).hypot(values[index + 1].into()).round() as i32;
            *counts.entry(speed).or_insert(0) += i32::from(speed > 0);
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(speed, _)| speed)
}

/// The length of each gap between two of the `reports` that pass the `test`.
fn gaps(reports: &[String], test: impl Fn(&str) -> bool) -> Vec<i32> {
    let ticks = Vec::from_iter((0..).zip(reports).filter(|(_, it)| test(it)).map(|(tick, _)| tick));
    ticks.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 1).collect()
}

/// The figures of a player who drives straight on and fires whenever it can.
fn of_the_player(reports: &[String]) -> Figures {
    let ready = gaps(reports, |report| told(report, "gun")[0][0] == 1);
    Figures {
        drives: usual_speed(reports, &["me"], 3),
        bullet: usual_speed(reports, &["bullet"], 2),
        reload: ready.into_iter().min().unwrap(),
    }
}

fn stage(seed: u32) -> Level {
    let header =
        "tank-battle stage 1\nname Empty\npressure 10\nenemies basic 5 fast 5 power 5 armour 5";
    let rows = ("0".repeat(26) + "\n").repeat(26);
    parse_level(&format!("{header}\nseed {seed}\n{rows}")).unwrap()
}

#[test]
fn a_player_drives_fires_and_reloads_as_the_page_says() {
    let level =
        level_of("name Open\nstars 1 1 1\nplayer 0 100 100 99\nenemy 0 900 600 1 100 target");
    let (drive, shot) = (Some(Direction::DownRight), Some(Angle::new(0)));
    let command = Command::Ricochet(game::Command { drive, shot, ..Default::default() });
    let measured = of_the_player(&reports(&level, command, 100));
    assert_eq!(measured, Figures::on_the_page("### Speeds", "player"));

    // The tank gets to the edge, where each bullet is gone at once and only the reload counts.
    let drive = Some(classic::Direction::Left);
    let command = Command::Classic(classic::Command { drive, fire: true, give_up: false });
    let reports = reports(&stage(1), command, 90);
    let measured =
        Figures { bullet: told(&reports[0], "bullet")[0][2].abs(), ..of_the_player(&reports) };
    assert_eq!(measured, Figures::on_the_page("in Classic |", "player"));
    assert_eq!(told(&reports[0], "me")[0][1] - told(&reports[0], "bullet")[0][0], 20 + 400 / 50);
}

#[test]
fn each_enemy_of_ricochet_drives_fires_and_reloads_as_the_page_says() {
    for kind in EnemyKind::ALL.map(|kind| format!("{kind:?}").to_lowercase()) {
        let (mut all, mut pauses) = (Vec::new(), Vec::new());
        for seed in 0..30 {
            let level = level_of(&format!(
                "name Open\nsize 2560 1440\nstars 1 1 1\nplayer 0 2540 700 1\nenemy 0 1200 700 {seed} 1 {kind}"
            ));
            let reports = reports(&level, Command::Ricochet(game::Command::default()), 1000);
            pauses.extend(gaps(&reports, |report| report.contains("\nwarning ")));
            all.extend(reports);
        }
        let page = Figures::on_the_page("### Speeds", &kind);
        assert_eq!(usual_speed(&all, &["enemy"], 3), page.drives, "{kind}");
        assert_eq!(usual_speed(&all, &["bullet", "rocket"], 2), page.bullet, "{kind}");
        let shortest = pauses.iter().copied().min().unwrap_or(0);
        assert!((page.reload..=page.reload + AIMING).contains(&shortest), "{kind}: {shortest}");
        // A miner also waits for room to get away.
        let longest = pauses.iter().copied().max().unwrap_or(0);
        assert!(kind == "miner" || longest <= 2 * page.reload + AIMING, "{kind}: {longest}");
    }
}

#[test]
fn each_enemy_of_classic_drives_fires_and_reloads_as_the_page_says() {
    let per_second = |subpixels_a_tick: i32| subpixels_a_tick * 50 / SUBPIXELS;
    let mut measured: BTreeMap<String, Figures> = BTreeMap::new();
    for seed in 0..100 {
        let World::Classic(mut battle) = World::new(&stage(seed), Players::One) else { panic!() };
        let mut last_shots = BTreeMap::new();
        for tick in 0..1000 {
            let mut events = Vec::new();
            battle.tick(Default::default(), &mut events);
            for event in events {
                if let EventKind::Fired(owner @ Owner::Enemy(number), _) = event.kind
                    && let Some(enemy) = battle.enemies().iter().find(|it| it.number == number)
                    && let Some(last_shot) = last_shots.insert(number, tick)
                    && let Some(bullet) = battle.bullets().iter().find(|it| it.owner == owner)
                {
                    let (drives, bullet) =
                        (per_second(enemy.kind.speed()), per_second(bullet.speed));
                    let kind = format!("{:?}", enemy.kind).to_lowercase();
                    let figures = Figures { drives, bullet, reload: i32::MAX };
                    let figures = measured.entry(kind).or_insert(figures);
                    figures.reload = figures.reload.min(tick - last_shot);
                }
            }
        }
    }
    assert_eq!(measured.len(), classic::EnemyKind::ALL.len());
    for (kind, figures) in measured {
        let page = Figures::on_the_page("in Classic |", &kind);
        assert_eq!((figures.drives, figures.bullet), (page.drives, page.bullet), "{kind}");
        // A loaded gun waits for a reason to fire, so the very shortest pause is rare.
        assert!((page.reload..=page.reload + 3).contains(&figures.reload), "{kind}: {figures:?}");
    }
}

#[test]
fn blasts_reach_as_far_and_come_as_late_as_the_page_says() {
    let [barrel, mine, shell] =
        ["`barrel`", "`mine`", "`shell`"].map(|name| documented("| The blast of", name));
    let (reach, delay) = (barrel[1][0], barrel[2][0] as usize);
    let level = level_of(&format!(
        "name Barrel\nstars 1 1 1\nbarrel 600 300\nplayer 0 100 300 1
         enemy 0 600 {} 1 1 target\nenemy 0 600 {} 1 1 target",
        300 + reach,
        300 - reach - 1,
    ));
    let fire = game::Command { shot: Some(Angle::new(0)), ..Default::default() };
    let after = reports(&level, Command::Ricochet(fire), 100);
    let struck = after.iter().position(|report| told(report, "bullet").is_empty()).unwrap();
    let enemies = |tick: usize| told(&after[tick], "enemy").len();
    assert_eq!([struck + delay - 1, struck + delay, 99].map(enemies), [2, 1, 1]);

    assert_eq!(mine[1][0] * SUBPIXELS, Blast::REACH);
    assert!(mine[2].contains(&(Mine::TRIP / SUBPIXELS)));

    let level = level_of("name Shell\nstars 1 1 1\nplayer 0 900 300 1\nenemy 0 100 300 1 1 mortar");
    let World::Ricochet(mut game) = World::new(&level, Players::One) else { panic!() };
    let mut next_shell = || {
        game.tick(&[game::Command::default()], &mut Vec::new());
        game.shells().first().copied()
    };
    assert_eq!((0..500).find_map(|_| next_shell()).unwrap().blast.reach, shell[1][0] * SUBPIXELS);
}

#[test]
fn the_chinese_tables_have_the_same_figures() {
    let figures = |path: &str, from: &str, to: &str| {
        let page = read(path);
        let tables = page.split_once(from).unwrap().1.split_once(to).unwrap().0;
        let rows = tables.lines().filter(|line| line.starts_with('|'));
        let of_a_row = |row| BTreeSet::from_iter(numbers_in(row));
        Vec::from_iter(rows.map(of_a_row))
    };
    assert_eq!(
        figures("docs/bots.md", "## Physics", "\n## Time"),
        figures("docs/zh-CN/bots.md", "## 物理规则", "\n## 时间限制")
    );
}

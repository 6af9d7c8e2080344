//! A bullet predicted from the words of `docs/bots.md`, and held against what a program is told.
//!
//! The predictor uses none of the game's code. It reads its figures from the page's tables.

use super::{documented, told};
use crate::support::pages_driver::level_of;
use std::collections::BTreeSet;
use std::f64::consts::TAU;
use tank_battle::game;
use tank_battle::math::Angle;
use tank_battle::program::Reporter;
use tank_battle::run::{Command, World};
use tank_battle::seat::{Players, Seat};

/// Two things that a bullet meets within so small a part of a tick are met at once.
const AT_ONCE: f64 = 1e-9;
/// The report rounds to a pixel, and the game rounds to a 256th of one at each turn.
const TOLERANCE: f64 = 0.75;
const MOST_PORTALS: u32 = 8;

/// Along x and along y.
type Pair = [f64; 2];

/// The page's figures, in pixels.
struct Page {
    speed: f64,
    head_start: f64,
    wall_reach: f64,
    mirror_reach: f64,
    portal_reach: f64,
    portal_narrowing: f64,
    tank_reach: f64,
}

impl Page {
    fn read() -> Self {
        let figure = |table, name, cell: usize| f64::from(documented(table, name)[cell][0]);
        let narrowing = &documented("| It meets", "`portal`")[2];
        Self {
            speed: figure("### Speeds", "`player`", 2),
            head_start: figure("### A bullet's flight", "Head start", 1),
            wall_reach: figure("| It meets", "`solid`", 1),
            mirror_reach: figure("| It meets", "`mirror-rising`", 1),
            portal_reach: figure("| It meets", "`portal`", 1),
            portal_narrowing: f64::from(narrowing[0]) / f64::from(narrowing[1]),
            tank_reach: figure("| It meets", "A tank", 1),
        }
    }
}

/// A wall, an enemy, or the outside of the arena.
struct Thing {
    kind: String,
    low: Pair,
    high: Pair,
    twin: Option<Pair>,
}

impl Thing {
    fn middle(&self) -> Pair {
        [0, 1].map(|axis| self.low[axis].midpoint(self.high[axis]))
    }
}

/// All that the first `report` of a level tells of.
fn things_in(report: &str) -> Vec<Thing> {
    let mut things: Vec<Thing> = Vec::new();
    for line in report.lines() {
        let words = Vec::from_iter(line.split(' '));
        let number = |index: usize| words[index].parse::<f64>().unwrap();
        let pair = |index: usize| [number(index), number(index + 1)];
        let thing = |kind: &str, low, high| Thing { kind: kind.to_owned(), low, high, twin: None };
        match words[0] {
            "arena" => {
                let [width, height] = pair(1);
                things.push(thing("edge", [-1.0, 0.0], [0.0, height]));
                things.push(thing("edge", [0.0, -1.0], [width, 0.0]));
                things.push(thing("edge", [width, 0.0], [width + 1.0, height]));
                things.push(thing("edge", [0.0, height], [width, height + 1.0]));
            }
            "wall" => things.push(thing(words[6], pair(2), pair(4))),
            "twin" => things.last_mut().unwrap().twin = Some(pair(2)),
            "enemy" => {
                let corner = |sign: f64| pair(2).map(|middle| middle + sign * number(7) / 2.0);
                things.push(thing("tank", corner(-1.0), corner(1.0)));
            }
            _ => {}
        }
    }
    things
}

#[derive(Debug)]
struct Bullet {
    at: Pair,
    /// In pixels a tick.
    velocity: Pair,
    bounces: i32,
    portals: u32,
    has_vanished: bool,
}

impl Bullet {
    /// A player's bullet, and the steps of its head start.
    fn fired(page: &Page, at: Pair, aim: i32, bounces: i32) -> (Self, f64) {
        let (step, angle) = ((page.speed * 256.0 / 50.0).floor(), f64::from(aim) / 4096.0 * TAU);
        let velocity = [angle.cos(), angle.sin()].map(|share| (step * share).round() / 256.0);
        let head_start = (page.head_start * 256.0 / step).floor();
        (Self { at, velocity, bounces, portals: 0, has_vanished: false }, head_start)
    }

    fn after(&self, ticks: f64) -> Pair {
        [0, 1].map(|axis| self.at[axis] + self.velocity[axis] * ticks)
    }

    /// When it comes within `reach` of `thing` along each axis, if it ever does along both at once.
    fn entries(&self, thing: &Thing, reach: f64) -> Option<Pair> {
        let [(enter_x, leave_x), (enter_y, leave_y)] = [0, 1].map(|axis| {
            let sides = [thing.low[axis] - reach, thing.high[axis] + reach];
            let [one, other] = sides.map(|side| (side - self.at[axis]) / self.velocity[axis]);
            (one.min(other), one.max(other))
        });
        let (enter, leave) = (enter_x.max(enter_y), leave_x.min(leave_y));
        (enter < leave && leave > AT_ONCE).then_some([enter_x, enter_y])
    }

    /// The ticks until it meets `thing`.
    fn time_to(&self, page: &Page, thing: &Thing) -> Option<f64> {
        let ([vx, vy], [x, y]) = (self.velocity, thing.middle());
        let (dx, dy) = (x - self.at[0], y - self.at[1]);
        let to_the_box = |reach| self.entries(thing, reach).map(|[x, y]| x.max(y));
        let on_the_pane = |time: f64| {
            let (at, reach) = (self.after(time), page.mirror_reach);
            let is_within = |axis: usize| {
                (thing.low[axis] - reach..thing.high[axis] + reach).contains(&at[axis])
            };
            (time > AT_ONCE && is_within(0) && is_within(1)).then_some(time)
        };
        match thing.kind.as_str() {
            "water" => None,
            "tank" => to_the_box(page.tank_reach),
            "mirror-rising" => on_the_pane((dx + dy) / (vx + vy)),
            "mirror-falling" => on_the_pane((dx - dy) / (vx - vy)),
            "portal" => {
                let time = (dx * vx + dy * vy) / (vx * vx + vy * vy);
                let is_near = (dx - vx * time).hypot(dy - vy * time) <= page.portal_reach;
                (time > AT_ONCE && is_near).then_some(time)
            }
            _ => to_the_box(page.wall_reach),
        }
    }

    /// Flies so many `ticks`, and adds the kinds of what it meets to `seen`.
    fn fly(&mut self, page: &Page, things: &[Thing], mut ticks: f64, seen: &mut BTreeSet<String>) {
        while !self.has_vanished {
            let ahead = things.iter().filter_map(|it| Some((self.time_to(page, it)?, it)));
            let mut ahead = Vec::from_iter(ahead);
            let first = ahead.iter().map(|&(time, _)| time).fold(ticks, f64::min);
            self.at = self.after(first);
            if first == ticks {
                return;
            }
            ticks -= first;
            ahead.retain(|&(time, _)| time < first + AT_ONCE);
            let met = Vec::from_iter(ahead.into_iter().map(|(_, thing)| thing));
            seen.insert(met[0].kind.clone());
            self.meet(page, &met, seen);
        }
    }

    /// Turns or vanishes at the things that it has just `met`, which are several only in a corner
    /// or at a joint.
    fn meet(&mut self, page: &Page, met: &[&Thing], seen: &mut BTreeSet<String>) {
        let [vx, vy] = self.velocity;
        match met[0].kind.as_str() {
            "solid" | "gate" | "edge" => {
                let turns = self.axes_that_turn(page, met);
                if turns == [true, true] {
                    seen.insert(if met.len() == 1 { "tip" } else { "corner" }.to_owned());
                }
                self.bounce([if turns[0] { -vx } else { vx }, if turns[1] { -vy } else { vy }]);
            }
            "mirror-rising" => self.bounce([-vy, -vx]),
            "mirror-falling" => self.bounce([vy, vx]),
            "portal" => {
                let (middle, twin) = (met[0].middle(), met[0].twin.unwrap());
                let off_middle = [0, 1].map(|axis| self.at[axis] - middle[axis]);
                self.at = [0, 1].map(|axis| twin[axis] + off_middle[axis] * page.portal_narrowing);
                self.portals += 1;
                if self.portals > MOST_PORTALS {
                    self.has_vanished = true;
                    seen.insert("one portal too many".to_owned());
                }
            }
            _ => self.has_vanished = true,
        }
    }

    /// The axes across which it has met a side of one of these `walls`; both on a tip alone.
    fn axes_that_turn(&self, page: &Page, walls: &[&Thing]) -> [bool; 2] {
        let entries = Vec::from_iter(walls.iter().flat_map(|it| self.entries(it, page.wall_reach)));
        let is_side = |axis: usize| entries.iter().any(|it| it[axis] > it[1 - axis] + AT_ONCE);
        let sides = [0, 1].map(is_side);
        if sides == [false, false] { [true, true] } else { sides }
    }

    fn bounce(&mut self, velocity: Pair) {
        self.has_vanished = self.bounces == 0;
        self.bounces -= 1;
        self.velocity = velocity;
    }

    /// Whether it is the bullet of a line with these `values`.
    fn is(&self, values: &[i32]) -> bool {
        let predicted = self.at.into_iter().chain(self.velocity.map(|speed| speed * 50.0));
        let mut errors = predicted.zip(values).map(|(own, &told)| own - f64::from(told));
        errors.all(|error| error.abs() <= TOLERANCE) && self.bounces == values[4]
    }
}

/// Fires all round in a level with these `lines`, and follows each bullet, tick by tick, to its end.
/// Gives all that the bullets have met.
fn predict_shots_all_round(lines: &str) -> Vec<String> {
    let page = Page::read();
    let level = level_of(&format!("name Flight\nstars 100 100 100\n{lines}"));
    let mut seen = BTreeSet::new();
    for aim in (0..4096).step_by(32) {
        let (mut world, mut reporter) = (World::new(&level, Players::One), Reporter::default());
        let first = reporter.report(Seat::FIRST, &world);
        let (things, me) = (things_in(first), &told(first, "me")[0]);
        let (at, bounces) = ([me[1].into(), me[2].into()], told(first, "arena")[0][2]);
        let (mut bullet, mut ticks) = Bullet::fired(&page, at, aim, bounces);
        let mut command = game::Command { shot: Some(Angle::new(aim)), ..Default::default() };
        while !bullet.has_vanished {
            world.tick(Command::Ricochet(command));
            bullet.fly(&page, &things, ticks, &mut seen);
            let real = told(reporter.report(Seat::FIRST, &world), "bullet").pop();
            let agrees = match &real {
                Some(values) => !bullet.has_vanished && bullet.is(values),
                None => bullet.has_vanished,
            };
            assert!(agrees, "aim {aim}, {:?}: {bullet:?} is told as {real:?}", world.ticks());
            (command, ticks) = (game::Command::default(), 1.0);
        }
    }
    Vec::from_iter(seen)
}

#[test]
fn the_page_predicts_bounces_off_sides_joints_corners_and_tips() {
    // From the player, the diagonals lead into two corners, onto a tip and onto a joint.
    let seen = predict_shots_all_round(
        "size 900 600
         bounces 5
         wall 400 400 500 460
         wall 400 100 440 200
         wall 400 200 440 260
         wall 100 380 140 500
         wall 140 460 220 500
         wall 600 200 640 400 gate 1
         wall 320 270 340 330 water
         player 0 300 300 1
         enemy 0 800 500 1 100 target",
    );
    assert_eq!(seen, ["corner", "edge", "gate", "solid", "tank", "tip"]);
}

#[test]
fn the_page_predicts_a_bounce_within_the_head_start_and_what_takes_a_bullet() {
    let seen = predict_shots_all_round(
        "bounces 2
         wall 320 200 360 400
         wall 100 100 200 140 crate
         wall 100 500 200 540 soft
         barrel 100 250
         switch 100 380 1
         player 0 300 290 1
         enemy 0 1200 600 1 100 target",
    );
    for kind in ["barrel", "crate", "soft", "solid", "switch"] {
        assert!(seen.iter().any(|it| it == kind), "{kind} is not among {seen:?}");
    }
}

#[test]
fn the_page_predicts_flights_through_mirrors_and_portals() {
    // A shot to the right falls into one portal of the first pair again and again.
    let seen = predict_shots_all_round(
        "size 900 600
         bounces 4
         mirror 310 130 rising
         mirror 290 470 falling
         mirror 700 170 falling
         mirror 650 450 rising
         portal 450 305 150 305
         portal 120 110 780 330
         player 0 300 300 1
         enemy 0 840 540 1 100 target",
    );
    for kind in ["mirror-falling", "mirror-rising", "one portal too many", "portal"] {
        assert!(seen.iter().any(|it| it == kind), "{kind} is not among {seen:?}");
    }
}

//! The bar above the arena: the level, the score on its way to three stars, bullets, bounces and
//! time.

use super::objects;
use crate::game::{Game, LevelData, PropKind};
use crate::lang::words::clock_text;
use crate::math::Ticks;
use crate::run::Lead;
use crate::view::theme::{
    BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, HEADING, LABEL, MUTED, PINK, RED, SMALL,
};
use crate::view::{Area, DrawOptions, Frame, icons, pos};

/// The bar.
pub const BAR: Area = Area::new(0.0, 0.0, 1280.0, 60.0);
const BADGE: Area = Area::new(16.0, 11.0, 0.0, 38.0);
const TITLE_END: f32 = 318.0;
const METER: Area = Area::new(470.0, 25.0, 270.0, 10.0);
const BULLETS: Area = BAR.column(776.0, 204.0);
/// More bullets than this are shown as a number.
const MOST_ICONS: u32 = 14;

pub(super) fn draw(frame: &mut Frame, level: &LevelData, game: &Game, options: DrawOptions) {
    let mut left = BADGE.x + 4.0;
    if let Some(number) = options.number.map(|number| number.to_string()) {
        let badge = BADGE.column(0.0, (frame.width(&number, LABEL) + 16.0).max(BADGE.h));
        frame.block(badge, 10.0, GOLD);
        frame.text(badge, &number, LABEL.colored(BACKGROUND).centered());
        left = badge.right() + 12.0;
    }
    frame.elided(BAR.column(left, TITLE_END - left), options.title, LABEL);

    // The Large layout's pause button takes so much from the meter.
    let squeeze = frame.pick(0.0, 84.0);
    let (ammo, end) = (BULLETS.moved(-squeeze, 0.0), BAR.moved(frame.pick(0.0, -60.0), 0.0));
    if options.sketch.is_none() {
        frame.text(
            BAR.column(304.0, 152.0),
            &game.score().to_string(),
            HEADING.colored(GOLD).right(),
        );
        meter(frame, METER.column(0.0, METER.w - squeeze), level, game.score());
    }
    // Where mines take some of the room or boxes add to the bullets, those are counted.
    let is_fixed =
        level.mines == 0 && level.props.iter().all(|prop| !matches!(prop.kind, PropKind::Ammo(_)));
    let total = Some(level.player.bullets).filter(|&total| is_fixed && total <= MOST_ICONS);
    bullets(frame, ammo, total, game);
    if level.mines > 0 {
        frame
            .figure(objects::mine(GREEN, true), ammo.column(0.0, 24.0).center().pose().scaled(0.8));
        frame.text(ammo.column(28.0, 70.0), &format!("× {}", game.mines_left()), LABEL);
    }
    bounces(frame, BAR.column(ammo.right() + 4.0, frame.pick(80.0, 102.0)), level.bounces);
    let clock = if level.is_puzzle { String::new() } else { clock_text(game.ticks()) };
    frame.text(end.column(1054.0, 72.0), &clock, LABEL.right());
    if level.pierce && level.is_puzzle {
        pierces(frame, end.column(1072.0, 110.0));
    }
    if let Some(lead) = options.lead {
        draw_lead(frame, end.column(1136.0, 100.0), lead);
    }
}

fn bounces(frame: &mut Frame, area: Area, count: u8) {
    let (above, middle) = (area.row(3.0, 28.0), area.w / 2.0);
    frame.figure(icons::bounce(DIM), above.column(middle - 24.0, 24.0).center().pose());
    frame.text(above.column(middle + 6.0, 32.0), &count.to_string(), LABEL);
    frame.text(area.row(31.0, 26.0), &frame.lang.bounces_label(), SMALL.centered());
}

fn pierces(frame: &mut Frame, area: Area) {
    frame.figure(objects::piercing(), area.row(3.0, 28.0).center().pose().scaled(0.55));
    frame.text(area.row(31.0, 26.0), &frame.lang.pierce(), SMALL.centered());
}

/// The stars stand evenly, so that two that take the same score do not hide each other.
fn meter(frame: &mut Frame, area: Area, level: &LevelData, score: u32) {
    let [one, two, three] = level.stars.0;
    let part = |from: u32, to: u32| match score {
        _ if score >= to => 1.0,
        _ => score.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32,
    };
    let filled = (part(0, one) + part(one, two) + part(two, three)) / 3.0;
    frame.block(area, 5.0, BUTTON);
    if filled > 0.0 {
        frame.block(area.column(0.0, (area.w * filled).max(area.h)), 5.0, GOLD);
    }
    for (nth, needed) in [1.0, 2.0, 3.0].into_iter().zip(level.stars.0) {
        let at = pos(area.x + area.w * nth / 3.0, area.center().y);
        frame.disc(at, 16.0, BACKGROUND);
        frame.figure(icons::star(15.0, if score >= needed { GOLD } else { MUTED }), at.pose());
    }
}

fn bullets(frame: &mut Frame, area: Area, total: Option<u32>, game: &Game) {
    let left = game.bullets_left();
    let blinking = if game.ticks().millis() % 600 < 300 { RED } else { PINK };
    let tip = if game.is_low_on_bullets() { blinking } else { GREEN };
    let place =
        |from_right: u32| pos(area.right() - 7.0 - 14.5 * from_right as f32, BAR.center().y).pose();
    let Some(total) = total else {
        frame.figure(icons::bullet(tip, GOLD), place(5));
        return frame.text(area.column(area.w - 64.0, 84.0), &format!("× {left}"), LABEL);
    };
    for index in 0..total {
        let icon =
            if index < left { icons::bullet(tip, GOLD) } else { icons::bullet(BUTTON, BUTTON) };
        frame.figure(icon, place(total - 1 - index));
    }
}

/// How this run stands against the one to beat. As in a race, a minus means that it is ahead.
fn draw_lead(frame: &mut Frame, area: Area, lead: Lead) {
    let seconds = |ticks: Ticks| (ticks.millis() as f32 / 1000.0).min(999.9);
    let (text, color) = match lead {
        Lead::Ahead(ticks) | Lead::Behind(ticks) if seconds(ticks) < 0.05 => ("±0.0".into(), DIM),
        Lead::Ahead(ticks) => (format!("−{:.1}", seconds(ticks)), GREEN),
        Lead::Behind(ticks) => (format!("+{:.1}", seconds(ticks)), PINK),
        Lead::Outscored => (frame.lang.in_the_lead(), GREEN),
    };
    frame.text(area, &text, BODY.colored(color));
}

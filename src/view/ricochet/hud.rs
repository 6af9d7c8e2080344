//! The bar above the arena: the level, the score on its way to three stars, bullets and time.

use crate::game::{Game, LevelData};
use crate::lang::words::clock_text;
use crate::view::theme::{BACKGROUND, BUTTON, DIM, GOLD, GREEN, HEADING, LABEL, MUTED, PINK, RED};
use crate::view::{Area, DrawOptions, Frame, icons, pos};

/// The bar.
pub(super) const BAR: Area = Area::new(0.0, 0.0, 1280.0, 60.0);
const METER: Area = Area::new(490.0, 25.0, 320.0, 10.0);
const BULLETS: Area = Area::new(860.0, 18.0, 260.0, 24.0);
/// More bullets than this are shown as a number.
const MOST_PIPS: u32 = 20;

pub(super) fn draw(frame: &mut Frame, level: &LevelData, game: &Game, options: DrawOptions) {
    let number = options.number.map(|number| format!("{number}   ")).unwrap_or_default();
    let indent = frame.width(&number, LABEL);
    frame.text(BAR.column(24.0, 120.0), &number, LABEL.colored(DIM));
    frame.elided(BAR.column(24.0 + indent, 296.0 - indent), options.title, LABEL);
    frame.text(BAR.column(320.0, 152.0), &game.score().to_string(), HEADING.right());
    meter(frame, level, game.score());
    bullets(frame, level.player.bullets, game);
    frame.text(BAR.column(1124.0, 84.0), &clock_text(game.ticks()), LABEL.colored(DIM).right());
}

/// The stars stand evenly, so that two that take the same score do not hide each other.
fn meter(frame: &mut Frame, level: &LevelData, score: u32) {
    let [one, two, three] = level.stars.0;
    let part = |from: u32, to: u32| match score {
        _ if score >= to => 1.0,
        _ => score.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32,
    };
    let filled = (part(0, one) + part(one, two) + part(two, three)) / 3.0;
    frame.block(METER, 5.0, BUTTON);
    if filled > 0.0 {
        frame.block(METER.column(0.0, (METER.w * filled).max(METER.h)), 5.0, GOLD);
    }
    for (nth, needed) in [1.0, 2.0, 3.0].into_iter().zip(level.stars.0) {
        let at = pos(METER.x + METER.w * nth / 3.0, METER.center().y);
        frame.disc(at, 16.0, BACKGROUND);
        frame.figure(icons::star(15.0, if score >= needed { GOLD } else { MUTED }), at.pose());
    }
}

fn bullets(frame: &mut Frame, total: u32, game: &Game) {
    let left = game.bullets_left();
    let low = game.is_low_on_bullets();
    let blink = game.ticks().millis() % 600 < 300;
    let color = if !low {
        GREEN
    } else if blink {
        RED
    } else {
        PINK
    };
    let pip = |from_right: u32| BULLETS.column(BULLETS.w - 13.0 * (from_right + 1) as f32, 8.0);
    if total > MOST_PIPS {
        frame.block(pip(6), 4.0, color);
        return frame.text(BULLETS.column(BULLETS.w - 72.0, 72.0), &format!("× {left}"), LABEL);
    }
    for index in 0..total {
        frame.block(pip(total - 1 - index), 4.0, if index < left { color } else { BUTTON });
    }
}

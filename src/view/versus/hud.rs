//! The bar above a match: a card for each tank, and the round.

use super::team_badge;
use crate::lang::words;
use crate::seat::Seat;
use crate::versus::{Match, Round};
use crate::view::ricochet::{BAR, Model};
use crate::view::theme::{BACKGROUND, BODY, DIM, LABEL, PINK, SEAT_PAINTS, SMALL, TEXT};
use crate::view::{Area, DrawOptions, Frame, icons, pos};

/// More rounds than this are counted, not starred.
const MOST_STARS: u32 = 5;
const MOST_LARGE_STARS: u32 = 3;
/// The round's number gives way to a countdown so many seconds before the arena closes in.
const COUNTDOWN: u32 = 5;

pub(super) fn draw(frame: &mut Frame, fight: &Match, options: DrawOptions) {
    let mut seats: Vec<Seat> = fight.players().seats().collect();
    seats.sort_by_key(|&seat| fight.data().team(seat));
    // The first two cards stand either side of the middle, and any others beyond them.
    let (places, width) =
        frame.pick(([36.0, 294.0, 706.0, 964.0], 250.0), ([6.0, 256.0, 688.0, 938.0], 244.0));
    for (&seat, &x) in seats.iter().zip(&places[usize::from(seats.len() == 2)..]) {
        let name = options.names.get(seat.index()).map_or("", String::as_str);
        card(frame, Area::new(x, 7.0, width, 46.0), fight, seat, name);
    }
    let (lang, middle) = (frame.lang, BAR.column(places[1] + width, places[2] - places[1] - width));
    let left = Round::CLOSING.seconds().saturating_sub(fight.round().fought().seconds());
    match left {
        0 => frame.text(middle, &lang.closing_in(), BODY.colored(PINK).centered()),
        1..=COUNTDOWN => frame.text(middle, &lang.closes_in(left), BODY.colored(PINK).centered()),
        _ => frame.text(middle, &lang.round_number(fight.round_number()), LABEL.centered()),
    }
}

fn card(frame: &mut Frame, area: Area, fight: &Match, seat: Seat, name: &str) {
    let (paint, is_alive) =
        (SEAT_PAINTS[seat.index()], fight.round().fighters()[seat.index()].is_alive());
    let face = BACKGROUND.mixed(paint, if is_alive { 0.26 } else { 0.09 });
    frame.block(area, 10.0, face);
    let emblem = pos(area.x + 25.0, area.center().y).pose().scaled(0.62);
    frame.figure(Model::Player(seat).emblem(), emblem.faded(if is_alive { 1.0 } else { 0.4 }));

    let (wins, rounds) = (fight.wins(seat), fight.data().rounds);
    let is_counted = rounds > frame.pick(MOST_STARS, MOST_LARGE_STARS);
    let count = frame.pick(format!("{wins} / {rounds}"), format!("{wins}/{rounds}"));
    let score_width =
        if is_counted { frame.width(&count, BODY) } else { 18.0 * rounds as f32 - 6.0 };
    let text = area.column(54.0, area.w - 54.0 - 16.0 - score_width);
    let style = BODY.colored(if is_alive { TEXT } else { DIM });
    match fight.data().teams.map(|teams| teams[seat.index()]) {
        Some(team) if !frame.is_large => {
            let row = text.row(24.0, 20.0);
            frame.elided(text.row(1.0, 25.0), name, style);
            frame.figure(team_badge(team), row.column(0.0, 16.0).center().pose().scaled(0.7));
            frame.text(row.column(22.0, 78.0), &words::team(frame.lang, team), SMALL);
        }
        team => {
            frame.elided(text, name, style);
            if let Some(team) = team {
                frame.figure(team_badge(team), pos(area.x + 14.0, area.y + 32.0).pose());
            }
        }
    }
    if is_counted {
        return frame.text(area.inset(12.0, 0.0), &count, BODY.colored(paint).right());
    }
    for index in 0..rounds {
        let at = pos(area.right() - 16.0 - 18.0 * (rounds - 1 - index) as f32, area.center().y);
        frame.figure(
            icons::star(9.0, if index < wins { paint } else { face.mixed(paint, 0.25) }),
            at.pose(),
        );
    }
}

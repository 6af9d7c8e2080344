//! The cards beside the map: the Qt game's `drawPanel`, with the score and running power-ups.

use super::{FIELD, MIDDLE, angle_of, enemy_emblem, field, player_emblem, props};
use crate::classic::{Battle, Direction, EnemyKind, PowerUpKind, Rules, Stage};
use crate::lang::words::clock_text;
use crate::lang::{Lang, Say};
use crate::view::theme::{
    BACKGROUND, BANNER, BODY, BUTTON, GOLD, HEADING, LABEL, MUTED, PANEL, RADIUS, SEAT_PAINTS,
    SMALL, rgb,
};
use crate::view::{
    Area, Color, DrawOptions, Edge, Figure, Frame, Layout, SCREEN, Still, icons, pos,
};

const WIDTH: f32 = 236.0;
const STONE: Color = rgb(0x687284);
const GAP: f32 = 16.0;
const PLAYER_HEIGHT: f32 = 132.0;
const ENEMIES_IN_A_ROW: u32 = 5;

/// All that is on the cards and can change during a stage: the language, whether text is large, the
/// layout, the enemies left, each player's score, lives and stars, and the names.
type Contents = (Lang, bool, Layout, u32, Vec<(u32, u8, u8)>, Vec<String>);

/// The cards seldom change and would take longer to draw than the map, so they are kept as a layer.
#[derive(Default)]
pub(super) struct Panel(Still<Contents>);

impl Panel {
    /// Fills the screen but for the map.
    pub fn draw(&mut self, frame: &mut Frame, battle: &Battle, options: DrawOptions) {
        let players = battle.players().iter().map(|it| (it.score, it.lives, it.stars));
        let contents = (
            frame.lang,
            frame.is_large,
            options.layout,
            battle.enemies_left(),
            players.collect(),
            options.names.to_vec(),
        );
        let has_cards = !matches!(options.layout, Layout::BesidePanel(_) | Layout::Bare(_));
        self.0.show(frame, SCREEN, contents, |frame| {
            frame.block(SCREEN, 0.0, BACKGROUND);
            rampart(frame, field(options.layout));
            if has_cards {
                cards(frame, battle, options);
            }
        });
        if !has_cards {
            return;
        }
        let [left, _] = columns(frame);
        frame.text(
            left.inset(18.0, 0.0).row(12.0, 28.0),
            &clock_text(battle.ticks()),
            SMALL.right(),
        );
        timers(frame, notice_in(left), battle);
    }
}

/// The columns start below the corner where pages put their buttons, and end above the thumbs.
fn columns(frame: &Frame) -> [Area; 2] {
    let (left, right) = frame.pick((72.0, 72.0), (22.0, 100.0));
    let column = SCREEN.column((FIELD.x - WIDTH) / 2.0, WIDTH);
    [column.row(left, 0.0), column.row(right, 0.0).moved(FIELD.right(), 0.0)]
}

/// The place of the first timer, or of the name of rules that have no power-ups.
fn notice_in(column: Area) -> Area {
    column.row(360.0 + 2.0 * GAP, 52.0)
}

/// The map's edge, as the wall that it is.
fn rampart(frame: &mut Frame, map: Area) {
    const STONES: usize = 13;
    let outside = map.grown(12.0);
    frame.block(outside, 4.0, STONE.darker(0.55));
    for edge in Edge::ALL {
        let side = outside.strip(edge, 1.0, 9.0);
        for index in 0..STONES {
            let length = outside.w / STONES as f32;
            let start = if side.w > side.h { Edge::Left } else { Edge::Top };
            let stone = side.strip(start, length * index as f32 + 1.0, length - 2.0);
            frame.block(stone, 2.0, STONE.darker((index * 5 % 3) as f32 * 0.08));
        }
    }
}

fn cards(frame: &mut Frame, battle: &Battle, options: DrawOptions) {
    let [left, right] = columns(frame);
    stage(frame, left.row(0.0, 132.0), options);
    enemies(frame, left.row(132.0 + GAP, 228.0), battle.enemies_left());
    if battle.rules() != Rules::Usual {
        let (notice, name) = (notice_in(left), battle.rules().say(frame.lang));
        frame.block(notice, RADIUS, PANEL);
        frame.elided(notice, &name, LABEL.colored(GOLD).centered());
    }
    let inside = card(frame, right.row(0.0, 132.0), &frame.lang.panel_score());
    let score = options.carried_score.saturating_add(battle.score()).to_string();
    let style = if frame.width(&score, BANNER) <= inside.w { BANNER } else { HEADING };
    frame.text(inside.row(36.0, 60.0), &score, style);
    let mut next = right.row(132.0 + GAP, PLAYER_HEIGHT);
    for index in 0..battle.players().len() {
        player(frame, next, battle, index, options.names);
        next = next.moved(0.0, PLAYER_HEIGHT + GAP);
    }
}

/// Draws a card with its heading, and returns the room inside it.
fn card(frame: &mut Frame, area: Area, heading: &str) -> Area {
    let inside = area.inset(18.0, 12.0);
    frame.block(area, RADIUS, PANEL);
    frame.text(inside.row(0.0, 28.0), heading, SMALL);
    inside
}

fn stage(frame: &mut Frame, area: Area, options: DrawOptions) {
    let inside = card(frame, area, &frame.lang.panel_stage());
    if let Some(number) = options.number {
        frame.text(inside.row(26.0, 54.0), &number.to_string(), BANNER);
        frame.elided(inside.row(80.0, 28.0), options.title, LABEL);
    } else {
        frame.paragraph(inside.row(36.0, 64.0), options.title, LABEL);
    }
}

fn enemies(frame: &mut Frame, area: Area, left: u32) {
    let inside = card(frame, area, &frame.lang.panel_enemies());
    frame.text(inside.row(0.0, 28.0), &left.to_string(), LABEL.right());
    let pitch = inside.w / ENEMIES_IN_A_ROW as f32;
    for index in 0..Stage::ENEMIES {
        let place = pos((index % ENEMIES_IN_A_ROW) as f32, (index / ENEMIES_IN_A_ROW) as f32);
        let at = inside.top_left() + pos(pitch / 2.0, 58.0) + place * pitch;
        if index < left {
            let pose = at.pose().turned(angle_of(Direction::Down)).scaled(0.66);
            frame.figure(enemy_emblem(EnemyKind::Basic), pose);
        } else {
            frame.figure(Figure::new().disc(MIDDLE, 4.0, BUTTON), at.pose());
        }
    }
}

fn player(frame: &mut Frame, area: Area, battle: &Battle, index: usize, names: &[String]) {
    let player = &battle.players()[index];
    let name = names.get(index).map_or_else(
        || frame.lang.panel_player(index + 1),
        |name| frame.shortened(name, frame.pick(130.0, 112.0), SMALL),
    );
    let inside = card(frame, area, &name);
    let score = player.score.to_string();
    frame.text(inside.row(0.0, 28.0), &score, BODY.colored(SEAT_PAINTS[index]).right());
    let row = inside.row(44.0, 52.0);
    let pose = row.column(0.0, 48.0).center().pose().turned(angle_of(Direction::Up));
    frame.figure(player_emblem(index), pose.faded(if player.lives > 0 { 1.0 } else { 0.25 }));
    frame.text(row.column(frame.pick(58.0, 52.0), 76.0), &format!("× {}", player.lives), HEADING);
    if !battle.rules().has_additions() {
        return;
    }
    for star in 0..3 {
        let at = row.column(128.0 + 25.0 * f32::from(star), 22.0).center();
        frame.figure(icons::star(11.0, if star < player.stars { GOLD } else { MUTED }), at.pose());
    }
}

/// A line for each power-up that is wearing off.
fn timers(frame: &mut Frame, mut row: Area, battle: &Battle) {
    let timers =
        [(PowerUpKind::Clock, battle.freeze_left()), (PowerUpKind::Shovel, battle.shovel_left())];
    for (kind, left) in timers.into_iter().filter(|(_, left)| !left.is_zero()) {
        frame.block(row, RADIUS, PANEL);
        frame.figure(props::sign(kind), row.column(18.0, 36.0).center().pose());
        let seconds = frame.lang.so_many_seconds(&left.millis().div_ceil(1000).to_string());
        frame.text(row.inset(18.0, 0.0), &seconds, LABEL.right());
        row = row.moved(0.0, row.h + GAP / 2.0);
    }
}

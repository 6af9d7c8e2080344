//! The fields of walls and of the objects that the original did not have.

use super::rows::Rows;
use crate::editor::level::{self as edit, Selection};
use crate::game::{Channel, LevelData, Object, PropKind, Slant, WallKind, limits};
use crate::lang::words;
use crate::ui::{Ui, choice, chooser};
use crate::view::pos;
use crate::view::ricochet::objects::{channel_color, channel_sign};
use std::mem::discriminant;

/// The lengths that are offered for the aim line, in pixels.
const AIM_LINES: [u32; 7] = [0, 100, 150, 200, 300, 400, 600];

/// Gives the kind as it has been changed.
pub fn wall_kind(ui: &mut Ui, rows: &mut Rows, mut kind: WallKind) -> WallKind {
    let (lang, all) = (ui.lang, WallKind::ALL.map(|other| same_or(kind, other)));
    rows.choice(ui, ("wall kind", lang.kind()), &words::wall_kind(lang, kind), &all, &mut kind);
    if let WallKind::Gate(gate) = &mut kind {
        channel(ui, rows, &mut gate.channel);
        let name = if gate.starts_open { lang.open() } else { lang.shut() };
        rows.choice(ui, ("starts", lang.starts()), &name, &[false, true], &mut gate.starts_open);
    }
    kind
}

/// `own` if it is the same variant as `other`, so that a list of kinds holds it with its details.
fn same_or<T>(own: T, other: T) -> T {
    if discriminant(&own) == discriminant(&other) { own } else { other }
}

/// The kind of several walls. Where they differ, the first press makes them all like the first.
pub fn walls(ui: &mut Ui, rows: &mut Rows, level: &mut LevelData, selection: &Selection) {
    let chosen =
        (0..).map(Object::Wall).zip(&mut level.walls).filter(|(wall, _)| selection.contains(wall));
    let mut walls: Vec<_> = chosen.map(|(_, wall)| wall).collect();
    let Some(first) = walls.first().map(|wall| wall.kind) else { return };
    let kind = if walls.iter().all(|wall| wall.kind == first) {
        Some(wall_kind(ui, rows, first))
    } else {
        let area = rows.field(&mut ui.frame, &ui.lang.kind());
        chooser(ui, "wall kind", area, &ui.lang.mixed()).map(|_| first)
    };
    for wall in &mut walls {
        wall.kind = kind.unwrap_or(wall.kind);
    }
}

fn channel(ui: &mut Ui, rows: &mut Rows, channel: &mut Channel) {
    let area = rows.field(&mut ui.frame, &ui.lang.channel());
    choice(ui, "channel", area, &(channel.index() + 1).to_string(), &Channel::ALL, channel);
    let sign = channel_sign(*channel, channel_color(*channel));
    ui.frame.figure(sign, (area.center() + pos(24.0, 0.0)).pose());
}

/// The fields of the prop at `index`.
pub fn prop(ui: &mut Ui, rows: &mut Rows, level: &mut LevelData, index: usize) {
    let (lang, mut kind) = (ui.lang, level.props[index].kind);
    let all = PropKind::ALL.map(|other| same_or(kind, other));
    if rows.choice(ui, ("prop kind", lang.kind()), &words::prop(lang, kind).0, &all, &mut kind) {
        level.props[index] = edit::new_prop(level, level.props[index].at, kind);
    }
    match &mut level.props[index].kind {
        PropKind::Mirror(slant) | PropKind::TurningMirror(slant) => {
            let sign = if *slant == Slant::Rising { "/" } else { "\\" };
            rows.choice(ui, ("slant", lang.slant()), sign, &Slant::ALL, slant);
        }
        PropKind::Switch(own) | PropKind::Plate(own) => channel(ui, rows, own),
        PropKind::Ammo(count) => {
            rows.number(ui, ("ammo", lang.bullets()), count, 1..=limits::SUPPLIES, 1);
        }
        PropKind::Barrel | PropKind::Portal(_) => {}
    }
}

/// Those of the level's rules that the original did not have.
pub fn later_rules(ui: &mut Ui, rows: &mut Rows, level: &mut LevelData) {
    let lang = ui.lang;
    rows.number(ui, ("mines", lang.mines()), &mut level.mines, 0..=limits::SUPPLIES, 1);
    let options = [
        (("intercept", lang.intercept()), &mut level.intercept),
        (("pierce", lang.pierce()), &mut level.pierce),
        (("puzzle", lang.puzzle()), &mut level.is_puzzle),
    ];
    for (label, is_on) in options {
        let name = if *is_on { lang.on() } else { lang.off() };
        rows.choice(ui, label, &name, &[false, true], is_on);
    }
    // A file may give any length, which is on offer for as long as the level has it.
    let mut lengths = Vec::from_iter(AIM_LINES.map(Some).into_iter().chain([None, level.aim_line]));
    lengths.sort();
    lengths.dedup();
    let name = level.aim_line.map_or(lang.whole_line(), |pixels| format!("{pixels} px"));
    rows.choice(ui, ("aim line", lang.aim_line()), &name, &lengths, &mut level.aim_line);
}

//! The fields of walls and of the objects that the original did not have.

use super::layout::Rows;
use crate::editor::level::{self as edit, Selection};
use crate::game::{Channel, Gate, LevelData, Object, PropKind, Slant, WallKind, limits};
use crate::lang::words;
use crate::ui::{Fields, Ui, choice, chooser};
use crate::view::pos;
use crate::view::ricochet::objects::{channel_color, channel_sign};
use std::mem::discriminant;

/// Gives the kind as it has been changed.
pub fn wall_kind(ui: &mut Ui, rows: &mut Rows, kind: WallKind) -> WallKind {
    let (lang, plain) =
        (ui.lang, if let WallKind::Gate(_) = kind { WallKind::Gate(Gate::FIRST) } else { kind });
    let area = rows.field(&mut ui.frame, &lang.kind());
    match choice(ui, "wall kind", area, &words::wall_kind(lang, kind), &WallKind::ALL, plain)
        .unwrap_or(kind)
    {
        WallKind::Gate(gate) => {
            let (channel, name) = (
                channel(ui, rows, gate.channel),
                if gate.starts_open { lang.open() } else { lang.shut() },
            );
            let area = rows.field(&mut ui.frame, &lang.starts());
            let starts_open = choice(ui, "starts", area, &name, &[false, true], gate.starts_open)
                .unwrap_or(gate.starts_open);
            WallKind::Gate(Gate { channel, starts_open })
        }
        other => other,
    }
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

fn channel(ui: &mut Ui, rows: &mut Rows, channel: Channel) -> Channel {
    let area = rows.field(&mut ui.frame, &ui.lang.channel());
    let new =
        choice(ui, "channel", area, &(channel.index() + 1).to_string(), &Channel::ALL, channel);
    ui.frame.figure(
        channel_sign(channel, channel_color(channel)),
        (area.center() + pos(24.0, 0.0)).pose(),
    );
    new.unwrap_or(channel)
}

/// The fields of the prop at `index`.
pub fn prop(
    ui: &mut Ui,
    fields: &mut Fields,
    rows: &mut Rows,
    level: &mut LevelData,
    index: usize,
) {
    let (lang, prop) = (ui.lang, level.props[index]);
    let (area, kinds) = (
        rows.field(&mut ui.frame, &lang.kind()),
        PropKind::ALL.map(|kind| {
            if discriminant(&kind) == discriminant(&prop.kind) { prop.kind } else { kind }
        }),
    );
    if let Some(kind) =
        choice(ui, "prop kind", area, &words::prop(lang, prop.kind).0, &kinds, prop.kind)
    {
        level.props[index] = edit::new_prop(level, prop.at, kind);
    }
    match &mut level.props[index].kind {
        PropKind::Mirror(slant) => {
            let area = rows.field(&mut ui.frame, &lang.slant());
            *slant = choice(
                ui,
                "slant",
                area,
                if *slant == Slant::Rising { "/" } else { "\\" },
                &Slant::ALL,
                *slant,
            )
            .unwrap_or(*slant);
        }
        PropKind::Switch(own) => *own = channel(ui, rows, *own),
        PropKind::Ammo(count) => {
            let area = rows.field(&mut ui.frame, &lang.bullets());
            *count = fields
                .number(ui, "ammo", area, (*count).into(), 1..=limits::SUPPLIES.into(), 1)
                .map_or(*count, |new| new as u32);
        }
        PropKind::Barrel | PropKind::Portal(_) => {}
    }
}

pub fn mines_and_intercept(
    ui: &mut Ui,
    fields: &mut Fields,
    rows: &mut Rows,
    level: &mut LevelData,
) {
    let lang = ui.lang;
    let area = rows.field(&mut ui.frame, &lang.mines());
    level.mines = fields
        .number(ui, "mines", area, level.mines.into(), 0..=limits::SUPPLIES.into(), 1)
        .map_or(level.mines, |new| new as u32);
    let (area, name) = (
        rows.field(&mut ui.frame, &lang.intercept()),
        if level.intercept { lang.on() } else { lang.off() },
    );
    level.intercept = choice(ui, "intercept", area, &name, &[false, true], level.intercept)
        .unwrap_or(level.intercept);
}

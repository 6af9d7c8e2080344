//! The card that is shown while a run waits for its first input: the hint, and any new enemy.
//!
//! It looks for a place where it hides no tank, and as few objects as it can.

use crate::campaign::Playlist;
use crate::classic::Rules;
use crate::lang::{Say, words};
use crate::run::{Foe, LevelKind};
use crate::seat::Players;
use crate::ui::Ui;
use crate::view::ricochet::BAR;
use crate::view::theme::{BACKGROUND, BODY, BUTTON, GOLD, GREEN, HEADING, SMALL};
use crate::view::{Area, Frame, SCREEN, Style, emblem_of, pos};
use crate::widget::{App, keys};

/// The widths that are tried for its text, in turn.
const WIDTHS: [f32; 4] = [760.0, 580.0, 420.0, 300.0];
const ROOM: Area = SCREEN.row(BAR.h, SCREEN.h - BAR.h).grown(-14.0);
const MARGIN: f32 = 16.0;
/// The room for an enemy's picture.
const PICTURE: f32 = 68.0;
/// More new enemies than this are left to How to play.
const MOST_FOES: usize = 3;

/// One paragraph of the card.
struct Entry {
    text: String,
    style: Style,
    foe: Option<Foe>,
}

impl Entry {
    fn indent(&self) -> f32 {
        if self.foe.is_some() { PICTURE } else { 0.0 }
    }

    fn height(&self, frame: &Frame, width: f32) -> f32 {
        let lines = frame.wrap(&self.text, width - self.indent(), self.style).count();
        lines as f32 * self.style.line_height() + 6.0
    }
}

/// Shows it clear of the places `to_see`.
pub fn show(
    ui: &mut Ui,
    app: &App,
    playlist: &Playlist,
    players: Players,
    new_foes: &[Foe],
    to_see: &[Area],
    objects: &[Area],
) {
    // Where room is short, the last enemies are left out.
    let placed = (0..=new_foes.len().min(MOST_FOES)).rev().find_map(|count| {
        let entries = entries(ui, app, playlist, players, &new_foes[..count]);
        Some((place_for(&ui.frame, &entries, to_see, objects)?, entries))
    });
    let Some((card, entries)) = placed else {
        // An arena that is full of tanks leaves only the bar.
        let first = entries(ui, app, playlist, players, &[]).swap_remove(0);
        ui.frame.block(BAR, 0.0, BACKGROUND);
        return ui.frame.paragraph(
            BAR.inset(70.0, 6.0),
            &first.text,
            SMALL.colored(BODY.color).centered(),
        );
    };
    let frame = &mut ui.frame;
    frame.block(card, 14.0, BACKGROUND.faded(0.88));
    let mut row = card.inset(MARGIN + 4.0, MARGIN - 3.0);
    for entry in entries {
        let height = entry.height(frame, row.w);
        if let Some(foe) = entry.foe {
            let picture = Area::around(pos(row.x + 28.0, row.y + 27.0), 56.0, 52.0);
            frame.block(picture, 10.0, BUTTON.lighter(0.55));
            frame.figure(emblem_of(foe), (picture.center() - pos(3.0, 0.0)).pose().scaled(0.72));
        }
        frame.paragraph(
            row.row(0.0, height).column(entry.indent(), row.w - entry.indent()),
            &entry.text,
            entry.style,
        );
        row = row.moved(0.0, height);
    }
}

/// The best place for a card of `entries`, of whichever width.
fn place_for(frame: &Frame, entries: &[Entry], to_see: &[Area], objects: &[Area]) -> Option<Area> {
    let line_width = |entry: &Entry| {
        entry.text.lines().map(|line| frame.width(line, entry.style)).fold(0.0, f32::max)
    };
    let widest =
        entries.iter().map(|entry| line_width(entry) + entry.indent() + 2.0).fold(0.0, f32::max);
    let places = WIDTHS.into_iter().filter_map(|width| {
        let width = width.min(widest);
        let height = entries.iter().map(|entry| entry.height(frame, width)).sum();
        free_place(
            Area::new(0.0, 0.0, width, height).inset(-MARGIN - 4.0, -MARGIN + 6.0),
            to_see,
            objects,
        )
    });
    places.min_by_key(|&card| (intrusion(card, objects) + card.h) as i32)
}

fn entries(
    ui: &Ui,
    app: &App,
    playlist: &Playlist,
    players: Players,
    new_foes: &[Foe],
) -> Vec<Entry> {
    let (lang, level) = (ui.lang, playlist.level());
    let plain = |text: String, style: Style| Entry { text, style: style.centered(), foe: None };
    let mut entries = Vec::new();
    if level.kind() == LevelKind::Classic {
        let number =
            playlist.number().map_or_else(|| lang.get_ready(), |number| lang.stage_number(number));
        entries.push(plain(format!("{number} · {}", words::level_name(lang, level)), HEADING));
        entries.push(plain(keys::classic_keys(ui, app, players), BODY));
    }
    if playlist.rules != Rules::Usual {
        let note = format!("{}\n{}", playlist.rules.say(lang), lang.note_on(playlist.rules));
        entries.push(plain(note, BODY.colored(GOLD)));
    }
    entries.push(plain(keys::hint_with_keys(ui, app, level), BODY));
    for &foe in new_foes {
        let (name, habit) = words::foe(lang, foe);
        entries.push(Entry {
            text: lang.new_enemy(&name, &habit),
            style: BODY.colored(GOLD),
            foe: Some(foe),
        });
    }
    entries.push(plain(lang.move_to_start(), SMALL.colored(GREEN)));
    entries.retain(|entry| !entry.text.is_empty());
    entries
}

/// The free place for a box of the size of `card` where it is least in the way.
fn free_place(card: Area, to_see: &[Area], objects: &[Area]) -> Option<Area> {
    const STEP: f32 = 12.0;
    let lowest = Area::new(ROOM.center().x - card.w / 2.0, ROOM.bottom() - card.h, card.w, card.h);
    let across = ((lowest.x - ROOM.x) / STEP) as i16;
    let up = ((lowest.y - ROOM.y) / STEP).floor() as i16;
    let steps = (0..=up).flat_map(|up| (-across..=across).map(move |across| (across, up)));
    let places =
        steps.map(|(across, up)| lowest.moved(STEP * f32::from(across), -STEP * f32::from(up)));
    places
        .filter(|&place| !to_see.iter().any(|it| it.overlaps(place)))
        .min_by_key(|&place| intrusion(place, objects) as i32)
}

/// A card is best clear of `objects`, then at the foot of the screen or at its top, and then in the middle.
fn intrusion(card: Area, objects: &[Area]) -> f32 {
    let covered = objects.iter().filter(|it| it.overlaps(card)).count();
    let inwards = (ROOM.bottom() - card.bottom()).min(card.y - ROOM.y + 8.0);
    covered as f32 * SCREEN.w + inwards + (card.center().x - ROOM.center().x).abs() / 4.0
}

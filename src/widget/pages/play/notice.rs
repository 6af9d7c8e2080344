//! A few words over a run, where they hide no tank and no object.

use super::free_place::free_place;
use crate::ui::Ui;
use crate::view::theme::{BACKGROUND, BODY};
use crate::view::{Area, Layout, SCREEN, pos};
use crate::widget::live_run::LiveRun;

const MARGIN: f32 = 14.0;
/// The widths that are tried for the words, in turn.
const WIDTHS: [f32; 4] = [880.0, 560.0, 380.0, 260.0];

/// Shows `words` over the `live` run, which is drawn in this `layout`. Gives a row of this `height`
/// under them.
pub fn show_notice(ui: &mut Ui, live: &LiveRun, layout: Layout, words: &str, height: f32) -> Area {
    let frame = &mut ui.frame;
    // A card that dodged every move of a tank could not be read.
    let keep_clear = live.places_to_keep_clear(live.session.start(), layout);
    let below = if height > 0.0 { height + MARGIN } else { 0.0 };
    let widest = words.lines().map(|line| frame.width(line, BODY)).fold(0.0, f32::max) + 2.0;
    let cards = WIDTHS.map(|width| {
        let width = width.min(widest);
        Area::new(0.0, 0.0, width, frame.paragraph_height(words, width, BODY) + below).grown(MARGIN)
    });
    let at_the_foot =
        Area::around(pos(SCREEN.center().x, SCREEN.h - cards[0].h / 2.0), cards[0].w, cards[0].h);
    let card = cards.into_iter().find_map(|card| free_place(frame, card, &keep_clear));
    let inside = card.unwrap_or(at_the_foot).grown(-MARGIN);
    frame.block(inside.grown(MARGIN), 14.0, BACKGROUND.faded(0.88));
    frame.paragraph(inside.row(0.0, inside.h - below), words, BODY.centered());
    inside.row(inside.h - height, height)
}

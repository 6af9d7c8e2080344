//! Asks whose gamepad has come back, when two that look alike had both dropped out. The question
//! stands over any page, and `platform` takes the answer from the gamepad itself.

use super::LiveRun;
use crate::input::{Device, Pad};
use crate::view::theme::{BACKGROUND, BODY, LABEL, TEXT};
use crate::view::{Area, Frame, SCREEN, pos};
use std::collections::BTreeSet;

/// Draws the question, if any `pads` are in doubt. They are named as in the `run`, if there is one.
pub fn ask(frame: &mut Frame, pads: &BTreeSet<Pad>, run: Option<&LiveRun>) {
    if pads.is_empty() {
        return;
    }
    let (lang, answer_width) = (frame.lang, frame.pick(300.0, 1200.0 / pads.len() as f32));
    let width = answer_width * pads.len() as f32;
    let panel = Area::around(pos(SCREEN.center().x, 62.0), width + 40.0, 96.0);
    frame.block(panel, 18.0, TEXT);
    frame.text(panel.row(8.0, 36.0), &lang.which_gamepad(), BODY.colored(BACKGROUND).centered());
    for (index, &pad) in pads.iter().enumerate() {
        let place = panel.row(46.0, 40.0).column(20.0 + answer_width * index as f32, answer_width);
        let name = run.and_then(|run| holder(run, pad)).unwrap_or(lang.gamepad(pad.number()));
        let answer = format!("{}  {name}", pad.claimed_by().sign());
        frame.elided(place, &answer, LABEL.colored(BACKGROUND).centered());
    }
}

fn holder(run: &LiveRun, pad: Pad) -> Option<String> {
    let seat = run.session.local.seat_of(Device::Pad(pad))?;
    run.names.get(seat.index()).cloned()
}

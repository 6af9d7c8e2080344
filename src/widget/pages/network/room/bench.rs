//! The dialog of everyone in a room, in which the leader moves people between the seats and the bench.

use super::{Role, Room};
use crate::lang::{Lang, Say};
use crate::net::{Occupant, Order, Roster, Rotation, Whereabouts};
use crate::ui::{Button, Ui, choice, panel};
use crate::view::theme::{BACKGROUND, BODY, DIM, GOLD, RADIUS, SMALL};
use crate::view::{Area, Edge};
use crate::widget::{App, Request};

const COLUMNS: usize = 4;
const GAP: f32 = 8.0;

impl Room {
    pub fn show_the_bench(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, roster) = (ui.lang, self.roster().clone());
        let (pitch, label) = (ui.finger(48.0) + GAP, ui.pick(32.0, 30.0));
        let lines = 1 + Roster::MOST / COLUMNS;
        let height = 2.0 * label + pitch * lines as f32 + ui.finger(48.0) + GAP;
        let inner = panel(ui, &lang.people_in_the_room(), ui.pick(1040.0, 1216.0), height);
        let mut top = 0.0;
        for (title, all) in [(lang.seats_tab(), &roster.seats), (lang.bench(), &roster.bench)] {
            ui.frame.text(inner.row(top, label), &title, BODY.colored(DIM));
            for (index, occupant) in all.iter().enumerate() {
                let row = inner.row(top + label + pitch * (index / COLUMNS) as f32, pitch - GAP);
                self.show_occupant(ui, app, row.split(index % COLUMNS, COLUMNS, GAP), occupant);
            }
            top += label + pitch;
        }
        let footer = inner.strip(Edge::Bottom, 0.0, ui.finger(48.0));
        let (place, mut rotation) = (footer.column(0.0, ui.pick(320.0, 440.0)), roster.rotation);
        let name = rotation_name(lang, rotation);
        if self.role() == Role::Joiner {
            ui.frame.text(place, &name, BODY.colored(DIM));
        } else {
            let note = footer.column(place.w + 16.0, 560.0);
            ui.frame.text(note, &lang.click_to_move(), SMALL);
            if choice(ui, "rotation", place, &name, &Rotation::ALL, &mut rotation) {
                self.order(Order::Rotate(rotation));
            }
        }
        if Button::new("close", lang.close()).preferred().show_at_right(ui, footer) {
            app.request(Request::Back);
        }
    }

    fn show_occupant(&mut self, ui: &mut Ui, app: &mut App, area: Area, occupant: &Occupant) {
        let (name, is_here) = (occupant.say(ui.lang), occupant.whereabouts == Whereabouts::Here);
        let id = usize::from(occupant.number);
        let (rest, corner) =
            (area.column(0.0, area.w - area.h - 2.0), area.strip(Edge::Right, 0.0, area.h));
        let mut label = ui.frame.shortened(&name, rest.w - ui.pick(70.0, 90.0), BODY);
        if occupant.wins > 0 {
            label += &format!(" ★{}", occupant.wins);
        }
        let color = if is_here { GOLD } else { DIM };
        let Some(computer) = occupant.computer.filter(|_| self.role() == Role::Leader) else {
            ui.frame.block(area, RADIUS, BACKGROUND);
            return ui.frame.elided(area, &label, BODY.colored(color).centered());
        };
        if Button::new(("move", id), label).sized(BODY).chosen(is_here).show(ui, rest) {
            self.order(Order::Move(computer));
        }
        if !is_here && Button::new(("remove", id), "×").show(ui, corner) {
            self.ask_to_remove(app, occupant);
        }
    }
}

fn rotation_name(lang: Lang, rotation: Rotation) -> String {
    match rotation {
        Rotation::ByTheLeader => lang.seats_stay(),
        Rotation::WinnerStays => lang.winner_stays(),
        Rotation::TakeTurns => lang.take_turns(),
    }
}

//! The picture of a run while people play it.

use super::puzzle::Puzzle;
use super::{Attempt, State};
use crate::game::Side;
use crate::run::{Sight, World};
use crate::seat::Seat;
use crate::ui::Ui;
use crate::view::ricochet::BAR;
use crate::view::theme::{INK, SEAT_PAINTS};
use crate::view::{DrawOptions, Layout, SCREEN, sticks};
use crate::widget::pages::play::notice::show_notice;
use crate::widget::{App, sights};

/// The gutters of the Large layout, in pixels: just enough to keep the arena below the pause button.
const UNDER_THE_BUTTON: f32 = 62.0;

impl Attempt {
    /// How much of the screen it has while it is played.
    pub fn layout(&self, ui: &Ui) -> Layout {
        match self.thumbs {
            Some(_) => Layout::Gutters(sticks::GUTTER),
            None if self.puzzle.is_some() => {
                ui.pick(Layout::Whole, Layout::Gutters(sticks::GUTTER))
            }
            None => ui.pick(Layout::Whole, Layout::Gutters(UNDER_THE_BUTTON)),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, app: &App, layout: Layout) {
        let waits_to_go_on = self.state == State::Waiting && self.has_begun();
        let is_at_a_tick = self.stands_still() || self.is_rewinding() || waits_to_go_on;
        let is_over = matches!(self.state, State::Over(_));
        let session = &self.live.session;
        let options = DrawOptions {
            layout,
            blend: if is_at_a_tick { 1.0 } else { session.clock.blend() },
            aim_lines: Seat::ALL.map(|seat| app.files.settings.aim_line && session.is_local(seat)),
            number: self.number,
            carried_score: self.carried_score,
            sketch: self.puzzle.as_ref().filter(|_| !is_over).map(Puzzle::sketch),
            ghost: self.race.ghost().filter(|_| !self.is_rewinding()),
            lead: self.race.lead().filter(|_| !session.run().is_assisted),
            ..DrawOptions::default()
        };
        self.live.draw(ui, app, options);
        if let Some(briefing) = self.briefing.as_mut().filter(|_| self.state != State::Paused) {
            let mut shown = briefing.show(ui, app, &self.live, layout);
            shown.retain(|sight| !self.introduced.contains(sight));
            self.introduced.extend(shown);
        }
    }

    /// A run without bullets goes on while it has mines, which puzzles whoever has not used one.
    pub(super) fn has_only_untried_mines(&self) -> bool {
        let session = &self.live.session;
        let (World::Ricochet(start), World::Ricochet(game)) = (session.start(), self.world())
        else {
            return false;
        };
        let has_used_up_bullets = start.bullets_left() > 0 && game.bullets_left() == 0;
        let has_all_mines = game.mines_left() > 0 && game.mines_left() == start.mines_left();
        let is_idle = game.bullets(Side::Player).is_empty() && game.ending().is_none();
        has_used_up_bullets && has_all_mines && is_idle && self.puzzle.is_none()
    }

    pub(super) fn point_to_the_mines(&self, ui: &mut Ui, app: &App) {
        let words = ui.lang.only_mines_left(&sights::describe(ui, app, Sight::Mines).1);
        show_notice(ui, &self.live, self.layout(ui), &[], &words, 0.0);
    }
}

/// Stands in for the pointer over the arena, for the `seat` that aims with it. Others need neither.
pub fn crosshair(ui: &mut Ui, seat: Option<Seat>) {
    let Some(pointer) = ui.pointer.filter(|pointer| pointer.y > BAR.h && SCREEN.contains(*pointer))
    else {
        return;
    };
    ui.window.own_pointer = true;
    if let Some(paint) = seat.map(|seat| SEAT_PAINTS[seat.index()]) {
        ui.frame.ring(pointer, 15.0, 5.0, INK.faded(0.8));
        ui.frame.ring(pointer, 14.0, 2.5, paint);
        ui.frame.disc(pointer, 3.5, INK);
        ui.frame.disc(pointer, 2.0, paint);
    }
}

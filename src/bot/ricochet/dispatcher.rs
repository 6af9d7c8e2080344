//! Keeping the bot on an errand for as long as that is of use.

use super::errand::{Errand, Outlook, Task};
use super::props::{Setting, setting, snap_shot};
use super::{Skill, Viewpoint};
use crate::math::{Angle, Rng, Ticks};
use std::collections::BTreeSet;

/// The time before it looks for an errand again when it found none.
const SEARCH_GAP: Ticks = Ticks::from_millis(700);
/// Plans that have led to no shot for this long are taken to be no good.
const PATIENCE: Ticks = Ticks::from_millis(7000);
/// From a shot's landing until all that follows from it can be seen.
const SETTLING: Ticks = Ticks::from_millis(400);

#[derive(Clone, Default)]
pub(super) struct Dispatcher {
    pub errand: Option<Errand>,
    next_search: Ticks,
    last_deed: Ticks,
    /// Until then a shot of its own is on its way to a prop.
    busy_until: Ticks,
    /// The settings of the switches since its last shot at an enemy.
    tried: BTreeSet<Setting>,
}

impl Dispatcher {
    /// Drops an errand that is over, and looks for the next.
    pub fn think(&mut self, game: Viewpoint, skill: Skill, has_plan: bool, rng: &mut Rng) {
        let now = game.ticks();
        self.tried.insert(setting(game.walls()));
        self.errand.take_if(|errand| now >= errand.expires);
        if self.errand.is_none()
            && now >= self.next_search.max(self.busy_until).max(skill.alertness.reaction)
        {
            let is_stuck = !has_plan || game.bullets_left() == 0 || now > self.last_deed + PATIENCE;
            self.errand =
                Errand::choose(&Outlook { game, skill, tried: &self.tried, is_stuck }, rng);
            self.next_search = now + SEARCH_GAP;
            if self.errand.is_some() {
                self.last_deed = now;
            }
        }
    }

    /// Takes note of a shot at an enemy, after which every setting of the switches is worth trying again.
    pub fn has_fired(&mut self, now: Ticks, lands: Ticks) {
        self.last_deed = now;
        self.tried.clear();
        self.next_search = self.next_search.max(lands);
    }

    /// The aim at a prop, if one is worth a bullet now.
    pub fn shoot(&mut self, game: Viewpoint, skill: Skill) -> Option<Angle> {
        if game.ticks() < self.busy_until {
            return None;
        }
        let (aim, flight) = self
            .errand
            .as_ref()
            .and_then(|errand| errand.shot(game))
            .or_else(|| snap_shot(game, skill.snap_range))?;
        (self.errand, self.busy_until) = (None, game.ticks() + flight + SETTLING);
        self.last_deed = self.busy_until;
        Some(aim)
    }

    /// Whether to lay a mine now, and then to run from it.
    pub fn lays_mine(&mut self, game: Viewpoint) -> bool {
        let is_there = |errand: &mut Errand| {
            errand.task == Task::LayMine
                && errand.direction(game.player().at, game.walls()).is_none()
        };
        if self.errand.take_if(is_there).is_none() {
            return false;
        }
        self.errand = Errand::retreat(game);
        self.errand.is_some()
    }
}

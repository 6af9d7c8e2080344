//! When the bot takes up a task, and when it drops one.

use super::props::{SwitchStates, snap_shot, switch_states};
use super::task::{Action, Situation, Task};
use super::{Skill, Viewpoint};
use crate::math::{Angle, Rng, Ticks};
use std::collections::BTreeSet;

/// The time before it looks for a task again when it found none.
const SEARCH_GAP: Ticks = Ticks::from_millis(700);
/// Plans that have led to no shot for this long are taken to be no good.
const PATIENCE: Ticks = Ticks::from_millis(7000);
/// From a shot's landing until all that follows from it can be seen.
const SETTLING: Ticks = Ticks::from_millis(400);

#[derive(Clone, Default)]
pub(super) struct TaskPicker {
    pub task: Option<Task>,
    next_search: Ticks,
    /// When it last fired or took up a task.
    last_action_at: Ticks,
    /// Until then a shot of its own is on its way to a prop.
    busy_until: Ticks,
    /// The settings of the switches since its last shot at an enemy.
    tried: BTreeSet<SwitchStates>,
}

impl TaskPicker {
    /// Drops a task that is over, and looks for the next.
    pub async fn update(
        &mut self,
        game: Viewpoint<'_>,
        skill: Skill,
        has_plan: bool,
        rng: &mut Rng,
    ) {
        let now = game.ticks();
        self.tried.insert(switch_states(game.walls()));
        self.task.take_if(|task| now >= task.expires);
        if self.task.is_none()
            && now >= self.next_search.max(self.busy_until).max(skill.alertness.reaction)
        {
            let is_stuck =
                !has_plan || game.bullets_left() == 0 || now > self.last_action_at + PATIENCE;
            self.task =
                Task::choose(&Situation { game, skill, tried: &self.tried, is_stuck }, rng).await;
            self.next_search = now + SEARCH_GAP;
            if self.task.is_some() {
                self.last_action_at = now;
            }
        }
    }

    /// Takes note of a shot at an enemy, after which every setting of the switches is worth trying again.
    pub fn note_shot(&mut self, now: Ticks, lands: Ticks) {
        self.last_action_at = now;
        self.tried.clear();
        self.next_search = self.next_search.max(lands);
    }

    /// The aim at a prop, if one is worth a bullet now.
    pub fn shoot(&mut self, game: Viewpoint, skill: Skill) -> Option<Angle> {
        if game.ticks() < self.busy_until {
            return None;
        }
        let (aim, flight) = self
            .task
            .as_ref()
            .and_then(|task| task.shot(game))
            .or_else(|| snap_shot(game, skill.snap_range))?;
        (self.task, self.busy_until) = (None, game.ticks() + flight + SETTLING);
        self.last_action_at = self.busy_until;
        Some(aim)
    }

    /// Whether it has come to the place where it means to lay a mine.
    pub fn is_at_mine_place(&self, game: Viewpoint) -> bool {
        self.task.as_ref().is_some_and(|task| {
            task.action == Action::LayMine
                && task.map.direction(game.player().at, game.walls()).is_none()
        })
    }
}

//! Playing ahead of the host. This computer's commands count at once, and the others' are guessed.
//! When the host confirms something else, the ticks since are played again.
//!
//! A computer that only watches guesses nothing, and keeps a moment behind the host.

use super::easing::Easing;
use super::host_link::SharedLink;
use super::{Clock, Played};
use crate::math::{Angle, Ticks};
use crate::run::{Commands, Event, Run, World};
use crate::seat::Players;
use std::collections::VecDeque;
use std::time::Duration;

/// It guesses at most so many ticks ahead of the confirmed ones, and then waits for the host.
const MOST_AHEAD: usize = Ticks::from_millis(600).0 as usize;
/// When it is further behind the host than that, it plays at most so many ticks a frame, unheard.
const CATCHING_UP: usize = 200;
/// For each tick that it is late or early, its clock runs faster or slower by this part.
const GAIN: f64 = 0.04;
/// When it is off by more than so many ticks, it leaps ahead or stands still instead.
const MOST_DRIFT: f64 = 5.0;

/// A watcher keeps so many confirmed ticks in hand, so that one which is late does not show.
const IN_HAND: usize = Ticks::from_millis(160).0 as usize;

/// How well the guessing has gone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guesswork {
    /// How often a guess was wrong.
    pub rollbacks: u32,
    /// The ticks in which it could only wait for the host.
    pub stalls: u32,
}

pub(super) struct Rollback {
    link: SharedLink,
    /// The confirmed state with the `guesses` played on top.
    ahead: World,
    /// The commands of each tick that is played and not yet confirmed, the oldest first.
    guesses: VecDeque<Commands>,
    pub easing: Easing,
    pub guesswork: Guesswork,
}

impl Rollback {
    pub fn new(link: SharedLink, start: &World) -> Self {
        Self {
            link,
            ahead: start.clone(),
            guesses: VecDeque::new(),
            easing: Easing::new(start),
            guesswork: Guesswork::default(),
        }
    }

    /// The confirmed ticks that `run` has not played yet.
    fn backlog(&self, run: &Run) -> usize {
        self.link.borrow().log().len().saturating_sub(run.world().ticks().0 as usize)
    }

    fn next_tick(&self, run: &Run) -> Ticks {
        run.world().ticks() + Ticks(self.guesses.len() as u32)
    }

    /// The ticks to play `now`, so that their commands reach the host just in time.
    pub fn ticks_due(&self, run: &Run, clock: &mut Clock, now: Duration) -> u32 {
        let backlog = self.backlog(run);
        if self.link.borrow().is_only_watched() {
            let late = (backlog as f64 - IN_HAND as f64).clamp(-MOST_DRIFT, MOST_DRIFT);
            return clock.ticks_due(now, 1.0 + GAIN * late).min(backlog as u32);
        }
        if backlog > MOST_AHEAD {
            return (backlog - MOST_AHEAD).min(CATCHING_UP) as u32;
        }
        let Some(due) = self.link.borrow().ticks_due(now).filter(|&due| due > 0.0) else {
            clock.stop();
            return u32::from(backlog > 0);
        };
        let late = due - f64::from(self.next_tick(run).0) - f64::from(clock.blend()) - 1.0;
        let leap = if late > MOST_DRIFT {
            (late as usize).min(MOST_AHEAD - self.guesses.len())
        } else {
            0
        };
        let speed = if late < -MOST_DRIFT { 0.0 } else { 1.0 + GAIN * late.min(MOST_DRIFT) };
        clock.ticks_due(now, speed) + leap as u32
    }

    /// Plays on `run` what the host has confirmed, and then one tick ahead with the commands of `ask`.
    pub fn advance(
        &mut self,
        run: &mut Run,
        aims: [Option<Angle>; Players::MOST],
        ask: impl FnOnce(&World) -> Commands,
    ) -> Played {
        if self.link.borrow().is_only_watched() {
            return self.watch(run);
        }
        let is_news = self.backlog(run) <= MOST_AHEAD;
        let mut events = self.confirm(run, if is_news { MOST_AHEAD } else { 1 });
        let link = self.link.clone();
        events.retain(|event| !is_foreseeable(&link, event));
        if is_news && run.world().outcome().is_none() {
            if self.guesses.len() < MOST_AHEAD {
                let commands = ask(&self.ahead);
                link.borrow_mut().put(self.next_tick(run), commands, aims);
                self.guesses.push_back(commands);
                events.extend(
                    foresee(&mut self.ahead, commands)
                        .into_iter()
                        .filter(|event| is_foreseeable(&link, event)),
                );
            } else {
                self.guesswork.stalls += 1;
            }
        }
        self.easing.follow(&self.ahead, run.world(), &*self.link.borrow());
        Played { events, step: None, is_news }
    }

    /// Plays one confirmed tick. A watcher who has just come, or has fallen behind, leaps to the present first.
    fn watch(&mut self, run: &mut Run) -> Played {
        if self.backlog(run) > MOST_AHEAD {
            self.confirm(run, self.backlog(run) - IN_HAND);
        }
        let events = self.confirm(run, 1);
        self.easing.follow(&self.ahead, run.world(), &*self.link.borrow());
        Played { events, step: None, is_news: true }
    }

    /// Plays at most so many confirmed `ticks`, and rolls back if any was guessed wrongly.
    pub fn confirm(&mut self, run: &mut Run, ticks: usize) -> Vec<Event> {
        let mut link = self.link.borrow_mut();
        let (mut events, mut was_wrong, mut is_stale) = (Vec::new(), false, false);
        for _ in 0..ticks {
            let next = link.log().get(run.world().ticks().0 as usize);
            let Some(&commands) = next.filter(|_| run.world().outcome().is_none()) else { break };
            let guess = self.guesses.pop_front();
            was_wrong |= guess.is_some_and(|guess| guess != commands);
            is_stale |= guess != Some(commands) || run.world().is_between_rounds();
            events.extend(run.tick(commands));
            link.confirm(run.world());
        }
        if is_stale {
            self.guesswork.rollbacks += u32::from(was_wrong);
            self.ahead.clone_from(run.world());
            for guess in &mut self.guesses {
                *guess =
                    guess.map(|seat, own| if link.is_own(seat) { own } else { link.guess(seat) });
                foresee(&mut self.ahead, *guess);
            }
        }
        events
    }
}

fn foresee(world: &mut World, commands: Commands) -> Vec<Event> {
    if world.is_between_rounds() { Vec::new() } else { world.tick(commands) }
}

fn is_foreseeable(link: &SharedLink, event: &Event) -> bool {
    event.is_foreseeable(|seat| link.borrow().is_own(seat))
}

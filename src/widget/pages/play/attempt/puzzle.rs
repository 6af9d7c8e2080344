//! What a puzzle adds to a run: shots are taken back for free, and an unsolved run is not over
//! until the player says so.

use super::rewind::button_place;
use super::{Attempt, State};
use crate::editor::Trail;
use crate::game::{self, Side};
use crate::input::{Action, Input, PadButton};
use crate::lang::{Say, words};
use crate::math::Vec2;
use crate::run::{Event, Snapshot, World};
use crate::series::Restart;
use crate::sound::Sound;
use crate::ui::{Button, Fit, Ui};
use crate::view::ricochet::{BAR, Sketch};
use crate::view::theme::{BACKGROUND, BODY, GOLD, TEXT};
use crate::view::{Area, icons};
use crate::widget::pages::play::hints::Hints;
use crate::widget::pages::play::notice::show_notice;
use crate::widget::{App, keys};

/// So many earlier tries stay on the floor.
const MOST_TRIES: usize = 6;
/// And of each, the last so many straight pieces.
const MOST_PIECES: usize = 100;

/// A puzzle while it is played. It outlasts a restart.
pub struct Puzzle {
    /// The start, and then the run just before each shot and each mine.
    points: Vec<Snapshot>,
    /// What has flown since a shot was last taken back.
    latest: Trail,
    tries: Vec<Vec<[Vec2; 2]>>,
    pub hints: Hints,
    /// Whether the player has settled for however the run ends.
    is_final: bool,
}

impl Puzzle {
    pub fn new(start: Snapshot, hints: Hints) -> Self {
        Self {
            points: vec![start],
            latest: Trail::default(),
            tries: Vec::new(),
            hints,
            is_final: false,
        }
    }

    /// The same puzzle for a run that begins anew.
    pub fn restarted(mut self) -> Self {
        self.end_the_try();
        self.points.truncate(1);
        Self { is_final: false, ..self }
    }

    /// Takes in the tick that led from `before` to `world`.
    pub fn follow(&mut self, before: Snapshot, world: &World, events: &[Event]) {
        let World::Ricochet(game) = world else { return };
        let is_a_players = |event: game::Event| match event {
            game::Event::Fired { by, .. } | game::Event::MineLaid { by, .. } => {
                by.side() == Side::Player
            }
            _ => false,
        };
        if events.iter().filter_map(|event| event.ricochet()).any(is_a_players) {
            self.points.push(before);
            self.hints.put_away();
        }
        if game.ending().is_none() {
            self.latest.follow(game, events);
        }
    }

    pub fn sketch(&self) -> Sketch<'_> {
        Sketch { tries: &self.tries, ..self.hints.sketch() }
    }

    /// The point before the latest shot, or else the start.
    fn take_point(&mut self) -> Snapshot {
        self.end_the_try();
        match self.points.len() {
            1 => self.points[0].clone(),
            count => self.points.remove(count - 1),
        }
    }

    fn end_the_try(&mut self) {
        let mut flights = std::mem::take(&mut self.latest).flights;
        flights.drain(..flights.len().saturating_sub(MOST_PIECES));
        self.tries.extend((!flights.is_empty()).then_some(flights));
        self.tries.drain(..self.tries.len().saturating_sub(MOST_TRIES));
    }
}

/// Where the buttons Take back and Hint are: in the bar, or in the Large layout under the pause button.
pub(super) fn button_places(ui: &Ui) -> [Area; 2] {
    let (first, row) = (button_place(ui), BAR.inset(0.0, 9.0).column(350.0, 420.0));
    ui.pick(
        [row.column(0.0, 236.0), row.column(246.0, 174.0)],
        [first, first.moved(0.0, first.h + 10.0)],
    )
}

impl Attempt {
    /// Whether the rules have ended a puzzle unsolved, and the player may yet take a shot back.
    pub(super) fn is_stuck(&self) -> bool {
        let is_unsolved =
            self.world().outcome().is_some_and(|it| !it.is_clear() && !it.was_given_up());
        is_unsolved && self.puzzle.as_ref().is_some_and(|puzzle| !puzzle.is_final)
    }

    /// Whether it is stuck with a star, which is the player's even if they then take a shot back.
    pub fn is_stuck_with_a_star(&self) -> bool {
        self.is_stuck() && self.world().outcome().is_some_and(|it| it.won())
    }

    /// Lets a puzzle's run count as it stands.
    pub fn settle(&mut self) {
        self.puzzle.iter_mut().for_each(|puzzle| puzzle.is_final = true);
    }

    /// Shows a puzzle's buttons and notices, and answers them and their keys.
    pub(super) fn show_puzzle(&mut self, ui: &mut Ui, app: &mut App) {
        let (is_stuck, has_begun) = (self.is_stuck(), self.has_begun());
        let Some(puzzle) = &mut self.puzzle else { return };
        let (lang, [first, second]) = (ui.lang, button_places(ui));
        let bindings = &app.files.settings.bindings;
        let is_unbound =
            |input: &Input| input.fresh_press().is_some_and(|it| bindings.action(it).is_none());
        let takes_back = ui.pad_button(PadButton::West)
            || ui.take_if(|input| {
                input.fresh_press().and_then(|it| bindings.action(it)) == Some(Action::Rewind)
            });
        let asks = (ui.input().is_some_and(is_unbound) && ui.letter('h'))
            || ui.pad_button(PadButton::East);

        let labelled = |words: String, key: String| {
            if app.uses_touch() { words } else { format!("{words} ({key})") }
        };
        let hint_key = if app.holds_a_gamepad() { "B" } else { "H" };
        let [back, hint] = if ui.is_large() {
            let color = if is_stuck { BACKGROUND } else { TEXT };
            [
                Button::icon("take back", icons::take_back(color)),
                Button::icon("hint", icons::bulb(GOLD)),
            ]
        } else {
            [
                Button::new("take back", labelled(lang.take_back(), keys::rewind(ui, app)))
                    .sized(BODY),
                Button::new("hint", labelled(puzzle.hints.offer(lang), hint_key.into()))
                    .sized(BODY),
            ]
        };
        let takes_back = back.chosen(is_stuck).enabled(has_begun).show(ui, first) || takes_back;
        if hint.show(ui, second) || asks {
            puzzle.hints.ask(app);
            self.briefing = None;
        }
        let hint = puzzle.hints.words(ui);
        if takes_back && has_begun {
            let point = puzzle.take_point();
            self.go_back_to(&point);
            self.enter(ui, State::Waiting);
            ui.play(Sound::TakeBack);
        } else if is_stuck {
            self.show_the_way_on(ui, hint);
        } else if let Some(hint) = hint {
            self.show_words(ui, &hint, 0.0);
        }
    }

    /// Says why the run has stopped, or else a `hint`. A run that has earned a star can be kept.
    fn show_the_way_on(&mut self, ui: &mut Ui, hint: Option<String>) {
        let Some(outcome) = self.world().outcome() else { return };
        let (lang, why) = (ui.lang, outcome.ending.say(ui.lang));
        let stars = words::stars_text(outcome.stars);
        let (way_on, keep) = match self.restart {
            Restart::Never => (lang.take_back_or_pay(&why), lang.keep_stars_for_a_life(&stars)),
            _ => (lang.take_back_or_restart(&why), lang.keep_stars(&stars)),
        };
        let height = if outcome.won() { ui.finger(44.0) } else { 0.0 };
        let row = self.show_words(ui, &hint.unwrap_or(way_on), height);
        if outcome.won() {
            let by_key = ui.pad_button(PadButton::South) || ui.enter_key();
            if ui.buttons(row, Fit::Fill, [Button::new("keep", keep)]) == [true] || by_key {
                self.settle();
            }
        }
    }

    /// Shows `words` clear of the hints' numbers, and gives a row of this `height` under them.
    fn show_words(&self, ui: &mut Ui, words: &str, height: f32) -> Area {
        let places = self.puzzle.as_ref().map_or(&[][..], |it| it.hints.sketch().places);
        show_notice(ui, &self.live, self.layout(ui), places, words, height)
    }
}

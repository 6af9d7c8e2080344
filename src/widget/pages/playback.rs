//! The controls under a run that is only watched: a replay, or a bout of programs.

use crate::input::{Arrow, Intent, Key};
use crate::ui::{Button, Fit, Ui, chooser};
use crate::view::theme::{BACKGROUND, BODY, SMALL, TEXT};
use crate::view::{Area, Layout, icons};

const CAPTION: Area = Layout::BAR.inset(14.0, 0.0).row(2.0, 26.0);
/// The row of the controls. A page adds its own in the middle and at the end.
pub const ROW: Area = Layout::BAR.row(33.0, 38.0);
const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// What the watcher asks for.
#[derive(Clone, Copy)]
pub enum Asked {
    Leave,
    PlayOrPause,
    /// So many ticks on.
    Step(i32),
}

pub struct Playback {
    pub is_playing: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
}

impl Playback {
    pub const IN_REAL_TIME: Self = Self { is_playing: true, speed: 2 };

    /// So many times real time.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// Shows them under a `caption`, with the label of the way to `leave`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        caption: &str,
        leave: String,
        can_step_back: bool,
    ) -> Option<Asked> {
        let by_key = ui.take(|input| match input.held_key()? {
            Key::PERIOD => Some(Asked::Step(1)),
            Key::COMMA if can_step_back => Some(Asked::Step(-1)),
            _ => (input.fresh_key()? == Key::SPACE).then_some(Asked::PlayOrPause),
        });
        ui.frame.block(Layout::BAR, 0.0, BACKGROUND);
        ui.frame.elided(CAPTION, caption, SMALL);
        let icon = if self.is_playing { icons::pause(TEXT) } else { icons::play(TEXT) };
        let mut offers = vec![
            (Button::new("leave", leave).sized(BODY), Asked::Leave),
            (Button::icon("play", icon).preferred(), Asked::PlayOrPause),
            (Button::icon("next tick", icons::chevron(1.0, TEXT)), Asked::Step(1)),
        ];
        if can_step_back {
            let button = Button::icon("tick before", icons::chevron(-1.0, TEXT));
            offers.insert(1, (button, Asked::Step(-1)));
        }
        let clicked = ui.button_list(ROW.column(12.0, 260.0), Fit::Left, offers);
        self.choose_speed(ui);
        by_key.or(clicked)
    }

    fn choose_speed(&mut self, ui: &mut Ui) {
        let by_key = ui.take_intent(|intent| match intent {
            Intent::Move(Arrow::Up) => Some(1),
            Intent::Move(Arrow::Down) => Some(-1),
            _ => None,
        });
        let clicked = chooser(ui, "speed", ROW.column(964.0, 116.0), &format!("{}×", self.speed()));
        let steps = by_key.or(clicked).unwrap_or(0);
        self.speed = self.speed.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1);
    }
}

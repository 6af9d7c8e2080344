//! The controls under a run that is only watched: a replay, or a bout of programs.

use crate::input::{Arrow, Intent, Key};
use crate::ui::{Button, Fit, Ui, chooser};
use crate::view::theme::{BACKGROUND, BODY, SMALL, TEXT};
use crate::view::{Area, Edge, Layout, SCREEN, icons};

const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// The places in the bar, some of which are for a page to fill.
pub struct Bar {
    whole: Area,
    caption: Area,
    buttons: Area,
    /// For a timeline.
    pub middle: Area,
    pub time: Area,
    speed: Area,
    /// For one more button.
    pub end: Area,
}

impl Bar {
    pub fn of(ui: &Ui) -> Self {
        let whole = SCREEN.strip(Edge::Bottom, 0.0, ui.pick(76.0, 128.0));
        let caption = whole.inset(14.0, 0.0).row(2.0, ui.pick(26.0, 32.0));
        let row = whole.strip(Edge::Bottom, 5.0, ui.finger(38.0));
        let columns = ui.pick(
            [(12.0, 260.0), (290.0, 520.0), (964.0, 116.0), (1100.0, 168.0)],
            [(12.0, 410.0), (444.0, 410.0), (878.0, 180.0), (1070.0, 198.0)],
        );
        let [buttons, middle, speed, end] = columns.map(|(x, width)| row.column(x, width));
        let time = ui.pick(row.column(824.0, 130.0), caption.strip(Edge::Right, 0.0, 198.0));
        let caption = caption.column(0.0, caption.w - ui.pick(0.0, time.w));
        Self { whole, caption, buttons, middle, time, speed, end }
    }

    /// What it leaves to the run.
    pub fn layout(&self) -> Layout {
        Layout::AboveBar(self.whole.y)
    }
}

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
        let bar = Bar::of(ui);
        ui.frame.block(bar.whole, 0.0, BACKGROUND);
        ui.frame.elided(bar.caption, caption, SMALL);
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
        let clicked = ui.button_list(bar.buttons, Fit::Left, offers);
        self.choose_speed(ui, bar.speed);
        by_key.or(clicked)
    }

    fn choose_speed(&mut self, ui: &mut Ui, area: Area) {
        let by_key = ui.take_intent(|intent| match intent {
            Intent::Move(Arrow::Up) => Some(1),
            Intent::Move(Arrow::Down) => Some(-1),
            _ => None,
        });
        let clicked = chooser(ui, "speed", area, &format!("{}×", self.speed()));
        let steps = by_key.or(clicked).unwrap_or(0);
        self.speed = self.speed.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1);
    }
}

//! How fast a run is shown, in the replay viewer and while programs are watched.

use crate::ui::{Ui, chooser};
use crate::view::Area;

const SPEEDS: [(f64, &str); 5] =
    [(0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];

/// An index of [`SPEEDS`].
pub struct Speed(usize);

impl Speed {
    pub const REAL_TIME: Self = Self(2);

    /// So many times real time.
    pub fn factor(&self) -> f64 {
        SPEEDS[self.0].0
    }

    /// Goes so many steps faster, as far as there are any.
    pub fn change(&mut self, steps: i32) {
        self.0 = self.0.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1);
    }

    /// Shows it between arrows that change it.
    pub fn show(&mut self, ui: &mut Ui, area: Area) {
        if let Some(step) = chooser(ui, "speed", area, SPEEDS[self.0].1) {
            self.change(step);
        }
    }
}

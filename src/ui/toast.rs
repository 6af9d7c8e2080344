//! A line of good news that goes away by itself.

use crate::view::theme::{BACKGROUND, BODY, TEXT};
use crate::view::{Area, Frame, SCREEN, pos};
use std::time::Duration;

const TIME: Duration = Duration::from_millis(2200);
/// From one place that is tried to the next, in pixels.
const STEP: f32 = 8.0;

#[derive(Default)]
pub struct Toast {
    text: Option<String>,
    /// Set when it is first drawn.
    ends: Option<Duration>,
    /// Where it stands, and the controls that it has made way for.
    place: Option<(Area, Vec<Area>)>,
}

impl Toast {
    pub fn show(&mut self, text: String) {
        *self = Self { text: Some(text), ..Self::default() };
    }

    /// Draws it clear of the page's `controls` if it is on show, and says when it goes.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        now: Duration,
        controls: Vec<Area>,
    ) -> Option<Duration> {
        let text = self.text.as_ref()?;
        let ends = Some(*self.ends.get_or_insert(now + TIME)).filter(|&ends| now < ends)?;
        let width = (frame.width(text, BODY) + 48.0).min(1200.0);
        let (y, height) = frame.pick((100.0, 44.0), (136.0, 48.0));
        let usual = Area::around(pos(SCREEN.center().x, y), width, height);
        self.place.take_if(|(area, known)| *known != controls || area.size() != usual.size());
        let &mut (area, _) =
            self.place.get_or_insert_with(|| (clear_of(&controls, usual), controls));
        frame.block(area, height / 2.0, TEXT);
        frame.elided(area.inset(20.0, 0.0), text, BODY.colored(BACKGROUND).centered());
        Some(ends)
    }
}

/// The free place that is nearest to the `usual` one. On a full page it is the one that hides the
/// least part of any control, such as the picture of a large card.
fn clear_of(controls: &[Area], usual: Area) -> Area {
    let steps = |room: f32| (0..=(room / STEP) as u16).map(|step| f32::from(step) * STEP);
    let row = |y| steps(SCREEN.w - usual.w).map(move |x| Area { x, y, ..usual });
    let cost = |place: &Area| {
        let hidden_part = |control: &Area| {
            let common = control.within(*place);
            common.w * common.h / (control.w * control.h)
        };
        let hidden: f32 = controls.iter().filter(|it| it.overlaps(*place)).map(hidden_part).sum();
        ((hidden * 20.0).ceil() as u32, (place.center() - usual.center()).length() as u32)
    };
    let places = [usual].into_iter().chain(steps(SCREEN.h - usual.h).flat_map(row));
    places.min_by_key(cost).unwrap_or(usual)
}

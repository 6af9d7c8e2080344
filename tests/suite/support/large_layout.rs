//! What must hold of every frame in the Large layout, on a phone of 667×375.
//!
//! To see the pages that a test visits there, name a folder in `TANK_BATTLE_PICTURES`.

use super::texts_in;
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, thread};
use tank_battle::file_manager::format::write_png;
use tank_battle::platform::Offscreen;
use tank_battle::view::theme::BACKGROUND;
use tank_battle::view::{Align, Area, Edge, Measure, SCREEN, Shape, Style};
use tank_battle::work::finish;

const PICTURES: &str = "TANK_BATTLE_PICTURES";
/// Logical pixels for each of the phone's.
const PHONE_PIXEL: f32 = 720.0 / 375.0;
const SMALLEST_CONTROL: f32 = 44.0 * PHONE_PIXEL;
/// The font's size is rounded down to whole pixels, so this is a little over 12 of them.
const SMALLEST_TEXT: f32 = 24.0;

/// All that is wrong with a frame of these `shapes` and `controls`.
fn faults(shapes: &[Shape], controls: &[Area], measure: &dyn Measure) -> Vec<String> {
    let mut check = Check { measure, controls, inks: Vec::new(), faults: Vec::new() };
    check.shapes(shapes, SCREEN);
    for (index, &area) in controls.iter().enumerate() {
        if area.w.min(area.h) < SMALLEST_CONTROL {
            check.control(area, "is too small");
        }
        if !is_on_screen(area) {
            check.control(area, "leaves the screen");
        }
        if controls[..index].iter().any(|other| other.grown(-0.1).overlaps(area)) {
            check.control(area, "overlaps another");
        }
    }
    check.faults
}

/// What a test has seen on a small screen. When it is dropped, the test fails with every fault.
#[derive(Default)]
pub struct Review {
    faults: BTreeSet<String>,
    /// The last frame of each page, if pictures are asked for. Pages differ by their controls
    /// and their number of texts.
    pages: Vec<(Vec<Area>, Vec<Shape>)>,
}

impl Drop for Review {
    fn drop(&mut self) {
        if let Some(folder) = env::var_os(PICTURES).filter(|_| !self.pages.is_empty()) {
            self.save_pictures(Path::new(&folder));
        }
        self.faults.iter().for_each(|fault| println!("{fault}"));
        assert!(self.faults.is_empty() || thread::panicking(), "the Large layout has these faults");
    }
}

impl Review {
    pub fn check(&mut self, shapes: &[Shape], controls: Vec<Area>, measure: &dyn Measure) {
        self.faults.extend(faults(shapes, &controls, measure));
        if env::var_os(PICTURES).is_some() {
            let texts = |shapes: &[Shape]| texts_in(shapes).len();
            self.pages.pop_if(|(last, frame)| *last == controls && texts(frame) == texts(shapes));
            self.pages.push((controls, shapes.iter().filter(|it| !is_fade(it)).cloned().collect()));
        }
    }

    fn save_pictures(&self, folder: &Path) {
        let test = thread::current().name().unwrap_or_default().replace("::", "-");

        let mut paths = (0..).map(|number| folder.join(format!("{test}-{number:03}.png")));
        let paint = |picture: &mut Offscreen| {
            for (_, shapes) in &self.pages {
                picture.paint(shapes).unwrap();
                let png = finish(write_png(667, &picture.pixels().unwrap(), None)).unwrap();
                std::fs::write(paths.find(|path| !path.exists()).unwrap(), png).unwrap();
            }
        };
        Offscreen::with((667, 375), paint).unwrap();
    }
}

/// A page is judged, and painted, as it will be once it has come out of the dark.
fn is_fade(shape: &Shape) -> bool {
    matches!(shape, Shape::Block(SCREEN, _, color) if color.0[..3] == BACKGROUND.0[..3])
}

fn is_on_screen(area: Area) -> bool {
    [area.top_left(), area.bottom_right()].iter().all(|&at| SCREEN.grown(1.0).contains(at))
}

struct Check<'a> {
    measure: &'a dyn Measure,
    controls: &'a [Area],
    /// The texts that nothing has covered so far, each with the box of its letters.
    inks: Vec<(&'a str, Area)>,
    faults: Vec<String>,
}

impl<'a> Check<'a> {
    /// Checks `shapes`, whose origin is the top left corner of `place`.
    fn shapes(&mut self, shapes: &'a [Shape], place: Area) {
        for shape in shapes.iter().filter(|shape| !is_fade(shape)) {
            let area = shape.bounds().moved(place.x, place.y);
            match shape {
                Shape::Text(text, _, style) => self.text(text, area, *style),
                Shape::Block(..) => self.block(area),
                Shape::Layer(layer, _) | Shape::Faded(layer, _) => {
                    self.shapes(layer.shapes(), area)
                }
                _ => {}
            }
        }
    }

    /// A panel or a toast may cover texts, but a control's face may not.
    fn block(&mut self, area: Area) {
        let is_a_face = |control: &Area| control.w == area.w && control.contains(area.center());
        let is_a_control = self.controls.iter().any(is_a_face);
        let is_covered = |&mut (_, ink): &mut (&str, Area)| {
            area.h > SMALLEST_CONTROL / 2.0 && ink.grown(-0.5).overlaps(area)
        };
        for (text, _) in self.inks.extract_if(.., is_covered).filter(|_| is_a_control) {
            self.faults.push(format!("{text:?} is under a control"));
        }
    }

    fn text(&mut self, text: &'a str, area: Area, style: Style) {
        let width = self.measure.width(text, style.size);
        if style.size < SMALLEST_TEXT {
            self.faults.push(format!("{text:?} is only {} high", style.size));
        }
        if width > area.w + 0.5 || style.size > area.h {
            self.faults.push(format!("{text:?} is {width} wide in a box of {}×{}", area.w, area.h));
        }
        // Outlined text floats over the field, wherever its tank or its hit is.
        if style.outline.is_some() {
            return;
        }
        let line = Area::around(area.center(), area.w, style.size);
        let ink = match style.align {
            Align::Left => line.strip(Edge::Left, 0.0, width),
            Align::Center => Area::around(line.center(), width, line.h),
            Align::Right => line.strip(Edge::Right, 0.0, width),
        };
        if !is_on_screen(ink) {
            self.faults.push(format!("{text:?} leaves the screen"));
        }
        for (other, _) in self.inks.iter().filter(|(_, other)| other.grown(-0.5).overlaps(ink)) {
            self.faults.push(format!("{text:?} overlaps {other:?}"));
        }
        self.inks.push((text, ink));
    }

    fn control(&mut self, area: Area, fault: &str) {
        let label = self.inks.iter().rfind(|(_, ink)| area.contains(ink.center()));
        let (label, Area { x, y, w, h }) = (label.map_or("", |(text, _)| text), area);
        self.faults
            .push(format!("the control {label:?} of {w:.0}×{h:.0} at {x:.0}, {y:.0} {fault}"));
    }
}

//! Pictures of things that lie still, which the painter draws once and then copies.

use super::{Area, Camera, Frame, MIDDLE, Pos, Shape};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// An opaque picture, such as a floor with its walls and tracks.
///
/// The painter keeps the picture between frames, and draws only the shapes added since.
#[derive(Clone, Debug)]
pub struct Layer {
    id: u64,
    size: Pos,
    shapes: Rc<Vec<Shape>>,
}

impl Layer {
    /// An empty layer of this width and height.
    pub fn new(size: Pos) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), size, shapes: Rc::default() }
    }

    /// Tells it from every other layer.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its width and height.
    pub fn size(&self) -> Pos {
        self.size
    }

    /// Its shapes, from its own top left corner.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}

/// A layer that is drawn again only when what it shows, a `K`, changes.
pub struct Still<K>(Option<(K, Area, Layer)>);

impl<K> Default for Still<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq> Still<K> {
    /// Fills `area` with the picture of `subject`. If there is none yet, `draw` paints all of that
    /// area, in the coordinates of the screen.
    pub fn show(
        &mut self,
        frame: &mut Frame,
        area: Area,
        subject: K,
        draw: impl FnOnce(&mut Frame),
    ) {
        self.0.take_if(|(shown, place, _)| *shown != subject || *place != area);
        let (.., layer) = self.0.get_or_insert_with(|| {
            let mut layer = Layer::new(area.size());
            frame.onto(&mut layer, area.top_left(), draw);
            (subject, area, layer)
        });
        frame.layer(layer, area.top_left());
    }
}

impl Frame<'_> {
    /// Runs `draw` on `layer` instead of this frame, as if the layer's top left `corner` were there.
    pub fn onto(&self, layer: &mut Layer, corner: Pos, draw: impl FnOnce(&mut Frame)) {
        let mut frame = self.blank();
        frame.through(Camera { origin: MIDDLE - corner, scale: 1.0 }, draw);
        // A zoomed picture lies mostly outside. A real pixel may be larger than ours.
        let near = Area::between(MIDDLE, layer.size).grown(4.0);
        frame.shapes.retain(|shape| {
            matches!(shape, Shape::Clip(_)) || shape.bounds().grown(1.0).overlaps(near)
        });
        if !frame.shapes.is_empty() {
            Rc::make_mut(&mut layer.shapes).extend(frame.shapes);
        }
    }

    /// Shows `layer`, unscaled, with its top left corner `at` a point.
    pub fn layer(&mut self, layer: &Layer, at: Pos) {
        self.shapes.push(Shape::Layer(layer.clone(), self.camera.point(at)));
    }
}

//! Ricochet's tools and the pieces that they place: what each is called, and how it looks.

use crate::game::{EnemyKind, PropKind, Theme, WallKind};
use crate::lang::{Lang, words};
use crate::run::Foe;
use crate::view::ricochet::{self, Model, objects};
use crate::view::theme::{RED, TEXT};
use crate::view::{Area, Figure, Frame, MIDDLE, emblem_of, icons};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Wall(WallKind),
    Player,
    Enemy,
    Erase,
    Prop,
    Probe,
    /// Chooses where a test begins.
    TestFrom,
}

impl Tool {
    /// Those of the toolbar, in the order of their digits.
    pub fn in_toolbar() -> [Self; 10] {
        let [solid, wooden, water, soft, gate] = WallKind::ALL.map(Self::Wall);
        [
            Self::Select,
            solid,
            wooden,
            water,
            Self::Player,
            Self::Enemy,
            Self::Erase,
            Self::Prop,
            gate,
            soft,
        ]
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Select => lang.tool_select(),
            Self::Wall(kind) => words::wall_kind(lang, kind),
            Self::Player => lang.the_player(),
            Self::Enemy => lang.an_enemy(),
            Self::Erase => lang.tool_erase(),
            Self::Prop => lang.an_object(),
            Self::Probe => lang.probe(),
            Self::TestFrom => lang.test_from_here(),
        }
    }

    /// Draws its icon about the origin, unless that is a piece of the palette or it has none.
    pub fn draw_icon(self, frame: &mut Frame, theme: Theme) {
        let square = Area::around(MIDDLE, 32.0, 32.0);
        match self {
            Self::Select => frame.outline(square.grown(-2.0), 4.0, 2.0, TEXT),
            Self::Wall(kind) => ricochet::swatch(frame, kind, theme, square),
            Self::Player => frame.figure(Model::PLAYER.emblem(), MIDDLE.pose().scaled(0.85)),
            Self::Erase => frame.figure(icons::cross(RED), MIDDLE.pose()),
            Self::Enemy | Self::Prop | Self::Probe | Self::TestFrom => {}
        }
    }
}

/// What the palette offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Enemy(EnemyKind),
    Prop(PropKind),
}

impl Piece {
    /// Its name, and what it does.
    pub fn words(self, lang: Lang) -> (String, String) {
        match self {
            Self::Enemy(kind) => words::foe(lang, Foe::Ricochet(kind)),
            Self::Prop(kind) => words::prop(lang, kind),
        }
    }

    /// Its picture, about 40 px wide.
    pub fn picture(self) -> Figure {
        match self {
            Self::Enemy(kind) => emblem_of(Foe::Ricochet(kind)).scaled(0.8),
            Self::Prop(kind) => objects::emblem(kind).scaled(38.0 / kind.side() as f32),
        }
    }
}

//! Ricochet's tools: what each is called, how it looks, and the line of advice that goes with it.

use crate::game::{Theme, WallKind};
use crate::lang::{Lang, words};
use crate::view::ricochet::{self, Model};
use crate::view::theme::{RED, TEXT};
use crate::view::{Area, Figure, Frame, Pos, pos};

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

    /// What it does, in one line.
    pub fn advice(self, lang: Lang, has_selection: bool) -> String {
        match self {
            Self::Select if has_selection => lang.advice_selection(),
            Self::Select => lang.advice_select(),
            Self::Wall(_) => lang.advice_wall(),
            Self::Player => lang.advice_tank(),
            Self::Enemy | Self::Prop => lang.advice_piece(),
            Self::Erase => lang.advice_erase(),
            Self::Probe => lang.advice_probe(),
            Self::TestFrom => lang.advice_test_from(),
        }
    }

    /// Draws its icon, unless that is a piece of the palette or it has none.
    pub fn draw_icon(self, frame: &mut Frame, theme: Theme, at: Pos) {
        let square = Area::around(at, 32.0, 32.0);
        let stroke = |side: f32| Figure::new().line(pos(-11.0, -side), pos(11.0, side), 4.0, RED);
        match self {
            Self::Select => frame.outline(square.grown(-2.0), 4.0, 2.0, TEXT),
            Self::Wall(kind) => ricochet::swatch(frame, kind, theme, square),
            Self::Player => frame.figure(Model::PLAYER.emblem(), at.pose().scaled(0.85)),
            Self::Erase => frame.figure(stroke(11.0).and(stroke(-11.0)), at.pose()),
            Self::Enemy | Self::Prop | Self::Probe | Self::TestFrom => {}
        }
    }
}

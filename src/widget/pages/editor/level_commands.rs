//! What the keys and the buttons do on Ricochet's canvas. One that can do nothing says why.

use super::layout::{self, AIDS};
use super::level_canvas::LevelCanvas;
use super::level_tool::Tool;
use super::picker::Picker;
use crate::editor::level as edit;
use crate::editor::{Flip, Probe};
use crate::file_manager::format::{Shared, parse_code, write_code};
use crate::game::{LevelData, Object, Tank};
use crate::input::{Arrow, Input, Key, Modifiers};
use crate::lang::Lang;
use crate::math::{Angle, Vec2};
use crate::run::Level;
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::BODY;
use crate::view::{Frame, Pos};
use crate::widget::Request;

/// How far an arrow key turns the probe.
const PROBE_TURN: i32 = Angle::steps_in(1);

impl LevelCanvas {
    /// The tools on the left, and the buttons under the canvas.
    pub fn toolbar(&mut self, ui: &mut Ui, level: &LevelData) {
        let tools = Tool::in_toolbar();
        for (index, tool) in tools.into_iter().enumerate() {
            let piece = self.piece_of(tool);
            let icon = |frame: &mut Frame, at: Pos| match piece {
                Some(piece) => frame.figure(piece.picture(), at.pose().scaled(0.85)),
                None => tool.draw_icon(frame, level.theme.unwrap_or_default(), at),
            };
            if layout::tool(ui, (index, tools.len()), &tool.name(ui.lang), tool == self.tool, icon)
            {
                self.tool = tool;
            }
        }
        let aid = |id, tool: Tool| Button::new(id, tool.name(ui.lang)).chosen(tool == self.tool);
        let buttons = [
            Button::new("palette", ui.lang.palette()),
            aid("probe", Tool::Probe),
            aid("test from", Tool::TestFrom),
        ];
        let [palette, probe, test_from] =
            ui.buttons(AIDS, Fit::Left, buttons.map(|button| button.sized(BODY)));
        if palette || ui.letter('k') {
            self.request = Some(Request::Pick(Picker::Palette));
        } else if probe || ui.letter('p') {
            self.toggle_probe(level);
        } else if test_from || ui.letter('t') {
            match self.pointed_at(ui) {
                Some(point) if !test_from => self.test_from(level, point),
                _ => self.tool = Tool::TestFrom,
            }
        }
    }

    /// What the chosen tool does, in one line.
    pub fn advice(&self, lang: Lang) -> String {
        let piece = self.piece_of(self.tool).map(|piece| piece.words(lang));
        match (self.tool, piece) {
            (_, Some((name, does))) => lang.named_sentence(&name, &does) + &lang.advice_piece(),
            (Tool::Wall(_), _) => lang.advice_wall(),
            (Tool::Player, _) => lang.advice_tank(),
            (Tool::Erase, _) => lang.advice_erase(),
            (Tool::Probe, _) => lang.advice_probe(),
            (Tool::TestFrom, _) => lang.advice_test_from(),
            _ if self.selection.is_empty() => lang.advice_select(),
            _ => lang.advice_selection(),
        }
    }

    /// The probe stays while other tools are used, until its own is chosen twice.
    fn toggle_probe(&mut self, level: &LevelData) {
        if self.tool == Tool::Probe {
            (self.tool, self.probe) = (Tool::Select, None);
        } else {
            self.tool = Tool::Probe;
            let aim = Angle::of(level.player.dir.step());
            self.probe.get_or_insert(Probe { from: level.player.at, aim });
        }
    }

    pub fn keys(&mut self, ui: &mut Ui, level: &mut LevelData) {
        let Some(&Input::KeyDown(press)) = ui.input() else { return };
        if ui.focus.is_typing() || self.is_dragging() {
            return;
        }
        let needs_a_selection = matches!(Input::KeyDown(press).shortcut(), Some('c' | 'x' | 'd'))
            || matches!(press.meant_key(), Key::DELETE | Key::BACKSPACE);
        if let Some(arrow) = press.meant_key().arrow() {
            if self.steer(level, arrow, press.modifiers) {
                ui.consume_input();
            }
        } else if needs_a_selection && self.selection.iter().all(|&object| object == Object::Player)
        {
            self.request = Some(Request::Toast(ui.lang.select_something_first()));
        } else if ui.key(Key::DELETE) || ui.key(Key::BACKSPACE) {
            self.delete(level);
        } else if ui.shortcut('a') {
            self.selection = edit::everything(level);
        } else if ui.shortcut('d') {
            self.add_beside(level, &edit::copy(level, &self.selection));
        } else if ui.shortcut('c') {
            self.copy(ui, level);
        } else if ui.shortcut('x') && self.copy(ui, level) {
            self.delete(level);
        } else if ui.shortcut('v') {
            match parse_code(&ui.system.paste()) {
                Ok(Shared { level: Level::Ricochet(copy), .. }) => self.add_beside(level, &copy),
                _ => self.request = Some(Request::Toast(ui.lang.nothing_to_paste())),
            }
        } else if ui.letter('h') {
            self.mirror(level, Flip::Sideways, press.modifiers.shift);
        } else if ui.letter('v') {
            self.mirror(level, Flip::UpsideDown, press.modifiers.shift);
        }
    }

    /// An arrow turns the probe, moves the selection or pans. Says whether there was any of those to do.
    fn steer(&mut self, level: &mut LevelData, arrow: Arrow, held: Modifiers) -> bool {
        let (x, y) = arrow.step();
        if let Some(probe) = self.probe.as_mut().filter(|_| self.tool == Tool::Probe && x != 0) {
            probe.aim = probe.aim.turned(x * if held.alt { 1 } else { PROBE_TURN });
        } else if !self.selection.is_empty() && !held.shift {
            let step = Vec2::new(x, y) * if held.alt { 1 } else { edit::GRID };
            edit::shift(level, &self.selection, step);
        } else if self.viewport.is_zoomed() {
            self.viewport.pan((x, y));
        } else {
            return false;
        }
        true
    }

    /// The clipboard gets a share code, so that a copy can go from one level to another.
    fn copy(&mut self, ui: &Ui, level: &LevelData) -> bool {
        let is_copied =
            ui.system.copy(&write_code(&edit::copy(level, &self.selection).into(), None));
        let news = if is_copied { ui.lang.copied_selection() } else { ui.lang.could_not_copy() };
        self.request = Some(Request::Toast(news));
        is_copied
    }

    pub fn delete(&mut self, level: &mut LevelData) {
        edit::delete(level, &std::mem::take(&mut self.selection));
    }

    /// Adds a `copy`, a little aside if it would lie right on what is there, and selects it.
    pub fn add_beside(&mut self, level: &mut LevelData, copy: &LevelData) {
        let hidden = copy.walls.iter().any(|wall| level.walls.contains(wall))
            || copy.props.iter().any(|prop| level.props.contains(prop))
            || copy.enemies.iter().any(|new| level.enemies.iter().any(|old| old.at == new.at));
        self.selection = edit::paste(level, copy);
        if let Some(bounds) = edit::bounds(level, &self.selection).filter(|_| hidden) {
            let inwards = (level.arena().center() - bounds.center()).signum();
            let inwards = if inwards == Vec2::ZERO { Vec2::new(1, 1) } else { inwards };
            edit::shift(level, &self.selection, inwards * Tank::SIDE);
        }
        self.tool = Tool::Select;
    }

    /// Mirrors the selection, or everything if nothing is selected. It may `keep` the originals.
    pub fn mirror(&mut self, level: &mut LevelData, flip: Flip, keep: bool) {
        if self.selection.is_empty() {
            self.selection = edit::everything(level);
        }
        if keep {
            self.selection = edit::paste(level, &edit::copy(level, &self.selection));
        }
        edit::mirror(level, &self.selection, flip);
    }
}

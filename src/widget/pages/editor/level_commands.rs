//! What the keys and the buttons do on Ricochet's canvas. One that can do nothing says why.

use super::layout::{AIDS, FOR_FINGERS};
use super::level_canvas::LevelCanvas;
use super::level_tool::Tool;
use super::picker::Picker;
use super::rows::{Drawer, Rows};
use crate::editor::level as edit;
use crate::editor::{Flip, Probe};
use crate::file_manager::format::{Shared, parse_code, write_code};
use crate::game::{LevelData, Object, Tank};
use crate::input::{Arrow, Input, Key, Modifiers};
use crate::math::{Angle, Vec2};
use crate::run::Level;
use crate::ui::{Button, Fit, Ui};
use crate::view::theme::{BODY, SMALL};
use crate::view::{Area, Frame, MIDDLE};
use crate::widget::Request;

/// How far an arrow key turns the probe.
const PROBE_TURN: i32 = Angle::steps_in(1);

/// What a key or a button does to the selection.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    SelectAll,
    Duplicate,
    Copy,
    Cut,
    Paste,
    Delete,
    /// With nothing selected, these two mirror everything.
    Mirror(Flip),
    MirrorACopy(Flip),
}

impl LevelCanvas {
    /// The tools on the left, and the buttons under the canvas. A choice shuts their drawer.
    pub fn toolbar(&mut self, ui: &mut Ui, rows: &mut Rows, level: &LevelData) {
        let (tools, mut chosen) = (Tool::in_toolbar(), None);
        for (index, tool) in tools.into_iter().enumerate() {
            let piece = self.piece_of(tool);
            let icon = |frame: &mut Frame| match piece {
                Some(piece) => frame.figure(piece.picture(), MIDDLE.pose().scaled(0.85)),
                None => tool.draw_icon(frame, level.theme.unwrap_or_default()),
            };
            if rows.tool(ui, (index, tools.len()), &tool.name(ui.lang), tool == self.tool, icon) {
                chosen = Some(tool);
            }
        }
        let aid = |id, tool: Tool| {
            (Button::new(id, tool.name(ui.lang)).chosen(tool == self.tool).sized(BODY), Some(tool))
        };
        let palette = (Button::new("palette", ui.lang.palette()).sized(BODY), None);
        let buttons = [palette, aid("probe", Tool::Probe), aid("test from", Tool::TestFrom)];
        let clicked = rows.buttons(ui, (Drawer::Tools, AIDS, Fit::Left), buttons);
        if clicked == Some(None) || ui.letter('k') {
            self.request = Some(Request::Pick(Picker::Palette(None)));
        } else if clicked == Some(Some(Tool::Probe)) || ui.letter('p') {
            self.toggle_probe(level);
        } else if ui.letter('t') {
            match self.pointed_at(ui) {
                Some(point) => self.test_from(level, point),
                None => self.tool = Tool::TestFrom,
            }
        } else if let Some(tool) = chosen.or(clicked.flatten()) {
            (self.tool, self.latched.shift) = (tool, false);
        }
        rows.wanted.take_if(|_| chosen.is_some() || clicked.is_some());
    }

    /// The buttons for what otherwise takes a keyboard.
    pub fn buttons_for_keys(&mut self, ui: &mut Ui, rows: &mut Rows, level: &mut LevelData) {
        if !rows.replaces_keys() {
            self.latched = Modifiers::default();
            return;
        }
        let (lang, Modifiers { shift, alt, .. }) = (ui.lang, self.latched);
        let place = |across, width| (Drawer::Tools, FOR_FINGERS.column(across, width), Fit::Fill);
        let latch = |id, label, is_on| Button::new(id, label).sized(SMALL).chosen(is_on);
        let latches = [
            (
                latch("several", lang.select_several(), shift),
                Modifiers { shift: !shift, ..self.latched },
            ),
            (latch("no grid", lang.no_grid(), alt), Modifiers { alt: !alt, ..self.latched }),
        ];
        if let Some(latched) = rows.buttons(ui, place(0.0, 216.0), latches) {
            self.tool = if latched.shift { Tool::Select } else { self.tool };
            (self.latched, rows.wanted) = (latched, None);
        }
        let button = |id, label, command| (Button::new(id, label).sized(SMALL), command);
        let clipboard = [
            button("select all", lang.select_all(), Command::SelectAll),
            button("copy", lang.copy(), Command::Copy),
            button("cut", lang.cut(), Command::Cut),
            button("paste", lang.paste(), Command::Paste),
        ];
        let mirrors = [("↔", Flip::Sideways), ("↕", Flip::UpsideDown)]
            .map(|(sign, flip)| button(sign, lang.mirror_a_copy(sign), Command::MirrorACopy(flip)));
        let first = rows.buttons(ui, place(222.0, 270.0), clipboard);
        if let Some(command) = first.or(rows.buttons(ui, place(498.0, 270.0), mirrors)) {
            self.run(ui, level, command);
        }
    }

    /// The buttons above the selection's fields.
    pub fn selection_buttons(&mut self, ui: &mut Ui, row: Area, level: &mut LevelData) {
        let (lang, any) = (ui.lang, !self.selection.is_empty());
        let buttons = [
            (Button::new("duplicate", lang.duplicate()).enabled(any), Command::Duplicate),
            (Button::new("mirror sideways", "↔"), Command::Mirror(Flip::Sideways)),
            (Button::new("mirror upside down", "↕"), Command::Mirror(Flip::UpsideDown)),
            (Button::new("delete", lang.delete()).enabled(any), Command::Delete),
        ];
        let buttons = buttons.map(|(button, command)| (button.sized(SMALL), command));
        if let Some(command) = ui.button_list(row, Fit::Fill, buttons) {
            self.run(ui, level, command);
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
        let input = Input::KeyDown(press);
        let mirror = if press.modifiers.shift { Command::MirrorACopy } else { Command::Mirror };
        let command = match (input.shortcut(), input.letter()) {
            (Some('a'), _) => Some(Command::SelectAll),
            (Some('d'), _) => Some(Command::Duplicate),
            (Some('c'), _) => Some(Command::Copy),
            (Some('x'), _) => Some(Command::Cut),
            (Some('v'), _) => Some(Command::Paste),
            (_, Some('h')) => Some(mirror(Flip::Sideways)),
            (_, Some('v')) => Some(mirror(Flip::UpsideDown)),
            _ => matches!(input.fresh_key(), Some(Key::DELETE | Key::BACKSPACE))
                .then_some(Command::Delete),
        };
        if let Some(command) = command {
            ui.consume_input();
            self.run(ui, level, command);
        } else if press.meant_key().arrow().is_some_and(|it| self.steer(level, it, press.modifiers))
        {
            ui.consume_input();
        }
    }

    fn run(&mut self, ui: &Ui, level: &mut LevelData, command: Command) {
        let has_nothing = self.selection.iter().all(|&object| object == Object::Player);
        match command {
            Command::Duplicate | Command::Copy | Command::Cut | Command::Delete if has_nothing => {
                self.request = Some(Request::Toast(ui.lang.select_something_first()));
            }
            Command::SelectAll => self.selection = edit::everything(level),
            Command::Duplicate => self.add_beside(level, &edit::copy(level, &self.selection)),
            Command::Copy | Command::Cut => {
                if self.copy(ui, level) && command == Command::Cut {
                    self.run(ui, level, Command::Delete);
                }
            }
            Command::Paste => match parse_code(&ui.system.paste()) {
                Ok(Shared { level: Level::Ricochet(copy), .. }) => self.add_beside(level, &copy),
                _ => self.request = Some(Request::Toast(ui.lang.nothing_to_paste())),
            },
            Command::Delete => edit::delete(level, &std::mem::take(&mut self.selection)),
            Command::Mirror(flip) | Command::MirrorACopy(flip) => {
                if self.selection.is_empty() {
                    self.selection = edit::everything(level);
                }
                if command == Command::MirrorACopy(flip) {
                    self.selection = edit::paste(level, &edit::copy(level, &self.selection));
                }
                edit::mirror(level, &self.selection, flip);
            }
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

    /// Adds a `copy`, a little aside if it would lie right on what is there, and selects it.
    fn add_beside(&mut self, level: &mut LevelData, copy: &LevelData) {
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
}

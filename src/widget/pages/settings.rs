//! The settings. Each change is saved at once.

use crate::file_manager::Settings;
use crate::input::{
    Action, Arrow, Bindings, Control, Input, Intent, Key, KeyboardHalf, PointerAction,
};
use crate::lang::Lang;
use crate::ui::{Button, Ui, choice, chooser};
use crate::view::Area;
use crate::view::theme::{BODY, DIM, GOLD, LABEL, PANEL};
use crate::widget::App;
use crate::widget::keys;

const GENERAL: Area = Area::new(40.0, 104.0, 480.0, 530.0);
const KEYS: Area = Area::new(540.0, 104.0, 700.0, 530.0);
const ROW: f32 = 56.0;
const KEY_ROW: f32 = 50.0;
const VOLUME_STEP: i8 = 10;

#[derive(Default)]
pub struct SettingsPage {
    /// The action that waits for its new key.
    binding: Option<Action>,
    /// What became of the last key that was offered.
    news: String,
}

impl SettingsPage {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(action) = self.binding {
            self.take_key(ui, app, action);
        }
        ui.focus.prefer("language");
        general(ui, app);
        self.keys(ui, app);
        ui.header(&ui.lang.settings());
        let news = if self.binding.is_some() && self.news.is_empty() {
            &ui.lang.press_a_key()
        } else {
            &self.news
        };
        ui.frame.elided(Area::new(KEYS.x, 648.0, KEYS.w, 32.0), news, BODY.colored(GOLD));
        ui.window.binding_key = self.binding.is_some();
    }

    fn take_key(&mut self, ui: &mut Ui, app: &mut App, action: Action) {
        if ui.wants(Intent::Back) || ui.pointer_action() == Some(PointerAction::Press) {
            (self.binding, self.news) = (None, String::new());
        } else if let Some(press) = ui.take(Input::fresh_press) {
            self.bind(ui, app, action, press.key);
        } else {
            ui.take(Input::held_key);
        }
    }

    fn bind(&mut self, ui: &mut Ui, app: &mut App, action: Action, key: Key) {
        let (lang, label) = (ui.lang, keys::label(ui, key));
        if !Bindings::allows(key) {
            self.news = lang.key_is_reserved(&label);
            return;
        }
        let mut displaced = None;
        app.change_settings(|settings| displaced = settings.bindings.bind(action, key));
        let swapped = |other| {
            lang.keys_swapped(&label, &whose_action(lang, other), &keys::bound_to(ui, app, other))
        };
        (self.binding, self.news) = (None, displaced.map(swapped).unwrap_or_default());
    }

    fn keys(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, inner) = (ui.lang, KEYS.inset(24.0, 14.0));
        ui.frame.block(KEYS, 14.0, PANEL);
        let of_second = |action: &Action| matches!(action, Action::Tank(KeyboardHalf::Second, _));
        let (second, first): (Vec<_>, Vec<_>) =
            Action::named().partition(|(action, _)| of_second(action));
        for (index, (heading, actions)) in
            [(lang.panel_player(1), first), (lang.panel_player(2), second)].into_iter().enumerate()
        {
            let column = inner.split(index, 2, 32.0);
            ui.frame.text(column.row(0.0, 44.0), &heading, LABEL);
            for (row, (action, id)) in (1..).zip(actions) {
                let row = column.row(KEY_ROW * row as f32, 42.0);
                let name = action_name(lang, action);
                ui.frame.text(row.column(0.0, 130.0), &name, BODY.colored(DIM));
                let waiting = self.binding == Some(action);
                let area = row.column(130.0, row.w - 130.0);
                let label =
                    if waiting { "…".to_owned() } else { keys::bound_to(ui, app, action) };
                if Button::new(id, label).sized(BODY).chosen(waiting).show(ui, area) {
                    (self.binding, self.news) = (Some(action), String::new());
                }
            }
        }
        let defaults = Button::new("default keys", lang.default_keys()).sized(BODY);
        if defaults.show(ui, inner.split(1, 2, 32.0).row(KEY_ROW * 9.0, 42.0)) {
            app.change_settings(|settings| settings.bindings = Bindings::default());
            self.news.clear();
        }
    }
}

fn general(ui: &mut Ui, app: &mut App) {
    let (lang, inner) = (ui.lang, GENERAL.inset(24.0, 14.0));
    ui.frame.block(GENERAL, 14.0, PANEL);
    ui.frame.text(inner.row(0.0, 44.0), &lang.general(), LABEL);
    let mut rows = (1..).map(|index| inner.row(ROW * index as f32, 44.0));
    let mut field = |ui: &mut Ui, label: String| {
        let row = rows.next().unwrap_or_default();
        ui.frame.text(row.column(0.0, 240.0), &label, BODY.colored(DIM));
        row.column(240.0, row.w - 240.0)
    };
    let area = field(ui, lang.language());
    if Button::new("language", lang.this_language()).sized(BODY).show(ui, area) {
        app.switch_language();
    }
    let (area, volume) = (field(ui, lang.volume()), app.files.settings.volume);
    if let Some(side) = chooser(ui, "volume", area, &format!("{volume}%")) {
        app.change_settings(|settings| {
            (settings.volume, settings.muted) = (stepped(volume, side), false)
        });
    }
    let (area, volume) = (field(ui, lang.music()), app.files.settings.music_volume);
    if let Some(side) = chooser(ui, "music", area, &format!("{volume}%")) {
        app.change_settings(|settings| settings.music_volume = stepped(volume, side));
    }
    let area = field(ui, lang.ghost());
    ghost(ui, app, area);
    let mut switch = |id: &'static str, label, value: fn(&mut Settings) -> &mut bool| {
        let (area, on) = (field(ui, label), *value(&mut app.files.settings.clone()));
        let label = if on { lang.on() } else { lang.off() };
        if Button::new(id, label).sized(BODY).chosen(on).show(ui, area) {
            app.change_settings(|settings| *value(settings) = !on);
        }
    };
    switch("sound", lang.mute(), |settings| &mut settings.muted);
    switch("full screen", lang.full_screen(), |settings| &mut settings.full_screen);
    switch("aim line", lang.aim_line(), |settings| &mut settings.aim_line);
    switch("reduced motion", lang.reduced_motion(), |settings| &mut settings.reduced_motion);
}

fn stepped(volume: u8, side: i32) -> u8 {
    volume.saturating_add_signed(side as i8 * VOLUME_STEP).min(Settings::LOUDEST)
}

/// No ghost, the player's own, or the best of anyone's.
fn ghost(ui: &mut Ui, app: &mut App, area: Area) {
    let (settings, lang) = (&app.files.settings, ui.lang);
    let mut current = (settings.ghost, settings.ghost && settings.ghost_of_rival);
    let name = match current {
        (false, _) => lang.off(),
        (true, false) => lang.my_best(),
        (true, true) => lang.run_to_beat(),
    };
    let all = [(false, false), (true, false), (true, true)];
    if choice(ui, "ghost", area, &name, &all, &mut current) {
        app.change_settings(|settings| (settings.ghost, settings.ghost_of_rival) = current);
    }
}

fn action_name(lang: Lang, action: Action) -> String {
    match action {
        Action::Tank(_, Control::Drive(Arrow::Up)) => lang.up(),
        Action::Tank(_, Control::Drive(Arrow::Down)) => lang.down(),
        Action::Tank(_, Control::Drive(Arrow::Left)) => lang.left(),
        Action::Tank(_, Control::Drive(Arrow::Right)) => lang.right(),
        Action::Tank(_, Control::Fire) => lang.fire(),
        Action::Tank(_, Control::Mine) => lang.lay_a_mine(),
        Action::AlsoFire => lang.also_fire(),
        Action::Restart => lang.restart(),
        Action::Mute => lang.mute(),
    }
}

/// The action's name, and its player's if both players have such an action.
fn whose_action(lang: Lang, action: Action) -> String {
    match action {
        Action::Tank(seat, _) => lang.players_action(seat as usize + 1, &action_name(lang, action)),
        _ => lang.quoted(&action_name(lang, action)),
    }
}

//! The settings. Each change is saved at once.

use crate::file_manager::Settings;
use crate::input::{
    Action, Arrow, Bindings, Control, Input, Intent, Key, KeyboardHalf, PointerAction,
};
use crate::lang::Lang;
use crate::ui::{Button, Fit, Ui, choice, chooser};
use crate::view::theme::{BODY, DIM, GOLD, LABEL, PANEL};
use crate::view::{Area, Edge};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, PathWanted, Request, keys};

const GENERAL: Area = Area::new(40.0, 104.0, 480.0, 530.0);
const KEYS: Area = Area::new(540.0, 104.0, 700.0, 530.0);
const VOLUME_STEP: i8 = 10;

#[derive(Default)]
pub struct SettingsPage {
    /// The action that waits for its new key.
    binding: Option<Action>,
    /// What became of the last key that was offered.
    news: String,
    /// The Large layout shows one group at a time: the general one, or a player's keys.
    tab: usize,
}

/// A group's settings, each a label and a control.
struct Rows {
    area: Area,
    label_width: f32,
    count: usize,
}

impl Rows {
    /// Rows under a `heading` in `area`. In the Large layout they fill the page, in two columns.
    fn new(ui: &mut Ui, heading: &str, area: Area, label_width: f32) -> Self {
        if ui.is_large() {
            return Self { area: ui.body().inset(16.0, 14.0), label_width: 310.0, count: 0 };
        }
        ui.frame.text(area.row(0.0, 44.0), heading, LABEL);
        Self { area, label_width, count: 0 }
    }

    /// Writes the next `label`, and gives the place for its control.
    fn add(&mut self, ui: &mut Ui, label: &str) -> Area {
        let cell = self.area.cell(self.count, (2, 5), 10.0).inset(12.0, 0.0);
        self.count += 1;
        let row = ui.pick(self.area.row(46.0 * self.count as f32, 40.0), cell);
        ui.frame.text(row.column(0.0, self.label_width), label, BODY.colored(DIM));
        row.column(self.label_width, row.w - self.label_width)
    }
}

impl SettingsPage {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if let Some(action) = self.binding {
            self.take_key(ui, app, action);
        }
        let (lang, body, footer) = (ui.lang, ui.body(), ui.footer_row());
        ui.focus.prefer("language");
        let halves = [KeyboardHalf::First, KeyboardHalf::Second];
        if ui.is_large() {
            let tabs = [lang.general(), lang.keys_of(1), lang.keys_of(2)];
            self.tab = ui.tabs(&tabs, self.tab).unwrap_or(self.tab);
            ui.frame.block(body, 14.0, PANEL);
            match self.tab {
                0 => general(ui, app),
                tab => self.keys(ui, app, halves[tab - 1]),
            }
        } else {
            ui.frame.block(GENERAL, 14.0, PANEL);
            general(ui, app);
            ui.frame.block(KEYS, 14.0, PANEL);
            halves.into_iter().for_each(|half| self.keys(ui, app, half));
        }
        let place = ui.pick(
            KEYS.inset(24.0, 14.0).split(1, 2, 32.0).row(460.0, 40.0),
            footer.strip(Edge::Right, 0.0, 240.0),
        );
        let defaults = Button::new("default keys", lang.default_keys()).sized(BODY);
        if (self.tab > 0 || !ui.is_large()) && defaults.show(ui, place) {
            app.change_settings(|settings| settings.bindings = Bindings::default());
            self.news.clear();
        }
        if self.tab == 0 || !ui.is_large() {
            assists_and_backup(ui, app);
        }
        ui.header(&lang.settings());
        let news = if self.binding.is_some() && self.news.is_empty() {
            &lang.press_a_key()
        } else {
            &self.news
        };
        let line = ui.pick(Area::new(KEYS.x, 648.0, KEYS.w, 32.0), footer.column(12.0, 920.0));
        ui.frame.elided(line, news, BODY.colored(GOLD));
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

    /// The keys of one `half`. Those that belong to neither are with the first.
    fn keys(&mut self, ui: &mut Ui, app: &App, half: KeyboardHalf) {
        let column = KEYS.inset(24.0, 14.0).split(half as usize, 2, 32.0);
        let mut rows = Rows::new(ui, &ui.lang.panel_player(half as usize + 1), column, 130.0);
        let owner =
            |action| if let Action::Tank(owner, _) = action { owner } else { KeyboardHalf::First };
        for (action, id) in Action::named().filter(|&(action, _)| owner(action) == half) {
            let area = rows.add(ui, &action_name(ui.lang, action));
            let waiting = self.binding == Some(action);
            let label = if waiting { "…".to_owned() } else { keys::bound_to(ui, app, action) };
            if Button::new(id, label).sized(BODY).chosen(waiting).show(ui, area) {
                (self.binding, self.news) = (Some(action), String::new());
            }
        }
    }
}

fn general(ui: &mut Ui, app: &mut App) {
    let lang = ui.lang;
    let mut rows = Rows::new(ui, &lang.general(), GENERAL.inset(24.0, 14.0), 240.0);
    let mut field = |ui: &mut Ui, label: String| rows.add(ui, &label);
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
    let has_a_choice_of_layout = !ui.system.has_small_screen();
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
    if has_a_choice_of_layout {
        switch("large text", lang.large_text(), |settings| &mut settings.large_text);
    }
}

fn assists_and_backup(ui: &mut Ui, app: &mut App) {
    let lang = ui.lang;
    let backup =
        if app.is_in_a_browser() { lang.download_a_backup() } else { lang.save_a_backup() };
    let assists = Button::new("assists", lang.assists()).chosen(app.files.settings.has_assists());
    let buttons = [
        (assists.sized(BODY), Request::Assists),
        (
            Button::new("backup", backup).sized(BODY),
            Request::Do(FileAction::Backup(ui.system.today())),
        ),
        (
            Button::new("restore", lang.restore_a_backup()).sized(BODY),
            Request::Choose(PathWanted::File),
        ),
    ];
    let row = ui
        .pick(GENERAL.row(GENERAL.h + 12.0, 44.0), ui.footer_row().strip(Edge::Right, 0.0, 800.0));
    app.request_all(ui.button_list(row, ui.pick(Fit::Left, Fit::Right), buttons));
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
        Action::Rewind => lang.rewind(),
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

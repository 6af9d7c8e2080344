//! The main menu.

use crate::campaign::Campaign;
use crate::editor;
use crate::lang::words;
use crate::run::Mode;
use crate::ui::{Button, Fit, Pass, Ui};
use crate::view::theme::{BODY, DIM, GOLD, HEADING, LABEL, PANEL, TITLE};
use crate::view::{Area, Layer, icons, pos, splash};
use crate::widget::file_actions::FileAction;
use crate::widget::form::Purpose;
use crate::widget::{App, Dialog, Form, Request};

const BUTTONS: Area = Area::new(80.0, 230.0, 420.0, 400.0);
const CARD: Area = Area::new(560.0, 230.0, 640.0, 394.0);

/// A button's id, its label, and what a click on it asks for.
type Entry = (&'static str, String, fn() -> Request);

#[derive(Default)]
pub struct Menu {
    picture: Option<Layer>,
}

impl Menu {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        if ui.pass == Pass::Frame {
            app.tell_notices();
        }
        ui.frame.text(Area::new(80.0, 56.0, 1120.0, 104.0), &lang.game_name(), TITLE);
        ui.frame.text(Area::new(84.0, 160.0, 1116.0, 32.0), &lang.motto(), LABEL.colored(DIM));
        if Button::new("play", lang.play())
            .primary()
            .sized(HEADING)
            .show(ui, BUTTONS.row(0.0, 84.0))
        {
            app.request(Request::Levels(Mode::Ricochet));
        }
        if Button::new("classic", lang.classic()).sized(HEADING).show(ui, BUTTONS.row(98.0, 84.0)) {
            app.request(Request::Levels(Mode::Classic));
        }
        let entries: [Entry; 6] = [
            ("design a level", lang.design_a_level(), || {
                Request::Design(editor::blank(Mode::Ricochet))
            }),
            ("design a stage", lang.design_a_stage(), || {
                Request::Design(editor::blank(Mode::Classic))
            }),
            ("help", lang.how_to_play(), || Request::Help),
            ("settings", lang.settings(), || Request::Settings),
            ("players", lang.switch_player(), || Request::Players),
            ("quit", lang.quit(), || Request::Quit),
        ];
        for (index, pair) in entries.chunks(2).enumerate() {
            let row = BUTTONS.row(202.0 + 68.0 * index as f32, 56.0);
            let buttons = pair.iter().map(|(id, label, _)| Button::new(*id, label)).collect();
            if let Some(clicked) = ui.button_list(row, Fit::Fill, buttons) {
                let (.., request) = pair[clicked];
                app.request(request());
            }
        }
        self.player_card(ui, app);
    }

    fn player_card(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, picture_area) = (ui.lang, CARD.inset(16.0, 0.0).row(16.0, 228.0));
        let picture = self.picture.get_or_insert_with(|| {
            let mut layer = Layer::new(pos(picture_area.w, picture_area.h));
            let whole = Area::between(pos(0.0, 0.0), layer.size());
            ui.frame.onto(&mut layer, |frame| splash::bank_shot(frame, whole));
            layer
        });
        ui.frame.block(CARD, 16.0, PANEL);
        ui.frame.layer(picture, picture_area.top_left());
        let (name, text) =
            (words::player_name(lang, app.files.player().name()), CARD.inset(24.0, 0.0));
        ui.frame.elided(text.row(264.0, 44.0).column(0.0, 420.0), &name, HEADING);
        let stars = app.files.stars(app.files.player());
        let summary =
            lang.player_summary(stars, Campaign::of(&app.files, Mode::Classic).open_levels());
        ui.frame.figure(icons::star(12.0, GOLD), pos(text.x + 12.0, text.y + 340.0).pose());
        ui.frame.text(
            text.row(324.0, 32.0).column(32.0, text.w - 32.0),
            &summary,
            BODY.colored(DIM),
        );
        let is_guest = app.files.profile().is_guest();
        let label = if is_guest { lang.new_player() } else { lang.manage_player() };
        let [clicked] =
            ui.buttons(text.row(264.0, 46.0), Fit::Right, [Button::new("player", label)]);
        if clicked && is_guest {
            app.request(Request::Fill(Form::new(Purpose::RegisterToSave, "")));
        } else if clicked {
            let deletion = Dialog::new(lang.delete_player(), lang.delete_player_question(&name))
                .cancel(lang.cancel())
                .dangerous(lang.delete(), Request::Do(FileAction::DeletePlayer));
            let choices = Dialog::new(name.clone(), String::new())
                .choice(lang.rename(), Request::Fill(Form::new(Purpose::RenamePlayer, &name)))
                .choice(lang.new_password(), Request::Fill(Form::new(Purpose::NewPassword, "")))
                .dangerous(lang.delete_player(), Request::Ask(deletion));
            app.request(Request::Ask(choices.cancel(lang.close())));
        }
    }
}

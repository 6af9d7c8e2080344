//! The main menu.

use crate::editor;
use crate::game::LevelData;
use crate::run::Mode;
use crate::view::theme::{BODY, DIM, GOLD, HEADING, LABEL, PANEL, TITLE};
use crate::view::{Area, Layer, icons, pos, splash};
use crate::widget::errands::Errand;
use crate::widget::form::Purpose;
use crate::widget::{Button, Dialog, Form, Request, Ui, words};

const BUTTONS: Area = Area::new(80.0, 230.0, 420.0, 400.0);
const CARD: Area = Area::new(560.0, 230.0, 640.0, 394.0);

#[derive(Default)]
pub struct Menu {
    picture: Option<Layer>,
}

impl Menu {
    pub fn show(&mut self, ui: &mut Ui) {
        let lang = ui.lang;
        ui.tell_notices();
        ui.frame.text(Area::new(80.0, 56.0, 1120.0, 104.0), &lang.game_name(), TITLE);
        ui.frame.text(Area::new(84.0, 160.0, 1116.0, 32.0), &lang.motto(), LABEL.colored(DIM));
        if Button::new(&lang.play()).primary().sized(HEADING).show(ui, BUTTONS.row(0.0, 84.0)) {
            ui.request(Request::Levels(Mode::Ricochet));
        }
        if Button::new(&lang.classic()).sized(HEADING).show(ui, BUTTONS.row(98.0, 84.0)) {
            ui.request(Request::Levels(Mode::Classic));
        }
        let entries: [(String, fn() -> Request); 6] = [
            (lang.design_a_level(), || Request::Design(LevelData::default().into())),
            (lang.design_a_stage(), || Request::Design(editor::stage::blank().into())),
            (lang.how_to_play(), || Request::Help),
            (lang.settings(), || Request::Settings),
            (lang.switch_player(), || Request::Players),
            (lang.quit(), || Request::Quit),
        ];
        for (index, (label, request)) in entries.into_iter().enumerate() {
            let row = BUTTONS.row(202.0 + 68.0 * (index / 2) as f32, 56.0);
            if ui.button(row.split(index % 2, 2, 12.0), &label) {
                ui.request(request());
            }
        }
        self.player_card(ui);
    }

    fn player_card(&mut self, ui: &mut Ui) {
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
            (words::player_name(lang, ui.files.player().name()), CARD.inset(24.0, 0.0));
        ui.frame.elided(text.row(264.0, 44.0).column(0.0, 420.0), &name, HEADING);
        let stars = ui.files.stars(ui.files.player());
        let summary = lang.player_summary(stars, ui.files.open_levels(Mode::Classic));
        ui.frame.figure(icons::star(12.0, GOLD), pos(text.x + 12.0, text.y + 340.0).pose());
        ui.frame.text(
            text.row(324.0, 32.0).column(32.0, text.w - 32.0),
            &summary,
            BODY.colored(DIM),
        );
        let button = text.row(264.0, 46.0).column(text.w - 160.0, 160.0);
        if ui.files.is_guest() {
            if ui.button(button, &lang.new_player()) {
                ui.request(Request::Fill(Form::new(Purpose::RegisterToSave, "")));
            }
        } else if ui.button(button, &lang.manage_player()) {
            let deletion = Dialog::new(lang.delete_player(), lang.delete_player_question(&name))
                .cancel(lang.cancel())
                .dangerous(lang.delete(), Request::Do(Errand::DeletePlayer));
            let choices = Dialog::new(name.clone(), String::new())
                .choice(lang.rename(), Request::Fill(Form::new(Purpose::RenamePlayer, &name)))
                .choice(lang.new_password(), Request::Fill(Form::new(Purpose::NewPassword, "")))
                .dangerous(lang.delete_player(), Request::Ask(deletion));
            ui.request(Request::Ask(choices.cancel(lang.close())));
        }
    }
}

//! The three ways to play with friends.

use super::picture_card::PictureCard;
use crate::run::Mode;
use crate::ui::Ui;
use crate::view::theme::{BODY, DIM};
use crate::view::{Area, SCREEN, Still, pos, posters};
use crate::widget::{App, Request};

#[derive(Default)]
pub struct Together {
    pictures: [Still<()>; 3],
}

impl Together {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let versus = PictureCard::new(lang.versus(), lang.versus_caption(), 1, posters::versus);
        let coop = PictureCard::new(lang.coop(), lang.coop_caption(), 0, posters::coop);
        let mut ways =
            vec![(versus, Request::Lobby(Mode::Versus)), (coop, Request::Lobby(Mode::Ricochet))];
        if !app.is_in_a_browser() || ui.system.serving_room().is_some() {
            let network =
                PictureCard::new(lang.network(), lang.network_caption(), 2, posters::network);
            ways.push((network, Request::Network));
        } else {
            ui.frame.text(
                ui.footer_row(),
                &lang.rooms_need_a_desktop(),
                BODY.colored(DIM).centered(),
            );
        }
        let (count, below) = (ways.len(), ui.pick(104.0, 160.0));
        let width = 408.0 * count as f32 - 24.0;
        let row = Area::around(SCREEN.center() + pos(0.0, 20.0), width, 220.0 + below);
        ui.focus.prefer(("card", 0));
        for (index, ((card, request), kept)) in ways.into_iter().zip(&mut self.pictures).enumerate()
        {
            if card.show(ui, ("card", index), row.split(index, count, 24.0), below, kept) {
                app.request(request);
            }
        }
        ui.header(&lang.together());
    }
}

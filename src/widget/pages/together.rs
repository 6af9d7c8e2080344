//! The three ways to play with friends.

use super::picture_card::PictureCard;
use crate::run::Mode;
use crate::ui::Ui;
use crate::view::theme::SEAT_PAINTS;
use crate::view::{Area, SCREEN, Still, pos, posters};
use crate::widget::{App, Request};

#[derive(Default)]
pub struct Together {
    pictures: [Still<()>; 3],
}

impl Together {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let card = |name, caption, seat: usize, draw| PictureCard {
            name,
            color: SEAT_PAINTS[seat],
            caption,
            progress: None,
            draw,
        };
        let mut ways = vec![
            (
                card(lang.versus(), lang.versus_caption(), 1, posters::versus),
                Request::Lobby(Mode::Versus),
            ),
            (
                card(lang.coop(), lang.coop_caption(), 0, posters::coop),
                Request::Lobby(Mode::Ricochet),
            ),
        ];
        if !app.is_in_a_browser() || ui.system.serving_room().is_some() {
            ways.push((
                card(lang.network(), lang.network_caption(), 2, posters::network),
                Request::Network,
            ));
        }
        let (count, below) = (ways.len(), ui.pick(104.0, 160.0));
        let row = Area::around(
            SCREEN.center() + pos(0.0, 20.0),
            408.0 * count as f32 - 24.0,
            220.0 + below,
        );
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

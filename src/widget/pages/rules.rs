//! Choosing the rules that stages are played under, and the page of How to play that explains them.

use crate::classic::{Rules, Turning};
use crate::lang::Say;
use crate::ui::{Ui, choice};
use crate::view::theme::{BODY, BUTTON, DIM, GOLD, HEADING, PANEL};
use crate::view::{Area, Frame};
use crate::widget::{App, Request};

/// Steps through the rules by its arrows, or by Q. It needs an `area` of about 210 by 30.
pub fn chooser(ui: &mut Ui, app: &mut App, area: Area, current: &mut Rules) {
    let edge = if *current == Rules::Usual { BUTTON } else { GOLD };
    ui.frame.outline(area.grown(2.0), 12.0, 2.0, edge);
    let name = current.say(ui.lang);
    let mut later = Rules::ALL.into_iter().skip_while(|&rules| rules != *current).skip(1);
    let next = later.next().unwrap_or_default();
    let is_stepped = choice(ui, "rules", area, &name, &Rules::ALL, current);
    if ui.letter('q') {
        *current = next;
    } else if !is_stepped {
        return;
    }
    match current {
        Rules::Usual => {}
        Rules::Qt(Turning::Random) => app.request(Request::Toast(ui.lang.qt_in_short())),
        Rules::Qt(Turning::Search) => app.request(Request::Toast(ui.lang.qt_search_in_short())),
    }
}

/// How to choose, and a card for each of the rules.
pub fn explain(frame: &mut Frame, area: Area) {
    let lang = frame.lang;
    frame.paragraph(area.row(0.0, 130.0), &lang.choosing_rules(), BODY);
    for (index, rules) in Rules::ALL.into_iter().enumerate() {
        let card = frame.pick(area.row(100.0, 250.0), area.row(140.0, area.h - 140.0)).split(
            index,
            Rules::ALL.len(),
            12.0,
        );
        let inside = card.inset(24.0, 20.0);
        frame.block(card, 12.0, PANEL);
        frame.text(inside.row(0.0, 44.0), &rules.say(lang), HEADING);
        frame.paragraph(inside.row(56.0, inside.h - 56.0), &lang.note_on(rules), BODY.colored(DIM));
    }
}

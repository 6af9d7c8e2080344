//! Choosing the rules that stages are played under, and the page of How to play that explains them.

use crate::classic::{Rules, Turning};
use crate::lang::Say;
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BODY, DIM, HEADING, PANEL};
use crate::view::{Area, Edge, Frame};
use crate::widget::options::PlayOptions;
use crate::widget::{App, Request};

/// The dialog under a stage's More.
pub fn choose(ui: &mut Ui, app: &mut App, options: &mut PlayOptions) {
    let (lang, current) = (ui.lang, options.stage_rules);
    let (width, height) = ui.pick((760.0, 220.0), (1000.0, 340.0));
    let (inner, row) = (panel(ui, &lang.other_rules(), width, height), ui.finger(52.0));
    let button = |(index, rules): (usize, Rules)| {
        (Button::new(("rules", index), rules.say(lang)).primary_if(rules == current), rules)
    };
    let buttons = Rules::ALL.into_iter().enumerate().map(button);
    options.stage_rules =
        ui.button_list(inner.row(0.0, row), Fit::Fill, buttons).unwrap_or(current);
    ui.frame.paragraph(
        inner.row(row + 18.0, height - 2.0 * row - 24.0),
        &lang.note_on(current),
        BODY,
    );
    if Button::new("close", lang.close()).show_at_right(ui, inner.strip(Edge::Bottom, 0.0, row)) {
        app.request(Request::Back);
    }
}

/// Q steps through the rules.
pub fn answer_its_key(ui: &mut Ui, app: &mut App, current: &mut Rules) {
    if ui.letter('q') {
        *current =
            Rules::ALL.into_iter().skip_while(|rules| rules != current).nth(1).unwrap_or_default();
        app.request(Request::Toast(match current {
            Rules::Usual => ui.lang.usual_rules(),
            Rules::Qt(Turning::Random) => ui.lang.qt_in_short(),
            Rules::Qt(Turning::Search) => ui.lang.qt_search_in_short(),
        }));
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

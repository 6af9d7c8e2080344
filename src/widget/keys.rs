//! The names of the keys that this player has bound, for every page that shows them.

use super::App;
use crate::input::{Action, Arrow, Control, Key, LocalSeat};
use crate::run::Level;
use crate::seat::Players;
use crate::ui::Ui;

/// The label of the key that is bound to `action`.
pub fn bound_to(ui: &Ui, app: &App, action: Action) -> String {
    label(ui, app.files.settings.bindings.key(action))
}

pub fn label(ui: &Ui, key: Key) -> String {
    match key.arrow() {
        Some(Arrow::Up) => "↑".to_owned(),
        Some(Arrow::Down) => "↓".to_owned(),
        Some(Arrow::Left) => "←".to_owned(),
        Some(Arrow::Right) => "→".to_owned(),
        None if key == Key::SPACE => ui.lang.space_bar(),
        None => ui.host.key_label(key),
    }
}

/// One player's four driving keys, such as "W A S D".
pub fn driving_keys(ui: &Ui, app: &App, seat: LocalSeat) -> String {
    let arrows = [Arrow::Up, Arrow::Left, Arrow::Down, Arrow::Right];
    arrows.map(|arrow| bound_to(ui, app, Action::Tank(seat, Control::Drive(arrow)))).join(" ")
}

/// A line of Classic's keys for each player.
pub fn classic_keys(ui: &Ui, app: &App, players: Players) -> String {
    let fire = |seat| bound_to(ui, app, Action::Tank(seat, Control::Fire));
    let either = format!("{} / {}", bound_to(ui, app, Action::AlsoFire), fire(LocalSeat::First));
    let first = ui.lang.drive_and_fire(&driving_keys(ui, app, LocalSeat::First), &either);
    let second =
        ui.lang.drive_and_fire(&driving_keys(ui, app, LocalSeat::Second), &fire(LocalSeat::Second));
    if players == Players::One { first } else { ui.lang.keys_of_both(&first, &second) }
}

/// The level's hint for this player: where it names the usual driving keys, it gets theirs.
pub fn hint_with_keys(ui: &Ui, app: &App, level: &Level) -> String {
    let hint = ui.lang.pick(level.hints());
    match hint.split_once("W A S D") {
        Some((before, after)) => [before, &driving_keys(ui, app, LocalSeat::First), after].concat(),
        None => hint.to_owned(),
    }
}

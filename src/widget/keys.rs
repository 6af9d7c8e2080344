//! The names of the keys that this player has bound, for every page that shows them.

use super::app::{App, InHand};
use crate::input::{Action, Arrow, Control, Controls, Key, KeyboardHalf, Pad};
use crate::lang::hints;
use crate::run::Level;
use crate::seat::Players;
use crate::series::RecipeKind;
use crate::ui::Ui;

/// The label of the key that is bound to `action`.
pub fn bound_to(ui: &Ui, app: &App, action: Action) -> String {
    label(ui, app.files.settings.bindings.key(action))
}

pub fn label(ui: &Ui, key: Key) -> String {
    match key.arrow() {
        Some(arrow) => arrow.sign().to_string(),
        None if key == Key::SPACE => ui.lang.space_bar(),
        None if key == Key::MOUSE_RIGHT => ui.lang.right_button(),
        None if key == Key::MOUSE_MIDDLE => ui.lang.middle_button(),
        None if key == Key::MOUSE_BACK => ui.lang.side_button(1),
        None if key == Key::MOUSE_FORWARD => ui.lang.side_button(2),
        None => ui.system.key_label(key),
    }
}

/// One player's four driving keys, such as "W A S D".
pub fn driving_keys(ui: &Ui, app: &App, seat: KeyboardHalf) -> String {
    let arrows = [Arrow::Up, Arrow::Left, Arrow::Down, Arrow::Right];
    arrows.map(|arrow| bound_to(ui, app, Action::Tank(seat, Control::Drive(arrow)))).join(" ")
}

/// A line of Classic's keys for each player.
pub fn classic_keys(ui: &Ui, app: &App, players: Players) -> String {
    let fire = |half| bound_to(ui, app, Action::Tank(half, Control::Fire));
    let line = |half, fire: &str| ui.lang.drive_and_fire(&driving_keys(ui, app, half), fire);
    let either = format!("{} / {}", bound_to(ui, app, Action::AlsoFire), fire(KeyboardHalf::First));
    let first = line(KeyboardHalf::First, &either);
    let second = line(KeyboardHalf::Second, &fire(KeyboardHalf::Second));
    let or_pad = |keys: String, pad: Pad| {
        if app.pads.contains(&pad) { ui.lang.or_gamepad(&keys, pad.number()) } else { keys }
    };
    match players {
        _ if app.uses_touch() => ui.lang.classic_by_touch(),
        Players::One if app.holds_a_gamepad() => ui.lang.drive_and_fire(&ui.lang.left_stick(), "A"),
        Players::One if app.files.settings.controls == Controls::Mouse => {
            ui.lang.by_the_mouse_alone()
        }
        Players::One => first,
        _ => ui.lang.keys_of_both(&or_pad(first, Pad::ALL[0]), &or_pad(second, Pad::ALL[1])),
    }
}

/// The key or the button that restarts, whichever the player has in hand.
pub fn restart(ui: &Ui, app: &App) -> String {
    if app.holds_a_gamepad() { "Y".to_owned() } else { bound_to(ui, app, Action::Restart) }
}

/// Likewise the one that rewinds.
pub fn rewind(ui: &Ui, app: &App) -> String {
    if app.holds_a_gamepad() { "X".to_owned() } else { bound_to(ui, app, Action::Rewind) }
}

/// The level's hint for this player: where it names the usual controls, it gets theirs.
/// A puzzle's is given only when it is asked for, so this has at most the rule of a generated one.
pub fn hint_with_keys(ui: &Ui, app: &App, level: &Level) -> String {
    if level.is_puzzle() {
        return RecipeKind::of_level(level).map(|kind| kind.rule(ui.lang)).unwrap_or_default();
    }
    let hint = ui.lang.pick(level.hints());
    match app.in_hand {
        InHand::KeysAndMouse => {
            let key = |control| bound_to(ui, app, Action::Tank(KeyboardHalf::First, control));
            let hint = match app.files.settings.controls {
                Controls::Both => hint.to_owned(),
                Controls::Mouse => hints::by_the_mouse(hint),
                Controls::Keys => {
                    hints::by_the_keys(hint, &key(Control::Fire), &key(Control::Mine))
                }
            };
            hint.replace("W A S D", &driving_keys(ui, app, KeyboardHalf::First))
        }
        InHand::Pad(_) => hints::by_a_gamepad(hint),
        InHand::Touch => hints::by_touch(hint),
    }
}

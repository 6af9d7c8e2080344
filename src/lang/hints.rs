//! The campaign's hints name the usual keys and the mouse. Here they get another way of playing.
//!
//! Each function takes a hint in either language.

/// For someone who plays by the mouse alone.
pub fn by_the_mouse(hint: &str) -> String {
    let changes = [
        ("Drive with W A S D", "Hold the right button to drive towards the pointer"),
        ("用 W A S D ", "按住右键朝指针"),
        ("Right-click", "Right-click your tank"),
        ("按右键", "右键点自己的坦克，"),
    ];
    reworded(hint, &changes)
}

/// By the keys alone, of which these `fire` and lay a `mine`.
pub fn by_the_keys(hint: &str, fire: &str, mine: &str) -> String {
    let aiming = format!("Hold {fire}, aim with left and right, and let go to fire");
    let changes = [
        ("Aim with the mouse and click to fire", aiming),
        ("用鼠标瞄准，点击开火", format!("按住 {fire}，用左右方向键瞄准，松开开火")),
        ("Right-click", format!("Press {mine}")),
        ("按右键", format!("按 {mine} ")),
    ];
    reworded(hint, &changes)
}

/// For someone who holds a gamepad.
pub fn by_a_gamepad(hint: &str) -> String {
    let changes = [
        ("the mouse and click to fire", "the right stick, and fire with the right trigger"),
        ("鼠标瞄准，点击开火", "右摇杆瞄准，右扳机开火"),
        ("with W A S D", "with the left stick"),
        ("用 W A S D ", "用左摇杆"),
        ("Right-click", "Press LB"),
        ("按右键", "按 LB 键"),
    ];
    reworded(hint, &changes)
}

/// For someone who plays by touch.
pub fn by_touch(hint: &str) -> String {
    let changes = [
        ("Aim with the mouse and click to fire", "Tap an enemy to fire at it"),
        ("用鼠标瞄准，点击开火", "点一下敌人就能向它开火"),
        ("with W A S D", "with your left thumb"),
        ("用 W A S D ", "用左手拇指"),
        ("Right-click", "Tap the mine button"),
        ("按右键", "点地雷按钮，"),
    ];
    reworded(hint, &changes)
}

fn reworded(hint: &str, changes: &[(&str, impl AsRef<str>)]) -> String {
    changes.iter().fold(hint.to_owned(), |hint, (usual, other)| hint.replace(usual, other.as_ref()))
}

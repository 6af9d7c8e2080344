//! What is said to someone who holds a gamepad, in place of the names of keys.

phrases! {
    left_stick() => "Left stick", "左摇杆";
    or_gamepad(keys: &str, number: usize) => "{keys}; or gamepad {number}", "{keys}；也可以用手柄 {number}";
    which_gamepad() => "Whose gamepad has come back? Press its direction pad.", "重新连接的是谁的手柄？请按它的方向键。";
    level_page_buttons() => "A play · Y more · LB and RB turn the page · B back", "A 开始 · Y 更多 · LB、RB 翻页 · B 返回";
    replay_buttons() => "A pause  ·  ← → seek  ·  ↑ ↓ speed  ·  Y save", "A 暂停  ·  ← → 跳转  ·  ↑ ↓ 变速  ·  Y 保存";
    own_mine_by_gamepad() => "LB lays one. It hits you too.", "按 LB 键布雷。爆炸不分敌我。";
    pad_types() => "A: type", "按 A 输入";
    pad_keyboard_buttons() => "A type · X delete · Y space · LB capitals · Start done · B close", "A 输入 · X 删除 · Y 空格 · LB 大小写 · Start 完成 · B 关闭";
}

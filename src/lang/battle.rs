//! The cards beside Classic's map, and its F3 overlay.

phrases! {
    panel_stage() => "Stage", "关卡";
    panel_enemies() => "Enemies left", "剩余敌人";
    panel_score() => "Score", "得分";
    panel_player(number: usize) => "Player {number}", "玩家 {number}";
    target_nothing() => "wanders", "游荡";
    target_players() => "hunts", "追击";
    target_base() => "to base", "攻大本营";
}

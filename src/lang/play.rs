//! Playing, results, replays and the F3 inspector.

phrases! {
    stage_number(number: usize) => "Stage {number}", "第 {number} 关";
    get_ready() => "Get ready", "准备";
    drive_and_fire(drive: &str, fire: &str) => "{drive} to drive, {fire} to fire", "{drive} 移动，{fire} 开火";
    keys_of_both(first: &str, second: &str) => "Player 1: {first}\nPlayer 2: {second}", "玩家 1：{first}\n玩家 2：{second}";
    paused() => "Paused", "已暂停";
    resume() => "Resume", "继续";
    restart() => "Restart", "重新开始";
    leave_level() => "Leave", "离开";
    back_to_editor() => "Back to editor", "返回编辑器";
    pause_keys(restart: &str) => "{restart} · F3 debug view", "{restart} · F3 调试视图";
    key_restarts(key: &str) => "{key} restarts", "{key} 重新开始";

    victory() => "Victory!", "胜利！";
    defeat() => "Defeat", "失败";
    stage_clear() => "Stage clear!", "过关！";
    game_over() => "Game over", "游戏结束";
    score_points(score: u32) => "{score} points", "{score} 分";
    earned_in(earned: &str, time: &str) => "{earned} in {time}", "{earned}，用时 {time}";
    stage_and_total(stage: u32, total: u32) => "This stage {stage}  ·  Total {total}", "本关 {stage}  ·  总分 {total}";
    new_record() => "New record!", "新纪录！";
    stepped_no_record() => "A stepped run sets no record", "单步运行不计入纪录";
    retry() => "Retry", "再来一次";
    retry_stage() => "Retry stage", "重试本关";
    first_stage_again() => "From stage 1", "从第 1 关开始";
    next_level() => "Next →", "下一关 →";
    finish() => "Finish →", "完结 →";
    watch() => "Watch", "回放";
    save_replay() => "Save replay", "保存回放";
    show_me_how() => "Show me how", "演示给我看";
    campaign_complete() => "Campaign complete", "战役完结";
    ricochet_ending() =>
        "The moon base has gone quiet. Go back for the stars that you missed, or build something worse and send it to a friend.",
        "月球站终于安静了。回去摘下错过的星星吧，或者造一个更难的关卡发给朋友。";
    classic_ending() =>
        "The last wave is scrap, and the base still stands.",
        "最后一波敌人已成废铁，大本营依然屹立。";

    the_bot() => "the bot", "机器人";
    replay_caption(name: &str, result: &str) => "Played by {name}: {result}", "{name}：{result}";
    replay_keys() =>
        "Space pause  ·  ← → seek  ·  ↑ ↓ speed  ·  < > step", "空格 暂停  ·  ← → 跳转  ·  ↑ ↓ 变速  ·  < > 逐帧";
    checking_run() => "Playing the run again...", "正在重演这次对局……";
    cannot_watch() => "This replay cannot be watched", "无法观看这段回放";
    solving() => "The bot is looking for a way", "机器人正在寻找解法";
    solving_seconds(seconds: u64, most: u64) => "{seconds} s of at most {most} s", "已用 {seconds} 秒，最多 {most} 秒";
    no_solution_title() => "No solution found", "没有找到解法";
    watch_best_try() => "Watch its best try", "观看最好的一次";

    inspector_times(tick: u32, tick_ms: f32, frame_ms: f32) =>
        "Tick {tick} took {tick_ms:.3} ms · the frame took {frame_ms:.1} ms",
        "第 {tick} 帧耗时 {tick_ms:.3} 毫秒 · 绘制耗时 {frame_ms:.1} 毫秒";
    inspector_keys() => "F6 one tick · F7 one step · F3 hide", "F6 前进一帧 · F7 前进一步 · F3 隐藏";
    hold_to_restart(key: &str) => "Hold {key} to restart", "按住 {key} 重新开始";
    game_has_begun() => "Go!", "开始！";
    move_to_start() => "Drive or fire to start", "移动或开火即可开始";
    new_enemy(name: &str, habit: &str) => "New enemy: {name}\n{habit}", "新敌人：{name}\n{habit}";
    bank_shot() => "BANK SHOT", "反弹命中";
    bank_shot_times(bounces: u8) => "BANK SHOT ×{bounces}", "反弹命中 ×{bounces}";
    double_kill() => "DOUBLE KILL", "双杀";
    kills_in_a_row(kills: u32) => "{kills} IN A ROW", "{kills} 连杀";
    in_the_lead() => "Ahead", "领先";
    heading_destroyed() => "Destroyed", "被击毁";
    heading_gave_up() => "Ended early", "提前结束";
    shot_by(kind: &str) => "A {kind} shot you", "你被{kind}击中了";
    banked_by(kind: &str) => "A {kind}'s bullet bounced and hit you", "{kind}的炮弹反弹后击中了你";
    you_keep(stars: &str) => "You keep {stars}", "已得到的 {stars} 仍然有效";
    run_details(score: u32, shots: u32, time: &str) => "Score {score}  ·  Shots {shots}  ·  {time}", "得分 {score}  ·  开火 {shots} 次  ·  {time}";
    only_mines_left(how: &str) => "No bullets are left, but you have mines.\n{how}", "炮弹用完了，但还有地雷。\n{how}";
    with_power_ups() => "Total with power-ups", "合计（含道具）";
    total_stars() => "Stars", "星星";
    total_medals() => "Medals", "奖章";
    total_stages() => "Stages won", "通过关数";
    total_time() => "Time of your best runs", "最佳纪录总用时";
    total_shots() => "Shots in them", "最佳纪录总开火";
    enemies_remain(count: usize) => "Enemies left: {count}", "还剩 {count} 个敌人";
    bounces_label() => "Bounces", "可反弹";
    new_object(name: &str, effect: &str) => "New: {name}\n{effect}", "新内容：{name}\n{effect}";
    more_to_come(count: usize) => "more tips: {count}", "还有 {count} 条提示";
    study_the_level() => "Study the level", "观察关卡";
}

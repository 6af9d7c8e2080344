//! What is wrong with a file, a code, a level or a run.

phrases! {
    text_empty() => "A name needs at least one character.", "名字不能为空。";
    text_too_long(most: usize) =>
        "The text is too long: at most {most} characters fit.", "文字太长：最多 {most} 个字符。";
    text_control() =>
        "A name or a hint cannot hold a line break or another control character.",
        "名字和提示里不能有换行或其他控制字符。";

    format_on_line(line: usize, cause: &str) => "Line {line}: {cause}", "第 {line} 行：{cause}";
    format_empty() => "It is empty.", "内容是空的。";
    format_too_large(mib: usize) =>
        "It is too large: the limit is {mib} MiB.", "内容太大：上限是 {mib} MiB。";
    format_header(kind: &str) =>
        "The first line must be “tank-battle {kind} 1”.", "第一行必须是“tank-battle {kind} 1”。";
    format_newer(version: u32) =>
        "It comes from a newer version of the game (format {version}). Update the game to open it.",
        "它来自更新版本的游戏（格式 {version}）。请升级游戏后再打开。";
    format_newer_content() =>
        "It holds something that this version does not know, so a newer version of the game is needed. Update the game to open it.",
        "其中有本版本不认识的内容，需要更新版本的游戏。请升级游戏后再打开。";
    format_unknown_kind(kind: &str) =>
        "This version does not know files of the kind “{kind}”. If that is spelled right, a newer version of the game is needed.",
        "本版本不认识“{kind}”这种文件。如果没有拼错，就需要更新版本的游戏。";
    format_unknown_keyword(word: &str) =>
        "Unknown keyword “{word}”. If it is spelled right, a newer version of the game is needed.",
        "未知的关键字“{word}”。如果没有拼错，就需要更新版本的游戏。";
    format_unknown_word(word: &str, form: &str) =>
        "“{word}” does not belong here. It may need a newer version of the game. Write: {form}",
        "“{word}”不该在这里，也可能需要更新版本的游戏。应写成：{form}";
    format_unknown_rules(rules: u32) =>
        "The run was recorded under rules {rules}, so a newer version of the game is needed to play it. Its level still opens.",
        "这段回放使用第 {rules} 版规则，需要更新版本的游戏才能播放，但关卡仍可打开。";
    format_repeated(keyword: &str) =>
        "“{keyword}” is given twice. Remove one.", "“{keyword}”出现了两次，请删去一个。";
    format_missing_line(form: &str) => "A line is missing: {form}", "缺少一行：{form}";
    format_missing_value(form: &str) =>
        "A value is missing. Write: {form}", "缺少数值。应写成：{form}";
    format_bad_value(value: &str, form: &str) =>
        "“{value}” does not belong here. Write: {form}", "“{value}”不该在这里。应写成：{form}";
    format_number(value: &str, least: i64, most: i64) =>
        "“{value}” is not a whole number from {least} to {most}.",
        "“{value}”不是 {least} 到 {most} 之间的整数。";
    format_no_end() =>
        "Its last line is not “end”: the file is cut short, or has text added.", "最后一行不是“end”：文件不完整，或末尾多了内容。";
    format_row_length(cells: usize) =>
        "This row has {cells} digits; a row needs 26.", "这一行有 {cells} 个数字，应为 26 个。";
    format_row_count(rows: usize) =>
        "The map has {rows} rows; it needs 26.", "地图有 {rows} 行，应为 26 行。";
    format_tile(digit: &str) =>
        "“{digit}” is not a tile. Use the digits 0 to 5.", "“{digit}”不是地形，请使用数字 0 到 5。";
    format_no_code() =>
        "There is no share code here. A code starts with TB1-.", "没有找到分享码。分享码以 TB1- 开头。";
    format_code_cut() =>
        "The code is cut short or has a wrong character. Copy all of it again.",
        "分享码不完整或含有错误的字符，请重新完整复制。";
    format_code_altered() =>
        "The code is damaged: part of it is altered or missing. Copy all of it again.",
        "分享码已损坏：部分内容被改动或丢失，请重新完整复制。";
    format_run_damaged() => "The recorded commands are damaged.", "录下的操作已损坏。";
    format_notes_of_another_run() => "These notes are of another run.", "这些记录属于另一局。";
    format_is_notes() =>
        "This is what a program drew and said. Open the replay beside it to see that.",
        "这是程序的绘图和消息。打开它旁边的回放就能看到。";
    format_run_lost() =>
        "The run does not win the level, so it proves nothing.", "这段回放没有过关，不能作为通关记录。";
    format_not_utf8() => "The text is not UTF-8. Save the file as UTF-8.", "文字不是 UTF-8 编码，请把文件另存为 UTF-8。";
    format_many_levels(most: usize) =>
        "Too many levels: the limit is {most}.", "关卡太多：上限是 {most} 个。";
    format_password_hash() =>
        "The password is not an Argon2 hash. Delete the line to remove the password.",
        "密码不是 Argon2 散列值。删去这一行即可取消密码。";
    format_setting_syntax(line: &str) =>
        "“{line}” is not of the form name = value, with words in quotes. The default is used.",
        "“{line}”不是“名称 = 值”的形式（文字要加引号），已使用默认值。";
    format_setting(name: &str, allowed: &str) =>
        "“{name}” takes {allowed}. The default is used.", "“{name}”的值应为 {allowed}，已使用默认值。";
    format_key_taken(action: &str) =>
        "The key for “{action}” already has another job. The default is used.",
        "“{action}”的按键已有别的用途，已使用默认值。";
    run_ends_early(tick: u32) =>
        "The recording does not fit the level: the run ends at tick {tick}, with commands left over.",
        "回放与关卡不符：对局在第 {tick} 帧就已结束，后面还有多余的操作。";
    run_wrong_commands(tick: u32) =>
        "The recording does not fit the level: the commands of tick {tick} are for another mode or another number of players.",
        "回放与关卡不符：第 {tick} 帧的操作属于别的模式，或玩家人数不对。";
    run_unfinished() =>
        "The recording stops before the run ends: it is cut, or of another level.",
        "回放在对局结束前就停止了：它不完整，或属于别的关卡。";

    fault_level() => "The level", "关卡";
    fault_player() => "The player", "玩家";
    fault_no_enemy() => "The level has no enemy. Add one.", "关卡里没有敌人，请添加一个。";
    fault_no_bullet() =>
        "The player has no bullets. Give at least one.", "玩家没有炮弹，请至少给一发。";
    fault_many_enemies(most: usize) =>
        "Too many enemies. Keep at most {most}.", "敌人太多，最多 {most} 个。";
    fault_many_walls(most: usize) => "Too many walls. Keep at most {most}.", "障碍物太多，最多 {most} 个。";
    fault_many_bullets(most: u32) =>
        "Too many bullets. Give at most {most}.", "炮弹太多，最多 {most} 发。";
    fault_many_bounces(most: u8) =>
        "Too many bounces. Allow at most {most}.", "反弹次数太多，最多 {most} 次。";
    fault_arena_size(width: i32, height: i32) =>
        "The arena's size must be from 1×1 to {width}×{height}.",
        "场地大小必须在 1×1 到 {width}×{height} 之间。";
    fault_high_score(enemy: &str, most: u32) =>
        "{enemy} has too high a score. Lower it to {most} or less.",
        "{enemy}的分值太高，请降到 {most} 以内。";
    fault_flat_wall(wall: &str) =>
        "{wall} has no width or no height. Enlarge or delete it.", "{wall}没有宽度或高度，请放大或删除。";
    fault_outside(tank: &str) =>
        "{tank} is outside the arena. Move it in.", "{tank}超出了场地，请移到场地内。";
    fault_overlaps(tank: &str, other: &str) =>
        "{tank} overlaps {other}. Move them apart.", "“{tank}”与“{other}”重叠，请把它们分开。";
    fault_free_star() =>
        "One star takes no points. Make it at least 1.", "一星不需要任何分数，请至少设为 1 分。";
    fault_star_order() =>
        "Each star must need at least as many points as the one before.",
        "高星级所需的分数不能低于低星级。";
    fault_star_reach(total: u32) =>
        "Three stars take more than the enemies' total of {total}. Lower that score or add enemies.",
        "三星所需分数超过了敌人总分 {total}，请降低分数或添加敌人。";
    fault_mix(total: u32, needed: u32) =>
        "The enemies total {total}. Make it {needed}.", "敌人共 {total} 辆，应为 {needed} 辆。";
    fault_pressure(least: u8, most: u8) =>
        "The pressure must be from {least} to {most}.", "攻势必须在 {least} 到 {most} 之间。";

    warning_hidden_wall(wall: &str) =>
        "{wall} lies outside the arena. Move it in, or delete it.", "{wall}在场地之外，请移到场地内或删除。";
    warning_sealed_spawn(row: i32, column: i32) =>
        "Steel or water seals off the spawn point at row {row}, column {column}. Open a way two tiles wide.",
        "第 {row} 行第 {column} 列的出生点被钢铁或水域封死了，请留出两格宽的通路。";

    ended_cleared() => "Every enemy destroyed", "敌人全部消灭";
    ended_destroyed() => "Hit by a bullet", "被炮弹击中";
    ended_out_of_bullets() => "Out of bullets", "炮弹用完了";
    ended_gave_up() => "Gave up", "中途放弃";
    ended_base_destroyed() => "The base was destroyed", "大本营被摧毁";
    ended_out_of_lives() => "No lives left", "生命用完了";
}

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
    format_unknown_keyword(word: &str) => "Unknown keyword “{word}”.", "未知的关键字“{word}”。";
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
        "“{digit}” is not a tile. Use the digits 0 to 5.", "“{digit}”不是地块，请使用数字 0 到 5。";
    format_no_code() =>
        "There is no share code here. A code starts with TB1-.", "没有找到分享码。分享码以 TB1- 开头。";
    format_no_file_or_code() =>
        "No such file, and it is not a whole share code.", "找不到这个文件，它也不是完整的分享码。";
    format_our_folder() =>
        "The players and packs here are in this game's own format and need no import. Use the folder with --datas, or copy them into players/ and packs/.",
        "这里的玩家和关卡包已是本游戏的格式，无需导入。可以用 --datas 直接使用该文件夹，或把它们复制到 players/ 和 packs/。";
    format_not_searched() =>
        "This folder lies too deep, or after too many files, and was not searched. Import it by itself.",
        "这个文件夹层级太深，或它前面的文件太多，没有搜索。请单独导入它。";
    format_code_cut() =>
        "The code is cut short or has a wrong character. Copy all of it again.",
        "分享码不完整或含有错误的字符，请重新完整复制。";
    format_code_altered() =>
        "The code is damaged: part of it is altered or missing. Copy all of it again.",
        "分享码已损坏：部分内容被改动或丢失，请重新完整复制。";
    format_run_damaged() => "The recorded commands are damaged.", "录下的操作已损坏。";
    format_unknown_rules(rules: u32) =>
        "The run was recorded under rules {rules}, which this version does not know. Its level still opens.",
        "这段回放使用第 {rules} 版规则，本版本无法播放，但关卡仍可打开。";
    format_no_run() =>
        "It holds a level but no recorded run.", "其中只有关卡，没有回放。";
    format_run_lost() =>
        "The run does not win the level, so it proves nothing.", "这段回放没有过关，不能作为通关证明。";
    format_not_utf8() => "The text is not UTF-8. Save the file as UTF-8.", "文字不是 UTF-8 编码，请把文件另存为 UTF-8。";
    format_not_gbk() =>
        "It has no “tank-battle” first line, and it is not GBK text as the original game's files are.",
        "它的第一行不是“tank-battle …”，也不是原版游戏使用的 GBK 文本。";
    format_not_understood() =>
        "It has no first line such as “tank-battle level 1” and no share code, and its values do not add up to a level or a player of the original game.",
        "它没有“tank-battle level 1”这样的首行，其中没有分享码，数值也凑不成原版游戏的关卡或玩家。";
    format_ambiguous() =>
        "Its values fit the original game's layout in more than one way, so it is left alone. If it is a player, a first line with any number, the file_id, may settle that.",
        "它按原版游戏的格式有不止一种读法，因此未作处理。如果它是玩家存档，可以试着在最前面加一行任意数字（存档编号）。";
    format_many_levels(most: usize) =>
        "Too many levels: the limit is {most}.", "关卡太多：上限是 {most} 个。";
    format_maps_cut(stage: usize) =>
        "The file is cut short: it ends in stage {stage}.", "文件不完整：它在第 {stage} 关的中间结束。";
    format_player_file_name() =>
        "To use this player, put the file in players/ and name it NUMBER.txt, with a number that no other has.",
        "要使用这位玩家，请把文件放进 players/，并命名为“数字.txt”，数字不能与别人重复。";
    format_is_replay() => "It holds a replay, not a level.", "这是回放，不是关卡。";
    format_is_player() => "It holds a player, not a level.", "这是玩家存档，不是关卡。";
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
    adjusted_name() => "The name was changed to fit.", "名字已改短以符合要求。";
    adjusted_arena(width: i32, height: i32) =>
        "The arena grew to {width}×{height}.", "场地已扩大到 {width}×{height}。";
    adjusted_tank(tank: &str, x: i32, y: i32) =>
        "{tank} moved to the nearest free spot, {x} {y}.", "{tank}已移到最近的空位 {x} {y}。";
    imported_stage_name(number: usize) => "Stage {number}", "第 {number} 关";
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

    ended_cleared() => "Every enemy destroyed", "敌人全部消灭";
    ended_destroyed() => "Hit by a bullet", "被炮弹击中";
    ended_out_of_bullets() => "Out of bullets", "炮弹用完了";
    ended_gave_up() => "Gave up", "中途放弃";
    ended_base_destroyed() => "The base was destroyed", "大本营被摧毁";
    ended_out_of_lives() => "No lives left", "生命用完了";
}

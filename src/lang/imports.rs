//! Other programs' files, and what an import has done.

phrases! {
    foreign_is_backup() => "It is a backup. Import its file by itself.", "这是备份，请单独导入这个文件。";
    save_a_backup() => "Save a backup", "保存备份";
    restore_a_backup() => "Restore", "恢复备份";
    backup_full(owners: usize, parts: usize) =>
        "A backup holds at most {owners} players and packs, and {parts} parts in all.",
        "一份备份最多包含 {owners} 个玩家和关卡包，总共最多 {parts} 个部分。";
    import_settings() => "Imported the settings.", "已导入设置。";
    foreign_not_searched() =>
        "This folder lies too deep, or after too many files, and was not searched. Import it by itself.",
        "这个文件夹层级太深，或它前面的文件太多，没有搜索。请单独导入它。";
    foreign_not_understood() =>
        "It has no first line such as “tank-battle level 1” and no share code, and its values do not add up to a level or a player of the original game.",
        "它没有“tank-battle level 1”这样的首行，其中没有分享码，数值也凑不成原版游戏的关卡或玩家。";
    foreign_ambiguous() =>
        "Its values fit the original game's layout in more than one way, so it is left alone. If it is a player, a first line with any number, the file_id, may settle that.",
        "它按原版游戏的格式有不止一种读法，因此未作处理。如果它是玩家存档，可以试着在最前面加一行任意数字（存档编号）。";
    foreign_maps_cut(stage: usize) =>
        "The file is cut short: it ends in stage {stage}.", "文件不完整：它在第 {stage} 关的中间结束。";
    foreign_player_file_name() =>
        "To use this player, put the file in players/ and name it NUMBER.txt, with a number that no other has.",
        "要使用这位玩家，请把文件放进 players/，并命名为“数字.txt”，数字不能与别人重复。";
    foreign_is_replay() => "It holds a replay, not a level.", "这是回放，不是关卡。";
    foreign_is_player() => "It holds a player, not a level.", "这是玩家存档，不是关卡。";
    adjusted_name() => "The name was changed to fit.", "名字已改短以符合要求。";
    adjusted_arena(width: i32, height: i32) =>
        "The arena grew to {width}×{height}.", "场地已扩大到 {width}×{height}。";
    adjusted_tank(tank: &str, x: i32, y: i32) =>
        "{tank} moved to the nearest free spot, {x} {y}.", "{tank}已移到最近的空位 {x} {y}。";

    import_nothing() => "Found nothing new to import.", "没有找到可以导入的新内容。";
    import_pack(name: &str, levels: usize) =>
        "Imported pack “{name}”. Levels: {levels}.", "已导入关卡包“{name}”：{levels} 关。";
    import_player(name: &str, stars: u32, customs: usize) =>
        "Imported player “{name}”. Stars: {stars}. Custom levels: {customs}.",
        "已导入玩家“{name}”：{stars} 颗星，{customs} 个自定义关卡。";
    import_updated(name: &str) =>
        "Added new scores or levels to player “{name}”.", "已为玩家“{name}”补上新的分数或关卡。";
    import_known(count: usize) =>
        "Levels and players imported before, and left as they are now: {count}.",
        "有 {count} 个关卡和玩家以前导入过，保持现状。";
    import_renamed(old: &str, new: &str) =>
        "Player “{old}” is called “{new}” here: the name is taken or does not fit.",
        "玩家“{old}”在这里叫“{new}”：原名已被占用或不符合要求。";
    import_respelled(name: &str) =>
        "Mended what an earlier release garbled of player “{name}”.", "已修正玩家“{name}”被旧版本读成乱码的内容。";
    import_detached(name: &str) =>
        "An earlier release gave scores of “{name}” to the wrong levels. They are taken off those.",
        "旧版本把“{name}”的一些分数记到了别的关卡上，现已撤下。";
    import_adjusted(level: &str, how: &str) => "Adjusted “{level}”: {how}", "已调整“{level}”：{how}";
    import_invalid(level: &str, fault: &str) =>
        "“{level}” is kept, but needs the editor: {fault}", "“{level}”已保留，但需要在编辑器里修改：{fault}";
    import_mended(pack: &str, stages: &str) =>
        "Damaged cells in “{pack}” are taken as empty. Stages: {stages}.",
        "“{pack}”第 {stages} 关里损坏的格子已当作空地。";
    import_unread_code(name: &str, number: usize) =>
        "Custom level {number} of “{name}” cannot be read. Its code is kept as it was.",
        "“{name}”的第 {number} 个自定义关卡无法读取，分享码已原样保留。";
    import_no_room(name: &str, left_out: usize) =>
        "“{name}” has as many custom levels as a player may. Left out: {left_out}.",
        "“{name}”的自定义关卡已达上限，有 {left_out} 个没有导入。";
    import_skipped(cause: &str) => "Not understood: {cause}", "无法识别：{cause}";
    import_custom_name(number: usize) => "Custom {number}", "自定义 {number}";
    import_unattached(name: &str, scores: usize, levels: usize) =>
        "The scores of “{name}” ({scores}) do not match the folder's levels ({levels}). They are kept unattached: import again with all the level files as they were played, and no others.",
        "“{name}”的分数（{scores} 个）与文件夹里的关卡（{levels} 个）对不上。分数已保留但未关联，请备齐当时所玩的关卡文件、去掉多余的之后重新导入。";
    import_in_doubt(name: &str, file: &str) =>
        "The scores of “{name}” are kept unattached, because {file} cannot be read and may be one of their levels. Mend that file, or remove it if it is no level, and import again.",
        "“{name}”的分数已保留但未关联：{file} 无法读取，而它可能是其中的一关。请修好这个文件（不是关卡就移走），然后重新导入。";
    import_unreadable_player(name: &str, cause: &str) =>
        "Player “{name}” is here already, in a file that cannot be read, and is not imported twice. {cause}",
        "玩家“{name}”已经在这里，只是存档无法读取，因此不会重复导入。{cause}";
    import_revived(name: &str) =>
        "The damaged file of player “{name}” is set aside, and what could be read of it is kept.",
        "玩家“{name}”损坏的存档已另行保留，其中能读出的内容都还在。";
    import_warning(level: &str, warning: &str) => "“{level}”: {warning}", "“{level}”：{warning}";
    import_skipped_alike(cause: &str, more: usize) =>
        "Not understood: {cause} Other files like it: {more}.", "无法识别：{cause}另有 {more} 个文件也是这样。";
    import_strays(names: &str) => "Other files, left alone: {names}.", "其他文件未作处理：{names}。";
    import_stopped() =>
        "The import was stopped. Import again to get the rest.", "导入已中止。再次导入即可补上其余部分。";
    importing() => "Importing", "正在导入";
    import_reading(done: usize, total: usize) =>
        "Reading files: {done} of {total}", "正在读取文件：{done} / {total}";
    import_saving(done: usize, total: usize) =>
        "Saving levels and players: {done} of {total}", "正在保存关卡和玩家：{done} / {total}";

    foreign_encoding(encoding: &str) =>
        "It seems to be {encoding} text, but some of it is not. Open it in an editor, mend its names, and save it again.",
        "它像是 {encoding} 文本，但有一部分不是。请用编辑器打开，改好其中的名字后重新保存。";
    foreign_symbol(symbol: &str) =>
        "“{symbol}” is not a tile. Use . empty, # brick, @ steel, % grass, ~ water and - ice.",
        "“{symbol}”不是地形。请使用：. 空地，# 砖块，@ 钢铁，% 草地，~ 水域，- 冰面。";
    foreign_symbol_row(symbols: usize) =>
        "This row has {symbols} symbols; a row needs 26.", "这一行有 {symbols} 个符号，应为 26 个。";
    foreign_grid(columns: usize, rows: usize) =>
        "It seems to be a map of {columns}×{rows} cells. A stage is read from 26 rows of 26 symbols (. # @ % ~ -) or digits (0 to 5), or from a map.dat.",
        "它像是一张 {columns}×{rows} 格的地图。可以读取的地图是 26 行、每行 26 个符号（. # @ % ~ -）或数字（0 到 5）的文本，或者 map.dat。";
    foreign_json() =>
        "It seems to be JSON, perhaps another game's stage. A stage is read from 26 rows of 26 symbols (. # @ % ~ -) or digits (0 to 5), or from a map.dat.",
        "它像是 JSON，可能是别的游戏的地图。可以读取的地图是 26 行、每行 26 个符号（. # @ % ~ -）或数字（0 到 5）的文本，或者 map.dat。";
    foreign_archive() =>
        "It seems to be an archive, such as a zip. Unpack it first: level files, stage files and folders of them are read.",
        "它像是 zip 之类的压缩包。请先解压：可以读取的是关卡文件、地图文件和它们所在的文件夹。";
    foreign_damaged_cells(stage: usize) =>
        "Stage {stage} has damaged cells, which are taken as empty.", "第 {stage} 关有损坏的格子，已当作空地。";
    import_level_missing(name: &str, number: u64) =>
        "The scores of “{name}” are kept unattached, because level file number {number} is missing. Put it back, or number the files in a row, and import again.",
        "“{name}”的分数已保留但未关联：缺少第 {number} 个关卡文件。请把它放回去，或给文件连续编号，然后重新导入。";
    foreign_is_match() => "It is the replay of a match in mazes, which has no level.", "这是随机迷宫对战的回放，里面没有关卡。";
}

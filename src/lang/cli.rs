//! What the subcommands about files print.

phrases! {
    cli_first_of(source: &str, levels: usize) =>
        "{source} holds {levels} levels; this is the first. Import it to get them all.",
        "{source} 里有 {levels} 个关卡，这里用的是第一个。导入它可以得到全部关卡。";
    cli_unchecked() =>
        "This code of the original game is unchecked: it has no checksum to show damage.",
        "这是原版游戏的分享码，未经校验：它没有校验和，无法发现损坏。";
    cli_other_level(replay: &str) =>
        "{replay}: The run is of another level.", "{replay}: 这段回放属于别的关卡。";

    cli_out_is_level(path: &str) =>
        "{path}: The output would replace the level. Give it another name.",
        "{path}: 输出会覆盖这个关卡文件，请给输出换一个名字。";
    cli_nothing_to_check() =>
        "Found no file to check: no .txt, .replay or .dat, and none named by a number.", "没有可检查的文件：找不到 .txt、.replay、.dat 或以数字命名的文件。";
    cli_check_passed(files: usize) => "OK. Files checked: {files}.", "没有问题。共检查 {files} 个文件。";
    cli_check_failed(files: usize, faults: usize) =>
        "Faults: {faults}. Files checked: {files}.", "发现 {faults} 处问题。共检查 {files} 个文件。";

    cli_a_guest() => "a guest", "游客";
    between_names() => ", ", "、";
    cli_played_by(level: &str, by: &str) => "“{level}”, played by {by}", "“{level}”，玩家：{by}";
    cli_won() => "Won.", "过关。";
    cli_won_stars(stars: u8) => "Won with {stars} of 3 stars.", "过关，{stars} 颗星。";
    cli_lost() => "Lost.", "未过关。";
    cli_figures(score: u32, shots: u32, time: &str, ending: &str) =>
        " {ending}. Score {score}, shots {shots}, time {time}.",
        "{ending}。得分 {score}，开火 {shots} 次，用时 {time}。";

    cli_would_import(summary: &str) =>
        "The folder holds files of the original game. Nothing is changed now; the game's next start does this:\n{summary}",
        "文件夹里有原版游戏的文件。现在不作任何改动；下次启动游戏时的结果如下：\n{summary}";
    cli_no_players(folder: &str) => "There are no players in {folder}.", "{folder} 里没有玩家。";
    cli_player(name: &str, stars: u32, customs: usize) =>
        "{name}: stars {stars}, custom levels {customs}", "{name}：{stars} 颗星，{customs} 个自定义关卡";
    cli_custom_level(name: &str, score: u32) => "  {name}: score {score}", "  {name}：{score} 分";
    cli_no_file_or_code() =>
        "No such file, and it is not a whole share code.", "找不到这个文件，它也不是完整的分享码。";
    cli_no_run() =>
        "It holds a level but no recorded run.", "其中只有关卡，没有回放。";
    cli_warning(cause: &str) => "Warning: {cause}", "警告：{cause}";
    cli_check_warnings(warnings: usize) => " Warnings: {warnings}.", "另有 {warnings} 条警告。";
    cli_run_is_over(time: &str) => "The run is over after {time}.", "这次对局在 {time} 时就结束了。";
    cli_match_needs_a_moment() =>
        "It is the replay of a match. Choose the moment to draw with --at SECONDS, such as --at 5.",
        "这是一场对战的回放。请用 --at 秒数 指定要绘制的时刻，例如 --at 5。";
    cli_seat_wins(seat: usize) => "Seat {seat} wins", "{seat} 号位获胜";
    cli_match_ended(ending: &str, rounds: u32, time: &str) => "{ending}. Rounds played {rounds}, time {time}.", "{ending}。共 {rounds} 局，用时 {time}。";
    cli_seat_line(seat: usize, name: &str, wins: u32, kills: u32, banks: u32, own: u32) => "{seat} {name}: rounds {wins}, kills {kills}, bank shots {banks}, own goals {own}", "{seat} {name}：胜 {wins} 局，击毁 {kills}，反弹命中 {banks}，乌龙 {own}";
    cli_too_long_to_record() => "The match took over 30 minutes of play, which is more than a replay holds.", "这场对战超过了 30 分钟，回放无法保存。";
}

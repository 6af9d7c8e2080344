//! Cards, clips and screenshots, and the line that goes with a code.

phrases! {
    a_picture() => "Picture", "图片";
    a_clip() => "Clip", "动图";
    making_a_picture() => "Making it…", "正在生成…";
    screen_saved(path: &str) => "Saved: {path}", "已保存：{path}";
    card_opens() => "Drop this picture on the game to play", "把这张图片拖进游戏就能玩";
    can_you_win() => "Can you win it?", "你能过关吗？";
    score_and_shots(score: u32, shots: u32) => "Score {score} · Shots {shots}", "得分 {score} · 开火 {shots} 次";
    picture_has_no_code() =>
        "This picture holds no code. A chat program may have stripped it: ask for the original picture, sent as a file, or for the code.",
        "这张图片里没有分享码，可能是被聊天软件压缩掉了。请让对方以原图或文件的形式发送，或者直接发分享码。";
    with_this_run() => "With this run", "附上这一局";
    line_of_a_level(name: &str) => "Tank Battle: {name}", "坦克大战：{name}";
    line_of_a_run(name: &str, player: &str, result: &str) => "Tank Battle: {name}, played by {player}: {result}", "坦克大战：{name}，{player}的成绩：{result}";
    line_of_a_replay(name: &str, players: &str) => "Tank Battle replay: {name}, played by {players}", "坦克大战回放：{name}，玩家：{players}";
    line_of_a_pack(name: &str, count: usize) => "Tank Battle pack: {name} (levels: {count})", "坦克大战关卡包：{name}（共 {count} 关）";
    cli_gif_is_for_clips() =>
        "A clip takes an --out that ends in .gif, and any other picture one that ends in .png.", "动图的 --out 要以 .gif 结尾，其他图片则要以 .png 结尾。";
    cli_clip_length(most: u32) =>
        "A clip must end after it begins, and last at most {most} s. Change --from or --to.", "动图的终点必须晚于起点，且最长 {most} 秒。请修改 --from 或 --to。";
}

//! Medals, the table of scores, and who has beaten whom.

phrases! {
    scores() => "Scores", "排行";
    shots() => "Shots", "开火";
    time() => "Time", "用时";
    so_many_seconds(seconds: &str) => "{seconds} s", "{seconds} 秒";
    to_beat(name: &str, figures: &str) => "To beat: {name}, {figures}", "待超越：{name} {figures}";
    no_run_yet() => "Nobody has a run of this yet", "还没有人留下回放";
    no_rivals_yet() => "Everyone who plays on this device appears here, and so does each friend whose code you paste with their run.", "这台设备上的每位玩家都会上榜。\n粘贴朋友附带通关记录的分享码，他们也会上榜。";
    send_my_run() => "Send my run", "发送我的纪录";
    copied_run(name: &str) => "Copied: a code with your best run, under the name {name}", "已复制附带最佳纪录的分享码，署名 {name}";

    new_record_by(margin: &str) => "New record, {margin}!", "新纪录！{margin}";
    you_beat(name: &str, margin: &str) => "You beat {name} {margin}", "你超过了 {name}：{margin}";
    is_ahead(name: &str, margin: &str) => "{name} is ahead {margin}", "{name} 仍然领先：{margin}";
    by_winning() => "with a win", "成功过关";
    by_points(points: u32) => "by {points} points", "多 {points} 分";
    by_one_shot() => "by one shot", "少用 1 发炮弹";
    by_shots(shots: u32) => "by {shots} shots", "少用 {shots} 发炮弹";
    by_time(time: &str) => "by {time}", "快 {time}";

    medal_cleared() => "Cleared", "全歼";
    medal_no_waste() => "No bullet wasted", "弹无虚发";
    medal_under_par(time: &str) => "Under {time}", "{time} 以内";
    medal_count(count: &str) => "Medals: {count}", "奖章：{count}";
    medals_note() => "Each takes a run that destroys every enemy. A bullet that breaks a crate is not wasted.", "每枚奖章都要求消灭全部敌人。打碎木箱的炮弹不算浪费。";
}

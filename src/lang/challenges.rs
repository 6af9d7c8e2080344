//! The Daily, Endless and Marathon challenges.

phrases! {
    challenges() => "Challenges", "挑战";
    challenges_caption() => "Daily, Endless and more", "每日、无尽、街机等";
    making_a_level() => "Making the level…", "正在生成关卡…";
    no_record_yet() => "No record yet", "还没有纪录";
    set_off() => "Start", "开始游戏";

    daily() => "Daily", "每日一关";
    daily_rules() => "One new level a day, the same for everyone. A star keeps your streak.", "每天一个新关卡，所有人都一样。当天拿到一颗星，连续天数就不会中断。";
    tomorrow(kind: &str) => "Tomorrow: {kind}", "明天：{kind}";
    streak(days: usize) => "Days in a row: {days}", "已连续 {days} 天";
    only_today_counts() => "Only today's level marks the calendar.", "只有当天的关卡会记入日历。";
    year_and_month(year: i32, month: u32) => "{year}-{month:02}", "{year} 年 {month} 月";
    weekdays() => "Mo Tu We Th Fr Sa Su", "一 二 三 四 五 六 日";
    copy_result() => "Copy result", "复制成绩";
    daily_line(facts: &str) => "Tank Battle Daily {facts}", "坦克大战每日一关 {facts}";

    endless() => "Endless", "无尽";
    endless_rules() => "Ever harder levels on three lives. An enemy left alive costs a life, unless it is a boss. A star passes a level. Same seed, same levels.", "三条命，关卡越来越难。首领以外的敌人没打完就少一条命，拿到星就能过关。种子相同，关卡就相同。";
    run_seed() => "Seed", "种子";
    deepest(depth: u32, seed: u32) => "{depth} passed · seed {seed}", "最多通过 {depth} 关 · 种子 {seed}";
    that_level() => "That level", "查看关卡";
    keep_or_remix() => "Keep or remix", "收藏或改编";

    marathon() => "Marathon", "马拉松";
    marathon_rules() => "A chapter or the whole campaign on three lives, against the clock. The time of a lost run counts too.", "用三条命连闯一章或整个战役，比谁更快。失败的那几局也计入用时。";
    whole_campaign() => "Every level", "全部关卡";
    best_marathon(passed: usize, all: usize, time: &str) => "Best: {passed} of {all} in {time}", "最佳：{passed}/{all} 关，用时 {time}";

    overview() => "Overview", "总览";
    passed_in(passed: usize, time: &str) => "{passed} passed · {time}", "已过 {passed} 关 · {time}";
    clock_at(time: &str) => "Total {time}", "累计 {time}";
    best_clock_at(time: &str) => "Best {time}", "最佳 {time}";
    finished() => "Finished!", "跑完全程！";
    out_of_lives() => "Out of lives", "生命用完了";
    run_again() => "Run it again", "再来一次";
    leave_for_a_life() => "Give up a life", "放弃一条命";
    continue_at(level: usize) => "Continue: level {level}", "继续：第 {level} 关";
    new_gauntlet_question() => "The run that you have put aside ends here. Its record so far is kept.", "暂存的进度将就此结束，已经创下的纪录会保留。";
    life_lost(left: u32) => "A life is lost. Lives left: {left}", "失去一条命，还剩 {left} 条";
    classic_in_one_run() => "Play all of Classic", "经典模式连续闯关";
}

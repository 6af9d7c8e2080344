//! Puzzles, and the enemies and objects that came with them.

phrases! {
    target() => "Target", "靶车";
    target_habit() => "Unarmed, and stands still.", "没有武器，原地不动。";
    runner() => "Runner", "巡游车";
    runner_habit() => "Unarmed. Drives to and fro, and turns at whatever stops it.", "没有武器。来回行驶，碰到东西就掉头。";
    turning_mirror() => "Turning mirror", "转镜";
    turning_effect() => "Turns to its other slant after each bounce off it.", "每反弹一发炮弹，就转向另一边。";
    plate() => "Plate", "踏板";
    plate_effect() => "While any tank is on it, the gates with its sign are flipped.", "任何坦克压着它，标记相同的闸门就会反转。";
    pierce() => "Pierce", "穿甲";
    pierce_effect() => "Your bullet flies on through a tank that it destroys.", "炮弹击毁坦克后会继续飞行。";
    puzzle() => "Puzzle", "谜题";
    puzzle_effect() => "No clock, and any shot can be taken back. Your bullets pass through you.", "不计时间，每一炮都可以撤回。炮弹会穿过你自己。";
    whole_line() => "Whole", "完整";

    puzzles() => "Puzzles", "谜题";
    skewers() => "Skewers", "一穿到底";
    locks() => "Locks", "重重关锁";
    turntables() => "Turntables", "斗转星移";
    weights() => "Weights", "举足轻重";
    powder() => "Powder", "一触即发";
    wormholes() => "Wormholes", "别有洞天";
    puzzles_solved(count: &str) => "Solved: {count}", "已解开：{count}";
    puzzles_left(count: usize) => "That was the last. Still unsolved: {count}.", "这是最后一题。还有 {count} 题没有解开。";
    puzzles_are_solved() => "You have solved them all. The Daily has a new one every week.", "全部解开了！每日挑战每周还会有一道新题。";
    puzzle_solved() => "Solved!", "解开了！";
    earned_with(earned: &str, shots: &str) => "{earned} with {shots}", "{earned}，{shots}";

    take_back() => "Take back", "撤回";
    take_back_or_restart(why: &str) => "{why}. Take back a shot, or restart.", "{why}。可以撤回一炮，或者重来。";
    take_back_or_pay(why: &str) => "{why}. Take back a shot, or it costs a life.", "{why}。撤回一炮，否则要丢一条命。";
    keep_stars_for_a_life(stars: &str) => "Lose a life, and keep {stars}", "丢一条命，保留 {stars}";
    keep_stars(stars: &str) => "Finish with {stars}", "就此结束：{stars}";
    hint_number(number: usize) => "Hint {number}", "提示 {number}";
    show_me() => "Show me", "看解法";
    hint_of(number: usize, count: usize, words: &str) => "Hint {number} of {count}: {words}", "提示 {number}/{count}：{words}";
    hint_of_places() => "Follow the dots, and act at each number in turn.", "沿着白点走，依次在每个数字处出手。";
    hint_of_flights() => "The bullets fly along the gold lines.", "炮弹要沿着金色的线飞。";

    solver_cannot_plan() => "The solver cannot plan every puzzle, so this one may still have a solution.", "求解器并不能解开所有谜题，这一题也许仍然有解。";
    takes_insight() => "Plain aiming fails here", "光靠瞄准解不开";
    yields_to_aim() => "Plain aiming solves it", "光靠瞄准就能解开";
    bot_clear_rate(percent: u32) => "The bot clears {percent}% of runs", "机器人的通关率 {percent}%";
}

//! The solver's progress, and what it says when it fails.

phrases! {
    solve_progress(attempt: u32, score: u32) =>
        "Attempt {attempt}, best score {score}", "第 {attempt} 次尝试，最高 {score} 分";
    solve_none(seconds: f64, score: u32) =>
        "Found no solution in {seconds} s. The best score was {score}.",
        "{seconds} 秒内没有找到解法，最高得分 {score}。";
    solve_never_hit(number: usize, x: i32, y: i32) =>
        "Never hit: enemy {number}, which starts at {x}, {y}.", "从未击中：{number} 号敌人，起点在 {x}, {y}。";
}

//! Puzzles, and the enemies and objects that came with them.

phrases! {
    target() => "Target", "靶车";
    target_habit() => "Unarmed, and stands still.", "没有武器，原地不动。";
    runner() => "Runner", "巡游车";
    runner_habit() => "Unarmed. Drives to and fro, and turns at whatever stops it.", "没有武器。来回行驶，碰到东西就掉头。";
    turning_mirror() => "Turning mirror", "转镜";
    turning_effect() => "Turns to its other slant after each bullet.", "每反射一发炮弹，就转向另一边。";
    plate() => "Plate", "踏板";
    plate_effect() => "While any tank is on it, the gates with its sign are flipped.", "任何坦克压着它，标记相同的闸门就会反转。";
    pierce() => "Pierce", "穿甲";
    pierce_effect() => "Your bullet flies on through a tank that it destroys.", "炮弹击毁坦克后会继续飞行。";
    puzzle() => "Puzzle", "谜题";
    puzzle_effect() => "Time does not count, and any shot can be taken back.", "不计时间，每一炮都可以撤回。";
}

//! What is said of programs that play: their verdicts, their tables, and the page that shows them.

phrases! {
    program_is_out(name: &str, tick: u32, verdict: &str, cause: &str) =>
        "{name}: {verdict} at tick {tick}. {cause}", "{name}：第 {tick} 帧被判 {verdict}。{cause}";
    program_not_started(cause: &str) =>
        "The program could not be started: {cause}", "无法启动这个程序：{cause}";
    program_exited(status: &str) =>
        "The program exited before the game was over ({status}).", "对局还没结束，程序就退出了（{status}）。";
    program_closed_its_output() =>
        "The program closed its output before the game was over.", "对局还没结束，程序就关闭了标准输出。";
    program_missing() => "There is no such file.", "没有这个文件。";
    program_is_a_folder() =>
        "It is a folder. Name a program in it, or all of them, as in class/*.py.",
        "这是一个文件夹。请指定其中的一个程序，或者像 class/*.py 这样指定全部。";
    program_not_compiled(command: &str) =>
        "It is source code. Compile it, and name the program that comes of it: {command}",
        "这是源代码。请先编译，再指定编译出来的程序：{command}";
    program_not_executable() =>
        "The file has no permission to be run. chmod +x gives it that.", "这个文件没有执行权限，可以用 chmod +x 加上。";
    program_no_interpreter() =>
        "The interpreter that it names is not there. Check its #! line, which must not have a Windows line end.",
        "找不到它指定的解释器。请检查 #! 这一行，行尾不能是 Windows 的换行符。";
    program_is_none() =>
        "The file is no program for this system. If another program runs it, name both, as in \"node ann.js\".",
        "这个文件不是本系统的程序。如果它要由别的程序来运行，请两个都写上，例如 \"node ann.js\"。";
    program_no_python() =>
        "A seat needs Python 3, and none of python, python3 and py starts it. Install it from https://www.python.org/downloads/ and open a new terminal.",
        "有的座位需要 Python 3，但 python、python3 和 py 都无法启动它。请从 https://www.python.org/downloads/ 安装，然后重新打开终端。";
    program_system_failed(cause: &str) =>
        "This computer could not run a program, which is no fault of that program: {cause}",
        "这台电脑无法运行程序，这不是程序的错：{cause}";
    program_too_busy() =>
        "This computer is too busy to run a program. Close what else is running, and try again.",
        "这台电脑太忙，程序无法运行。请关闭其他程序后再试。";
    program_limits(start: u64, tick: u128, reserve: u64) =>
        "A program has {start} s to start, then {tick} ms a tick and {reserve} s in reserve.",
        "启动限时 {start} 秒，之后每帧 {tick} 毫秒，另有 {reserve} 秒备用时间。";
    program_kept_computing(limits: &str) =>
        "The program kept computing and did not answer. Is it in an endless loop? {limits}",
        "程序一直在计算，没有回答。是不是陷入了死循环？{limits}";
    program_kept_waiting(limits: &str) =>
        "The program slept or waited, and did not answer. {limits}", "程序一直在休眠或等待，没有回答。{limits}";
    program_too_slow(limits: &str) =>
        "The program took too long, tick after tick. {limits}", "程序连续多帧用时过长。{limits}";
    program_out_of_time(seconds: u64) =>
        "The program used up its {seconds} s for the whole game. --time-limit gives it more.",
        "程序用完了整场对局的 {seconds} 秒时间。可以用 --time-limit 放宽。";
    program_try_flushing() =>
        "Does it end each answer with a line break, and flush it? In Python: print(…, flush=True). In C++: std::endl. Under a debugger, use --no-timeout.",
        "每次回答后都换行并刷新（flush）输出了吗？Python 用 print(…, flush=True)，C++ 用 std::endl。使用调试器时请加 --no-timeout。";
    program_not_understood() =>
        "An answer is TICK DX DY [fire AIM] [mine]. Write anything else to standard error.",
        "回答的格式是 TICK DX DY [fire AIM] [mine]。其他内容请写到标准错误。";
    program_other_tick() =>
        "The answer starts with the number of another tick. Answer once for each “go”.",
        "回答开头的帧号不是这一帧的。每读到一个“go”，只回答一次。";
    program_bad_drive() => "DX and DY must each be -1, 0 or 1.", "DX 和 DY 只能是 -1、0 或 1。";
    program_diagonal() =>
        "A tank of Classic cannot drive diagonally: DX or DY must be 0.", "经典模式的坦克不能斜着走：DX 和 DY 至少有一个是 0。";
    program_bad_aim() =>
        "After “fire” comes a whole number, in 4096ths of a turn.", "“fire”后面要跟一个整数，一整圈是 4096。";
    program_bad_mark() =>
        "A drawing is line X1 Y1 X2 Y2 [white|red|green|blue|yellow], or label X Y TEXT.",
        "绘图的格式是 line X1 Y1 X2 Y2 [white|red|green|blue|yellow] 或 label X Y TEXT。";
    program_flood(bytes: usize, marks: usize) =>
        "The program wrote too much: a line may have {bytes} bytes, and a tick {marks} drawings.",
        "程序的输出太多：每行最多 {bytes} 字节，每帧最多 {marks} 条绘图。";
    program_not_reading() =>
        "The program does not read its input. It must read up to “go” before each answer.",
        "程序没有读取输入。每次回答之前，要一直读到“go”。";
    program_last_line(number: u64, text: &str) =>
        "Its last output, line {number}: “{text}”", "最后的输出（第 {number} 行）：“{text}”";
    program_log() => "The end of its standard error:", "标准错误的结尾：";

    program_no_levels(folder: &str) =>
        "{folder}: There is no level or stage in this folder.", "{folder}: 这个文件夹里没有关卡或地图。";
    program_seed(seed: u32) => " Seed {seed}.", "种子 {seed}。";
    program_verdict(verdict: &str) => " Verdict: {verdict}.", "判定：{verdict}。";
    program_ended_by_a_foul() => "Stopped by a foul", "因犯规而终止";
    program_ended_too_long() => "Stopped at the limit of --seconds", "到达 --seconds 的上限而终止";
    program_ended_out_of_time(seconds: u64) =>
        "Stopped when the program had used its --time-limit of {seconds} s", "程序用完了 --time-limit 的 {seconds} 秒而终止";
    program_total(wins: usize, games: usize) => "Won {wins} of {games}.", "共 {games} 局，过关 {wins} 局。";

    program_headings(of_levels: &str) =>
        "Rank  Could be        Won  Win rate{of_levels}  Fouls  Seat", "名次  可能名次       胜场      胜率{of_levels}   犯规  选手";
    program_level_headings() => "  Stars    Score", "   星数     得分";
    program_how_sure() =>
        "A win rate is a 95% interval. Seats whose intervals meet could change places; more --games narrow them.",
        "胜率是 95% 置信区间。区间重叠的选手，名次还可能互换；增大 --games 可以缩小区间。";
    program_how_sure_of_stars() =>
        "Ranks go by stars, and a won stage counts as three. Seats that are close could change places; more --games tell them apart.",
        "名次按星数排列，通过一张地图算三颗星。成绩接近的选手，名次还可能互换；增大 --games 可以分出高下。";
    program_stopped(played: usize, games: usize) =>
        "Stopped after {played} of {games} games.", "共 {games} 场，打完 {played} 场后停止。";
    program_fouls(count: u32, game: &str) =>
        "Games lost by a foul: {count}. This one: {game}", "共被判犯规 {count} 场。这一场是：{game}";
    program_pairing(first: &str, second: &str) => "{first} against {second}.", "{first} 对 {second}。";
    program_level(name: &str) => "“{name}”.", "“{name}”。";

    program_keys() =>
        "Space pause · Full stop one tick · ↑ ↓ speed · F3 debug view", "空格 暂停 · 句号 前进一帧 · ↑ ↓ 变速 · F3 调试视图";
    program_tick(tick: u32) => "Tick {tick}", "第 {tick} 帧";
    program_is_awaited() => "Waiting for the program…", "正在等待程序……";
}

phrases! {
    simulate_seats() =>
        "A match has two to four tanks: those of --seats and those of --against.",
        "一场对战有两到四辆坦克，即 --seats 和 --against 的总数。";
    simulate_not_understood() =>
        "A request is one of: reset SEED…, step ACTION…, save COPY, restore STATE COPY…, forget STATE…, replay COPY.",
        "请求只能是：reset SEED…、step ACTION…、save COPY、restore STATE COPY…、forget STATE…、replay COPY。";
    simulate_count(wanted: usize, given: usize) =>
        "This request takes {wanted} values, and has {given}.", "这个请求需要 {wanted} 个值，却有 {given} 个。";
    simulate_value(word: &str, most: u64) =>
        "“{word}” must be a whole number from 0 to {most}.", "“{word}”应当是 0 到 {most} 的整数。";
    simulate_no_such_state(state: u64) => "No state is saved as {state}.", "没有编号为 {state} 的已存状态。";
    simulate_too_many_saved(most: usize) =>
        "{most} states are saved, which is the most. Forget some.", "已经保存了 {most} 个状态，达到上限。请先 forget 一些。";
    simulate_too_long(most: usize) => "A request may have {most} bytes.", "一个请求最多 {most} 字节。";
}

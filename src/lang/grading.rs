//! What `grade` says to a teacher, and writes on the students' pages.

phrases! {
    grade_no_sandbox() =>
        "There is no sandbox: each submission can read and change all that you can, and use the network. On Linux, install bubblewrap. Elsewhere, name a sandbox with --wrap, or grade in a virtual machine.",
        "没有沙箱：每份作业都能读写你能读写的一切，还能使用网络。Linux 上请安装 bubblewrap；其他系统可以用 --wrap 指定沙箱，或者在虚拟机里批改。";
    grade_no_submissions(folder: &str) =>
        "{folder}: There is no submission in this folder.", "{folder}: 这个文件夹里没有作业。";
    grade_out_is_not_empty(folder: &str) =>
        "{folder}: This folder holds other files. Name a new or an empty one for --out.",
        "{folder}: 这个文件夹里有别的文件。请给 --out 指定一个新的或空的文件夹。";
    grade_out_is_busy(folder: &str) =>
        "{folder}: Another grading is writing to this folder.", "{folder}: 另一次批改正在写入这个文件夹。";
    grade_out_is_another(folder: &str) =>
        "{folder}: The grading in this folder has other levels, opponents, limits or seeds, or is of another version of the game. Name another folder for --out.",
        "{folder}: 这个文件夹里的批改用的是别的关卡、对手、限制、种子或游戏版本。请给 --out 另指定一个文件夹。";
    grade_no_compiler(name: &str) =>
        "A submission needs the compiler {name}, which is not on the path. Install it, or move that submission out of the folder.",
        "有的作业需要编译器 {name}，但 PATH 里没有。请安装它，或者把那份作业移出文件夹。";
    grade_cannot_run(name: &str, output: &str) =>
        "Not even the simplest {name} runs as a submission here, so nobody is graded. Check the compiler, --memory and the sandbox; --wrap env does without one. It said:\n{output}",
        "连最简单的 {name} 都无法作为作业运行，所以没有批改。请检查编译器、--memory 和沙箱；--wrap env 表示不用沙箱。它的输出是：\n{output}";
    grade_begins(submissions: usize, games: usize) =>
        "Submissions: {submissions}. Games: {games}.", "共 {submissions} 份作业，{games} 局。";
    grade_goes_on(played: usize, games: usize) =>
        "Going on with the same seeds: {played} of {games} games are played already. For new seeds, name a new folder.",
        "沿用原来的种子继续批改：共 {games} 局，已打完 {played} 局。想换种子，请指定新的文件夹。";
    grade_opponent_fouled() =>
        "An opponent's foul would give a student the match, so nothing more is played.", "对手犯规会让学生白得一场胜利，所以批改到此为止。";
    grade_sheet_kept(file: &str) =>
        "The table had been edited, so that copy is kept as {file}.", "成绩表被编辑过，那一份已另存为 {file}。";
    grade_run_again() => " The same command goes on from there.", "再次运行同一条命令即可继续。";
    grade_seed(seed: u32) => "--seed {seed} repeats this grading.", "用 --seed {seed} 可以重现这次批改。";
    grade_open(page: &str) => "The reports: {page}", "报告：{page}";

    grade_too_large(megabytes: usize, files: usize) =>
        "A submission may have {megabytes} MB in {files} files and folders.", "一份作业最多 {megabytes} MB、{files} 个文件和文件夹。";
    grade_archive() => "It is an archive. Unpack it into a folder of its own.", "这是压缩包。请先把它解压到单独的文件夹里。";
    grade_nothing_to_run() =>
        "It has no file of Python, C, C++ or Rust (.py, .c, .cpp, .rs), and no program for this system.",
        "里面没有 Python、C、C++ 或 Rust 的文件（.py、.c、.cpp、.rs），也没有本系统的程序。";
    grade_several_starts(names: &str) =>
        "It could start in any of {names}. Call the right one main, as in main.py.",
        "{names} 都可能是入口。请把真正的入口命名为 main，例如 main.py。";
    grade_not_built() => "It does not compile.", "编译没有通过。";
    grade_endless_build(seconds: u64) => "The compiler had not finished after {seconds} s.", "编译了 {seconds} 秒还没有结束。";

    grade_title() => "Grades", "成绩";
    grade_rank() => "Rank", "名次";
    grade_submission() => "Submission", "作业";
    grade_stars() => "Stars", "星数";
    grade_won() => "Won", "胜场";
    grade_fouls() => "Fouls", "犯规";
    grade_cells_are_wins() => "Under each opponent are the matches won against it.", "每个对手下面是战胜它的场数。";
    grade_starts_in(file: &str) => "It was started in {file}.", "程序的入口是 {file}。";
    grade_total(wins: u32, games: u32) => "Won {wins} of {games}.", "共 {games} 局，获胜 {wins} 局。";
    grade_total_stars(stars: u32, most: u32) => " Stars: {stars} of {most}.", "得到 {stars} 颗星，满分 {most} 颗。";
    grade_to_look_at() => "Games to look at", "值得再看的对局";
    grade_how_to_watch() =>
        "Drop a replay from this folder on the game's window, or run: tank-battle watch FILE. It shows what your program drew and said in each tick.",
        "把这个文件夹里的回放拖到游戏窗口上，或者运行 tank-battle watch 文件名，就能逐帧看到你的程序画了什么、说了什么。";
    grade_last_moment() => "The last moment of the game", "对局的最后一刻";
    grade_your_seat(seat: usize) => "You had seat {seat}.", "你是 {seat} 号座位。";
}

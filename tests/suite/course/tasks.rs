//! Each task is played by the command on its page, and judged by the pass mark on its page.

use super::{in_project, numbers_in, read};
use crate::support::Sandbox;
use std::process::Command;

/// The folders of the tasks, each with its answer.
const TASKS: [(&str, &str); 6] = [
    ("1-aim", "aim.py"),
    ("2-lead", "lead.py"),
    ("3-way", "way.py"),
    ("4-dodge", "dodge.py"),
    ("5-bank", "bank.py"),
    ("6-guard", "guard.py"),
];
/// Takes the place of a page's seed, as a teacher's would.
const UNSEEN_SEED: &str = "271828";
const STARTER: &str = "examples/course/starter.py";

/// What a task's page asks for.
#[derive(Debug, PartialEq)]
struct Task {
    command: String,
    pass_mark: i32,
    games: i32,
}

impl Task {
    fn in_english(folder: &str) -> Self {
        Self::read(&format!("{folder}/README.md"), "**Pass mark")
    }

    fn read(page: &str, before_the_mark: &str) -> Self {
        let page = read(&format!("examples/course/{page}"));
        let command = page.lines().find(|line| line.starts_with("./tank-battle ")).unwrap();
        let mut numbers = numbers_in(page.split_once(before_the_mark).unwrap().1);
        // Chinese names the games first.
        numbers.sort();
        let [pass_mark, games] = numbers[..] else { panic!("the pass mark has {numbers:?}") };
        Self { command: command.to_owned(), pass_mark, games }
    }

    /// What the command prints with this `program` as the student's.
    fn play(&self, program: &str) -> String {
        let mut words = Vec::from_iter(self.command.split(' ').skip(1));
        let place_of = |word| words.iter().position(|&it| it == word).unwrap();
        let (seat, seed) = (place_of("my_bot.py"), place_of("--seed") + 1);
        (words[seat], words[seed]) = (program, UNSEEN_SEED);
        let sandbox = Sandbox::new();
        let mut command = sandbox.command();
        command.current_dir(in_project("")).env("PYTHONDONTWRITEBYTECODE", "1");
        let output = command.args(words).arg("--no-timeout").output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        // A program that is broken would fail a task for the wrong reason.
        assert!(output.status.success() && !errors.contains("Traceback"), "{program}: {errors}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn wins(&self, program: &str) -> i32 {
        let printed = self.play(program);
        let [wins, games] = numbers_in(printed.lines().last().unwrap())[..] else {
            panic!("{printed}")
        };
        assert_eq!(games, self.games);
        wins
    }
}

/// The task of this `number` is passed by its answer, and by none that lacks its idea.
fn needs_its_answer(number: usize) {
    let answer = |(_, file): &(&str, &str)| format!("examples/course/answers/{file}");
    let (own, earlier) = TASKS[..number].split_last().unwrap();
    let task = Task::in_english(own.0);
    let wins = task.wins(&answer(own));
    assert!(wins >= task.pass_mark, "the answer wins {wins}: {task:?}");
    for program in earlier.last().map(answer).into_iter().chain([STARTER.to_owned()]) {
        let wins = task.wins(&program);
        assert!(wins < task.pass_mark, "{program} wins {wins}: {task:?}");
    }
}

#[test]
fn task_1_needs_aiming() {
    needs_its_answer(1);
}

#[test]
fn task_2_needs_leading() {
    needs_its_answer(2);
}

#[test]
fn task_3_needs_a_search() {
    needs_its_answer(3);
}

#[test]
fn task_4_needs_dodging() {
    needs_its_answer(4);
}

#[test]
fn task_5_needs_bank_shots() {
    needs_its_answer(5);
}

#[test]
fn task_6_needs_a_guard() {
    needs_its_answer(6);
}

#[test]
fn chasing_the_nearest_enemy_does_not_guard_the_base() {
    let task = Task::in_english("6-guard");
    assert!(task.wins("examples/bots/classic_starter.py") < task.pass_mark);
}

#[test]
fn both_languages_and_their_overviews_ask_for_the_same() {
    for (folder, answer) in TASKS {
        let task = Task::in_english(folder);
        assert_eq!(task, Task::read(&format!("{folder}/README.zh-CN.md"), "**及格线"));
        assert!(task.command.contains(&format!(" examples/course/{folder} ")), "{task:?}");
        for page in ["README.md", "README.zh-CN.md"] {
            let overview = read(&format!("examples/course/{page}"));
            let row = overview.lines().find(|row| row.contains(&format!("({folder}/{page})")));
            let cells = format!("| {} | `{answer}` |", task.pass_mark);
            assert!(row.unwrap().contains(&cells), "{page} lacks {cells}");
        }
    }
}

#[test]
fn every_level_passes_check() {
    let sandbox = Sandbox::new();
    for (folder, _) in TASKS {
        let folder = in_project(&format!("examples/course/{folder}"));
        let printed = sandbox.run(["check", folder.to_str().unwrap()]).success();
        assert_eq!(printed.trim_end(), "OK. Files checked: 3.");
    }
}

#[test]
fn the_cpp_starter_plays_as_the_python_one_does_and_that_works_as_a_single_file() {
    let sandbox = Sandbox::new();
    let cpp = sandbox.path(&format!("my_bot{}", std::env::consts::EXE_SUFFIX));
    let mut compiler = Command::new("c++");
    compiler.args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o"]).arg(&cpp);
    assert!(compiler.arg(in_project("examples/course/starter.cpp")).status().unwrap().success());
    let python = sandbox.write("my_bot.py", read(STARTER));
    for task in ["4-dodge", "6-guard"].map(Task::in_english) {
        let printed = task.play(cpp.to_str().unwrap());
        assert!(!printed.contains("shots 0,") && !printed.contains("foul"), "{printed}");
        assert_eq!(printed, task.play(python.to_str().unwrap()));
    }
}

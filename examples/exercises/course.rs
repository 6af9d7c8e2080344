//! The eight exercises. Each has one check, which is run on your file or on the answer.

use super::checks::{self, Verdict};
use super::{answers, tasks};

pub struct Exercise {
    /// The name of its file in `tasks/`, `checks/` and `answers/`.
    pub name: &'static str,
    pub check_task: fn() -> Verdict,
    pub check_answer: fn() -> Verdict,
}

/// From the shortest to the longest.
pub const EXERCISES: [Exercise; 8] = [
    Exercise {
        name: "reflection",
        check_task: || checks::reflection::check(tasks::reflection::fly),
        check_answer: || checks::reflection::check(answers::reflection::fly),
    },
    Exercise {
        name: "erasing",
        check_task: || checks::erasing::check(tasks::erasing::collide),
        check_answer: || checks::erasing::check(answers::erasing::collide),
    },
    Exercise {
        name: "clock",
        check_task: || checks::clock::check(tasks::clock::Clock::ticks_due),
        check_answer: || checks::clock::check(answers::clock::Clock::ticks_due),
    },
    Exercise {
        name: "search",
        check_task: || checks::search::check(tasks::search::distances),
        check_answer: || checks::search::check(answers::search::distances),
    },
    Exercise {
        name: "bank_shot",
        check_task: || checks::bank_shot::check(tasks::bank_shot::aim),
        check_answer: || checks::bank_shot::check(answers::bank_shot::aim),
    },
    Exercise {
        name: "save",
        check_task: || checks::save::check(tasks::save::write, tasks::save::read),
        check_answer: || checks::save::check(answers::save::write, answers::save::read),
    },
    Exercise {
        name: "enemy",
        check_task: || checks::enemy::check(tasks::enemy::Coward::drive),
        check_answer: || checks::enemy::check(answers::enemy::Coward::drive),
    },
    Exercise {
        name: "bot",
        check_task: || checks::bot::check(tasks::bot::Bot::command),
        check_answer: || checks::bot::check(answers::bot::Bot::command),
    },
];

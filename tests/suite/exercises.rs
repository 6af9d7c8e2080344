//! The exercises of `docs/exercises.md`: each check fails on its starting point, and passes with
//! its answer.

#[path = "../../examples/exercises/answers/mod.rs"]
mod answers;
#[path = "../../examples/exercises/checks/mod.rs"]
mod checks;
#[path = "../../examples/exercises/course.rs"]
mod course;
#[path = "../../examples/exercises/tasks/mod.rs"]
mod tasks;

use course::EXERCISES;

#[test]
fn every_answer_passes_its_check() {
    for exercise in EXERCISES {
        if let Err(failure) = (exercise.check_answer)() {
            panic!("{}: {}", exercise.name, failure.why);
        }
    }
}

#[test]
fn every_starting_point_fails_its_check_and_a_lost_run_can_be_watched() {
    let mut watched = Vec::new();
    for exercise in EXERCISES {
        let Err(failure) = (exercise.check_task)() else {
            panic!(
                "tasks/{}.rs passes. If you have solved it, that is as it should be",
                exercise.name
            );
        };
        if let Some(replay) = failure.replay {
            assert!(!replay.verify().unwrap().0.won(), "{}", exercise.name);
            watched.push(exercise.name);
        }
    }
    assert_eq!(watched, ["bank_shot", "bot"]);
}

#[test]
fn the_page_has_every_exercise_and_names_only_files_that_exist() {
    let (root, page) =
        (std::path::Path::new(env!("CARGO_MANIFEST_DIR")), include_str!("../../docs/exercises.md"));
    for exercise in EXERCISES {
        assert!(page.contains(&format!("`tasks/{}.rs`", exercise.name)), "{}", exercise.name);
    }
    let quoted = page.split('`').skip(1).step_by(2);
    for file in quoted.filter(|text| text.ends_with(".rs") && !text.contains("NAME")) {
        let exists = |folder: &&str| root.join(folder).join(file).exists();
        assert!(["src", "examples/exercises", ""].iter().any(exists), "{file}");
    }
}

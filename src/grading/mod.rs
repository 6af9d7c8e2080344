//! The folder that `grade` fills: the teacher's table, and a folder for each student.
//!
//! The games are a [`Tournament`] like any other. The `journal` remembers those that are over, so
//! that grading goes on where it stopped, and `pages` makes the HTML.

mod journal;
mod pages;

pub use journal::{Journal, Plan};

use crate::contest::{Cell, Entrant, Finished, Fixture, Score, Scores, Table, Tournament, Trial};
use crate::file_manager::{FileError, notes_path, safe_name, write_file, write_with_notes};
use crate::lang::Lang;
use crate::program::{Foul, Launch};
use crate::run::Replay;
use crate::seat::Seat;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The teacher's files. Each student's page has the second name too.
pub const SHEET: &str = "grades.csv";
const INDEX: &str = "index.html";

/// One grading and its folder.
pub struct Grading<'a> {
    out: &'a Path,
    tournament: &'a Tournament,
    journal: Journal,
    /// The name of each student's folder.
    folders: Vec<String>,
    lang: Lang,
}

impl<'a> Grading<'a> {
    /// That of `tournament`, whose `journal` lies in `out`.
    pub fn new(out: &'a Path, tournament: &'a Tournament, journal: Journal, lang: Lang) -> Self {
        Self { out, tournament, journal, folders: folder_names(tournament.ranked()), lang }
    }

    /// The games that need not be played again.
    pub fn scores_so_far(&self) -> Scores {
        let scores = |(index, fixture)| Some((index, self.journal.scores(&self.key(fixture))?));
        self.tournament.fixtures.iter().enumerate().filter_map(scores).collect()
    }

    /// Keeps how the fixture of this `index` came out. A lost `game` is kept with its notes, and
    /// with the picture that `paint` makes of it.
    pub fn keep<E: From<FileError>>(
        &mut self,
        index: usize,
        game: &Finished,
        paint: impl FnOnce(&Replay) -> Result<Vec<u8>, E>,
    ) -> Result<(), E> {
        let (fixture, scores) = (&self.tournament.fixtures[index], Score::of_each(game));
        let (seat, student) = self.student_in(fixture);
        let (folder, stem) = (self.folder_of(student)?, self.stem(fixture));
        let [path, picture] = ["replay", "png"].map(|end| folder.join(format!("{stem}.{end}")));
        // These would be of an earlier version of the submission.
        [&path, &notes_path(&path), &picture].into_iter().try_for_each(|it| remove(it))?;
        if let Some(replay) = game.replay().filter(|_| is_worth_a_look(&scores[seat.index()])) {
            write_with_notes(&path, &replay, &game.notes_of(seat, self.lang))?;
            write_file(&picture, &paint(&replay)?)?;
        }
        Ok(self.journal.add(self.key(fixture), scores)?)
    }

    /// Writes the sheet and every page.
    pub fn publish(&self, table: &Table, scores: &Scores) -> Result<(), FileError> {
        for row in &table.rows {
            let page = pages::of_a_student(self, row, scores);
            write_file(&self.folder_of(row.entrant)?.join(INDEX), page.0.as_bytes())?;
        }
        write_file(&self.out.join(INDEX), pages::of_the_teacher(self, table, scores).0.as_bytes())?;
        let (path, sheet) =
            (self.out.join(SHEET), table.to_csv(self.tournament, self.figure(), self.lang));
        write_file(&path, &sheet.map_err(|error| FileError::disk(&path, &error))?)
    }

    /// The teacher's page.
    pub fn index(&self) -> PathBuf {
        self.out.join(INDEX)
    }

    /// What the table has for each level or opponent: stars, or wins.
    fn figure(&self) -> fn(&Cell) -> u32 {
        if self.tournament.has_levels() { |cell| cell.marks } else { |cell| cell.wins }
    }

    /// The seat and the index of the student. Opponents come later among the entrants.
    fn student_in(&self, fixture: &Fixture) -> (Seat, usize) {
        let seats = Seat::ALL.into_iter().zip(fixture.seats.iter().copied());
        seats.min_by_key(|&(_, entrant)| entrant).unwrap_or((Seat::FIRST, 0))
    }

    fn folder_of(&self, student: usize) -> Result<PathBuf, FileError> {
        let folder = self.out.join(&self.folders[student]);
        fs::create_dir_all(&folder).map_err(|error| FileError::disk(&folder, &error))?;
        Ok(folder)
    }

    /// The name of a game's files, which no other game of that student has.
    fn stem(&self, fixture: &Fixture) -> String {
        let (column, seed) = (fixture.column.unwrap_or_default(), fixture.seed);
        match &self.tournament.trial {
            Trial::Levels(levels) => {
                let name = safe_name(Lang::En.pick(levels[column].names()), "level");
                format!("{}-{name}-seed-{seed}", column + 1)
            }
            _ => format!(
                "{}-seed-{seed}-seat-{}",
                column + 1,
                self.student_in(fixture).0.index() + 1
            ),
        }
    }

    /// What the journal knows a game by. A submission that has changed plays again.
    fn key(&self, fixture: &Fixture) -> (String, u32) {
        let (_, student) = self.student_in(fixture);
        let digest = match &self.tournament.entrants[student] {
            Entrant::Program(_, Launch::Submission(submission)) => submission.digest,
            _ => 0,
        };
        (format!("{}/{}", self.folders[student], self.stem(fixture)), digest)
    }
}

/// Whether the game got under way, and then was lost or left a star to get.
fn is_worth_a_look(score: &Score) -> bool {
    let has_started = !score.foul.as_ref().is_some_and(Foul::is_before_the_start);
    has_started && (!score.has_won || (1..3).contains(&score.stars))
}

/// Names that would share a folder, also on Windows, are told apart by a hash. A number would change
/// with each hand-in that comes late.
fn folder_names(students: &[Entrant]) -> Vec<String> {
    let plain = Vec::from_iter(students.iter().map(|it| safe_name(it.name(), "submission")));
    let lower = Vec::from_iter(plain.iter().map(|name| name.to_lowercase()));
    let name = |index: usize| match lower.iter().filter(|&it| *it == lower[index]).count() {
        1 => plain[index].clone(),
        _ => format!("{}-{:08x}", plain[index], crc32fast::hash(students[index].name().as_bytes())),
    };
    (0..students.len()).map(name).collect()
}

fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::disk(path, &error)),
        _ => Ok(()),
    }
}

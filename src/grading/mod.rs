//! The folder that `grade` fills: the teacher's table, and a folder for each student.
//!
//! The games are a [`Tournament`] like any other. The `journal` remembers those that are over, so
//! that grading goes on where it stopped, and `pages` makes the HTML.

mod journal;
mod pages;

pub use journal::{Journal, Note, Plan};

use crate::contest::{
    Cell, Entrant, FULL_MARKS, Finished, Fixture, Score, Scores, Table, Tournament, Trial,
};
use crate::file_manager::{
    FileError, notes_path, safe_name, unused_name, write_file, write_with_notes,
};
use crate::lang::Lang;
use crate::program::Foul;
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
    /// That of each entrant.
    digests: Vec<u32>,
    lang: Lang,
}

impl<'a> Grading<'a> {
    /// That of `tournament`, whose `journal` lies in `out`.
    pub fn new(
        out: &'a Path,
        tournament: &'a Tournament,
        mut journal: Journal,
        lang: Lang,
    ) -> Result<Self, FileError> {
        let students = tournament.entrants.iter().filter_map(Entrant::submission);
        let folders =
            students.map(|it| journal.folder(&it.raw_name, &safe_name(&it.name, "submission")));
        let folders = folders.collect::<Result<_, _>>()?;
        let digests = tournament.entrants.iter().map(Entrant::digest).collect();
        Ok(Self { out, tournament, journal, folders, digests, lang })
    }

    /// The games that need not be played again. One in which a program gave no answer at all is not
    /// among them: what it lacked, such as a package, may have been installed since.
    pub fn scores_so_far(&self) -> Scores {
        let has_begun = |score: &Score| score.foul.as_ref().is_none_or(|foul| !foul.tick.is_zero());
        let scores = |(index, fixture)| {
            let scores = self.journal.scores(&self.name(fixture), self.digest(fixture))?;
            scores.iter().all(has_begun).then(|| (index, scores.to_vec()))
        };
        self.tournament.fixtures.iter().enumerate().filter_map(scores).collect()
    }

    /// Keeps how the fixture of this `index` came out. A `game` short of full marks is kept with
    /// its notes, and with the picture that `paint` makes of it.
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
        Ok(self.journal.add(Note::Game(self.name(fixture), self.digest(fixture), scores))?)
    }

    /// Moves the sheet out of the next one's way if someone has edited it, and says where to.
    pub fn keep_an_edited_sheet(&self) -> Result<Option<PathBuf>, FileError> {
        let path = self.out.join(SHEET);
        if !path.exists()
            || fs::read(&path).is_ok_and(|it| self.journal.has_written(crc32fast::hash(&it)))
        {
            return Ok(None);
        }
        let kept = unused_name(self.out, "grades-edited", ".csv");
        fs::rename(&path, &kept).map_err(|error| FileError::disk(&path, &error))?;
        Ok(Some(kept))
    }

    /// Writes the sheet and every page.
    pub fn publish(&mut self, table: &Table, scores: &Scores) -> Result<(), FileError> {
        for row in &table.rows {
            let page = pages::of_a_student(self, row, scores);
            write_file(&self.folder_of(row.entrant)?.join(INDEX), page.0.as_bytes())?;
        }
        write_file(&self.out.join(INDEX), pages::of_the_teacher(self, table, scores).0.as_bytes())?;
        let (path, sheet) =
            (self.out.join(SHEET), table.to_csv(self.tournament, self.figure(), self.lang));
        let sheet = sheet.map_err(|error| FileError::disk(&path, &error))?;
        self.journal.add(Note::Sheet(crc32fast::hash(&sheet)))?;
        write_file(&path, &sheet)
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

    /// What the journal knows a game by.
    fn name(&self, fixture: &Fixture) -> String {
        format!("{}/{}", self.folders[self.student_in(fixture).1], self.stem(fixture))
    }

    /// Changes with the files of anyone in a game, which is then played again.
    fn digest(&self, fixture: &Fixture) -> u32 {
        crc32fast::hash(&Vec::from_iter(
            fixture.seats.iter().flat_map(|&it| self.digests[it].to_le_bytes()),
        ))
    }
}

/// Whether the game got under way, and then was lost or left a star to get.
fn is_worth_a_look(score: &Score) -> bool {
    let has_started = !score.foul.as_ref().is_some_and(Foul::is_before_the_start);
    has_started && (!score.has_won || (1..FULL_MARKS).contains(&score.stars))
}

fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::disk(path, &error)),
        _ => Ok(()),
    }
}

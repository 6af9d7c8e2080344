//! Classic's campaign as one run, with the lives and the guns that are left, and its high scores.

use super::{Cost, EndedRun, News, Next, Playlist, Series, Verdict};
use crate::file_manager::{ArcadeRun, ArcadeScore, Error, FileManager};
use crate::lang::Lang;
use crate::run::{LevelKind, Setup};
use crate::seat::Players;
use std::cmp::Reverse;

/// An Arcade run at one of its stages. It sets no record of a single stage.
pub struct Arcade {
    stages: Playlist,
    players: Players,
    /// How it stood before this stage.
    start: ArcadeRun,
}

impl Arcade {
    /// The run of so many `players` that stands at `start`. If there are fewer stages than there
    /// were, it is at the last.
    pub fn new(files: &FileManager, players: Players, start: ArcadeRun) -> Self {
        let last = files.library.campaign(LevelKind::Classic).len() - 1;
        let mut stages = Playlist::campaign(files, LevelKind::Classic, start.stage.min(last));
        stages.carried_score = start.score;
        Self { stages, players, start }
    }

    /// How it stands after `run`, unless that is its end.
    fn after(&self, run: &EndedRun) -> Option<ArcadeRun> {
        let Playlist { index: stage, carried_score: score, .. } = self.stages.after(run);
        let goes_on = run.is_won() && stage > self.stages.index;
        goes_on.then(|| ArcadeRun { stage, score, kits: run.world.kits() })
    }
}

impl Series for Arcade {
    fn setup(&self) -> Setup {
        Setup::arcade(self.stages.level(), self.start.kits)
    }

    fn number(&self) -> Option<usize> {
        self.stages.number()
    }

    fn carried_score(&self) -> u32 {
        self.start.score
    }

    fn cost_of_leaving(&self) -> Cost {
        Cost::TheWholeRun
    }

    fn way_out(&self, lang: Lang, ended: Option<&EndedRun>) -> String {
        match ended {
            None => lang.leave_level(),
            Some(run) if self.after(run).is_some() => lang.put_aside(),
            Some(_) => lang.high_scores(),
        }
    }

    /// A new run ends the one that was put aside.
    fn open(&self, files: &mut FileManager) -> Result<(), Error> {
        match files.player().arcade_run(self.players) {
            Some(ArcadeRun { stage: stages, score, .. }) if self.start == ArcadeRun::NEW => {
                files.profile_mut().end_arcade_run(self.players, ArcadeScore { score, stages })
            }
            _ => Ok(()),
        }
    }

    /// A won stage puts the run aside before the next. Anything else is its end, and a stage that
    /// was stepped adds nothing to it.
    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        if let Some(after) = self.after(run) {
            let saved = files.profile_mut().put_arcade_run_aside(self.players, after);
            return (Verdict { news: Some(News::PutAside), ..Verdict::default() }, saved);
        }
        let score =
            if run.was_stepped { self.start.score } else { self.stages.after(run).carried_score };
        let result = ArcadeScore { score, stages: self.stages.index + usize::from(run.is_won()) };
        let saved = files.profile_mut().end_arcade_run(self.players, result);
        let table = high_scores(files, self.players);
        let index = table.iter().position(|row| row.is_own && row.result == result);
        (Verdict { news: index.map(|it| News::HighScore(it + 1)), ..Verdict::default() }, saved)
    }

    fn next(&self, files: &FileManager, run: &EndedRun) -> Option<Next> {
        match self.after(run) {
            Some(after) => Some(Next::Level(Box::new(Self::new(files, self.players, after)))),
            None => run.is_won().then(|| Next::Finale(self.stages.after(run))),
        }
    }
}

/// One row of the high scores.
pub struct HighScore<'a> {
    /// Whose it is; a guest's name is empty.
    pub name: &'a str,
    /// Whether that is whoever is playing.
    pub is_own: bool,
    /// How the run ended.
    pub result: ArcadeScore,
}

/// The runs with so many `players` of everyone on this computer, the best first.
pub fn high_scores(files: &FileManager, players: Players) -> Vec<HighScore<'_>> {
    let me = files.player();
    let mut rows = Vec::new();
    for player in files.players.all().filter(|player| player.id() != me.id()).chain([me]) {
        let row =
            |&result| HighScore { name: player.name(), is_own: player.id() == me.id(), result };
        rows.extend(player.arcade_scores(players).iter().map(row));
    }
    rows.sort_by_key(|row| Reverse(row.result));
    rows
}

//! Plays a tournament's games on every core, under a progress bar, until they are over or Ctrl+C is pressed.

use super::{Console, Failure};
use crate::contest::{Finished, Score, Scores, Terms, Tournament};
use crate::program::Breakdown;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, process, thread};

/// Whether Ctrl+C has been pressed, and how often that is looked at.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
const LOOK_AGAIN: Duration = Duration::from_millis(50);
/// The exit status by which shells know a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

// A doc comment here would become the subcommand's help.
#[derive(clap::Args)]
pub struct Jobs {
    /// Play so many games at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    /// Plays the games that `scores` lacks. Each is handed to `on_game`, and then added. If it has to
    /// stop, the failure says how far it came.
    pub fn play(
        &self,
        tournament: &Arc<Tournament>,
        terms: Terms,
        scores: &mut Scores,
        console: Console,
        on_game: impl FnMut(usize, &Finished) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let ended = self.until_interrupted(tournament, terms, scores, console, on_game);
        let (played, games) = (scores.len(), tournament.fixtures.len());
        if played == games {
            return Ok(());
        }
        let cause = ended.err().map(|failure| failure.say(console.lang) + "\n").unwrap_or_default();
        Err(Failure::Words(cause + &console.lang.program_stopped(played, games)))
    }

    /// The games are played by other threads, so that Ctrl+C need not wait for any program. Those
    /// that are then under way end with this process.
    fn until_interrupted(
        &self,
        tournament: &Arc<Tournament>,
        terms: Terms,
        scores: &mut Scores,
        console: Console,
        mut on_game: impl FnMut(usize, &Finished) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let jobs =
            self.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
        let count = tournament.fixtures.len();
        let unplayed = Vec::from_iter((0..count).filter(|index| !scores.contains_key(index)));
        let bar = console.progress_bar();
        bar.set_length(count as u64);
        ctrlc::set_handler(interrupt).map_err(|error| Breakdown::System(error.to_string()))?;

        // A finished game is large, so only a few may wait.
        let (tournament, (sender, games)) = (Arc::clone(tournament), mpsc::sync_channel(1));
        let play = move || {
            tournament.play(unplayed, terms, jobs, |index, game| _ = sender.send((index, game)))
        };
        let playing = thread::Builder::new().spawn(play).map_err(Breakdown::from)?;
        while !IS_INTERRUPTED.load(Ordering::Relaxed) {
            bar.set_position(scores.len() as u64);
            bar.set_message(format!("{}/{count}", scores.len()));
            match games.recv_timeout(LOOK_AGAIN) {
                Ok((index, game)) => {
                    on_game(index, &game)?;
                    scores.insert(index, Score::of_each(&game));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(playing.join().unwrap_or_else(|it| panic::resume_unwind(it))?);
                }
            }
        }
        Ok(())
    }
}

/// A second Ctrl+C does not wait for the table.
fn interrupt() {
    if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
        process::exit(INTERRUPTED);
    }
}

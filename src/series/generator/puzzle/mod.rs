//! Makes puzzles from seeds. It starts from a solution, builds a level round it, and lets the bots
//! judge that, until one passes.
//!
//! | File | Does |
//! |---|---|
//! | `idea.rs` | Tells each idea as a list of shots, and of what their bullets come across |
//! | `layout.rs` | Lays such a list out, as canals across a field |
//! | `board.rs` | Keeps track of the room, and turns canals into walls |
//! | `draft.rs` | Chains ideas, and adds decoys |
//! | `trial.rs` | Plays the solution, and looks for easier ones |

mod board;
mod draft;
mod idea;
mod layout;
mod trial;

use super::Grade;
use crate::game::{LevelData, Theme};
use crate::lang::{Lang, words};
use crate::math::Rng;
use crate::run::{Level, Replay};
use draft::Draft;
use idea::Idea;

/// After so many drafts it settles for less.
const DRAFTS: u32 = 2000;

/// A puzzle, and a run that solves it. Consecutive values of `variety` give different main ideas.
pub async fn make(mut seed: u32, mut grade: Grade, variety: u32) -> (Level, Replay) {
    let idea = Idea::ALL[variety as usize % Idea::ALL.len()];
    // There is one theme fewer than there are ideas, so every pair comes before any comes again.
    let theme = Theme::ALL[variety as usize % Theme::ALL.len()];
    loop {
        let mut rng = Rng::new(Rng::new(seed).below(u32::MAX).wrapping_add(grade.number()));
        for _ in 0..DRAFTS {
            if let Some(draft) = Draft::new(idea, grade, &mut rng).await
                && let Some(proof) = trial::judge(&draft).await
                && let level = dressed(draft.level, idea, theme)
                && let Some(proof) = proof.replay(&level)
            {
                return (level, proof);
            }
        }
        // This ends, since a test shows that seed 0 has a puzzle of grade 1 for every idea.
        match grade.number() {
            1 => seed = 0,
            number => grade = Grade::nearest(number / 2),
        }
    }
}

/// `level` with its `theme`, a name and a hint.
fn dressed(mut level: LevelData, idea: Idea, theme: Theme) -> Level {
    let in_words = |lang: Lang| {
        let (name, hint) = idea.name_and_hint(lang);
        (lang.name_of_a_puzzle(&words::theme(lang, theme), &name), hint)
    };
    (level.texts.name, level.texts.hint) = in_words(Lang::En);
    (level.texts.name_zh, level.texts.hint_zh) = in_words(Lang::Zh);
    LevelData { theme: Some(theme), ..level }.into()
}

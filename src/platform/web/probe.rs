//! Answers the tests that drive a real browser, as `TANK_BATTLE_CAPTIONS` and the command line answer
//! those of the desktop. It changes nothing.

use crate::file_manager::format::parse_replay;
use crate::platform::captions::captions;
use crate::series::Recipe;
use crate::view::{Camera, Shape};
use crate::widget::Widget;
use crate::work::finish;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// Each text on show, with its middle on the 1280×720 screen.
    Captions,
    /// How far the game of a room is here, how often it has stalled, and its state once it is over.
    Match,
    /// How the replay in this text comes out.
    Verify(String),
    /// The fingerprint of the Daily level of this date.
    Daily(String),
}

/// The answer while these `shapes` are on show; `None` if there is no such game, replay or date.
pub fn answer(question: Question, shapes: &[Shape], widget: &Widget) -> Option<Value> {
    Some(match question {
        Question::Captions => json!(captions(shapes, Camera::PLAIN)),
        Question::Match => {
            let session = widget.session()?;
            let (world, stalls) = (session.world(), session.guesswork()?.stalls);
            let checksum = world.outcome().map(|_| world.checksum().to_string());
            json!({ "ticks": world.ticks().0, "stalls": stalls, "checksum": checksum })
        }
        Question::Verify(text) => {
            let (outcome, end) = parse_replay(&text).ok()?.verify().ok()?;
            json!({
                "ticks": outcome.ticks.0,
                "score": outcome.score,
                "checksum": end.checksum().to_string(),
                "state": format!("{:?}", end.state_hash()),
            })
        }
        Question::Daily(date) => {
            json!(finish(Recipe::daily(date.parse().ok()?).level()).fingerprint().to_string())
        }
    })
}

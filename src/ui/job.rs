//! Slow work on another thread, so that the window never freezes.

use super::Ui;
use std::any::Any;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a waiting page looks again.
const POLL: Duration = Duration::from_millis(50);

/// What a job and its page tell each other.
#[derive(Default)]
pub struct Signals {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl Signals {
    /// Whether nobody waits for the result any more.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Tells the page how far the work is, from 0 to 1.
    pub fn report(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Relaxed);
    }
}

/// Work under way. Dropping it cancels the work.
pub struct Job<T> {
    signals: Arc<Signals>,
    /// Until it has ended.
    thread: Option<io::Result<JoinHandle<Option<T>>>>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which gives nothing if it stops because it is cancelled.
    pub fn start(work: impl FnOnce(&Signals) -> Option<T> + Send + 'static) -> Self {
        let signals = Arc::<Signals>::default();
        let shared = Arc::clone(&signals);
        let thread = thread::Builder::new().spawn(move || work(&shared));
        Self { signals, thread: Some(thread), result: None }
    }

    /// The result once there is one. Until then, it keeps the page's frames coming. If the work
    /// fails, the user is told, once.
    pub fn poll(&mut self, ui: &mut Ui) -> Option<&T> {
        match self.thread.take() {
            Some(Ok(thread)) if !thread.is_finished() => {
                self.thread = Some(Ok(thread));
                ui.wake_in(POLL);
            }
            Some(Ok(thread)) => {
                match thread.join() {
                    Ok(result) => self.result = result,
                    Err(panic) => ui.failure = Some(message_of(&*panic)),
                }
                // What the page has drawn so far did not know.
                ui.animate();
            }
            Some(Err(no_thread)) => ui.failure = Some(no_thread.to_string()),
            None => {}
        }
        self.result.as_ref()
    }

    /// Whether its result has been taken in.
    pub fn is_done(&self) -> bool {
        self.result.is_some()
    }

    /// Whether it has ended without a result, so that there is nothing to wait for.
    pub fn has_failed(&self) -> bool {
        self.thread.is_none() && self.result.is_none()
    }

    /// How far the work is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.signals.progress.load(Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.signals.cancelled.store(true, Relaxed);
    }
}

/// What was given to `panic!`, which is a `&str` or, if it was formatted, a `String`.
fn message_of(panic: &dyn Any) -> String {
    let plain = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
    plain.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

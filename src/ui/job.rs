//! Slow work on another thread, so that the window never freezes.

use super::Ui;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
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
    receiver: Receiver<T>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which gives nothing if it stops because it is cancelled.
    pub fn start(work: impl FnOnce(&Signals) -> Option<T> + Send + 'static) -> Self {
        let (signals, (sender, receiver)) = (Arc::<Signals>::default(), channel());
        let shared = Arc::clone(&signals);
        std::thread::spawn(move || {
            if let Some(result) = work(&shared) {
                // Its page may have closed meanwhile.
                sender.send(result).ok();
            }
        });
        Self { signals, receiver, result: None }
    }

    /// The result once there is one. Until then, it keeps the page's frames coming.
    pub fn poll(&mut self, ui: &mut Ui) -> Option<&T> {
        if self.result.is_none() {
            self.result = self.receiver.try_recv().ok();
            ui.wake_in(POLL);
        }
        self.result.as_ref()
    }

    /// Whether its result has been taken in.
    pub fn is_done(&self) -> bool {
        self.result.is_some()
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

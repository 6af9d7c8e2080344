//! [Long work](crate::work) that a page waits for. A desktop takes its steps on another thread. A
//! browser has none, and takes some in each frame.

use super::{Pass, Ui};
use crate::lang::Platform;
use crate::work::advance_while;
use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often a page that waits for a thread looks again.
const POLL: Duration = Duration::from_millis(50);

type Work<T> = Pin<Box<dyn Future<Output = T> + Send>>;

enum State<T> {
    Here(Work<T>),
    OnAThread(JoinHandle<Option<T>>),
    Done(T),
    Failed,
}

/// Work that begins when it is first asked for its result. Dropping it cancels the work.
pub struct Job<T> {
    state: State<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self { state: State::Here(Box::pin(work)), is_cancelled: Arc::default() }
    }

    /// The result once there is one. Until then, it keeps the page's frames coming. If the work
    /// fails, the user is told, once.
    pub fn poll(&mut self, ui: &mut Ui) -> Option<&T> {
        let next = match std::mem::replace(&mut self.state, State::Failed) {
            State::Here(work) if ui.system.platform() == Platform::Browser => {
                Ok(work_in_this_frame(work, ui))
            }
            State::Here(work) => {
                ui.wake_in(POLL);
                self.hand_to_a_thread(work)
            }
            State::OnAThread(thread) if thread.is_finished() => {
                // Part of this frame was drawn without the result, so another is needed.
                ui.animate();
                let result = thread.join().map_err(|panic| message_of(&*panic));
                result.map(|result| result.map_or(State::Failed, State::Done))
            }
            waiting @ State::OnAThread(_) => {
                ui.wake_in(POLL);
                Ok(waiting)
            }
            ended => Ok(ended),
        };
        match next {
            Ok(state) => self.state = state,
            Err(cause) => ui.failure = Some(cause),
        }
        if let State::Done(result) = &self.state { Some(result) } else { None }
    }

    /// Whether its result has been taken in.
    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Done(_))
    }

    /// Whether it has ended without a result, so that there is nothing to wait for.
    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed)
    }

    fn hand_to_a_thread(&self, mut work: Work<T>) -> Result<State<T>, String> {
        let is_cancelled = Arc::clone(&self.is_cancelled);
        let run = move || advance_while(work.as_mut(), || !is_cancelled.load(Relaxed));
        thread::Builder::new().spawn(run).map(State::OnAThread).map_err(|error| error.to_string())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

/// The jobs of one frame share its time, and each takes at least one step.
fn work_in_this_frame<T>(mut work: Work<T>, ui: &mut Ui) -> State<T> {
    ui.animate();
    if ui.pass != Pass::Frame {
        return State::Here(work);
    }
    let start = Instant::now();
    let result = advance_while(work.as_mut(), || start.elapsed() < ui.time_for_jobs);
    ui.time_for_jobs = ui.time_for_jobs.saturating_sub(start.elapsed());
    result.map_or(State::Here(work), State::Done)
}

/// What was given to `panic!`, which is a `&str` or, if it was formatted, a `String`.
fn message_of(panic: &dyn Any) -> String {
    let plain = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
    plain.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

//! Long work that advances in short steps, so that a window or a browser's page never freezes.
//!
//! Such work is an `async fn` that reads like any other, and says `pause().await` wherever a step
//! may end. Calling it does nothing yet: it gives a `Future`, which holds the function's variables
//! from one step to the next. Whoever has that takes a [`step`] at a time, stops by dropping it, or
//! lets [`finish`] take them all. Nothing here waits for anything, so there is no runtime.
//!
//! ```
//! use tank_battle::work::{finish, pause};
//!
//! async fn sum_to(last: u32) -> u32 {
//!     let mut sum = 0;
//!     for number in 1..=last {
//!         sum += number;
//!         pause().await;
//!     }
//!     sum
//! }
//! assert_eq!(finish(sum_to(4)), 10);
//! ```

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

/// Ends this step. The next goes on from here.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await
}

/// Does `work` up to its next pause, and gives its result if that was the last step.
pub fn step<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Takes steps of `work` for as long as it `is_wanted`, and at least one. Gives its result if it ends.
pub fn advance_while<T>(
    mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    is_wanted: impl Fn() -> bool,
) -> Option<T> {
    loop {
        let result = step(work.as_mut());
        if result.is_some() || !is_wanted() {
            return result;
        }
    }
}

/// The result of `work`, and the time that its steps took, without the time between them.
pub async fn timed<T>(work: impl Future<Output = T>) -> (T, Duration) {
    let (mut work, mut time) = (pin!(work), Duration::ZERO);
    loop {
        let start = Instant::now();
        let result = step(work.as_mut());
        time += start.elapsed();
        match result {
            Some(result) => return (result, time),
            None => pause().await,
        }
    }
}

/// Does all of `work` at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    advance_while(pin!(work), || true).expect("nothing stops it")
}

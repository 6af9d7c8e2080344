//! What the system says of a program at one moment. Each system's `Meter` gives it.

use std::time::Duration;

pub(super) struct Reading {
    /// The processor time of all its processes since it started.
    pub computed: Duration,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    /// It runs, or would if the computer had a processor or its disk free.
    Ready,
    /// It sleeps, or waits for input.
    Asleep,
    /// It does not run, and the system does not say whether it wants to.
    #[cfg_attr(unix, allow(dead_code))]
    Still,
}

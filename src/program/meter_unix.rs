//! Reads a program's processor time and state from Linux's `/proc`, with those of its children.
//!
//! What cannot be found there counts as asleep, and so is charged in real time. That is a child
//! whose parent has gone, and on macOS, which has no `/proc`, every program.

use super::reading::{Activity, Reading};
use nix::errno::Errno;
use process_wrap::std::ChildWrapper;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// The unit of the times in `stat`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// It holds the id of the program's first process.
pub(super) struct Meter(u32);

impl Meter {
    pub fn of(group: &dyn ChildWrapper) -> io::Result<Self> {
        Ok(Self(group.id()))
    }

    pub fn read(&mut self) -> io::Result<Reading> {
        let mut reading = Reading { computed: Duration::ZERO, activity: Activity::Asleep };
        let mut processes = vec![self.0.to_string()];
        while let Some(process) = processes.pop() {
            let stat = text_of(format!("/proc/{process}/stat"))?;
            reading.computed += processor_time(&stat);
            let threads = fs::read_dir(format!("/proc/{process}/task"))
                .and_then(|list| list.map(|thread| Ok(thread?.path())).collect());
            for thread in unless_gone::<Vec<_>>(threads)? {
                if is_ready(&text_of(thread.join("stat"))?) {
                    reading.activity = Activity::Ready;
                }
                let children = text_of(thread.join("children"))?;
                processes.extend(children.split_whitespace().map(str::to_owned));
            }
        }
        Ok(reading)
    }
}

/// Linux cuts a program's name at 15 bytes, even inside a character.
fn text_of(path: impl AsRef<Path>) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&unless_gone(fs::read(path))?).into_owned())
}

/// A process or a thread may end at any moment, and then has nothing to say.
fn unless_gone<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| {
        let is_gone = error.kind() == ErrorKind::NotFound
            || error.raw_os_error() == Some(Errno::ESRCH as i32);
        if is_gone { Ok(T::default()) } else { Err(error) }
    })
}

/// The fields of a `stat` that follow the name, which is in brackets and may hold any character.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// `R` is running or in the queue for a processor, and `D` is waiting for the disk.
fn is_ready(stat: &str) -> bool {
    matches!(fields(stat).next(), Some("R" | "D"))
}

/// The user and system time of the process, and those of its children that have ended.
fn processor_time(stat: &str) -> Duration {
    CLOCK_TICK * fields(stat).skip(11).take(4).flat_map(str::parse::<u32>).sum::<u32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stat_is_read_whatever_the_program_is_called() {
        let stat = "71 (a) R (张 三) S 70 71 9 0 -1 4194304 99 5 0 0 120 30 4 1 20 0 1 0 8231";
        assert_eq!((is_ready(stat), processor_time(stat)), (false, Duration::from_millis(1550)));
        assert!(is_ready("71 (bot) R 70"));
    }
}

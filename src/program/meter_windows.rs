//! Reads the processor time of a program's job object, which holds its children too, and limits its memory.
//!
//! Windows does not say whether a job sleeps. But one that has not computed while a processor had
//! nothing to do cannot have wanted one.
#![allow(unsafe_code)]

use super::reading::{Activity, Reading};
use process_wrap::std::{ChildWrapper, JobObjectChild, JobObjectHandle};
use std::any::Any;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::ptr::null_mut;
use std::time::Duration;
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::GetSystemTimes;

/// Windows counts time in so many nanoseconds.
const UNIT: u64 = 100;

pub(super) struct Meter {
    job: JobObjectHandle,
    /// The job's processor time, and the idle time of all processors, at the last reading.
    computed: Duration,
    idle: Duration,
}

impl Meter {
    pub fn of(group: &dyn ChildWrapper) -> io::Result<Self> {
        let child = (group as &dyn Any).downcast_ref::<JobObjectChild>();
        let job = child.ok_or(io::ErrorKind::Unsupported)?.job_handle().clone();
        Ok(Self { job, computed: Duration::ZERO, idle: idle_time()? })
    }

    /// Refuses the job any memory past so many `bytes`.
    pub fn limit(&self, bytes: u64) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
            JobMemoryLimit: bytes as usize,
            ..Default::default()
        };
        // These replace the job's flags, so the one that ends it with the game is set again.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the job is open, and `limits` is of the class and the size that are named.
        let has_worked = unsafe {
            SetInformationJobObject(
                self.job.as_handle().as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        if has_worked == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    pub fn read(&mut self) -> io::Result<Reading> {
        let (computed, idle) = (processor_time(&self.job)?, idle_time()?);
        let activity = if computed > self.computed {
            Activity::Ready
        } else if idle > self.idle {
            Activity::Asleep
        } else {
            Activity::Still
        };
        (self.computed, self.idle) = (computed, idle);
        Ok(Reading { computed, activity })
    }
}

fn processor_time(job: &JobObjectHandle) -> io::Result<Duration> {
    let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
    // SAFETY: the job is open, and `account` is of the class and the size that are asked for.
    let has_worked = unsafe {
        QueryInformationJobObject(
            job.as_handle().as_raw_handle(),
            JobObjectBasicAccountingInformation,
            (&raw mut account).cast(),
            size_of_val(&account) as u32,
            null_mut(),
        )
    };
    if has_worked == 0 {
        return Err(io::Error::last_os_error());
    }
    let units = account.TotalUserTime + account.TotalKernelTime;
    Ok(Duration::from_nanos(units.cast_unsigned() * UNIT))
}

fn idle_time() -> io::Result<Duration> {
    let mut idle = FILETIME::default();
    // SAFETY: it writes one `FILETIME`, and takes null for those that are not wanted.
    if unsafe { GetSystemTimes(&raw mut idle, null_mut(), null_mut()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    let units = u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime);
    Ok(Duration::from_nanos(units * UNIT))
}

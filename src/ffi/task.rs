//! Progress, cancelling and time-outs.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::c_types::{c_char, c_void};

use super::boundary::{Ending, boxed, caught, given, status, truth};
use crate::host::Task;
use crate::message::{Code, Error, Result, Status};

/// Watches and stops one long call, and keeps how it ended. It never changes which puzzle is made.
pub struct WordgamesTask {
    task: Task,
    ending: Mutex<Ending>,
}

impl WordgamesTask {
    fn ending(&self) -> MutexGuard<'_, Ending> {
        self.ending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Is told the share of the work done, from 0 to 1, and returns true to go on or false to cancel.
/// It may be called from worker threads, but never twice at once. It must not unwind or longjmp.
pub type WordgamesProgress = Option<unsafe extern "C" fn(share: f64, context: *mut c_void) -> bool>;

struct Context(*mut c_void);

// SAFETY: the caller is told that the callback may run on any thread, one at a time.
unsafe impl Send for Context {}

impl Context {
    fn get(&self) -> *mut c_void {
        self.0
    }
}

/// Runs `work` under `task`, or under the default task, and keeps how it ended.
pub(super) fn under<T>(
    task: Option<&WordgamesTask>,
    work: impl FnOnce(&Task) -> Result<T>,
) -> Result<T> {
    let Some(task) = task else { return work(&Task::new()) };
    let result = caught(|| work(&task.task));
    *task.ending() = Ending::of(result.as_ref().err());
    result
}

/// A new task with no callback and no time-out. Free it with wordgames_task_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_new() -> Option<Box<WordgamesTask>> {
    boxed(|| Ok(WordgamesTask { task: Task::new(), ending: Mutex::new(Ending::ok()) }))
}

/// Sets the progress callback. `context` may be NULL; it is passed on untouched, stays the caller's,
/// and must be valid whenever the task is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_task_set_progress(
    task: Option<&mut WordgamesTask>,
    progress: WordgamesProgress,
    context: *mut c_void,
) -> Status {
    status(|| {
        let progress = given(progress, "progress")?;
        let context = Context(context);
        given(task, "task")?
            .task
            .set_progress(move |share| unsafe { progress(share, context.get()) });
        Ok(())
    })
}

/// Makes a call fail with WORDGAMES_STATUS_TIMED_OUT once it has run for `seconds`, which must be
/// more than 0.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_set_timeout(
    task: Option<&mut WordgamesTask>,
    seconds: f64,
) -> Status {
    status(|| {
        if seconds.is_nan() || seconds <= 0.0 {
            return Err(Error::new(
                Code::BadNumber,
                format!("the time-out is {seconds}, and must be more than 0 seconds"),
            )
            .with("name", "timeout")
            .with("value", seconds.to_string()));
        }
        given(task, "task")?.task.set_timeout(Duration::try_from_secs_f64(seconds).ok());
        Ok(())
    })
}

/// Sets how many threads make a book or class set: at most 256, or 0 for one for each core.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_set_threads(
    task: Option<&mut WordgamesTask>,
    threads: u32,
) -> Status {
    status(|| given(task, "task")?.task.set_threads(threads as usize))
}

/// Makes the call that is using the task fail with WORDGAMES_STATUS_CANCELLED, and any later one
/// too. It may be called from any thread.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_cancel(task: Option<&WordgamesTask>) -> Status {
    status(|| {
        given(task, "task")?.task.cancel();
        Ok(())
    })
}

/// The status of the last call that was given the task, on whichever thread that was.
/// WORDGAMES_STATUS_INVALID_ARGUMENT if `task` is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_status(task: Option<&WordgamesTask>) -> Status {
    let checked = status(|| given(task, "task").map(drop));
    task.map_or(checked, |task| task.ending().status)
}

/// Why the last call that was given the task failed, or "". The task owns the string, which is valid
/// until it is next given to a call. NULL on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_error(task: Option<&WordgamesTask>) -> *const c_char {
    status(|| given(task, "task").map(drop));
    task.map_or(std::ptr::null(), |task| task.ending().message())
}

/// As wordgames_task_error, in the form of wordgames_last_error_json.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_error_json(task: Option<&WordgamesTask>) -> *const c_char {
    status(|| given(task, "task").map(drop));
    task.map_or(std::ptr::null(), |task| task.ending().json())
}

/// After a failed call: sets a size at which the same spec and seed do make a puzzle, and returns
/// true. False if there is no suggestion, or on failure.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_suggested_size(
    task: Option<&WordgamesTask>,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    truth(|| {
        let task = given(task, "task")?;
        let width = given(width, "width")?;
        let height = given(height, "height")?;
        let size = task.ending().suggested_size;
        if let Some(size) = size {
            (*width, *height) = size;
        }
        Ok(size.is_some())
    })
}

/// Frees a task that no call is using.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_task_free(task: Option<Box<WordgamesTask>>) {
    drop(task);
}

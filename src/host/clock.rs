//! A clock that never runs backwards.

use std::time::Duration;

/// The time since some fixed moment.
#[cfg(not(target_os = "unknown"))]
pub(super) fn now() -> Duration {
    use std::time::Instant;
    static START: once_cell::sync::Lazy<Instant> = once_cell::sync::Lazy::new(Instant::now);
    START.elapsed()
}

#[cfg(target_os = "unknown")]
pub(super) fn now() -> Duration {
    Duration::from_secs_f64(super::javascript::milliseconds() / 1_000.0)
}

//! The kinds of failure, as C numbers them.

/// The kind of a failure. The numbers never change and are never reused.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The call succeeded.
    Ok = 0,
    /// An argument is NULL, not UTF-8, out of range or otherwise unusable.
    InvalidArgument = 1,
    /// A word list, grid, shape, font or saved file cannot be understood.
    InvalidData = 2,
    /// A file could not be read or written.
    Io = 3,
    /// The request is past a documented limit.
    Limit = 4,
    /// No puzzle or page can meet the request.
    Impossible = 5,
    /// The search ran out of effort. A puzzle may still exist.
    GaveUp = 6,
    /// The caller cancelled the work.
    Cancelled = 7,
    /// The work passed its time-out.
    TimedOut = 8,
    /// The game does not allow that now: it is over, or has already begun.
    InvalidState = 9,
    /// This build leaves the feature out, or a file is of a newer version.
    Unsupported = 10,
    /// A fault in the library itself.
    Internal = 11,
}

//! Errors and notices: what happened, and which option is the way out.

use std::fmt;

/// The result of any call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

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

/// A sentence for the user, with the option that changes the outcome where there is one.
///
/// `Display` names the option as C and Python do; [`Message::with_flags`] as the command does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    text: String,
    remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Remedy {
    option: &'static str,
    detail: String,
    is_value: bool,
    /// Whether it goes with the one before, and is no way out by itself.
    is_joined: bool,
}

impl Message {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedies: Vec::new() }
    }

    /// A notice of `items` under a heading, if there are any.
    pub(crate) fn listing(heading: &str, items: &[String]) -> Option<Self> {
        (!items.is_empty()).then(|| Self::new(format!("{heading}: {}", some_of(items))))
    }

    /// Names an option and what it is for: `option("column", "to choose one")`.
    pub(crate) fn option(mut self, option: &'static str, purpose: &str) -> Self {
        self.remedies.push(Remedy {
            option,
            detail: purpose.into(),
            is_value: false,
            is_joined: false,
        });
        self
    }

    /// Names an option and a value that is known to work.
    pub(crate) fn value(mut self, option: &'static str, value: impl fmt::Display) -> Self {
        self.remedies.push(Remedy {
            option,
            detail: value.to_string(),
            is_value: true,
            is_joined: false,
        });
        self
    }

    /// Puts the name of a file or list in front.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.text = format!("{subject}: {}", self.text);
        self
    }

    /// The sentence with its options written as command-line flags.
    pub fn with_flags(&self) -> String {
        self.worded(|remedy| format!("use --{} {}", remedy.option.replace('_', "-"), remedy.detail))
    }

    fn worded(&self, word: impl Fn(&Remedy) -> String) -> String {
        let mut sentence = self.text.clone();
        for (nth, remedy) in self.remedies.iter().enumerate() {
            sentence += match nth {
                0 => "; ",
                _ if remedy.is_joined => ", and ",
                _ => ", or ",
            };
            sentence += &word(remedy);
        }
        sentence
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|remedy| {
            let link = if remedy.is_value { "to " } else { "" };
            format!("set {} {link}{}", remedy.option, remedy.detail)
        }))
    }
}

/// A failure: its kind, and one message for each thing that went wrong.
#[derive(Clone, Debug)]
pub struct Error(Box<Failure>);

/// Boxed, so that every `Result` stays small.
#[derive(Clone, Debug)]
struct Failure {
    status: Status,
    messages: Vec<Message>,
    suggested_size: Option<(u32, u32)>,
    os_error: Option<i32>,
    is_malformed: bool,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&lines(self.messages()))
    }
}

impl std::error::Error for Error {}

impl Error {
    pub(crate) fn new(status: Status, text: impl Into<String>) -> Self {
        let messages = vec![Message::new(text)];
        Self(Box::new(Failure {
            status,
            messages,
            suggested_size: None,
            os_error: None,
            is_malformed: false,
        }))
    }

    pub(crate) fn argument(text: impl Into<String>) -> Self {
        Self::new(Status::InvalidArgument, text)
    }

    pub(crate) fn data(text: impl Into<String>) -> Self {
        Self::new(Status::InvalidData, text)
    }

    /// A failure to read or write, with the system's number for it.
    pub(crate) fn io(text: String, os_error: Option<i32>) -> Self {
        let mut error = Self::new(Status::Io, text);
        error.0.os_error = os_error;
        error
    }

    /// The error for a `kind` of thing that has no member called `name`.
    pub(crate) fn unknown<'a>(
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        Self::argument(format!(
            "there is no {kind} {}; choose from {}",
            quoted(name),
            known.join(", ")
        ))
    }

    /// One error that reports all of `causes` under a heading.
    pub(crate) fn together(heading: String, causes: Vec<Error>) -> Self {
        let status = causes.first().map_or(Status::Internal, Error::status);
        let mut error = Self::new(status, heading);
        error.0.os_error = causes.first().and_then(Error::os_error);
        error.0.messages.extend(causes.into_iter().flat_map(|cause| cause.0.messages));
        error
    }

    /// See [`Message::option`].
    pub(crate) fn option(self, option: &'static str, purpose: &str) -> Self {
        self.reworded(|message| message.option(option, purpose))
    }

    /// See [`Message::value`].
    pub(crate) fn value(self, option: &'static str, value: impl fmt::Display) -> Self {
        self.reworded(|message| message.value(option, value))
    }

    /// As [`Error::value`], for an option that must be set together with the last one named.
    pub(crate) fn and_value(self, option: &'static str, value: impl fmt::Display) -> Self {
        let remedy = Remedy { option, detail: value.to_string(), is_value: true, is_joined: true };
        self.reworded(|mut message| {
            message.remedies.push(remedy);
            message
        })
    }

    /// Takes back the advice to set `option`.
    pub(crate) fn without_option(self, option: &str) -> Self {
        self.reworded(|mut message| {
            message.remedies.retain(|remedy| remedy.option != option);
            message
        })
    }

    /// See [`Message::about`].
    pub(crate) fn about(self, subject: &str) -> Self {
        self.reworded(|message| message.about(subject))
    }

    pub(crate) fn suggesting(mut self, width: u32, height: u32) -> Self {
        self.0.suggested_size = Some((width, height));
        self.value("size", format_args!("{width}x{height}"))
    }

    /// Marks the error as one of [`Error::is_malformed`].
    pub(crate) fn malformed(mut self) -> Self {
        self.0.is_malformed = true;
        self
    }

    /// Whether an option's value has the wrong form, which the command counts as wrong usage.
    #[doc(hidden)]
    pub fn is_malformed(&self) -> bool {
        self.0.is_malformed
    }

    fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        let first = self.0.messages.remove(0);
        self.0.messages.insert(0, reword(first));
        self
    }

    /// The kind of failure.
    pub fn status(&self) -> Status {
        self.0.status
    }

    /// The messages: one as a rule, or a heading and then each list of a book that failed.
    pub fn messages(&self) -> &[Message] {
        &self.0.messages
    }

    /// The operating system's number for a failure to read or write: `errno`, on Unix.
    pub fn os_error(&self) -> Option<i32> {
        self.0.os_error
    }

    /// A width and height at which the same words and seed do make a puzzle.
    pub fn suggested_size(&self) -> Option<(u32, u32)> {
        self.0.suggested_size
    }
}

/// The messages, one to a line.
pub(crate) fn lines(messages: &[Message]) -> String {
    messages.iter().map(Message::to_string).collect::<Vec<_>>().join("\n")
}

/// A user's text made safe for a message: on one line, and with nothing that a terminal obeys.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A user's text in quotes, cut short if it would swamp the message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST_QUOTE: usize = 60;
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("\"{}…\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// A count with its noun: "1 word", "2 words".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of `items`, and how many more there are.
pub(crate) fn some_of(items: &[String]) -> String {
    const NAMED: usize = 8;
    match items.len().saturating_sub(NAMED) {
        0 => items.join(", "),
        more => format!("{} and {more} more", items[..NAMED].join(", ")),
    }
}

//! A failure: its status, and a message for each thing that went wrong.

use std::fmt::{self, Display};

use serde_json::Value;

use super::code::Code;
use super::mention::Mention;
use super::quote::quoted;
use super::single::{Message, lines};
use super::status::Status;

/// The result of any call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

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
    pub(crate) fn new(code: Code, summary: impl Into<String>) -> Self {
        Self(Box::new(Failure {
            status: code.status(),
            messages: vec![Message::new(code, summary)],
            suggested_size: None,
            os_error: None,
            is_malformed: false,
        }))
    }

    /// A failure to read or write, with the system's number for it.
    pub(crate) fn io(code: Code, summary: String, os_error: Option<i32>) -> Self {
        let mut error = Self::new(code, summary);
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
        let text = format!("there is no {kind} {}; choose from {}", quoted(name), known.join(", "));
        Self::new(Code::UnknownName, text)
            .with("kind", kind)
            .with("name", name)
            .with("choices", known)
    }

    /// The error for `options` that make no sense together, or for what they are used on.
    pub(crate) fn clash(options: &[&str], summary: impl Into<String>) -> Self {
        Self::new(Code::OptionsClash, summary).with("options", options)
    }

    pub(crate) fn out_of_range(index: usize, count: usize) -> Self {
        Self::new(Code::OutOfRange, format!("index {index} is out of range: there are {count}"))
            .with("index", index)
            .with("count", count)
    }

    /// The error for what a saved file must not hold. Its reader says which file that is.
    pub(crate) fn damaged(cause: impl Into<String>) -> Self {
        Self::new(Code::Damaged, cause)
    }

    /// One error that reports all of `causes` under a heading. It has the status of the first.
    pub(crate) fn together(code: Code, heading: String, causes: Vec<Error>) -> Self {
        let mut error = Self::new(code, heading);
        if let Some(first) = causes.first() {
            error.0.status = first.status();
            error.0.os_error = first.os_error();
        }
        error.0.messages.extend(causes.into_iter().flat_map(|cause| cause.0.messages));
        error
    }

    /// See [`Message::with`].
    pub(crate) fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        self.changed(|message| message.with(name, value))
    }

    /// See [`Message::naming`].
    pub(crate) fn naming(self, name: &'static str, mention: Mention) -> Self {
        self.changed(|message| message.naming(name, mention))
    }

    /// See [`Message::items`].
    pub(crate) fn items(self, items: &[Mention]) -> Self {
        self.changed(|message| message.items(items))
    }

    /// See [`Message::option`].
    pub(crate) fn option(self, option: &'static str, purpose: &str) -> Self {
        self.changed(|message| message.option(option, purpose))
    }

    /// See [`Message::value`].
    pub(crate) fn value(self, option: &'static str, value: impl Display) -> Self {
        self.changed(|message| message.value(option, value))
    }

    /// See [`Message::value_for`].
    pub(crate) fn value_for(
        self,
        option: &'static str,
        value: impl Display,
        purpose: &str,
    ) -> Self {
        self.changed(|message| message.value_for(option, value, purpose))
    }

    /// See [`Message::and_value`].
    pub(crate) fn and_value(self, option: &'static str, value: impl Display) -> Self {
        self.changed(|message| message.and_value(option, value))
    }

    /// See [`Message::without_option`].
    pub(crate) fn without_option(self, option: &str) -> Self {
        self.changed(|message| message.without_option(option))
    }

    /// See [`Message::about`].
    pub(crate) fn about(self, subject: impl Display) -> Self {
        self.changed(|message| message.about(subject))
    }

    /// Says which word it is about.
    pub(crate) fn about_word(self, word: Mention) -> Self {
        self.about(&word).naming("word", word)
    }

    /// Says which file it is about.
    pub(crate) fn about_file(self, name: String) -> Self {
        self.about(&name).with("file", name)
    }

    /// See [`Message::about_list`].
    pub(crate) fn about_list(self, title: &str) -> Self {
        self.changed(|message| message.about_list(title))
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

    fn changed(mut self, change: impl FnOnce(Message) -> Message) -> Self {
        let first = self.0.messages.remove(0);
        self.0.messages.insert(0, change(first));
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

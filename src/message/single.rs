//! One error or notice, and the options that are its way out.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::code::Code;
use super::mention::Mention;
use super::quote::{for_shell, quoted, some_of};

/// A file can have a million lines to complain of, so the values hold only the first of them.
const MOST_ITEMS: usize = 100;

/// An error or a notice: a code, values, and the options that would change the outcome.
///
/// `Display` names the options as C and Python do; [`Message::with_flags`] as the command does.
///
/// ```
/// use wordgames::Spec;
///
/// let mut spec = Spec::new();
/// spec.add_word("hippopotamus", None)?;
/// spec.set_option("size", "10")?;
/// let error = spec.generate(7).unwrap_err();
/// let message = &error.messages()[0];
/// assert_eq!(message.code(), "word-too-long");
/// assert_eq!(message.values()["word"], "hippopotamus");
/// let remedy = &message.remedies()[0];
/// spec.set_option(remedy.option, remedy.value.as_ref().unwrap())?;
/// assert_eq!(spec.generate(7)?.width(), 12);
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    code: Code,
    /// What happened, without the way out.
    summary: String,
    values: BTreeMap<&'static str, Value>,
    remedies: Vec<Remedy>,
}

/// An option that changes the outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Remedy {
    /// Its name, with `_` inside it.
    pub option: &'static str,
    /// A value that is known to help, as `set_option` takes it. Without one, the user must choose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// What it is for, as in "to search longer". It may be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub purpose: String,
    /// Whether it must be set together with the one before it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub with_previous: bool,
}

impl Remedy {
    fn as_flag(&self) -> String {
        // A switch takes its value only after an equals sign.
        let link = if self.value.as_deref() == Some("false") { '=' } else { ' ' };
        format!("use --{}{link}{}", self.option.replace('_', "-"), self.detail(""))
    }

    /// What follows the option's name in a sentence. A switch is on by being named.
    fn detail(&self, link: &str) -> String {
        match self.value.as_deref().filter(|&value| value != "true") {
            Some(value) => format!("{link}{} {}", for_shell(value), self.purpose).trim_end().into(),
            None => self.purpose.clone(),
        }
    }
}

impl Message {
    pub(crate) fn new(code: Code, summary: impl Into<String>) -> Self {
        Self { code, summary: summary.into(), values: BTreeMap::new(), remedies: Vec::new() }
    }

    /// A notice of `items` under a heading, if there are any.
    pub(crate) fn listing(code: Code, heading: &str, items: &[Mention]) -> Option<Self> {
        (!items.is_empty())
            .then(|| Self::new(code, format!("{heading}: {}", some_of(items))).items(items))
    }

    /// Adds a value.
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.insert(name, value.into());
        self
    }

    /// Adds the text of `mention` as the value `name`, and its place.
    pub(crate) fn naming(mut self, name: &'static str, mention: Mention) -> Self {
        self.values.extend(mention.values(name));
        self
    }

    /// Adds the first of `items`, and their `count`.
    pub(crate) fn items(self, items: &[Mention]) -> Self {
        let first = items.iter().take(MOST_ITEMS).map(|item| Value::from_iter(item.values("text")));
        self.with("items", Value::from_iter(first)).with("count", items.len())
    }

    /// Names an option and what it is for: `option("column", "to choose one")`.
    pub(crate) fn option(mut self, option: &'static str, purpose: &str) -> Self {
        self.remedies.push(Remedy {
            option,
            value: None,
            purpose: purpose.into(),
            with_previous: false,
        });
        self
    }

    /// Names an option and a value that is known to help.
    pub(crate) fn value(self, option: &'static str, value: impl Display) -> Self {
        self.value_for(option, value, "")
    }

    /// As [`Message::value`], and says what it is for.
    pub(crate) fn value_for(
        mut self,
        option: &'static str,
        value: impl Display,
        purpose: &str,
    ) -> Self {
        let value = Some(value.to_string());
        self.remedies.push(Remedy { option, value, purpose: purpose.into(), with_previous: false });
        self
    }

    /// As [`Message::value`], for an option that must be set together with the last one named.
    pub(crate) fn and_value(mut self, option: &'static str, value: impl Display) -> Self {
        let value = Some(value.to_string());
        self.remedies.push(Remedy { option, value, purpose: String::new(), with_previous: true });
        self
    }

    /// Takes back the advice to set `option`.
    pub(crate) fn without_option(mut self, option: &str) -> Self {
        self.remedies.retain(|remedy| remedy.option != option);
        self
    }

    /// Puts the name of what it is about in front.
    pub(crate) fn about(mut self, subject: impl Display) -> Self {
        self.summary = format!("{subject}: {}", self.summary);
        self
    }

    /// Says which of a book's lists it is about.
    pub(crate) fn about_list(self, title: &str) -> Self {
        self.about(quoted(title)).with("list", title)
    }

    /// Says which copy of a class set it is about, counted from 1.
    pub(crate) fn about_copy(self, number: usize) -> Self {
        self.about(format_args!("copy {number}")).with("copy", number)
    }

    /// The sentence without its remedies.
    pub(crate) fn summary(&self) -> &str {
        &self.summary
    }

    /// What happened, as a name that never changes, such as `word-too-long`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// What it is about, by name: a `word`, its `line` and so on.
    pub fn values(&self) -> &BTreeMap<&'static str, Value> {
        &self.values
    }

    /// The ways out, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// The sentence with its options written as command-line flags.
    pub fn with_flags(&self) -> String {
        self.worded(Remedy::as_flag)
    }

    /// As [`Message::with_flags`], for a kind's own command, where another kind is another command.
    #[doc(hidden)]
    pub fn with_commands(&self) -> String {
        self.worded(|remedy| match remedy.option {
            "kind" => format!("use wordgames {}", remedy.detail("")),
            _ => remedy.as_flag(),
        })
    }

    fn worded(&self, word: impl Fn(&Remedy) -> String) -> String {
        let mut sentence = self.summary.clone();
        for (nth, remedy) in self.remedies.iter().enumerate() {
            sentence += match nth {
                0 => "; ",
                _ if remedy.with_previous => ", and ",
                _ => ", or ",
            };
            sentence += &word(remedy);
        }
        sentence
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.worded(|remedy| format!("set {} {}", remedy.option, remedy.detail("to "))),
        )
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 5)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("text", &self.to_string())?;
        fields.serialize_field("summary", &self.summary)?;
        fields.serialize_field("values", &self.values)?;
        fields.serialize_field("remedies", &self.remedies)?;
        fields.end()
    }
}

/// The messages, one to a line.
pub(crate) fn lines(messages: &[Message]) -> String {
    messages.iter().map(Message::to_string).collect::<Vec<_>>().join("\n")
}

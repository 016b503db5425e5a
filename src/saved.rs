//! The envelope of every saved JSON file: a format name and a version.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::limits::Limit;
use crate::message::{Code, Error, Result, Status, printable, quoted};

/// A saved format, and the newest version of it that this library reads and writes.
pub(crate) struct SavedFormat {
    pub name: &'static str,
    pub version: u64,
    /// What users call such a file.
    pub noun: &'static str,
    /// How large such a file may be.
    pub limit: &'static Limit,
}

#[derive(Deserialize)]
struct Envelope {
    format: Option<String>,
    version: Option<u64>,
}

/// The format that `json` claims to be, if it is sound JSON that claims one.
pub(crate) fn claimed_format(json: &str) -> Option<String> {
    serde_json::from_str::<Envelope>(json.trim_start_matches('\u{feff}')).ok()?.format
}

impl SavedFormat {
    /// Parses `json`, after checking that it is of this format and no newer.
    pub fn open<'a, T: Deserialize<'a>>(&self, json: &'a str) -> Result<T> {
        self.limit.check(json.len())?;
        let json = json.trim_start_matches('\u{feff}');
        let damaged = |cause: serde_json::Error| self.damaged(&printable(&cause.to_string()));
        let is_ours = json.contains("\"wordgames.");
        if !is_ours && serde_json::from_str::<IgnoredAny>(json).is_ok() {
            return Err(self.foreign());
        }
        let Envelope { format, version } = serde_json::from_str(json).map_err(damaged)?;
        self.check(format.as_deref(), version)?;
        serde_json::from_str(json).map_err(damaged)
    }

    /// Refuses another format, and a newer version of this one.
    pub fn check(&self, format: Option<&str>, version: Option<u64>) -> Result<()> {
        match (format, version) {
            (None, _) => Err(self.foreign()),
            (Some(format), _) if format != self.name => Err(Error::new(
                Code::WrongFormat,
                format!(
                    "this is no {}: its format is {}, not \"{}\"",
                    self.noun,
                    quoted(format),
                    self.name
                ),
            )
            .with("format", format)
            .with("wanted", self.name)),
            (_, None | Some(0)) => Err(self.damaged("it has no version")),
            (_, Some(version)) if version > self.version => Err(self.too_new(version)),
            _ => Ok(()),
        }
    }

    /// The error for JSON that some other program wrote.
    pub fn foreign(&self) -> Error {
        let Self { name, noun, .. } = self;
        Error::new(
            Code::WrongFormat,
            format!("this is not a wordgames {noun}: it has no \"format\": \"{name}\""),
        )
        .with("wanted", *name)
    }

    pub fn damaged(&self, cause: &str) -> Error {
        Error::new(Code::Damaged, format!("the {} is damaged: {cause}", self.noun))
            .with("format", self.name)
    }

    /// The error for a file whose content was refused for `cause`. A limit stays a limit.
    pub fn damaged_by(&self, cause: Error) -> Error {
        if cause.status() == Status::Limit { cause } else { self.damaged(&cause.to_string()) }
    }

    fn too_new(&self, version: u64) -> Error {
        let Self { name, noun, version: newest, .. } = self;
        let text = format!(
            "the {noun} is {name} version {version}, and this wordgames reads up to version \
             {newest}; open it with a newer wordgames"
        );
        Error::new(Code::NewerVersion, text).with("format", *name).with("version", version)
    }
}

/// `value` as JSON on one line. The saved types have only text keys, so this cannot fail.
pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("saved types serialise") + "\n"
}

/// The options of the page that a puzzle or a book was made for, by name, as they were given.
pub(crate) type PageOptions = std::collections::BTreeMap<String, String>;

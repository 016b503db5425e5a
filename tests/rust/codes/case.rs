//! A case, and what comes of running it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use wordgames::{Error, Message};

/// Values by the names of their options.
pub type Options = BTreeMap<String, String>;

/// The notices of a call that succeeded, or the errors of one that failed.
pub type Outcome = Result<Vec<Said>, Failure>;

/// Something to do that raises `code`.
pub struct Case {
    pub code: &'static str,
    pub options: Options,
    /// The options for which the message is to give values.
    pub helped_by: &'static [&'static str],
    pub run: fn(&Options) -> Outcome,
}

pub fn case(code: &'static str, run: fn(&Options) -> Outcome) -> Case {
    Case { code, options: Options::new(), helped_by: &[], run }
}

impl Case {
    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.insert(option.into(), value.to_string());
        self
    }

    pub fn helped_by(self, options: &'static [&'static str]) -> Self {
        Self { helped_by: options, ..self }
    }
}

/// A message as a program reads it from JSON.
#[derive(Clone, Debug, Deserialize)]
pub struct Said {
    pub code: String,
    pub text: String,
    pub values: BTreeMap<String, Value>,
    pub remedies: Vec<Remedy>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Remedy {
    pub option: String,
    pub value: Option<String>,
    #[serde(default)]
    pub with_previous: bool,
}

#[derive(Debug)]
pub struct Failure(pub Vec<Said>);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(said(error.messages()))
    }
}

pub fn said(messages: &[Message]) -> Vec<Said> {
    serde_json::from_str(&serde_json::to_string(messages).unwrap()).unwrap()
}

/// The outcome of a call that has no notices.
pub fn outcome<T>(result: Result<T, Error>) -> Outcome {
    result?;
    Ok(Vec::new())
}

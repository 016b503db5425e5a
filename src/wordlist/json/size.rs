//! Checks that JSON is valid and within the limits, without storing any of it.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::limits;
use crate::message::{Code, Error, Result, printable};

pub(super) fn check(json: &str) -> Result<()> {
    let mut counter = Counter { total: 0, past_limit: None };
    let mut parser = serde_json::Deserializer::from_str(json);
    let parsed = (&mut counter).deserialize(&mut parser).and_then(|()| parser.end());
    parsed.map_err(|cause| counter.past_limit.unwrap_or_else(|| invalid(cause)))
}

pub(super) fn invalid(cause: serde_json::Error) -> Error {
    Error::new(Code::BadJson, format!("the JSON is not valid: {}", printable(&cause.to_string())))
        .with("line", cause.line())
}

struct Counter {
    total: usize,
    past_limit: Option<Error>,
}

/// What a step of the parser returns.
type Step<E> = std::result::Result<(), E>;

impl Counter {
    /// Counts the `nth` value of an array or object, and stops the parser past a limit.
    fn count<E: de::Error>(&mut self, nth: usize) -> Step<E> {
        self.total += 1;
        let checked = limits::LIST_ENTRIES.check(nth).and(limits::TABLE_CELLS.check(self.total));
        checked.map_err(|error| E::custom(self.past_limit.insert(error)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Counter {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Step<D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Counter {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Step<A::Error> {
        let mut nth = 0;
        while items.next_element_seed(&mut *self)?.is_some() {
            nth += 1;
            self.count(nth)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Step<A::Error> {
        let mut nth = 0;
        while fields.next_key::<IgnoredAny>()?.is_some() {
            fields.next_value_seed(&mut *self)?;
            nth += 1;
            self.count(nth)?;
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Step<E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Step<E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Step<E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Step<E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Step<E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Step<E> {
        Ok(())
    }
}

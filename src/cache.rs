//! Keeps a few values that are slow to work out, such as a prepared blocklist.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};

/// Past this many, the oldest is forgotten. A blocklist takes up to a megabyte.
const MOST_VALUES: usize = 16;

/// Values by what they were prepared for. There are few, so they are searched in turn.
///
/// A static one must hold no hash map, which a leak checker reports to C programs as possibly lost.
#[derive(Debug)]
pub(crate) struct Cache<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> Cache<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The value for `key`, from `prepare` if it is not known.
    pub fn get<E>(&self, key: K, prepare: impl FnOnce(&K) -> Result<V, E>) -> Result<Arc<V>, E> {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == key) {
            return Ok(value.clone());
        }
        let value = Arc::new(prepare(&key)?);
        if values.len() == MOST_VALUES {
            values.remove(0);
        }
        values.push((key, value.clone()));
        Ok(value)
    }

    /// As [`Cache::get`], where preparing cannot fail.
    pub fn get_or(&self, key: K, prepare: impl FnOnce(&K) -> V) -> Arc<V> {
        let Ok(value) = self.get(key, |key| Ok::<V, Infallible>(prepare(key)));
        value
    }
}

//! What a spec keeps from one puzzle to the next.

use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::pick::{Made, make_picked};
use super::request::Request;
use crate::error::Result;
use crate::watch::Watch;

/// The lexicon of a request, worked out on first use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prepared(OnceCell<Result<Arc<Lexicon>>>);

impl Prepared {
    /// The puzzle for `seed`. `request` must be the same in every call.
    pub fn make(&self, request: &Request, seed: u64, watch: Watch<'_>) -> Result<Made> {
        if let Some(count) = request.pick {
            return make_picked(&request.without_list(), request.list(), count, seed, watch);
        }
        let lexicon = self.0.get_or_init(|| Lexicon::new(request).map(Arc::new)).clone()?;
        Ok(Made { puzzle: make_puzzle(request, &lexicon, seed, watch)?, lexicon })
    }
}

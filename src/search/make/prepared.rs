//! What a spec keeps from one puzzle to the next.

use std::borrow::Cow;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::fitting::{Capacities, is_size_open, may_fit_a_page, side_for_page};
use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::pick::{Made, make_picked};
use super::request::Request;
use crate::message::Result;
use crate::watch::Watch;

/// The lexicon of a request, worked out on first use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prepared(OnceCell<Result<Arc<Lexicon>>>);

impl Prepared {
    /// The puzzle for `seed`, of a size that suits the page if there is one, and the request as it
    /// was then. `request` must be the same in every call.
    pub fn make<'a>(
        &self,
        request: &'a Request,
        capacities: Option<Capacities<'_>>,
        seed: u64,
        watch: Watch<'_>,
    ) -> Result<(Made, Cow<'a, Request>)> {
        let made = self.make_as_asked(request, seed, watch)?;
        if let Some(capacities) =
            capacities.filter(|_| is_size_open(request) && may_fit_a_page(&made.puzzle))
            && let Some(side) =
                side_for_page(&made.puzzle, capacities(std::slice::from_ref(&made.puzzle))[0])
        {
            let mut smaller = request.clone();
            smaller.first_side = Some(side);
            return Ok((self.make_as_asked(&smaller, seed, watch)?, Cow::Owned(smaller)));
        }
        Ok((made, Cow::Borrowed(request)))
    }

    fn make_as_asked(&self, request: &Request, seed: u64, watch: Watch<'_>) -> Result<Made> {
        if let Some(count) = request.pick {
            return make_picked(&request.without_list(), request.list(), count, seed, watch);
        }
        let lexicon = self.0.get_or_init(|| Lexicon::new(request).map(Arc::new)).clone()?;
        Ok(Made { puzzle: make_puzzle(request, &lexicon, seed, watch)?, lexicon })
    }
}

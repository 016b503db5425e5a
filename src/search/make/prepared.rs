//! What a spec keeps from one puzzle to the next.

use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::fitting::{Capacities, is_size_open, may_fit_a_page, side_for_page};
use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::pick::{Made, make_picked};
use crate::message::Result;
use crate::source::{Request, Run};

/// The lexicon of a request, worked out on first use.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prepared(OnceCell<Result<Arc<Lexicon>>>);

impl Prepared {
    /// The puzzle for `run`, of a size that suits the page if there is one, and the side at which
    /// the search for that size began. `request` must be the same in every call.
    pub fn make(
        &self,
        request: &Request,
        capacities: Option<Capacities<'_>>,
        run: Run<'_>,
    ) -> Result<(Made, Option<u32>)> {
        let made = self.make_as_asked(request, run)?;
        let capacities =
            capacities.filter(|_| is_size_open(request) && may_fit_a_page(&made.puzzle));
        let capacity =
            capacities.map(|capacities| capacities(std::slice::from_ref(&made.puzzle))[0]);
        match capacity.and_then(|capacity| side_for_page(&made.puzzle, capacity)) {
            None => Ok((made, None)),
            first_side => Ok((self.make_as_asked(request, Run { first_side, ..run })?, first_side)),
        }
    }

    fn make_as_asked(&self, request: &Request, run: Run<'_>) -> Result<Made> {
        if let Some(count) = request.words.pick() {
            return make_picked(&request.without_list(), request.words.list(), count, run);
        }
        let lexicon = self.0.get_or_init(|| Lexicon::new(request).map(Arc::new)).clone()?;
        Ok(Made { puzzle: make_puzzle(request, &lexicon, run)?, lexicon })
    }
}

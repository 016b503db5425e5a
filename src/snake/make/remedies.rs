//! Finds the ways out of a failure, by making the snake with each.

use super::failure::Failure;
use super::job::{MOST_PROBES, PROBE_EFFORT};
use super::pick::attempt;
use super::sizing::largest_side;
use crate::grid::Size;
use crate::limits;
use crate::message::{Error, Result, Status};
use crate::snake::puzzle::Snake;
use crate::source::{Request, Run};
use crate::wordlist::WordList;

/// A larger size is first tried where the letters take at most this share of the cells.
const FULLEST_PERCENT: usize = 90;

/// The error for `failure`, with the values of options that were seen to work with the same seed.
pub(super) fn with_remedies(
    failure: Failure,
    request: &Request,
    list: &WordList,
    run: Run<'_>,
) -> Result<Error> {
    let trial = Trial { request, list, run };
    let Failure { mut error, cells_needed, other_picks } = failure;
    if let Some(count) = trial.working_pick(other_picks)? {
        return Ok(error.value("pick", count));
    }
    if let Size::Fixed(width, height) = request.with_list(&list.only(Vec::new(), None))?.size()? {
        error = if request.is_full || request.has_exact_message() {
            trial.suggest_exact_size(error)?
        } else {
            trial.suggest_larger_size(error, (width, height), cells_needed)?
        };
    }
    let may_pad = request.has_exact_message() && !request.is_full;
    if may_pad && trial.made(|request| request.pad_message = true)?.is_some() {
        error = error.value_for("pad_message", true, "to follow it with filler");
    }
    Ok(error)
}

#[derive(Clone, Copy)]
struct Trial<'a> {
    request: &'a Request,
    list: &'a WordList,
    run: Run<'a>,
}

impl Trial<'_> {
    /// The snake that a brief try gives after a `change` to the request, if any.
    fn made(self, change: impl FnOnce(&mut Request)) -> Result<Option<Snake>> {
        let mut request = self.request.clone();
        change(&mut request);
        self.made_of(&request)
    }

    fn made_of(self, request: &Request) -> Result<Option<Snake>> {
        match attempt(request, self.list, self.run, PROBE_EFFORT) {
            Ok(outcome) => Ok(outcome.ok()),
            Err(error) if error.status() == Status::Limit => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn made_at(self, size: Size) -> Result<Option<Snake>> {
        let mut request = self.request.clone();
        request.set_size(size)?;
        self.made_of(&request)
    }

    /// Of `counts`, the nearest to the request's own that works.
    fn working_pick(self, mut counts: Vec<usize>) -> Result<Option<usize>> {
        counts.sort_by_key(|&count| self.request.words.pick().map(|own| own.abs_diff(count)));
        for count in counts.into_iter().take(MOST_PROBES) {
            let mut request = self.request.clone();
            request.words.set_pick(count)?;
            if self.made_of(&request)?.is_some() {
                return Ok(Some(count));
            }
        }
        Ok(None)
    }

    /// An automatic size may have trimmed corners, and then no width and height stand for it.
    fn suggest_exact_size(self, error: Error) -> Result<Error> {
        let Some(Snake { grid, .. }) = self.made_at(Size::Auto)? else { return Ok(error) };
        Ok(match self.made_at(Size::Fixed(grid.width, grid.height))? {
            Some(_) => error.suggesting(grid.width, grid.height),
            None => error.value_for("size", "auto", "to fit the grid to the letters"),
        })
    }

    /// Grows the grid on both sides, and ever faster.
    fn suggest_larger_size(self, error: Error, size: (u32, u32), needed: usize) -> Result<Error> {
        let grown = |by: u32| ((size.0 + by) as usize, (size.1 + by) as usize);
        let is_roomy = |&by: &u32| {
            let (width, height) = grown(by);
            let inside = self.request.shape.as_ref().map(|shape| shape.cells(width, height));
            let cells = inside.map_or(width * height, |it| it.into_iter().filter(|&it| it).count());
            100 * needed <= FULLEST_PERCENT * cells
        };
        let is_allowed = |&by: &u32| {
            let (width, height) = grown(by);
            width * height <= limits::SNAKE_CELLS.most
                && width.max(height) <= limits::GRID_SIDE.most
        };
        let least = (1..largest_side() as u32).take_while(is_allowed).find(is_roomy).unwrap_or(1);
        for by in (0..MOST_PROBES).map(|nth| least + (1 << nth) - 1).take_while(is_allowed) {
            let (width, height) = (size.0 + by, size.1 + by);
            if self.made_at(Size::Fixed(width, height))?.is_some() {
                return Ok(error.suggesting(width, height));
            }
        }
        Ok(error)
    }
}

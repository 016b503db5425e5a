//! Makes a snake of words that are settled: which sizes are tried, and with how much effort.

use super::engine::{self, Board, Budget, Problem, Stop};
use super::exact::exact_frames;
use super::failure::{Failure, Outcome};
use super::lexicon::Lexicon;
use super::sizing::Sizing;
use crate::filled::{FilledGrid, PlacedMessage};
use crate::grid::{Frame, Size};
use crate::limits;
use crate::message::{Code, Message, Result};
use crate::snake::puzzle::Snake;
use crate::source::{Request, Run};

/// The effort for a size or a pick that is only being tried out, and how many such sizes are.
pub(super) const PROBE_EFFORT: f64 = 0.05;
pub(super) const MOST_PROBES: usize = 6;

/// A size that the page holds may be tight, and is worth a longer try.
const PROBE_EFFORT_FOR_A_PAGE: f64 = 0.25;

/// A shape can still be made out at a side that is this much under its clear one.
const BLURRED_BY: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    request: &'a Request,
    pub sizing: Sizing<'a>,
    run: Run<'a>,
}

impl<'a> Job<'a> {
    /// `lexicon` is that of `request`.
    pub fn new(request: &'a Request, lexicon: &'a Lexicon, run: Run<'a>) -> Self {
        Self { request, sizing: Sizing { lexicon, shape: request.shape.as_ref() }, run }
    }

    pub fn attempt(self, effort: f64) -> Result<Outcome> {
        let room = self.run.room.map(|(columns, rows)| (columns as usize, rows as usize));
        match self.request.size()? {
            Size::Fixed(width, height) => {
                self.attempt_in(&self.given_frame(width, height)?, effort)
            }
            Size::Smallest if !self.sizing.lexicon.is_exact => self.smallest(effort),
            _ => self.automatic(room, effort),
        }
    }

    pub fn given_frame(self, width: u32, height: u32) -> Result<Frame> {
        let (width, height) = (width as usize, height as usize);
        limits::SNAKE_CELLS.check(width * height)?;
        Ok(self.sizing.frame((width, height)))
    }

    /// Tries the fitting sizes briefly, and then gives the whole effort to the best.
    fn automatic(self, room: Option<(usize, usize)>, effort: f64) -> Result<Outcome> {
        let sizing = self.sizing;
        let frames: &mut dyn Iterator<Item = Frame> = if sizing.lexicon.is_exact {
            &mut exact_frames(sizing, room)
        } else {
            &mut sizing.comfortable(room).into_iter().map(|size| sizing.frame(size))
        };
        let mut possible = Vec::new();
        let mut impossible = None;
        for frame in frames {
            self.run.watch.report(0.0)?;
            if sizing.obstacle(&frame).is_some() {
                impossible.get_or_insert(frame);
                continue;
            }
            let is_on_the_page = room.is_some_and(|it| frame.width <= it.0 && frame.height <= it.1);
            let probe = if is_on_the_page { PROBE_EFFORT_FOR_A_PAGE } else { PROBE_EFFORT };
            if let Ok(snake) = self.attempt_in(&frame, probe)? {
                return Ok(Ok(snake));
            }
            possible.push(frame);
            if possible.len() == MOST_PROBES {
                break;
            }
        }
        // With filler, the roomiest size is the likeliest.
        let best = if sizing.lexicon.is_exact { possible.first() } else { possible.last() };
        match best.or(impossible.as_ref()) {
            Some(frame) => self.attempt_in(frame, effort),
            None => Err(limits::SNAKE_CELLS.error()),
        }
    }

    /// Shrinks a working size until the search fails. Each size gets the whole effort, so the
    /// result is the snake that asking for that size gives.
    fn smallest(self, effort: f64) -> Result<Outcome> {
        let mut best = match self.automatic(None, effort)? {
            Ok(snake) => snake,
            failure => return Ok(failure),
        };
        let side = best.grid.width.max(best.grid.height) as usize;
        for side in (1..side).rev() {
            match self.attempt_in(&self.sizing.frame(self.sizing.square(side)), effort)? {
                Ok(snake) => best = snake,
                Err(_) => break,
            }
        }
        Ok(Ok(best))
    }

    fn attempt_in(self, frame: &Frame, effort: f64) -> Result<Outcome> {
        let lexicon = self.sizing.lexicon;
        if let Some(obstacle) = self.sizing.obstacle(frame) {
            return Ok(Err(Failure::impossible(self.sizing, frame, obstacle)));
        }
        let mut budget = Budget::new(effort, frame.cell_count, self.run.watch);
        let problem = Problem::new(lexicon, frame, self.run.ignores_looks);
        match engine::lay_out(&problem, self.run.seed, &mut budget) {
            Ok(board) => Ok(Ok(self.snake(frame, &board))),
            Err(Stop::GaveUp(cause)) => {
                Ok(Err(Failure::gave_up(self.request, self.sizing, frame, cause)))
            }
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    fn snake(self, frame: &Frame, board: &Board) -> Snake {
        let lexicon = self.sizing.lexicon;
        let cells = |indices: &Vec<usize>| indices.iter().map(|&index| frame.cell(index)).collect();
        let message = self.request.message.clone().map(|text| PlacedMessage {
            text,
            cells: cells(&board.message),
            is_circled: lexicon.is_message_scattered,
        });
        let (alphabet, words) = (lexicon.alphabet.clone(), lexicon.listed.clone());
        let grid = FilledGrid {
            right_to_left: lexicon.right_to_left,
            width: frame.width as u32,
            height: frame.height as u32,
            cells: frame.unwalled(&board.cells),
            message,
            notices: lexicon.notices.iter().cloned().chain(self.shape_notice(frame)).collect(),
            ..FilledGrid::new(self.request, alphabet, words, self.run.seed)
        };
        Snake {
            grid,
            directions: lexicon.directions,
            paths: board.paths.iter().map(cells).collect(),
        }
    }

    /// With no filler, an automatic size may be too small for its shape.
    fn shape_notice(self, frame: &Frame) -> Option<Message> {
        let shape = self.sizing.shape.filter(|_| self.sizing.lexicon.is_exact)?;
        let (width, height) = (frame.width, frame.height);
        let is_given = matches!(self.request.size(), Ok(Size::Fixed(..)));
        if is_given || width.max(height) + BLURRED_BY >= shape.clear_side() {
            return None;
        }
        let name = shape.name();
        let text = format!("the letters fill only {width}x{height}, which blurs the {name}");
        let notice = Message::new(Code::BlurredShape, text).with("shape", name);
        let notice = notice.with("width", width).with("height", height);
        Some(match self.request.is_full {
            true => notice,
            false => notice.option("pad_message", "to make it larger"),
        })
    }
}

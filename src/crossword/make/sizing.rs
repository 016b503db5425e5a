//! Turns the size that was asked for into a layout, or into an error that names a size that works.

use super::engine::{Arranger, Frame, Layout};
use super::lexicon::Lexicon;
use crate::grid::Size;
use crate::limits;
use crate::message::{Code, Error, Result, counted};
use crate::source::{Amount, Request, Run};

pub(super) fn laid_out(request: &Request, lexicon: &Lexicon, run: Run<'_>) -> Result<Layout> {
    let size = request.size()?;
    let mut most = largest_frame(size)?;
    let letters = lexicon.letters();
    let mut arranger = Arranger::new(&letters, run.seed, request.effort() as u32, run.watch);
    let room = run.room.filter(|_| size == Size::Auto).map(|(width, height)| frame(width, height));

    if run.ignores_looks
        && size != Size::Smallest
        && let Some(layout) = arranger.sprawling(room.unwrap_or(most))?
    {
        return Ok(layout);
    }
    let mut layout = None;
    if let Some(room) = room {
        layout = Some(arranger.fit(room)?).filter(|layout| room.holds(layout.size));
        most = if layout.is_some() { room } else { most };
    }
    let mut layout = match layout {
        Some(layout) => layout,
        None => fitted(&mut arranger, lexicon, most)?,
    };
    if size == Size::Smallest {
        layout = arranger.smallest(layout)?;
        most = Frame::square(layout.size.longer_side());
    }
    if run.ignores_looks || request.crossings == Some(Amount::Some) {
        return Ok(layout);
    }
    arranger.improve(&layout, most)
}

/// The most that a puzzle of `size` may take.
pub(super) fn largest_frame(size: Size) -> Result<Frame> {
    let Size::Fixed(width, height) = size else { return Ok(Frame::LARGEST) };
    limits::CROSSWORD_SIDE.check_positive(width as usize, "the width")?;
    limits::CROSSWORD_SIDE.check_positive(height as usize, "the height")?;
    Ok(frame(width, height))
}

fn frame(width: u32, height: u32) -> Frame {
    Frame { width: width as usize, height: height as usize }.within(Frame::LARGEST)
}

fn fitted(arranger: &mut Arranger<'_>, lexicon: &Lexicon, most: Frame) -> Result<Layout> {
    let Frame { width, height } = most;
    let longest = lexicon.by_length()[0];
    let letters = lexicon.words[longest].len();
    let (error, likely) = if letters > most.longer_side() {
        let word = lexicon.cite(longest);
        let text = format!("{word} has {letters} letters, too long for a {width}x{height} grid");
        let error =
            Error::new(Code::WordTooLong, text).naming("word", word).with("letters", letters);
        (error, Frame { width: letters, height })
    } else {
        let layout = arranger.fit(most)?;
        if most.holds(layout.size) {
            return Ok(layout);
        }
        let words = counted(lexicon.words.len(), "word");
        let text = format!(
            "gave up: found no way to fit {words} in a {width}x{height} grid, though there may be one"
        );
        (Error::new(Code::NoFitFound, text), most.around(layout.size))
    };
    let working = working_size(arranger, likely)?;
    let error = error.with("width", width).with("height", height);
    let error = error.suggesting(working.width as u32, working.height as u32);
    Err(if letters > most.longer_side() {
        error
    } else {
        error.option("effort", "to search longer")
    })
}

/// `size`, made larger until the words are seen to fit it.
fn working_size(arranger: &mut Arranger<'_>, mut size: Frame) -> Result<Frame> {
    while Frame::LARGEST.holds(size) {
        let reached = arranger.fit_briefly(size)?.size;
        if size.holds(reached) {
            return Ok(size);
        }
        size = size.around(reached);
    }
    // That holds the layout with room to spare, which was found on the way.
    Ok(Frame::LARGEST)
}

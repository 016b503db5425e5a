//! What sort of puzzle is wanted: how woven, how misleading, and what each difficulty makes of that.

use crate::grid::{Direction, Directions, Orientation};
use crate::source::{Amount, Difficulty, Request};

/// See [`Style::weight_of`].
pub(super) const USUAL_WEIGHT: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub directions: Directions,
    pub crossings: Amount,
    pub decoys: Amount,
    /// The share of the filler that is drawn from the words' own letters, and not their language's.
    /// More hides them better, but spells more accidental copies of short words.
    pub own_letters_percent: u64,
    /// The share of a grid of automatic size that the words' letters would take.
    pub comfortable_percent: usize,
    /// Whether more words run backwards and diagonally than in the other directions.
    favours_awkward_directions: bool,
}

impl Style {
    const PLAIN: Self = Self {
        directions: Directions::CLASSIC,
        crossings: Amount::Some,
        decoys: Amount::None,
        own_letters_percent: 40,
        comfortable_percent: 45,
        favours_awkward_directions: false,
    };

    /// The style of the request's difficulty, with each part that was given in its place.
    pub fn of(request: &Request) -> Self {
        let mut style = Self::preset(request.difficulty);
        style.directions = request.directions.unwrap_or(style.directions);
        style.crossings = request.crossings.unwrap_or(style.crossings);
        style.decoys = request.decoys.unwrap_or(style.decoys);
        style
    }

    fn preset(difficulty: Option<Difficulty>) -> Self {
        match difficulty {
            None => Self::PLAIN,
            Some(Difficulty::Easy) => Self {
                directions: Directions::EASY,
                crossings: Amount::None,
                own_letters_percent: 5,
                ..Self::PLAIN
            },
            Some(Difficulty::Medium) => Self { directions: Directions::FORWARDS, ..Self::PLAIN },
            Some(Difficulty::Hard) => Self {
                directions: Directions::ALL,
                decoys: Amount::Some,
                comfortable_percent: 40,
                ..Self::PLAIN
            },
            Some(Difficulty::Expert) => Self {
                directions: Directions::ALL,
                decoys: Amount::Many,
                own_letters_percent: 100,
                comfortable_percent: 35,
                favours_awkward_directions: true,
                ..Self::PLAIN
            },
        }
    }

    pub fn may_cross(self) -> bool {
        self.crossings != Amount::None
    }

    /// How much a word counts towards `direction` having its share. The less, the more words it gets.
    pub fn weight_of(self, direction: Direction, right_to_left: bool) -> usize {
        if !self.favours_awkward_directions {
            return USUAL_WEIGHT;
        }
        let is_forwards = Directions::FORWARDS.on_page(right_to_left).has(direction);
        match (is_forwards, direction.orientation() == Orientation::Diagonal) {
            (true, false) => 4 * USUAL_WEIGHT,
            (true, true) => 2 * USUAL_WEIGHT,
            (false, false) => 3 * USUAL_WEIGHT / 2,
            (false, true) => 3 * USUAL_WEIGHT / 4,
        }
    }
}

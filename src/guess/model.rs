//! How likely each letter is after the letters before it, as a dictionary's words show.
//!
//! This is an n-gram model with interpolated Kneser-Ney smoothing. It has a step for each sequence
//! that occurs, so it grows no faster than the dictionary, whatever the size of the alphabet.

use std::collections::HashMap;

/// The code of a letter, whatever its case and accents, or of a space or punctuation mark.
pub(super) type Symbol = u16;

/// Stands before and after every word, and for whatever parts the words of a phrase.
pub(super) const BOUNDARY: Symbol = Symbol::MAX;

/// The most symbols in a sequence. Long ones carry a stem over to its other endings.
const LONGEST_SEQUENCE: u8 = 6;

/// Taken from the count of each sequence, and shared out as the shorter sequence suggests.
const DISCOUNT: f32 = 0.9;

/// The last few symbols read, as a place in [`Model::contexts`].
pub(super) type ContextId = u32;

/// The context of no symbols.
pub(super) const NO_CONTEXT: ContextId = 0;

/// A symbol that was seen to follow a context.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub symbol: Symbol,
    pub chance: f32,
    pub next: ContextId,
}

#[derive(Clone, Copy, Debug, Default)]
struct Context {
    first_step: u32,
    step_count: u32,
    /// The same context without its first symbol.
    shorter: ContextId,
    /// What the chances in `shorter` are worth here, for a symbol that has no step.
    backoff: f32,
}

#[derive(Debug)]
pub(super) struct Model {
    contexts: Vec<Context>,
    /// Each context's steps stand together, likeliest first.
    steps: Vec<Step>,
    /// The context at the start of a word.
    pub start: ContextId,
}

impl Model {
    pub fn new(words: impl Iterator<Item = impl Iterator<Item = Symbol>>) -> Self {
        let mut counts = Counts::new();
        for word in words {
            let mut context = counts.start;
            for symbol in word.chain([BOUNDARY]) {
                let sequence = counts.add(context, symbol);
                context = counts.context_after(sequence);
            }
        }
        counts.into_model()
    }

    /// The steps from `context`, and then those from each shorter one, with what their chances are
    /// worth. A symbol's first step is the one that counts.
    pub fn steps_from(&self, context: ContextId) -> impl Iterator<Item = (f32, &[Step])> {
        let shorten = |&(id, worth): &(ContextId, f32)| {
            let context = &self.contexts[id as usize];
            (id != NO_CONTEXT).then_some((context.shorter, worth * context.backoff))
        };
        std::iter::successors(Some((context, 1.0)), shorten).map(|(id, worth)| {
            let context = &self.contexts[id as usize];
            (worth, &self.steps[context.first_step as usize..][..context.step_count as usize])
        })
    }

    /// The chance of `symbol` after `context`, unless no word has it.
    pub fn step(&self, context: ContextId, symbol: Symbol) -> Option<Step> {
        self.steps_from(context).find_map(|(worth, steps)| {
            let step = steps.iter().find(|step| step.symbol == symbol)?;
            Some(Step { chance: worth * step.chance, ..*step })
        })
    }
}

/// A context and one more symbol. It is itself the context of longer sequences.
#[derive(Clone, Copy, Default)]
struct Sequence {
    context: ContextId,
    symbol: Symbol,
    length: u8,
    shorter: ContextId,
    /// How often it occurs, or for the end of a longer sequence, after how many different symbols.
    count: u32,
}

/// Every sequence of the words so far. Each comes after its context and its shorter form.
struct Counts {
    sequences: Vec<Sequence>,
    places: HashMap<(ContextId, Symbol), ContextId>,
    start: ContextId,
}

impl Counts {
    fn new() -> Self {
        let mut counts =
            Self { sequences: vec![Sequence::default()], places: HashMap::new(), start: 0 };
        counts.start = counts.add(NO_CONTEXT, BOUNDARY);
        counts
    }

    fn add(&mut self, context: ContextId, symbol: Symbol) -> ContextId {
        if let Some(&known) = self.places.get(&(context, symbol)) {
            self.sequences[known as usize].count += 1;
            return known;
        }
        let before = self.sequences[context as usize];
        let shorter =
            if context == NO_CONTEXT { NO_CONTEXT } else { self.add(before.shorter, symbol) };
        let place = self.sequences.len() as ContextId;
        self.sequences.push(Sequence {
            context,
            symbol,
            length: before.length + 1,
            shorter,
            count: 1,
        });
        self.places.insert((context, symbol), place);
        place
    }

    fn context_after(&self, place: ContextId) -> ContextId {
        let sequence = &self.sequences[place as usize];
        if sequence.symbol == BOUNDARY {
            self.start
        } else if sequence.length == LONGEST_SEQUENCE {
            sequence.shorter
        } else {
            place
        }
    }

    fn into_model(self) -> Model {
        let mut contexts = vec![Context::default(); self.sequences.len()];
        let mut totals = vec![0_u32; self.sequences.len()];
        for sequence in &self.sequences[1..] {
            contexts[sequence.context as usize].step_count += 1;
            totals[sequence.context as usize] += sequence.count;
        }
        let mut first_step = 0;
        for ((context, sequence), &total) in contexts.iter_mut().zip(&self.sequences).zip(&totals) {
            context.first_step = first_step;
            context.shorter = sequence.shorter;
            context.backoff = DISCOUNT * context.step_count as f32 / total.max(1) as f32;
            first_step += context.step_count;
        }

        let mut chances = vec![1.0 / contexts[0].step_count as f32];
        let mut steps = Vec::with_capacity(self.sequences.len());
        for (place, sequence) in (1..).zip(&self.sequences[1..]) {
            let context = sequence.context as usize;
            let own = (sequence.count as f32 - DISCOUNT) / totals[context] as f32;
            let chance = own + contexts[context].backoff * chances[sequence.shorter as usize];
            chances.push(chance);
            let step = Step { symbol: sequence.symbol, chance, next: self.context_after(place) };
            steps.push((sequence.context, step));
        }
        steps.sort_by(|(one, first), (other, second)| {
            one.cmp(other).then(second.chance.total_cmp(&first.chance))
        });
        let steps = steps.into_iter().map(|(_, step)| step).collect();
        Model { contexts, steps, start: self.start }
    }
}

//! `java.util.Random`, bit for bit, so that a seed draws the words that it does in Java.

const MULTIPLIER: u64 = 0x5_deec_e66d;
const INCREMENT: u64 = 0xb;
const STATE_BITS: u32 = 48;
const STATE_MASK: u64 = (1 << STATE_BITS) - 1;
const DRAW_BITS: u32 = 31;

#[derive(Clone, Debug)]
pub(super) struct JavaRandom(u64);

impl JavaRandom {
    pub fn new(seed: i64) -> Self {
        Self((seed as u64 ^ MULTIPLIER) & STATE_MASK)
    }

    fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & STATE_MASK;
        self.0 >> (STATE_BITS - DRAW_BITS)
    }

    /// `nextInt(bound)`, for a bound from 1 to 2^31 - 1.
    pub fn next_int(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        if bound.is_power_of_two() {
            return ((bound * self.draw()) >> DRAW_BITS) as usize;
        }
        loop {
            let bits = self.draw();
            // Draws from the last, partial run of `bound` values would favour the low ones.
            if bits - bits % bound + bound <= 1 << DRAW_BITS {
                return (bits % bound) as usize;
            }
        }
    }
}

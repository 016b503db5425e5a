//! Chooses words whose lengths have a given sum.

use crate::random::Random;

/// Swaps are tried in so many rounds. In each, the sum may stray one letter further from its goal,
/// which gets past a gap among the lengths.
const ROUNDS: usize = 16;
const MOST_SWAPS_IN_A_ROUND: usize = 20_000;

/// At most so many counts of words are named as those that would do.
const MOST_COUNTS: usize = 40;

/// The places in `lengths` of `count` that add up to `sum`, if such are found.
pub(super) fn words_that_sum(
    lengths: &[usize],
    count: usize,
    sum: usize,
    random: &mut Random,
) -> Option<Vec<usize>> {
    if !may_sum(&sorted(lengths), count, sum) {
        return None;
    }
    let mut order: Vec<usize> = (0..lengths.len()).collect();
    random.shuffle(&mut order);
    let (chosen, others) = order.split_at_mut(count);
    let mut so_far: usize = chosen.iter().map(|&at| lengths[at]).sum();
    let swaps = (4 * count * others.len()).min(MOST_SWAPS_IN_A_ROUND);
    for leeway in (0..ROUNDS).flat_map(|round| std::iter::repeat_n(round, swaps)) {
        if so_far == sum {
            break;
        }
        let leaving = &mut chosen[random.below(count)];
        let coming = &mut others[random.below(others.len())];
        let swapped = so_far + lengths[*coming] - lengths[*leaving];
        if swapped.abs_diff(sum) <= so_far.abs_diff(sum).max(leeway) {
            std::mem::swap(leaving, coming);
            so_far = swapped;
        }
    }
    (so_far == sum).then(|| chosen.to_vec())
}

/// The counts of words for which [`words_that_sum`] finds some, from the least up.
pub(super) fn counts_that_sum(lengths: &[usize], sum: usize, random: &mut Random) -> Vec<usize> {
    let in_order = sorted(lengths);
    let counts = (1..=lengths.len()).filter(|&count| may_sum(&in_order, count, sum));
    let is_found = |&count: &usize| words_that_sum(lengths, count, sum, random).is_some();
    counts.take(MOST_COUNTS).filter(is_found).collect()
}

/// Whether `sum` lies between those of the `count` shortest and the `count` longest.
fn may_sum(in_order: &[usize], count: usize, sum: usize) -> bool {
    let least: usize = in_order.iter().take(count).sum();
    let most: usize = in_order.iter().rev().take(count).sum();
    count <= in_order.len() && (least..=most).contains(&sum)
}

fn sorted(lengths: &[usize]) -> Vec<usize> {
    let mut lengths = lengths.to_vec();
    lengths.sort_unstable();
    lengths
}

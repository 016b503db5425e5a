//! Sorting, for where its speed does not matter.
//!
//! Each use of the standard library's sorts compiles to about 8 kB, and this to a tenth of that.

use std::collections::BinaryHeap;

/// `items` from least to greatest.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<BinaryHeap<T>>().into_sorted_vec()
}

/// The different ones of `items`, from least to greatest.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}

/// `items` by their keys, with ties in the order that they came in.
pub(crate) fn sorted_by_key<T: Clone, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    sorted(items.iter().map(key).zip(0_usize..))
        .into_iter()
        .map(|(_, at)| items[at].clone())
        .collect()
}

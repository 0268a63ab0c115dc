//! Stable sorting that is compiled once.
//!
//! The standard library's sort is compiled anew for each caller, into about 12 KB of code. This one
//! sorts indices instead, which costs an allocation or two. So the search keeps the standard one.

use std::cmp::Ordering;

pub trait Sort<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_cached_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        swap_all(self, &swaps);
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        swap_all(self, &swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
    }
}

/// For each place in turn, the place with which to swap it.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An earlier swap has moved what stood there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

fn swap_all<T>(items: &mut [T], swaps: &[usize]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

#[cfg(test)]
mod tests {
    use super::Sort;

    #[test]
    fn every_short_list_is_ordered_as_the_standard_library_orders_it() {
        for length in 0..=5 {
            for digits in 0..5_u32.pow(length) {
                let item = |place| (digits / 5_u32.pow(place) % 5, place);
                let mut expected: Vec<_> = (0..length).map(item).collect();
                let (mut by_key, mut by_comparison) = (expected.clone(), expected.clone());
                expected.sort_by_key(|it| it.0);
                by_key.order_by_key(|it| it.0);
                by_comparison.order_by(|a, b| a.0.cmp(&b.0));
                assert_eq!([&by_key, &by_comparison], [&expected; 2]);
            }
        }
    }
}

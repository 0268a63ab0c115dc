//! What is kept between frames. A cache starts empty and is bounded in bytes, and callers who ask
//! for the same missing entry at once share one making of it.

use std::convert::Infallible;
use std::hash::Hash;

use quick_cache::{OptionsBuilder, Weighter, sync};

pub struct Cache<K, V>(sync::Cache<K, V, Size<K, V>>);

impl<K: Clone + Eq + Hash, V: Clone> Cache<K, V> {
    /// `size` tells the bytes that an entry holds.
    pub fn new(entries: usize, megabytes: u64, size: fn(&K, &V) -> usize) -> Self {
        // An entry must fit its shard, and by default shards shrink as a machine's cores grow.
        let options = OptionsBuilder::new()
            .shards(2)
            .estimated_items_capacity(entries)
            .weight_capacity(megabytes << 20)
            .build()
            .expect("both capacities are given");
        let (hasher, lifecycle) = Default::default();
        Cache(sync::Cache::with_options(
            options,
            Size(size),
            hasher,
            lifecycle,
        ))
    }

    pub fn get_or_make(&self, key: &K, make: impl FnOnce(&K) -> V) -> V {
        let make = || Ok::<_, Infallible>(make(key));
        let Ok(value) = self.0.get_or_insert_with(key, make);
        value
    }
}

#[derive(Clone)]
struct Size<K, V>(fn(&K, &V) -> usize);

impl<K, V> Weighter<K, V> for Size<K, V> {
    fn weight(&self, key: &K, value: &V) -> u64 {
        (self.0)(key, value) as u64
    }
}

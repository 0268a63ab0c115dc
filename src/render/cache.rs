//! What is kept between frames. Both caches start empty and are bounded in bytes, and callers who
//! ask for the same missing entry at once share one making of it.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::raster::Raster;
use super::scene::Scene;
use super::sprite::Sprite;

const MEGABYTE: u64 = 1 << 20;

static RASTERS: LazyLock<Cache<Sprite, Arc<Raster>, Size>> =
    LazyLock::new(|| bounded(2048, 16 * MEGABYTE));
static FRAMES: LazyLock<Cache<Scene, Bytes, Size>> = LazyLock::new(|| bounded(64, 4 * MEGABYTE));

pub fn raster(sprite: &Sprite) -> Arc<Raster> {
    let make = || Ok::<_, Infallible>(Arc::new(Raster::new(&sprite.markup())));
    let Ok(raster) = RASTERS.get_or_insert_with(sprite, make);
    raster
}

pub fn frame(scene: &Scene) -> Bytes {
    let make = || Ok::<_, Infallible>(Bytes::from(scene.png()));
    let Ok(png) = FRAMES.get_or_insert_with(scene, make);
    png
}

#[derive(Clone)]
struct Size;

impl Weighter<Sprite, Arc<Raster>> for Size {
    fn weight(&self, _: &Sprite, raster: &Arc<Raster>) -> u64 {
        (size_of::<(Sprite, Raster)>() + raster.weight()) as u64
    }
}

impl Weighter<Scene, Bytes> for Size {
    fn weight(&self, scene: &Scene, png: &Bytes) -> u64 {
        (scene.weight() + png.len()) as u64
    }
}

fn bounded<K: Eq + Hash, V: Clone>(entries: usize, bytes: u64) -> Cache<K, V, Size>
where
    Size: Weighter<K, V>,
{
    // An entry must fit its shard, and by default shards shrink as a machine's cores grow.
    let options = OptionsBuilder::new()
        .shards(2)
        .estimated_items_capacity(entries)
        .weight_capacity(bytes)
        .build()
        .expect("both capacities are given");
    Cache::with_options(options, Size, Default::default(), Default::default())
}

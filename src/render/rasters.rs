//! The sprites that have been rasterised.

use std::sync::Arc;

use super::cache::Cache;
use super::raster::Raster;
use super::sprite::Sprite;

/// Room for the fields (6 MB) and the cards of hands (16 MB a language). A card that has to be
/// rasterised again costs more than a whole board.
const ART_MEGABYTES: u64 = 42;
/// Room for the names of some two thousand players.
const LETTERING_MEGABYTES: u64 = 12;

pub struct Rasters {
    art: Cache<Sprite, Arc<Raster>>,
    /// Text and charts. Each battle brings new ones, which would creep into any room that the art left.
    lettering: Cache<Sprite, Arc<Raster>>,
}

impl Rasters {
    pub fn new() -> Rasters {
        let size = |_: &Sprite, it: &Arc<Raster>| size_of::<(Sprite, Raster)>() + it.weight();
        Rasters {
            art: Cache::new(4096, ART_MEGABYTES, size),
            lettering: Cache::new(4096, LETTERING_MEGABYTES, size),
        }
    }

    pub fn of(&self, sprite: &Sprite) -> Arc<Raster> {
        let cache = match sprite {
            Sprite::Label(_) | Sprite::Line { .. } | Sprite::Polygon(..) => &self.lettering,
            _ => &self.art,
        };
        cache.get_or_make(sprite, |it| Raster::new(&it.markup()).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::colour::GOLD;
    use crate::render::label::Label;

    #[test]
    fn ever_new_words_and_charts_keep_to_their_own_room() {
        let kinds: [fn(i32) -> Sprite; 2] = [
            |number| Label::new(format!("Host {number}"), 400, GOLD).into(),
            |number| Sprite::Polygon(vec![(0, 0), (0, 900), (900, number)], GOLD),
        ];
        let room = (LETTERING_MEGABYTES << 20) as usize;
        for sprite in kinds {
            let (rasters, mut made, mut weight) = (Rasters::new(), Vec::new(), 0);
            while weight < 2 * room {
                let raster = rasters.of(&sprite(made.len() as i32));
                weight += raster.weight();
                made.push(Arc::downgrade(&raster));
            }
            let kept = made.iter().filter_map(|raster| raster.upgrade());
            let kept: usize = kept.map(|raster| raster.weight()).sum();
            assert!((room / 2..=room).contains(&kept), "{kept} bytes");
        }
    }
}

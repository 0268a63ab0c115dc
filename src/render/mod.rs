//! Pictures. Each one describes itself as a [`Scene`] of placed sprites; resvg rasterises a sprite
//! once, and a frame is then a few hundred copies and one fast compression.

mod art;
mod banner;
mod board;
mod cache;
mod canvas;
mod card;
mod chances;
mod chart;
mod colour;
mod deck;
mod film;
mod font;
mod hand;
mod label;
mod lzw;
mod palette;
mod raster;
mod scene;
mod sheet;
mod small_card;
mod sprite;
mod subject;

pub use banner::{Banner, Verdict, Welcome};
pub use board::{Board, Marks, Plan, Plate, warm_up};
pub use card::CardFace;
pub use chances::ChancesChart;
pub use chart::RatingChart;
pub use deck::DeckSheet;
pub use film::Film;
pub use hand::Hand;
pub use raster::render_svg;
pub use scene::Scene;
pub use sheet::Sheet;
pub use subject::Subject;

use crate::message::File;
use crate::text::{clip, plain};

/// Discord's limit on an attachment's description.
const MAX_ALT: usize = 1024;

/// Something that can be attached to a message.
pub trait Picture {
    /// Nothing is drawn until the file's bytes are asked for.
    fn file(self) -> File;
}

/// A picture of one frame.
pub trait Still {
    /// The file's name, without its extension.
    fn stem(&self) -> &'static str;

    /// What it shows, for someone who cannot see it.
    fn alt(&self) -> String;

    fn scene(&self) -> Scene;
}

impl<T: Still + Send + Sync + 'static> Picture for T {
    fn file(self) -> File {
        let name = format!("{}.png", self.stem());
        File::new(name, fit_alt(&self.alt()), move || {
            cache::frame(&self.scene())
        })
    }
}

fn fit_alt(alt: &str) -> String {
    clip(&plain(alt), MAX_ALT)
}

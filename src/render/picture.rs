//! From a scene to a file with its alt text.

use std::sync::LazyLock;

use bytes::Bytes;

use super::Scene;
use super::cache::Cache;
use crate::message::File;
use crate::text::{clip, plain};

/// Discord's limit on an attachment's description.
pub const MAX_ALT: usize = 1024;

static FRAMES: LazyLock<Cache<Scene, Bytes>> =
    LazyLock::new(|| Cache::new(64, 4, |scene, png| scene.weight() + png.len()));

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
            FRAMES.get_or_make(&self.scene(), |scene| scene.png().into())
        })
    }
}

pub fn fit_alt(alt: &str) -> String {
    clip(&plain(alt), MAX_ALT)
}

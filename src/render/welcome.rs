//! The picture that greets a player.

use super::art::Art;
use super::colour::GOLD;
use super::label::Label;
use super::{Scene, Still};
use crate::text::{Lang, tr};

#[derive(Clone, Copy, Debug)]
pub struct Welcome {
    pub lang: Lang,
}

impl Still for Welcome {
    fn stem(&self) -> &'static str {
        "welcome"
    }

    fn alt(&self) -> String {
        tr!(self.lang, "picture-welcome-alt")
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(1100, 440);
        scene.put(Art("scenes", "welcome").sized(1100, 440), 0, 0);
        let title = Label::new(tr!(self.lang, "game-title"), 136, GOLD);
        scene.put(title.title().outlined(), 550, 114);
        scene
    }
}

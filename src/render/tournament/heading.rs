use crate::render::Scene;
use crate::render::art::Art;
use crate::render::colour::{CREAM, GOLD, INDIGO};
use crate::render::font::Font;
use crate::render::label::Label;
use crate::render::sprite::Sprite;
use crate::text::{Lang, tr};

pub const WIDTH: i32 = 680;
pub const HEIGHT: i32 = 56;

/// The band along the top of a page.
#[derive(Clone, Debug)]
pub struct Heading {
    pub title: String,
    /// Which round and page it is.
    pub detail: String,
}

impl Heading {
    /// A picture with this heading, and room for a body below it.
    pub(super) fn above(&self, body: i32, lang: Lang) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT + body);
        scene.put(Sprite::panel(WIDTH, HEIGHT, 0, INDIGO), 0, 0);
        scene.put(Art::icon("crown").square(36), 12, 9);
        let title = written_title(&self.title, lang);
        scene.put(Label::new(title, 30, GOLD).left().within(320), 58, 39);
        let detail = Label::new(&self.detail, 23, CREAM).right().within(280);
        scene.put(detail, WIDTH - 12, 37);
        scene
    }
}

pub fn written_title(title: &str, lang: Lang) -> String {
    let title = Font::Text.legible(title);
    title.unwrap_or_else(|| tr!(lang, "picture-unnamed-tournament"))
}

//! The pictures that open and close a battle.

use super::art::Art;
use super::colour::{CREAM, GOLD, LILAC, ROSE};
use super::font::Font;
use super::label::{Label, paragraph};
use super::{Plate, Scene, Still};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Victory,
    Defeat,
    Draw,
}

/// The result of a battle.
#[derive(Clone, Debug)]
pub struct Banner {
    pub verdict: Verdict,
    /// Makes a victory read "NAME wins", as a public result should.
    pub winner: Option<Plate>,
    /// How it ended.
    pub caption: String,
    pub lang: Lang,
}

impl Banner {
    fn named_winner(&self) -> Option<&Plate> {
        self.winner
            .as_ref()
            .filter(|_| self.verdict == Verdict::Victory)
    }

    fn word(&self) -> String {
        match self.verdict {
            Verdict::Victory => tr!(self.lang, "picture-victory"),
            Verdict::Defeat => tr!(self.lang, "picture-defeat"),
            Verdict::Draw => tr!(self.lang, "picture-draw"),
        }
    }
}

impl Still for Banner {
    fn stem(&self) -> &'static str {
        "result"
    }

    fn alt(&self) -> String {
        let headline = match self.named_winner() {
            Some(winner) => tr!(self.lang, "picture-wins", name = winner.name.as_str()),
            None => self.word(),
        };
        format!("{headline}. {}", self.caption)
    }

    fn scene(&self) -> Scene {
        let (sky, emblem, colour) = match self.verdict {
            Verdict::Victory => ("victory-sky", "victory", GOLD),
            Verdict::Defeat => ("defeat-sky", "defeat", ROSE),
            Verdict::Draw => ("draw-sky", "draw", CREAM),
        };
        let mut scene = Scene::new(680, 420);
        scene.put(Art("scenes", sky).sized(680, 420), 0, 0);
        scene.put(Art("scenes", emblem).sized(360, 264), 160, 10);
        let headline = match self.named_winner() {
            Some(winner) => {
                // The name is cut first, so that the verb survives.
                let name = Font::Text.truncate(&winner.written_name(), 46, 490);
                Label::new(tr!(self.lang, "picture-wins", name = name), 56, colour)
            }
            None => Label::new(self.word(), 84, colour).title(),
        };
        scene.put(headline.within(640), 340, 342);
        for (line, y) in paragraph(&self.caption, 27, LILAC, (640, 56)) {
            scene.put(line, 340, 358 + y);
        }
        scene
    }
}

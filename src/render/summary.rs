//! A battle's result as one picture: who won and how, and what each side did.

use std::collections::BTreeMap;

use super::art::Art;
use super::board::{self, HEIGHT, WIDTH};
use super::colour::{CREAM, DUSK, GOLD, INK, LILAC};
use super::font::Font;
use super::label::{Label, paragraph};
use super::livery::Livery;
use super::sprite::Sprite;
use super::token::Token;
use super::{Plate, Scene, Still, Subject};
use crate::game::{BySide, Card, Event, Kind, PublicView, Side};
use crate::text::{Lang, Named, clip, plain, tr};

const MIDDLE: i32 = WIDTH / 2;
/// Where the portraits stand.
const HORIZON: i32 = 320;
const MARGIN: i32 = 20;

#[derive(Clone, Debug)]
pub struct Summary {
    /// The final position.
    pub view: PublicView,
    pub left: Side,
    /// Who reads "Victory" or "Defeat" rather than the winner's name.
    pub viewer: Option<Side>,
    pub plates: BySide<Plate>,
    /// The title that each player wears.
    pub titles: BySide<Option<String>>,
    pub deeds: BySide<Deeds>,
    pub decks: BySide<Vec<Card>>,
    /// How it ended.
    pub reason: String,
    /// A rival's last words.
    pub parting: Option<(Side, String)>,
    /// The battle's name, which is left out if the font cannot write it.
    pub name: String,
    /// How long it lasted.
    pub length: String,
    pub lang: Lang,
}

/// What one side did to its enemies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// Towers are not counted.
    pub kills: u32,
    pub damage: u32,
    /// The card that dealt the most damage, and how much.
    pub best: Option<(Card, u32)>,
}

impl Deeds {
    pub fn of<'a>(side: Side, events: impl IntoIterator<Item = &'a Event>) -> Deeds {
        let (mut kills, mut dealt) = (0, BTreeMap::<Card, u32>::new());
        for event in events {
            match *event {
                Event::Died { by, victim } if by.side == Some(side) => {
                    kills += u32::from(victim.kind != Kind::Tower && victim.side != by.side);
                }
                Event::Hit { by, on, wound, .. } if by.side == Some(side) && on.side != by.side => {
                    if let Some(card) = by.kind.card().filter(|_| wound > 0) {
                        *dealt.entry(card).or_default() += u32::from(wound);
                    }
                }
                _ => {}
            }
        }
        Deeds {
            kills,
            damage: dealt.values().sum(),
            best: dealt.into_iter().max_by_key(|&(_, damage)| damage),
        }
    }
}

impl Still for Summary {
    fn stem(&self) -> &'static str {
        "result"
    }

    fn alt(&self) -> String {
        let headline = self.headline(|side| self.spoken_name(side));
        let parting = self.parting.iter().map(|(side, words)| {
            let (name, words) = (self.spoken_name(*side), words.as_str());
            tr!(self.lang, "rival-says", name = name, words = words)
        });
        let sentences = [format!("{headline}. {}. {}.", self.reason, self.length)].into_iter();
        let sides = [self.left, self.left.opponent()].map(|side| self.describe(side));
        let sentences: Vec<String> = sentences.chain(sides).chain(parting).collect();
        sentences.join(" ")
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT);
        self.sky(&mut scene);
        for side in Side::BOTH {
            self.portrait(side, &mut scene);
        }
        self.heading(&mut scene);
        self.bubble(&mut scene);
        for side in Side::BOTH {
            self.name_plate(side, &mut scene);
            self.towers(side, &mut scene);
            self.bar(side, |deeds| deeds.kills, 477, &mut scene);
            self.bar(side, |deeds| deeds.damage, 511, &mut scene);
            self.best_unit(side, &mut scene);
            self.deck(side, &mut scene);
        }
        for (key, y) in [
            ("picture-result-towers", 424),
            ("picture-result-kills", 484),
            ("picture-result-damage", 518),
            ("picture-result-best", 573),
            ("picture-result-deck", 634),
        ] {
            let label = Label::new(tr!(self.lang, key), 21, LILAC);
            scene.put(label.within(116), MIDDLE, y);
        }
        self.footer(&mut scene);
        scene
    }
}

impl Summary {
    fn winner(&self) -> Option<Side> {
        self.view.outcome()?.winner
    }

    fn headline(&self, name: impl Fn(Side) -> String) -> String {
        match (self.winner(), self.viewer) {
            (None, _) => tr!(self.lang, "picture-draw"),
            (Some(winner), None) => tr!(self.lang, "picture-wins", name = name(winner)),
            (winner, viewer) if winner == viewer => tr!(self.lang, "picture-victory"),
            _ => tr!(self.lang, "picture-defeat"),
        }
    }

    fn spoken_name(&self, side: Side) -> String {
        clip(&plain(&self.plates[side].name), 40)
    }

    fn describe(&self, side: Side) -> String {
        let (lang, deeds) = (self.lang, self.deeds[side]);
        let best = deeds.best.map(|(card, damage)| {
            let name = card.name(lang);
            tr!(
                lang,
                "picture-result-best-alt",
                name = name,
                damage = damage
            )
        });
        let cards = self.decks[side].iter().map(|card| card.short_name(lang));
        let deck = clip(&plain(&self.plates[side].deck), 40);
        let tally = tr!(
            lang,
            "picture-result-side-alt",
            name = self.spoken_name(side),
            towers = self.view.towers(side).len(),
            kills = deeds.kills,
            damage = deeds.damage,
        );
        let deck = format!("{deck}: {}.", cards.collect::<Vec<_>>().join(", "));
        let title = (self.titles[side].as_deref())
            .map(|title| tr!(lang, "picture-result-title-alt", title = title));
        let rest = title.into_iter().chain(best).chain([deck]);
        let sentences: Vec<String> = [tally].into_iter().chain(rest).collect();
        sentences.join(" ")
    }

    /// The left edge of something `width` wide that lies `inset` from its side's edge.
    fn place(&self, side: Side, inset: i32, width: i32) -> i32 {
        match side == self.left {
            true => inset,
            false => WIDTH - inset - width,
        }
    }

    fn centre(&self, side: Side) -> i32 {
        self.place(side, 173, 0)
    }

    /// A label that runs from `inset` towards the middle.
    fn inwards(&self, side: Side, label: Label, inset: i32, y: i32, scene: &mut Scene) {
        let label = match side == self.left {
            true => label.left(),
            false => label.right(),
        };
        scene.put(label, self.place(side, inset, 0), y);
    }

    fn sky(&self, scene: &mut Scene) {
        const SKY_WIDTH: i32 = 1020;
        let (sky, centre) = match self.winner() {
            Some(side) => (Livery::of(side).sky, self.centre(side)),
            None => (Art("scenes", "sky-draw"), MIDDLE),
        };
        scene.put(sky.sized(SKY_WIDTH, HORIZON), centre - SKY_WIDTH / 2, 0);
        if self.is_cheerful() {
            scene.put(Art("scenes", "confetti").sized(330, 160), centre - 165, 144);
        }
    }

    /// Whether someone won, and it was not the viewer's opponent.
    fn is_cheerful(&self) -> bool {
        (self.winner()).is_some_and(|winner| self.viewer != Some(winner.opponent()))
    }

    fn portrait(&self, side: Side, scene: &mut Scene) {
        let has_won = self.winner() == Some(side);
        let size = if has_won { 168 } else { 128 };
        let token = Token::new(self.plates[side].portrait.art(side), side, size);
        let (x, y) = (self.centre(side), HORIZON - size);
        scene.put(token, x - size / 2, y);
        if has_won {
            scene.put(Sprite::Turned(Art::icon("crown"), 60, -20), x - 38, y + 10);
        }
    }

    fn heading(&self, scene: &mut Scene) {
        let ribbon = Livery::of(self.winner().unwrap_or(self.left)).ribbon;
        scene.put(ribbon.sized(640, 106), 20, 6);
        // The name is cut first, so that the verb survives.
        let text = self.headline(|side| {
            Font::Text.truncate(&self.plates[side].written_name(self.lang), 42, 390)
        });
        let colour = if self.is_cheerful() { GOLD } else { CREAM };
        let (label, y) = match self.winner().is_some() && self.viewer.is_none() {
            true => (Label::new(text, 52, colour), 68),
            false => (Label::new(text, 74, colour).title(), 71),
        };
        scene.put(label.outlined().within(530), MIDDLE, y);
        let reason = Label::new(&self.reason, 23, CREAM).outlined();
        scene.put(reason.within(WIDTH - 2 * MARGIN), MIDDLE, 122);
    }

    /// Above the side that has not won, where there is room, with its tail towards the speaker.
    fn bubble(&self, scene: &mut Scene) {
        const BOX: (i32, i32) = (356, 50);
        const TOP: i32 = 136;
        let Some((speaker, words)) = &self.parting else {
            return;
        };
        let below = self.winner().map_or(*speaker, Side::opponent);
        let left = self.place(below, 14, BOX.0);
        let inwards = if below == self.left { 1 } else { -1 };
        let tail = match below == *speaker {
            true => [(250, 48), (276, 48), (240, 74)],
            false => [(350, 48), (366, 30), (404, 66)],
        };
        let tail = tail.map(|(x, y)| (inwards * x, y)).to_vec();
        scene.framed([left, TOP, BOX.0, BOX.1], 12, CREAM, INK);
        scene.put(Sprite::Polygon(tail, CREAM), self.place(below, 0, 0), TOP);
        for (line, y) in paragraph(words, 20, INK, (BOX.0 - 20, BOX.1 - 2)) {
            scene.put(line, left + BOX.0 / 2, TOP + 1 + y);
        }
    }

    fn name_plate(&self, side: Side, scene: &mut Scene) {
        let (plate, livery, x) = (&self.plates[side], Livery::of(side), self.centre(side));
        let rim = match self.winner() == Some(side) {
            true => GOLD,
            false => INK,
        };
        if let Some(title) = &self.titles[side] {
            let width = Font::Text.width(title, 21) + 28;
            scene.framed([x - width / 2, HORIZON - 40, width, 36], 8, GOLD, INK);
            scene.put(Label::new(title, 21, INK), x, HORIZON - 19);
        }
        scene.framed([x - 160, HORIZON - 10, 320, 60], 10, livery.cloth, rim);
        let name = Label::new(plate.written_name(self.lang), 28, CREAM);
        scene.put(name.within(304), x, HORIZON + 19);
        let deck = Label::new(plate.written_deck(self.lang), 19, livery.tint);
        scene.put(deck.within(304), x, HORIZON + 42);
    }

    fn towers(&self, side: Side, scene: &mut Scene) {
        const TOP: i32 = 380;
        let first = self.place(side, MARGIN, 3 * 82 - 6);
        for (tower, place) in board::towers(&self.view, side, self.left).zip(0..) {
            let x = first + 82 * place;
            scene.put(Sprite::panel(76, 76, 8, Livery::of(side).floor), x, TOP);
            board::draw_tower(&self.view, side, tower, scene, (x + 6, TOP + 15));
        }
    }

    fn bar(&self, side: Side, amount: fn(&Deeds) -> u32, y: i32, scene: &mut Scene) {
        const LENGTH: i32 = 196;
        let [own, other] = [side, side.opponent()].map(|side| amount(&self.deeds[side]));
        let track = Sprite::panel(LENGTH, 16, 8, DUSK);
        scene.put(track, self.place(side, MARGIN, LENGTH), y - 8);
        if own > 0 {
            let length = (LENGTH * own as i32 / own.max(other) as i32).max(16);
            let bar = Sprite::panel(length, 16, 8, Livery::of(side).halo);
            scene.put(
                bar,
                self.place(side, MARGIN + LENGTH - length, length),
                y - 8,
            );
        }
        let number = Label::new(own, 28, CREAM).within(56);
        scene.put(number, self.place(side, MARGIN + LENGTH + 32, 0), y + 10);
    }

    fn best_unit(&self, side: Side, scene: &mut Scene) {
        let Some((card, damage)) = self.deeds[side].best else {
            let none = Label::new('—', 22, LILAC);
            return scene.put(none, self.place(side, 140, 0), 573);
        };
        let token = Token::new(Subject::Card(card).portrait(), side, 52);
        scene.put(token, self.place(side, MARGIN + 2, 52), 540);
        let name = Label::new(card.short_name(self.lang), 23, CREAM);
        self.inwards(side, name.within(186), 88, 562, scene);
        let dealt = tr!(self.lang, "picture-result-dealt", damage = damage);
        let dealt = Label::new(dealt, 21, Livery::of(side).tint);
        self.inwards(side, dealt.within(186), 88, 586, scene);
    }

    fn deck(&self, side: Side, scene: &mut Scene) {
        const PITCH: i32 = 40;
        let cards = &self.decks[side];
        let width = PITCH * cards.len() as i32 + 6;
        let left = self.place(side, 12, width);
        let tray = Sprite::panel(width, 46, 8, Livery::of(side).floor);
        scene.put(tray, left, 604);
        for (&card, place) in cards.iter().zip(0..) {
            let portrait = Subject::Card(card).portrait().square(PITCH);
            scene.put(portrait, left + 3 + place * PITCH, 607);
        }
    }

    fn footer(&self, scene: &mut Scene) {
        scene.put(Sprite::panel(WIDTH, 40, 0, DUSK), 0, HEIGHT - 40);
        let room = WIDTH - 3 * MARGIN - Font::Text.width(&self.length, 21);
        let text = match Font::Text.legible(&self.name) {
            Some(name) => format!("{} · {}", Font::Text.truncate(&name, 21, room), self.length),
            None => self.length.clone(),
        };
        scene.put(Label::new(text, 21, LILAC), MIDDLE, HEIGHT - 13);
    }
}

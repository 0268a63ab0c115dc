//! A map's page, and the menu of them all. A map's words are in its own file.

use super::{RULESET, Topic};
use crate::game::{Map, Terrain};
use crate::message::{Choice, Menu};
use crate::screens::Control;
use crate::screens::parts::{lines, terrain_emoji};
use crate::text::{Lang, Named, terrain_text, tr};

/// A line on what each of these does.
pub fn terrain_lines(lang: Lang, terrains: impl IntoIterator<Item = Terrain>) -> String {
    lines(terrains.into_iter().map(|terrain| {
        let (emoji, name) = (terrain_emoji(terrain), terrain.name(lang));
        let text = terrain_text(lang, RULESET, terrain);
        format!("{emoji} **{name}.** {text}")
    }))
}

/// The maps around the current one, as many as a menu holds.
pub fn map_menu(lang: Lang, current: Map) -> Menu {
    let mut pages = RULESET.maps().chunks(Menu::MAX_CHOICES);
    let maps = pages
        .find(|maps| maps.contains(&current))
        .unwrap_or_default();
    let choice = |&map: &Map| {
        Choice::new(Control::Rules(Topic::Map(map)), map.name(lang.code()))
            .describe(map.idea(lang.code()))
            .selected(map == current)
    };
    let placeholder = tr!(lang, "rules-maps-title");
    Menu::new(Control::List(1), placeholder, maps.iter().map(choice))
}

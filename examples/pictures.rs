//! Draws every kind of picture in every language: `cargo run --example pictures -- FOLDER`.
//! Those in `FOLDER/readme` are the ones to copy to `docs/images`.

#[path = "../tests/engine/pictures/samples/mod.rs"]
#[expect(dead_code, reason = "it plays its own battle for the replay")]
mod samples;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};
use three_towers::ai::Level;
use three_towers::game::{
    BySide, Ending, Format, Game, Map, Record, Ruleset, Setup, Side, Starter,
};
use three_towers::internal::ai::play_turn;
use three_towers::internal::mission::Mission;
use three_towers::internal::render::{Board, Film, Plate};
use three_towers::internal::screens::campaign_map;
use three_towers::internal::text::Lang;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(
        env::args_os()
            .nth(1)
            .context("name a folder to draw into")?,
    );
    fs::create_dir_all(folder.join("readme"))?;
    for lang in Lang::ALL {
        for (number, picture) in samples::gallery(lang).iter().enumerate() {
            let name = format!("{}-{number:02}-{}.png", lang.code(), picture.stem());
            fs::write(folder.join(name), picture.scene().png())?;
        }
    }
    readme(&folder.join("readme"))
}

/// The replay of a short battle, and a campaign that has reached its last chapter.
fn readme(folder: &Path) -> anyhow::Result<()> {
    let lang = Lang::English;
    let battles = (0..16).filter_map(won_by_south);
    let record = (battles.min_by_key(|it| it.actions().len())).context("no battle")?;
    let plates = BySide::from_fn(|side| Plate {
        name: ["Player One", "Ragna Redbraid"][side as usize].into(),
        ..samples::plate(side, lang)
    });
    let named = |board| Board {
        plates: plates.clone(),
        ..board
    };
    let frames = samples::frames(&record).into_iter().map(named).collect();
    fs::write(folder.join("replay.gif"), Film { frames }.gif())?;

    let won = (Mission::all().iter()).zip([3, 3, 2, 3, 3, 1, 2, 3, 2, 1]);
    let won = won.map(|(mission, stars)| (mission.id.clone(), json!({ "stars": stars })));
    let campaign = serde_json::from_value(json!({ "missions": Value::from_iter(won) }))?;
    let screen = campaign_map(&campaign, lang);
    let map = screen.files.first().context("no map")?;
    Ok(fs::write(folder.join("campaign.png"), map.bytes())?)
}

/// A battle between two computers, if South takes all three towers.
fn won_by_south(seed: u64) -> Option<Record> {
    let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let setup = Setup::deal(Ruleset::Three, Format::Standard, decks, &mut rng);
    let setup = setup.on(Map::from_id("wood")?).ok()?;
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    while game.public().outcome().is_none() {
        actions.extend(play_turn(&mut game, &Level::Knight, seed));
    }
    let outcome = game.public().outcome()?;
    let is_won = (outcome.winner, outcome.by) == (Some(Side::South), Ending::Towers);
    is_won.then(|| Record::new(setup, actions))
}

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
use three_towers::ai::Level;
use three_towers::game::{
    BySide, Ending, Format, Game, Map, Record, Ruleset, Setup, Side, Starter,
};
use three_towers::internal::ai::play_turn;
use three_towers::internal::render::{Board, Film, LastTurn, Plate, Still, Summary};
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

/// A tower's fall, the result, a turn and the replay of one battle.
fn readme(folder: &Path) -> anyhow::Result<()> {
    let lang = Lang::English;
    let record = (0..100).find_map(won_by_south).context("no battle")?;
    let plates = BySide::from_fn(|side| Plate {
        name: ["Marigold", "Ragna Redbraid"][side as usize].into(),
        ..samples::plate(side, lang)
    });
    let turns = samples::turns(&record, lang).into_iter();
    let events = |turn: &LastTurn| turn.steps.iter().flat_map(|it| &it.events).count();
    let mut turn = turns.max_by_key(events).context("no turn")?;
    turn.start.plates = plates.clone();
    fs::write(folder.join("last-turn.gif"), turn.gif(LastTurn::MAX_BYTES))?;

    let named = |board| Board {
        plates: plates.clone(),
        ..samples::watched(board)
    };
    let frames: Vec<Board> = (samples::played(&record, lang).into_iter().map(named)).collect();
    let is_decisive = |board: &&Board| board.view.towers(Side::North).len() == 1;
    let moment = frames.iter().find(is_decisive).context("no fall")?;
    fs::write(folder.join("moment.png"), moment.scene().png())?;
    fs::write(folder.join("replay.gif"), Film { frames }.gif())?;

    let summary = samples::summary_of(&record, lang);
    let summary = Summary {
        viewer: Some(Side::South),
        length: format!("{} rounds", summary.view.round()),
        plates,
        ..summary
    };
    Ok(fs::write(folder.join("result.png"), summary.scene().png())?)
}

/// A battle between two computers, if South takes all three towers.
fn won_by_south(seed: u64) -> Option<Record> {
    let decks = [Starter::Crown.deck(), Starter::Raiders.deck()];
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let setup = Setup::deal(Ruleset::Three, Format::Standard, decks, &mut rng);
    let setup = setup.on(Map::from_id("river")?).ok()?;
    let (mut game, mut actions) = (Game::new(&setup), Vec::new());
    while game.public().outcome().is_none() {
        actions.extend(play_turn(&mut game, &Level::Knight, seed));
    }
    let outcome = game.public().outcome()?;
    let is_won = (outcome.winner, outcome.by) == (Some(Side::South), Ending::Towers);
    is_won.then(|| Record::new(setup, actions))
}

//! Draws every kind of picture in every language: `cargo run --example pictures -- FOLDER`.

#[path = "../tests/engine/pictures/samples.rs"]
mod samples;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Context;
use three_towers::internal::render::Film;
use three_towers::internal::text::Lang;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(
        env::args_os()
            .nth(1)
            .context("name a folder to draw into")?,
    );
    fs::create_dir_all(&folder)?;
    for lang in Lang::ALL {
        for (number, picture) in samples::gallery(lang).iter().enumerate() {
            let name = format!("{}-{number:02}-{}.png", lang.code(), picture.stem());
            fs::write(folder.join(name), picture.scene().png())?;
        }
    }
    let frames = samples::replay();
    Ok(fs::write(folder.join("replay.gif"), Film { frames }.gif())?)
}

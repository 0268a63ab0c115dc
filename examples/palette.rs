//! Fits `assets/palette.txt` to the art: `cargo run --example palette`. Run it after adding colours.

#[path = "../tests/engine/pictures/samples/mod.rs"]
#[expect(dead_code, reason = "animations add no colour")]
mod samples;

use std::collections::{BTreeMap, HashMap};
use std::fs;

use anyhow::Context;
use three_towers::internal::render::{Scene, Still, render_svg};
use three_towers::internal::text::Lang;

/// One more index is kept for what is clear.
const COLOURS: usize = 255;
const ROUNDS: usize = 40;

type Rgb = [f64; 3];

fn main() -> anyhow::Result<()> {
    let gallery = samples::gallery(Lang::English);
    let mut scenes: Vec<Scene> = gallery.iter().map(|picture| picture.scene()).collect();
    // Boards are what players look at most, so they count for more.
    scenes.extend(
        samples::boards(Lang::English)
            .iter()
            .step_by(11)
            .map(Still::scene),
    );
    scenes.extend(samples::replay().iter().step_by(20).map(Still::scene));
    let battlefields = samples::battlefields(Lang::English);
    scenes.extend(battlefields.iter().step_by(17).map(Still::scene));
    // A wash or a moment's shade needs its own copy of each theme's colours.
    for theme in samples::THEMES.repeat(2) {
        let boards = samples::terrain_boards(theme, Lang::English);
        let falls = samples::falls(theme, Lang::English);
        scenes.extend(boards.iter().chain(&falls).chain(&falls).map(Still::scene));
    }
    // These are small and full of edges, or of shaded colours.
    for (stem, copies) in [("hand", 8), ("titles", 3), ("campaign", 6)] {
        let pictures = gallery.iter().filter(|picture| picture.stem() == stem);
        scenes.extend(pictures.flat_map(|picture| vec![picture.scene(); copies]));
    }
    let pixels = histogram(&scenes)?;

    let mut palette = seed(&pixels);
    for _ in 0..ROUNDS {
        palette = refine(&palette, &pixels);
    }
    let hex = |rgb: &Rgb| {
        format!(
            "{:02x}{:02x}{:02x}\n",
            rgb[0] as u8, rgb[1] as u8, rgb[2] as u8
        )
    };
    let mut lines: Vec<String> = palette.iter().map(hex).collect();
    lines.sort();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/palette.txt");
    Ok(fs::write(path, lines.concat())?)
}

/// Each colour in the scenes, with how many pixels have it.
fn histogram(scenes: &[Scene]) -> anyhow::Result<Vec<(Rgb, f64)>> {
    let mut counts = BTreeMap::new();
    let mut copies = HashMap::new();
    for scene in scenes {
        *copies.entry(scene).or_insert(0.0) += 1.0;
    }
    for (scene, copies) in copies {
        let pixmap = render_svg(&scene.svg()).context("a scene did not render")?;
        for run in pixmap.pixels().chunk_by(PartialEq::eq) {
            let rgb = [run[0].red(), run[0].green(), run[0].blue()];
            *counts.entry(rgb).or_insert(0.0) += copies * run.len() as f64;
        }
    }
    let widen = |(rgb, count): ([u8; 3], f64)| (rgb.map(f64::from), count);
    Ok(counts.into_iter().map(widen).collect())
}

/// Takes, one at a time, the colour that is served worst so far.
fn seed(pixels: &[(Rgb, f64)]) -> Vec<Rgb> {
    let mut errors: Vec<f64> = pixels.iter().map(|(_, count)| count * 1e6).collect();
    let mut palette = Vec::new();
    while palette.len() < COLOURS {
        let worst = (0..pixels.len()).max_by(|&a, &b| errors[a].total_cmp(&errors[b]));
        let colour = pixels[worst.unwrap_or_default()].0;
        for (error, &(rgb, count)) in errors.iter_mut().zip(pixels) {
            *error = error.min(count * distance(rgb, colour));
        }
        palette.push(colour);
    }
    palette
}

/// A round of k-means: each entry moves to the mean of the pixels nearest to it.
fn refine(palette: &[Rgb], pixels: &[(Rgb, f64)]) -> Vec<Rgb> {
    let mut sums: Vec<(Rgb, f64)> = palette.iter().map(|&rgb| (rgb, 1.0)).collect();
    for &(rgb, count) in pixels {
        let nearest = (0..COLOURS).min_by_key(|&index| distance(rgb, palette[index]) as u32);
        let (sum, total) = &mut sums[nearest.unwrap_or_default()];
        *sum = [0, 1, 2].map(|channel| sum[channel] + rgb[channel] * count);
        *total += count;
    }
    let mean = |(sum, total): (Rgb, f64)| sum.map(|channel| (channel / total).round());
    sums.into_iter().map(mean).collect()
}

fn distance(a: Rgb, b: Rgb) -> f64 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) + (a[2] - b[2]).powi(2)
}

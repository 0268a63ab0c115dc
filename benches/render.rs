//! Pictures against the usual way: the same scene as one SVG, parsed, rendered by resvg and saved
//! with `Pixmap::encode_png`, with the fonts loaded. Times are the thread's CPU time, and no
//! finished frame or part of one is reused: only sprites are.

#[path = "../tests/engine/pictures/fidelity.rs"]
mod fidelity;
#[path = "../tests/engine/pictures/samples/mod.rs"]
mod samples;

use std::hint::black_box;

use cpu_time::ThreadTime;
use three_towers::game::Ruleset;
use three_towers::internal::render::{Board, Film, LastTurn, Still, render_svg, warm_up};
use three_towers::internal::text::Lang;

const ROUNDS: usize = 5;

fn main() {
    println!("warm-up: {:.1} ms", milliseconds(warm_up));

    let boards = samples::boards(Lang::English);
    let first_sight = boards
        .iter()
        .map(|board| milliseconds(|| board.scene().png()));
    println!(
        "{} boards, each drawn once, new sprites included: {:.2} ms (median)",
        boards.len(),
        median(first_sight)
    );

    let battlefields = samples::battlefields(Lang::English);
    let usual_board = compare("board", &every(29, &battlefields));
    let usual_classic = compare("classic", &every(20, &boards));
    let gallery = samples::gallery(Lang::English);
    for stem in ["hand", "dawn-lancer", "result"] {
        let pictures = gallery.iter().filter(|picture| picture.stem() == stem);
        compare(stem, &pictures.map(Box::as_ref).collect::<Vec<_>>());
    }

    for &map in Ruleset::Three.maps() {
        let boards = samples::battle_on(map, Lang::English);
        let sizes = boards.iter().map(|board| board.scene().png().len());
        println!("boards on {}: {}", map.id(), kilobytes(sizes));
    }
    let maps = Ruleset::Three.maps().iter();
    let turns =
        maps.flat_map(|&map| samples::turns(&samples::random_battle(map, 1), Lang::English));
    let turns: Vec<LastTurn> = turns.collect();
    let animate = |turn: &LastTurn| turn.gif(LastTurn::MAX_BYTES).len();
    println!(
        "last turn ({}): {:.1} ms; {}",
        turns.len(),
        median(turns.iter().map(|turn| milliseconds(|| animate(turn)))),
        kilobytes(turns.iter().map(animate))
    );

    film("classic", samples::replay(), usual_classic);
    for &map in Ruleset::Three.maps() {
        film(map.id(), samples::replay_on(map), usual_board);
        film(map.id(), samples::recorded_replay_on(map), usual_board);
    }
}

fn every(step: usize, boards: &[Board]) -> Vec<&dyn Still> {
    boards.iter().step_by(step).map(|it| it as _).collect()
}

fn film(map: &str, frames: Vec<Board>, usual_board: f64) {
    let film = Film { frames };
    let bytes = film.gif().len();
    let time = fastest(|| film.gif());
    println!(
        "GIF of {} frames: {time:.1} ms, {:.2}x one usual board, {} KB on {map}",
        film.frames.len(),
        time / usual_board,
        bytes / 1000
    );
}

/// Prints the medians over the pictures, and returns the usual way's time.
fn compare(name: &str, pictures: &[&dyn Still]) -> f64 {
    let rows: Vec<Row> = pictures.iter().copied().map(Row::measure).collect();
    let middle = |column: fn(&Row) -> f64| median(rows.iter().map(column));
    println!(
        "{name} ({}): {:.2} ms against {:.1} ms, {:.1}x faster; {:.0} KB, {:.3}x the bytes; \
         PSNR {:.1} dB, at worst {:.1}",
        rows.len(),
        middle(|row| row.time),
        middle(|row| row.usual_time),
        middle(|row| row.usual_time / row.time),
        middle(|row| row.bytes / 1000.0),
        middle(|row| row.bytes / row.usual_bytes),
        middle(|row| row.psnr),
        rows.iter()
            .map(|row| row.psnr)
            .fold(f64::INFINITY, f64::min),
    );
    middle(|row| row.usual_time)
}

struct Row {
    time: f64,
    usual_time: f64,
    bytes: f64,
    usual_bytes: f64,
    psnr: f64,
}

impl Row {
    /// The two ways take turns. With ours alone in a loop, the processor would
    /// learn the picture's branches and keep its sprites at hand.
    fn measure(picture: &dyn Still) -> Row {
        let ours = || picture.scene().png();
        let rendered = || render_svg(&picture.scene().svg()).unwrap();
        let usual = || rendered().encode_png().unwrap();
        let mut row = Row {
            bytes: ours().len() as f64,
            usual_bytes: usual().len() as f64,
            psnr: fidelity::psnr(&ours(), &rendered()),
            time: f64::INFINITY,
            usual_time: f64::INFINITY,
        };
        for _ in 0..ROUNDS {
            row.usual_time = row.usual_time.min(milliseconds(usual));
            row.time = row.time.min(milliseconds(ours));
        }
        row
    }
}

fn kilobytes(sizes: impl Iterator<Item = usize>) -> String {
    let sizes: Vec<f64> = sizes.map(|bytes| bytes as f64 / 1000.0).collect();
    let largest = sizes.iter().copied().fold(0.0, f64::max);
    format!("{:.0} KB, at most {largest:.1}", median(sizes.into_iter()))
}

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let times = (0..ROUNDS).map(|_| milliseconds(&work));
    times.fold(f64::INFINITY, f64::min)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

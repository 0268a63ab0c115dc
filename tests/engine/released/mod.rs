//! What has been released and must not change. `docs/developers/compatibility.md` describes the pins.

mod cards;
mod controls;
mod coverage;
mod digest;
mod ids;
mod maps;
#[path = "../../released/pins.rs"]
mod pins;
#[path = "../../released/0.1.0/program.rs"]
mod program_0_1_0;
#[path = "../../released/0.2.0/program.rs"]
mod program_0_2_0;
mod records;
mod solo;

/// The words with a space between each two.
fn spaced(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    words.join(" ")
}

use three_towers::game::Ruleset;
use three_towers::internal::render::{Board, Film, Picture, Still};
use tiny_skia::Pixmap;

use super::samples;

/// Calls back with the whole screen after each frame.
pub fn play(gif: &[u8], mut shown: impl FnMut(&[u8])) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let width = usize::from(decoder.width());
    let mut screen = vec![255; 4 * width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let rows = frame.buffer.chunks(frame.width.into());
        for (row, y) in rows.zip(usize::from(frame.top)..) {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    let colour = &palette[3 * usize::from(index)..][..3];
                    screen[4 * (y * width + x)..][..3].copy_from_slice(colour);
                }
            }
        }
        shown(&screen);
    }
}

pub fn pixels(picture: &impl Still) -> Vec<u8> {
    Pixmap::decode_png(&picture.scene().png()).unwrap().take()
}

fn filmed(board: &Board) -> Vec<u8> {
    let mut board = board.clone();
    board.marks.is_filmed = true;
    pixels(&board)
}

#[test]
fn each_frame_shows_exactly_its_board_with_no_unit_greyed() {
    let mut frames = samples::replay()[..30].to_vec();
    frames.insert(3, frames[3].clone());
    let file = Film {
        frames: frames.clone(),
    }
    .file();
    assert_eq!(file.name, "replay.gif");
    let mut boards = frames.iter();
    play(&file.bytes(), |screen| {
        assert!(screen == filmed(boards.next().unwrap()))
    });
    assert_eq!(boards.len(), 0);
    assert!(frames.iter().any(|board| filmed(board) != pixels(board)));
}

#[test]
fn a_hundred_quiet_frames_on_any_map_stay_within_600_kb() {
    for &map in Ruleset::Three.maps() {
        let frames = samples::replay_on(map);
        let bytes = Film { frames }.gif().len();
        assert!(bytes <= 600_000, "{bytes} bytes on {map:?}");
    }
}

#[test]
fn a_hundred_frames_in_which_towers_fall_stay_within_600_kb() {
    for &map in Ruleset::Three.maps() {
        let mut frames = samples::recorded_replay_on(map);
        let frames = frames.split_off(frames.len().saturating_sub(100));
        let (count, bytes) = (frames.len(), Film { frames }.gif().len());
        assert!(bytes <= 600_000, "{bytes} bytes in {count} on {map:?}");
    }
}

#[test]
fn a_long_film_is_thinned_and_keeps_its_ending() {
    let replay = samples::replay();
    let mut frames = vec![replay[0].clone(); 3 * Film::MAX_FRAMES];
    frames.push(replay[99].clone());
    let ending = filmed(&replay[99]);
    let mut ended = Vec::new();
    play(&Film { frames }.gif(), |screen| {
        ended.push(screen == ending)
    });
    assert_eq!(ended.len(), Film::MAX_FRAMES);
    assert_eq!(ended.last(), Some(&true));
}

#[test]
fn a_film_of_nothing_is_still_a_gif() {
    let mut frames = 0;
    play(&Film { frames: Vec::new() }.gif(), |_| frames += 1);
    assert_eq!(frames, 1);
}

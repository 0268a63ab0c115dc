//! Finds what repeats in a picture.

use super::block::{Block, FARTHEST, LONGEST};

/// How many bytes are compared at once.
const STEP: usize = 16;
const HASH_BITS: u32 = 14;
/// So many places at the end of a repeat are remembered: an edge starts there.
const TAIL: usize = 3;

pub struct Repeats<'a> {
    data: &'a [u8],
    stride: usize,
    at: usize,
    /// By a hash of four bytes, the low bits of where they last were. It is only a hint.
    seen: Box<[u16; 1 << HASH_BITS]>,
}

impl<'a> Repeats<'a> {
    pub fn new(data: &'a [u8], stride: usize) -> Repeats<'a> {
        Repeats {
            data,
            stride: stride.min(FARTHEST),
            at: 0,
            seen: Box::new([0; 1 << HASH_BITS]),
        }
    }

    /// Goes on until the block is full, and tells whether that was all of the data.
    pub fn fill(&mut self, block: &mut Block) -> bool {
        let (data, mut at) = (self.data, self.at);
        while at < data.len() && !block.is_full() {
            if let Some((length, distance)) = self.best(at) {
                block.repeat(length, distance);
                at += length;
                for place in at - TAIL..at {
                    if let Some(&start) = data[place..].first_chunk() {
                        self.seen[hash(u32::from_le_bytes(start))] = place as u16;
                    }
                }
            } else {
                block.literal(data[at]);
                at += 1;
            }
        }
        self.at = at;
        at == data.len()
    }

    /// The length and distance of a repeat of the pixel before, of the row above, or of the last
    /// place that began alike.
    #[inline(always)]
    fn best(&mut self, at: usize) -> Option<(usize, usize)> {
        let data = self.data;
        if at == 0 || at + STEP > data.len() {
            return None;
        }
        let start = u32::from_le_bytes(bytes(data, at));
        let last = std::mem::replace(&mut self.seen[hash(start)], at as u16);
        let hinted = usize::from((at as u16).wrapping_sub(last).wrapping_sub(1)) % FARTHEST + 1;
        let (above, hinted) = (self.stride.min(at), hinted.min(at));

        // Three bytes are worth a repeat only at the two distances that have short codes.
        let unlike = |distance: usize| start ^ u32::from_le_bytes(bytes(data, at - distance));
        if (unlike(1) << 8).min(unlike(above) << 8).min(unlike(hinted)) != 0 {
            return None;
        }
        let here = bytes(data, at);
        let near = |distance: usize| alike(here, bytes(data, at - distance));
        let (mut run, mut up, mut far) = (near(1), near(above), near(hinted));
        // Most repeats are short, and so cost one branch that is hard to predict instead of three.
        if (run | up | far) & STEP != 0 {
            let whole = |near, distance| match near {
                STEP => length(data, at, distance),
                _ => near,
            };
            (run, up, far) = (whole(run, 1), whole(up, above), whole(far, hinted));
        }
        let other = if far > up { (far, hinted) } else { (up, above) };
        let is_run_best = (run + 1 >= other.0) & (run >= 3);
        Some(if is_run_best { (run, 1) } else { other })
    }
}

#[inline(always)]
fn hash(start: u32) -> usize {
    (start.wrapping_mul(0x9e37_79b1) >> (u32::BITS - HASH_BITS)) as usize
}

#[inline(always)]
fn bytes<const N: usize>(data: &[u8], at: usize) -> [u8; N] {
    data[at..at + N].try_into().expect("the length is N")
}

/// How many bytes are the same from the start.
#[inline(always)]
fn alike(a: [u8; STEP], b: [u8; STEP]) -> usize {
    (u128::from_le_bytes(a) ^ u128::from_le_bytes(b)).trailing_zeros() as usize / 8
}

/// Of a repeat whose first step is known. It leaves out a part of a step at the end of the data.
#[inline(always)]
fn length(data: &[u8], at: usize, distance: usize) -> usize {
    let end = data.len().min(at + LONGEST.next_multiple_of(STEP));
    let steps = |back: usize| data[at + STEP - back..end - back].as_chunks().0;
    let mut length = STEP;
    for (&here, &there) in steps(0).iter().zip(steps(distance)) {
        if here != there {
            length += alike(here, there);
            break;
        }
        length += STEP;
    }
    length.min(LONGEST)
}

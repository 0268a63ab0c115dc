//! A stretch of literals and repeats, written with codes that suit it.

use std::array;

use super::huffman::{Code, codes};
use crate::render::bits::Bits;

pub const LONGEST: usize = 258;
pub const FARTHEST: usize = 1 << 15;
const SHORTEST: usize = 3;

/// About two rows of a board. Each part of a picture has its own colours.
const TOKENS: usize = 6000;

const END: usize = 256;
const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
const WIDEST: u32 = 15;
/// The codes' widths have codes too, whose own widths are listed in this order.
const WIDTH_ORDER: [usize; 19] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];
const WIDEST_OF_WIDTHS: u32 = 7;

pub struct Block {
    tokens: Vec<Token>,
}

/// A literal has a distance of no bits, so that counting and writing need no branch.
#[derive(Clone, Copy)]
struct Token {
    /// A byte, or from 256 on the length of a repeat.
    head: u16,
    /// The symbol of its distance, under the extra bits.
    distance: u32,
}

const HEADS: usize = 512;
const SYMBOL_BITS: u32 = 5;
const NO_DISTANCE: u32 = DISTANCES as u32;

impl Token {
    fn head(self) -> usize {
        usize::from(self.head) % HEADS
    }

    fn distance_symbol(self) -> usize {
        self.distance as usize % (1 << SYMBOL_BITS)
    }
}

impl Block {
    pub fn new() -> Block {
        let tokens = Vec::with_capacity(TOKENS);
        Block { tokens }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.tokens.len() >= TOKENS
    }

    #[inline]
    pub fn literal(&mut self, byte: u8) {
        self.tokens.push(Token {
            head: byte.into(),
            distance: NO_DISTANCE,
        });
    }

    #[inline]
    pub fn repeat(&mut self, length: usize, distance: usize) {
        let (symbol, extra, _) = split(distance as u32 - 1, 1);
        self.tokens.push(Token {
            head: (END + length - SHORTEST) as u16,
            distance: extra << SYMBOL_BITS | symbol,
        });
    }

    pub fn write(&self, is_last: bool, output: &mut Bits) {
        let (mut head_counts, mut distance_counts) = ([0; HEADS], [0; 1 << SYMBOL_BITS]);
        for token in &self.tokens {
            head_counts[token.head()] += 1;
            distance_counts[token.distance_symbol()] += 1;
        }
        let mut counts = [0; SYMBOLS];
        counts[END] = 1;
        for (head, count) in head_counts.into_iter().enumerate() {
            counts[symbol(head).0] += count;
        }
        let symbols = codes(&counts, WIDEST);
        let distances = codes(&distance_counts[..DISTANCES], WIDEST);
        write_header(is_last, &[&symbols[..], &distances[..]].concat(), output);

        let heads: [Code; HEADS] = array::from_fn(|head| {
            let (symbol, extra, extra_width) = symbol(head);
            let Code { bits, width } = symbols[symbol];
            Code {
                bits: bits | extra << width,
                width: width + extra_width,
            }
        });
        let distances: [(Code, u32); 1 << SYMBOL_BITS] = array::from_fn(|symbol| {
            let with_extra = |&code| (code, (symbol as u32 / 2).saturating_sub(1));
            distances.get(symbol).map(with_extra).unwrap_or_default()
        });
        output.extend(self.tokens.iter().map(|token| {
            let (head, (code, extra_width)) =
                (heads[token.head()], distances[token.distance_symbol()]);
            let distance = code.bits | (token.distance >> SYMBOL_BITS) << code.width;
            let bits = u64::from(head.bits) | u64::from(distance) << head.width;
            (bits, head.width + code.width + extra_width)
        }));
        output.push(symbols[END].bits, symbols[END].width);
    }
}

/// That of a block with its own codes. It always lists every symbol and distance.
fn write_header(is_last: bool, listed: &[Code], output: &mut Bits) {
    const OWN_CODES: u8 = 2;
    let mut counts = [0; WIDTH_ORDER.len()];
    for code in listed {
        counts[code.width as usize] += 1;
    }
    let widths = codes(&counts, WIDEST_OF_WIDTHS);
    output.push(is_last, 1);
    output.push(OWN_CODES, 2);
    output.push(SYMBOLS as u64 - 257, 5);
    output.push(DISTANCES as u64 - 1, 5);
    output.push(WIDTH_ORDER.len() as u64 - 4, 4);
    output.extend((WIDTH_ORDER.iter()).map(|&width| (widths[width].width.into(), 3)));
    let listed = listed.iter().map(|code| widths[code.width as usize]);
    output.extend(listed.map(|code| (code.bits.into(), code.width)));
}

/// The symbol of a token's head, its extra bits and their width.
fn symbol(head: usize) -> (usize, u32, u32) {
    match head.checked_sub(END) {
        None => (head, 0, 0),
        Some(excess) if SHORTEST + excess == LONGEST => (SYMBOLS - 1, 0, 0),
        Some(excess) => {
            let (symbol, extra, width) = split(excess as u32, 2);
            (END + 1 + symbol as usize, extra, width)
        }
    }
}

/// A number as a symbol that gives its size and `kept` bits after the first, the bits that are
/// left, and their width.
#[inline]
fn split(number: u32, kept: u32) -> (u32, u32, u32) {
    let width = (number | 1 << kept).ilog2() - kept;
    let symbol = (width << kept) + (number >> width);
    (symbol, number & ((1 << width) - 1), width)
}

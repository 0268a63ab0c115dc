//! PNG's compression (RFC 1950 and 1951), for flat drawings.
//!
//! A general compressor hashes every pixel to find what repeats. This one knows that the row above
//! is the likeliest place, and never looks at the inside of a repeat. On boards it takes about half
//! the time of libdeflate's quickest level, and writes fewer bytes.

mod block;
mod huffman;
mod repeats;

use super::bits::Bits;
use block::Block;
use repeats::Repeats;

/// Deflate with a window of 32 KB, at its quickest.
const HEADER: [u8; 2] = [0x78, 0x01];

/// A zlib stream of scanlines that are `stride` bytes each.
pub fn compress(scanlines: &[u8], stride: usize) -> Vec<u8> {
    let mut repeats = Repeats::new(scanlines, stride);
    let mut output = Bits::after(&HEADER);
    loop {
        let mut block = Block::new();
        let is_last = repeats.fill(&mut block);
        block.write(is_last, &mut output);
        if is_last {
            let mut stream = output.finish();
            stream.extend(libdeflater::adler32(scanlines).to_be_bytes());
            return stream;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn assert_inflates(data: &[u8], stride: usize) -> usize {
        let (stream, mut inflated) = (compress(data, stride), Vec::new());
        let mut decoder = flate2::read::ZlibDecoder::new(stream.as_slice());
        std::io::copy(&mut decoder, &mut inflated).unwrap();
        assert!(inflated == data, "{} bytes by {stride}", data.len());
        stream.len()
    }

    #[test]
    fn another_library_inflates_noise_runs_and_repeats_at_any_distance() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut data = vec![7];
        while data.len() < 200_000 {
            data.extend((0..rng.random_range(0..60)).map(|_| rng.random::<u8>()));
            let farthest = data.len().min(1 << rng.random_range(0..18));
            let distance = rng.random_range(1..=farthest);
            for _ in 0..rng.random_range(0..400) {
                data.push(data[data.len() - distance]);
            }
        }
        for length in (0..40).chain([300, data.len()]) {
            for stride in [1, 2, 681, 32_768, 32_769] {
                assert_inflates(&data[..length], stride);
            }
        }
    }

    #[test]
    fn a_row_like_the_one_above_costs_next_to_nothing() {
        let row: [u8; 681] = StdRng::seed_from_u64(1).random();
        assert!(assert_inflates(&row.repeat(100), row.len()) < 2 * row.len());
        assert!(assert_inflates(&[9; 68_100], row.len()) < row.len() / 2);
    }
}

//! Short codes for common symbols.

/// Its first bit is the lowest. A symbol that is never used has no width.
#[derive(Clone, Copy, Default)]
pub struct Code {
    pub bits: u32,
    pub width: u32,
}

/// The canonical code of each symbol, given how often each is used.
pub fn codes(counts: &[u32], widest: u32) -> Vec<Code> {
    // Some decoders refuse a single code, so the first two symbols always have one.
    let counts = counts.iter().zip(0..);
    let counts = counts.map(|(&count, symbol)| (count.max(u32::from(symbol < 2)), symbol));
    let mut codes = vec![Code::default(); counts.size_hint().0];
    let mut used: Vec<(u32, u16)> = counts.filter(|&(count, _)| count > 0).collect();
    used.sort_unstable_by_key(|&(count, symbol)| u64::from(count) << 16 | u64::from(symbol));

    let mut weights: Vec<u32> = used.iter().map(|&(count, _)| count).collect();
    let mut widths = depths(&weights);
    while widths.iter().any(|&width| width > widest) {
        weights.iter_mut().for_each(|it| *it = it.div_ceil(2));
        widths = depths(&weights);
    }

    // The first code of each width follows all that are shorter.
    let mut next = vec![0_u32; widest as usize + 2];
    for (&(_, symbol), width) in used.iter().zip(widths) {
        codes[usize::from(symbol)].width = width;
        next[width as usize + 1] += 1;
    }
    for width in 1..next.len() {
        next[width] = 2 * (next[width - 1] + next[width]);
    }
    for code in codes.iter_mut().filter(|code| code.width > 0) {
        let next = &mut next[code.width as usize];
        code.bits = next.reverse_bits() >> (u32::BITS - code.width);
        *next += 1;
    }
    codes
}

/// The depth of each leaf in Huffman's tree, for two or more weights in rising order.
fn depths(leaves: &[u32]) -> Vec<u32> {
    let count = leaves.len();
    // Joined nodes follow the leaves, and are made in rising order too.
    let mut weights = leaves.to_vec();
    weights.resize(2 * count - 1, u32::MAX);
    let mut parents = vec![0; weights.len()];
    let (mut leaf, mut joined) = (0, count);
    for parent in count..weights.len() {
        let mut sum = 0;
        for _ in 0..2 {
            let is_leaf = leaf < count && weights[leaf] <= weights[joined];
            let lightest = if is_leaf { &mut leaf } else { &mut joined };
            sum += weights[*lightest];
            parents[*lightest] = parent;
            *lightest += 1;
        }
        weights[parent] = sum;
    }
    let mut depths = vec![0; weights.len()];
    for node in (0..weights.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(count);
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_uneven_counts_get_codes_that_fit_and_leave_none_over() {
        let counts: Vec<u32> = (0..25).map(|power| 1 << power).collect();
        for widest in [7, 15] {
            let codes = codes(&counts, widest);
            assert!(codes.iter().all(|it| (1..=widest).contains(&it.width)));
            let share = |code: &Code| 1 << (widest - code.width);
            assert_eq!(codes.iter().map(share).sum::<u32>(), 1 << widest);
        }
    }
}

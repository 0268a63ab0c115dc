//! Packs codes into bytes, lowest bit first, as GIF and deflate both do.

pub struct Bits {
    /// It has room beyond `filled`, so that a whole word can be stored with no test of its length.
    bytes: Vec<u8>,
    filled: usize,
    pending: u64,
    count: u32,
}

impl Bits {
    pub fn after(header: &[u8]) -> Bits {
        Bits {
            bytes: header.to_vec(),
            filled: header.len(),
            pending: 0,
            count: 0,
        }
    }

    pub fn push(&mut self, code: impl Into<u64>, width: u32) {
        self.extend([(code.into(), width)].into_iter());
    }

    /// Each code comes with its width, of 56 bits at most.
    #[inline]
    pub fn extend(&mut self, codes: impl ExactSizeIterator<Item = (u64, u32)>) {
        let room = self.filled + 8 * (codes.len() + 1);
        if self.bytes.len() < room {
            self.bytes.resize(room + room / 8, 0);
        }
        // As locals they stay in registers.
        let (mut filled, mut pending, mut count) = (self.filled, self.pending, self.count);
        let bytes = self.bytes.as_mut_slice();
        for (code, width) in codes {
            pending |= code << count;
            count += width;
            bytes[filled..filled + 8].copy_from_slice(&pending.to_le_bytes());
            filled += count as usize / 8;
            pending >>= count & !7;
            count %= 8;
        }
        (self.filled, self.pending, self.count) = (filled, pending, count);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes
            .truncate(self.filled + usize::from(self.count > 0));
        self.bytes
    }
}

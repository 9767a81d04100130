//! Finds where a JSON object ends, 64 bytes at a time.
//!
//! Every byte of every list passes through here before it is decoded, so a second full parse would
//! double the cost of start-up. Each block becomes bit masks, one bit a byte. Nothing is validated:
//! the decoder does that.

use wide::u8x16;

const BLOCK: usize = 64;

/// How far into one object the bytes so far have led.
#[derive(Default)]
pub(super) struct Braces {
    depth: u32,
    in_string: bool,
    /// The next byte follows a backslash.
    escaping: bool,
}

impl Braces {
    /// Takes the next bytes of an object, from its `{` on. Gives how many belong to it, if it ends in them.
    pub(super) fn end_in(&mut self, bytes: &[u8]) -> Option<usize> {
        let (blocks, rest) = bytes.as_chunks::<BLOCK>();
        for (index, block) in blocks.iter().enumerate() {
            if let Some(end) = self.end_in_block(block, BLOCK) {
                return Some(index * BLOCK + end);
            }
        }
        let mut padded = [b' '; BLOCK];
        padded.get_mut(..rest.len())?.copy_from_slice(rest);
        self.end_in_block(&padded, rest.len()).map(|end| blocks.len() * BLOCK + end)
    }

    #[inline(always)]
    fn end_in_block(&mut self, block: &[u8; BLOCK], length: usize) -> Option<usize> {
        let escaped = self.escaped(positions(block, b'\\'), length);
        let quoted = self.quoted(positions(block, b'"') & !escaped);
        let opens = positions(block, b'{') & !quoted;
        let closes = positions(block, b'}') & !quoted;

        let closed = closes.count_ones();
        if closed < self.depth {
            self.depth = (self.depth - closed).saturating_add(opens.count_ones());
            return None;
        }
        let mut braces = opens | closes;
        while braces != 0 {
            let at = braces.trailing_zeros();
            braces &= braces - 1;
            if opens >> at & 1 == 1 {
                self.depth += 1;
            } else if self.depth > 1 {
                self.depth -= 1;
            } else {
                *self = Self::default();
                return Some(at as usize + 1);
            }
        }
        None
    }

    /// The bytes that follow a backslash which is not itself escaped.
    #[inline(always)]
    fn escaped(&mut self, backslashes: u64, length: usize) -> u64 {
        let mut escaped = u128::from(self.escaping);
        let mut pending = backslashes & !u64::from(self.escaping);
        while pending != 0 {
            let at = pending.trailing_zeros();
            escaped |= 2 << at;
            pending &= !(0b11 << at);
        }
        self.escaping = escaped >> length & 1 == 1;
        escaped as u64
    }

    /// The bytes inside strings: those with an odd number of quotes at or before them.
    #[inline(always)]
    fn quoted(&mut self, quotes: u64) -> u64 {
        let mut inside = quotes ^ u64::from(self.in_string);
        for shift in [1, 2, 4, 8, 16, 32] {
            inside ^= inside << shift;
        }
        self.in_string = inside >> 63 == 1;
        inside
    }
}

#[inline(always)]
fn positions(block: &[u8; BLOCK], byte: u8) -> u64 {
    let wanted = u8x16::splat(byte);
    let mut mask = 0;
    for (index, lane) in block.as_chunks::<16>().0.iter().enumerate() {
        mask |= u64::from(u8x16::from_array(*lane).simd_eq(wanted).to_bitmask()) << (16 * index);
    }
    mask
}

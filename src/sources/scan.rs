//! Finds where JSON values end, so that a list can be split into its items before all of it has arrived.

use wide::u8x16;

const BLOCK: usize = 64;
/// Levels of nesting in one object. The deepest CRD schemas have under half of this.
pub const NESTING: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// The text ends before the value does.
    Short,
    Malformed,
    TooDeep,
}

/// The length of the value that `text` starts with. Only brackets and strings are checked.
pub fn value_length(text: &[u8]) -> Result<usize, Stop> {
    match text.first().ok_or(Stop::Short)? {
        b'{' | b'[' => container_length(text),
        b'"' => string_length(text),
        b'-' | b'0'..=b'9' | b't' | b'f' | b'n' => {
            text.iter().position(|byte| !(byte.is_ascii_alphanumeric() || b"+-.".contains(byte))).ok_or(Stop::Short)
        }
        _ => Err(Stop::Malformed),
    }
}

fn string_length(text: &[u8]) -> Result<usize, Stop> {
    let mut at = 1;
    loop {
        at += text.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)).ok_or(Stop::Short)?;
        if text.get(at) == Some(&b'"') {
            return Ok(at + 1);
        }
        at += 2;
    }
}

fn container_length(text: &[u8]) -> Result<usize, Stop> {
    let mut brackets = Brackets::default();
    let end = brackets.end_in(text);
    if brackets.too_deep { Err(Stop::TooDeep) } else { end.ok_or(Stop::Short) }
}

/// How far into one object or array the bytes so far have led. Each block becomes bit masks, one bit a byte.
#[derive(Default)]
pub struct Brackets {
    depth: usize,
    too_deep: bool,
    in_string: bool,
    /// The next byte follows a backslash.
    escaping: bool,
}

impl Brackets {
    /// Takes the value's next bytes, from its opening bracket on. Gives how many belong to it, if it ends in them.
    pub fn end_in(&mut self, bytes: &[u8]) -> Option<usize> {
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
        let marks = Marks::of(block);
        let escaped = self.escaped(marks.backslashes, length);
        let quoted = self.quoted(marks.quotes & !escaped);
        let (opens, closes) = (marks.opens & !quoted, marks.closes & !quoted);
        // Most blocks cannot end the value, so their brackets are only counted.
        let (opened, closed) = (opens.count_ones() as usize, closes.count_ones() as usize);
        if closed < self.depth && self.depth + opened <= NESTING {
            self.depth = self.depth + opened - closed;
            return None;
        }
        let mut brackets = opens | closes;
        while brackets != 0 {
            let at = brackets.trailing_zeros();
            brackets &= brackets - 1;
            self.depth = (self.depth + 2 * (opens >> at & 1) as usize).saturating_sub(1);
            if self.depth == 0 {
                return Some(at as usize + 1);
            }
            self.too_deep |= self.depth > NESTING;
        }
        None
    }

    /// The bytes that follow a backslash which is not itself escaped.
    #[inline(always)]
    fn escaped(&mut self, backslashes: u64, length: usize) -> u64 {
        let mut escaped = u128::from(backslashes) << 1 | u128::from(self.escaping);
        // Only a backslash that follows another makes that wrong.
        let mut doubled = backslashes & escaped as u64;
        while doubled != 0 {
            let first = doubled & doubled.wrapping_neg();
            escaped &= !(u128::from(first) << 1);
            doubled &= !(first | first << 1);
        }
        self.escaping = escaped >> length & 1 == 1;
        escaped as u64
    }

    /// The bytes inside strings: those with an odd number of quotes at or before them.
    #[inline(always)]
    fn quoted(&mut self, quotes: u64) -> u64 {
        // Here and in `Marks` the steps are written out, since a build for size leaves loops as they are.
        let spread = |bits: u64, by: u32| bits ^ bits << by ^ bits << (2 * by) ^ bits << (3 * by);
        let inside = spread(spread(spread(quotes ^ u64::from(self.in_string), 1), 4), 16);
        self.in_string = inside >> 63 == 1;
        inside
    }
}

/// One bit for each byte of a block.
struct Marks {
    quotes: u64,
    backslashes: u64,
    opens: u64,
    closes: u64,
}

impl Marks {
    #[inline(always)]
    fn of(block: &[u8; BLOCK]) -> Self {
        // `[` and `]` differ from `{` and `}` by this one bit.
        const EITHER_BRACKET: u8 = 0x20;
        Self {
            quotes: places(block, b'"', 0),
            backslashes: places(block, b'\\', 0),
            opens: places(block, b'{', EITHER_BRACKET),
            closes: places(block, b'}', EITHER_BRACKET),
        }
    }
}

/// The bytes that are `wanted` once the bits of `ignored` are set in them.
#[inline(always)]
fn places(block: &[u8; BLOCK], wanted: u8, ignored: u8) -> u64 {
    let [first, second, third, fourth] = block.as_chunks::<16>().0 else { return 0 };
    let bits = |lane: &[u8; 16]| {
        u64::from((u8x16::from_array(*lane) | u8x16::splat(ignored)).simd_eq(u8x16::splat(wanted)).to_bitmask())
    };
    bits(first) | bits(second) << 16 | bits(third) << 32 | bits(fourth) << 48
}

/// Walks the members of one object: `key`, then `value`, in turn.
pub struct Members<'a> {
    text: &'a [u8],
    pub at: usize,
    separator: u8,
}

impl<'a> Members<'a> {
    /// From the object's opening brace.
    pub fn of(text: &'a [u8]) -> Self {
        Self { text, at: 0, separator: b'{' }
    }

    /// From the end of one of its values.
    pub fn resume(text: &'a [u8]) -> Self {
        Self { text, at: 0, separator: b',' }
    }

    /// The next key, without its quotes, or None once past the closing brace.
    pub fn key(&mut self) -> Result<Option<&'a [u8]>, Stop> {
        let first = self.separator == b'{';
        if first || self.peek()? != b'}' {
            self.expect(self.separator)?;
            self.separator = b',';
            if !first || self.peek()? != b'}' {
                let key = if self.peek()? == b'"' { self.value()? } else { return Err(Stop::Malformed) };
                self.expect(b':')?;
                return Ok(unquoted(key));
            }
        }
        self.at += 1;
        Ok(None)
    }

    pub fn value(&mut self) -> Result<&'a [u8], Stop> {
        self.peek()?;
        let rest = self.text.get(self.at..).unwrap_or_default();
        let value = rest.get(..value_length(rest)?).ok_or(Stop::Short)?;
        self.at += value.len();
        Ok(value)
    }

    /// Moves past white space, and gives the byte there.
    pub fn peek(&mut self) -> Result<u8, Stop> {
        loop {
            match self.text.get(self.at).ok_or(Stop::Short)? {
                byte if byte.is_ascii_whitespace() => self.at += 1,
                byte => return Ok(*byte),
            }
        }
    }

    fn expect(&mut self, byte: u8) -> Result<(), Stop> {
        if self.peek()? != byte {
            return Err(Stop::Malformed);
        }
        self.at += 1;
        Ok(())
    }
}

fn unquoted(value: &[u8]) -> Option<&[u8]> {
    value.strip_prefix(b"\"")?.strip_suffix(b"\"")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::Value;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let text = || prop::collection::vec(prop::sample::select(&['"', '\\', '{', ']', 'a', 'é', '\n'][..]), 0..90);
        text().prop_map(|text| Value::String(String::from_iter(text))).prop_recursive(4, 24, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::Array),
                prop::collection::vec((text().prop_map(String::from_iter), inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

        #[test]
        fn a_value_ends_where_its_writer_ended_it(value in values(), pretty: bool) {
            let text = if pretty { format!("{value:#}") } else { value.to_string() };
            prop_assert_eq!(value_length(format!("{text}]\"}}").as_bytes()), Ok(text.len()));
            prop_assert_eq!(value_length(&text.as_bytes()[..text.len() - 1]), Err(Stop::Short));
        }
    }
}

//! One object or event of a response, put together from the chunks in which it arrives.

/// etcd stores at most 1.5 MiB an object by default; JSON's escapes and a raised limit fit in this.
pub(super) const MAX_OBJECT: usize = 16 << 20;

/// A buffer that grew past this for one large object is given back afterwards, or each watch could keep 16 MiB.
const KEPT_CAPACITY: usize = 64 << 10;

/// One object or one watch event.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Whole(&'a [u8]),
    /// Larger than any object that an API server stores. Its bytes were dropped.
    TooLarge,
}

/// The response is not the list or watch that was asked for. Never quotes it: bodies hold secrets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the response {0}")]
pub struct Malformed(pub &'static str);

/// The start of a piece whose end has not arrived.
#[derive(Default)]
pub(super) struct Unfinished {
    bytes: Vec<u8>,
    too_large: bool,
}

impl Unfinished {
    pub fn extend(&mut self, more: &[u8]) {
        if self.too_large || self.bytes.len() + more.len() > MAX_OBJECT {
            *self = Self { bytes: Vec::new(), too_large: true };
        } else {
            self.bytes.extend_from_slice(more);
        }
    }

    /// Hands over the piece that `end` completes.
    pub fn finish<T>(&mut self, end: &[u8], take: impl FnOnce(Piece<'_>) -> T) -> T {
        self.extend(end);
        let taken = take(if self.too_large { Piece::TooLarge } else { Piece::Whole(&self.bytes) });
        self.too_large = false;
        self.bytes.clear();
        if self.bytes.capacity() > KEPT_CAPACITY {
            self.bytes = Vec::new();
        }
        taken
    }
}

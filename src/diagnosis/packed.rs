//! Makes a value small enough for a status: JSON, then deflate, then base64.

use std::hash::{Hash, Hasher};
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// This is several times what [`pack`] is ever given.
const LONGEST_UNPACKED: u64 = 16 << 20;

/// Packs the value that `with_first` makes of the first items, with as many of `count` as fit into `bytes`.
pub fn pack<T: Serialize>(mut count: usize, bytes: usize, with_first: impl Fn(usize) -> T) -> String {
    // No item takes fewer than 8 bytes.
    count = count.min(bytes / 8);
    loop {
        let (json, mut deflated) = (serde_json::to_vec(&with_first(count)).unwrap_or_default(), Vec::new());
        // Reading from memory does not fail.
        DeflateEncoder::new(json.as_slice(), Compression::new(3)).read_to_end(&mut deflated).ok();
        let packed = BASE64_STANDARD.encode(deflated);
        if packed.len() <= bytes || count == 0 {
            return packed;
        }
        count = count * bytes / packed.len() * 19 / 20;
    }
}

/// None where the text is empty or damaged.
pub fn unpack<T: DeserializeOwned>(packed: &str) -> Option<T> {
    let (deflated, mut json) = (BASE64_STANDARD.decode(packed).ok()?, Vec::new());
    DeflateDecoder::new(deflated.as_slice()).take(LONGEST_UNPACKED).read_to_end(&mut json).ok()?;
    serde_json::from_slice(&json).ok()
}

/// Stands for the value in what is packed, so it is the same in every process.
pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = siphasher::sip::SipHasher13::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_first_items_and_nearly_fills_its_room() {
        let items: Vec<u64> = (0..5000).map(digest).collect();
        let packed = pack(items.len(), 10_000, |count| &items[..count]);
        let kept: Vec<u64> = unpack(&packed).unwrap();
        assert!((8500..=10_000).contains(&packed.len()) && items.starts_with(&kept), "{}", packed.len());
    }

    #[test]
    fn damaged_text_gives_nothing() {
        let packed = pack(1, 100, |_| ["some words"]);
        assert_eq!(["", "not base64!", &packed[..8]].map(unpack::<Vec<String>>), [None, None, None]);
    }
}

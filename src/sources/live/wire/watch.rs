//! Splits a watch into its events, without parsing their objects.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::piece::{Piece, Unfinished};

/// The API server ends each event with a newline.
#[derive(Default)]
pub struct LineSplitter(Unfinished);

impl LineSplitter {
    pub fn feed<E>(&mut self, mut bytes: &[u8], mut take: impl FnMut(Piece<'_>) -> Result<(), E>) -> Result<(), E> {
        while let Some((line, rest)) = memchr::memchr(b'\n', bytes).and_then(|end| bytes.split_at_checked(end + 1)) {
            self.0.finish(line, |piece| match piece {
                Piece::Whole(line) if line.trim_ascii().is_empty() => Ok(()),
                piece => take(piece),
            })?;
            bytes = rest;
        }
        self.0.extend(bytes);
        Ok(())
    }
}

/// An event, with its object's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchEvent<'a> {
    Applied(&'a [u8]),
    Deleted(&'a [u8]),
    Bookmark(&'a [u8]),
    Error(&'a [u8]),
}

impl<'a> WatchEvent<'a> {
    pub fn parse(line: &'a [u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Event<'a> {
            r#type: &'a str,
            #[serde(borrow)]
            object: &'a RawValue,
        }
        let event: Event = serde_json::from_slice(line).ok()?;
        let object = event.object.get().as_bytes();
        match event.r#type {
            "ADDED" | "MODIFIED" => Some(Self::Applied(object)),
            "DELETED" => Some(Self::Deleted(object)),
            "BOOKMARK" => Some(Self::Bookmark(object)),
            "ERROR" => Some(Self::Error(object)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_come_out_whole_wherever_chunks_end() {
        let stream = b"one\n\r\ntwo\nunfinished";
        for chunk in 1..=stream.len() {
            let (mut splitter, mut lines) = (LineSplitter::default(), Vec::new());
            for bytes in stream.chunks(chunk) {
                let collect = |piece: Piece| {
                    let Piece::Whole(line) = piece else { return Err(()) };
                    lines.push(line.to_vec());
                    Ok(())
                };
                splitter.feed(bytes, collect).unwrap();
            }
            assert_eq!(lines, [b"one\n", b"two\n"]);
        }
    }

    #[test]
    fn a_proxy_may_reformat_events() {
        for line in [
            "{\"type\":\"DELETED\",\"object\":{\"a\":1}}\n",
            "{\"object\":{\"a\":1},\"type\":\"DELETED\"}\n",
            "{ \"type\": \"DELETED\", \"object\": {\"a\":1} }\r\n",
        ] {
            assert_eq!(WatchEvent::parse(line.as_bytes()), Some(WatchEvent::Deleted(br#"{"a":1}"#)), "{line}");
        }
        assert_eq!(WatchEvent::parse(b"<html>\n"), None);
    }
}

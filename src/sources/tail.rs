//! The end of a log, which may be of any length.

use std::io::{self, Write};

/// This much of a log's end is kept at least, and twice as much at most.
const MOST_BYTES: usize = 512 << 10;

#[derive(Default)]
pub(super) struct Tail {
    kept: Vec<u8>,
    is_cut: bool,
}

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.kept.extend_from_slice(bytes);
        if self.kept.len() > 2 * MOST_BYTES {
            self.kept.drain(..self.kept.len() - MOST_BYTES);
            self.is_cut = true;
        }
    }

    /// A line that does not fit whole is left out: cut, a credential in it would lose the shape that gets it redacted.
    pub fn last_lines(&self, count: u32) -> Vec<u8> {
        let mut lines = self.kept.splitn(2, |byte| *byte == b'\n');
        let whole = if self.is_cut { lines.nth(1).unwrap_or_default() } else { &self.kept };
        last_lines(whole, count).to_vec()
    }
}

pub(super) fn last_lines(log: &[u8], count: u32) -> &[u8] {
    let without_last_break = log.strip_suffix(b"\n").unwrap_or(log);
    let break_before = memchr::memrchr_iter(b'\n', without_last_break).nth(count.saturating_sub(1) as usize);
    break_before.map_or(log, |at| &log[at + 1..])
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn only_whole_lines_from_the_end_are_kept() {
    let tail = |log: String| {
        let mut tail = Tail::default();
        tail.push(log.as_bytes());
        String::from_utf8(tail.last_lines(200)).unwrap()
    };
    assert_eq!(tail(format!("first\n{}", "a\n".repeat(200))), "a\n".repeat(200));
    assert_eq!(tail(format!("password={}\nlast\n", "x".repeat(3 * MOST_BYTES))), "last\n");
    assert_eq!(tail(String::new()), "");
}

//! The end of a log, which may be of any length.

use std::io::{self, Read};

/// As much as is asked of an API server for one log.
const MOST_BYTES: usize = 512 << 10;

/// A line that does not fit whole is left out: cut, a credential in it would lose the shape that gets it redacted.
pub(super) fn last_lines(log: &mut dyn Read, count: usize) -> io::Result<Vec<u8>> {
    let (mut kept, mut is_cut) = (Vec::new(), false);
    while log.take(MOST_BYTES as u64).read_to_end(&mut kept)? > 0 {
        is_cut |= kept.drain(..kept.len().saturating_sub(MOST_BYTES)).len() > 0;
    }
    let lines: Vec<&[u8]> = kept.split_inclusive(|byte| *byte == b'\n').skip(is_cut.into()).collect();
    Ok(lines.rchunks(count).next().unwrap_or_default().concat())
}

#[test]
fn only_whole_lines_from_the_end_are_kept() {
    let tail = |log: String| String::from_utf8(last_lines(&mut log.as_bytes(), 2).unwrap()).unwrap();
    assert_eq!(tail("a\nb\nc".into()), "b\nc");
    assert_eq!(tail(format!("password={}\nlast\n", "x".repeat(3 * MOST_BYTES))), "last\n");
    assert_eq!(tail(String::new()), "");
}

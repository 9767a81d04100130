//! A text with its colours and escapes decoded, which knows where each of its bytes came from.
//!
//! A JSON parser would not do: the escapes come in fragments of any notation, and a parser keeps no positions.

use std::borrow::Cow;
use std::ops::Range;

use crate::text::invisible::is_invisible;

const ENTITIES: [(&str, char); 9] = [
    ("&amp;", '&'),
    ("&quot;", '"'),
    ("&#34;", '"'),
    ("&apos;", '\''),
    ("&#39;", '\''),
    ("&#039;", '\''),
    ("&#x27;", '\''),
    ("&lt;", '<'),
    ("&gt;", '>'),
];

/// How programs write the character that starts a colour, after a backslash.
const ESCAPE_SPELLINGS: [&str; 2] = ["033", "e"];

pub(super) struct Unescaped<'t> {
    pub text: Cow<'t, str>,
    raw: &'t str,
    /// For each escape, where it ends in the decoded text and where in the raw one.
    ends: Vec<(usize, usize)>,
}

impl<'t> Unescaped<'t> {
    /// Decodes colours, backslash escapes at any depth and HTML's entities, and drops invisible characters.
    pub fn new(raw: &'t str) -> Self {
        Self::read(raw, false)
    }

    /// Decodes URL escapes as well. None where the text has none.
    pub fn with_url_escapes(raw: &'t str) -> Option<Self> {
        let has_one = raw.match_indices('%').any(|(at, _)| url_escape(&raw[at..]).is_some());
        has_one.then(|| Self::read(raw, true))
    }

    fn read(raw: &'t str, in_url: bool) -> Self {
        let may_start_escape = |c: char| matches!(c, '\\' | '\x1b' | '&') || c == '%' && in_url || is_invisible(c);
        let (mut text, mut ends, mut copied, mut next) = (String::new(), Vec::new(), 0, 0);
        while let Some(offset) = raw[next..].find(may_start_escape) {
            let at = next + offset;
            let Some((meaning, length)) = escape(&raw[at..]) else {
                next = at + backslashes(&raw[at..]).max(1);
                continue;
            };
            text.push_str(&raw[copied..at]);
            next = at + length;
            if meaning == '\x1b' {
                next += colour_length(&raw[next..]);
            } else if !is_invisible(meaning) {
                text.push(meaning);
            }
            copied = next;
            ends.push((text.len(), copied));
        }
        let text = if ends.is_empty() { raw.into() } else { (text + &raw[copied..]).into() };
        Self { text, raw, ends }
    }

    /// Where these parts of the decoded text are in the raw one.
    pub fn origins(&self, spans: Vec<Range<usize>>) -> impl Iterator<Item = Range<usize>> {
        spans.into_iter().map(|span| self.origin(span.start)..self.origin(span.end))
    }

    fn origin(&self, at: usize) -> usize {
        let before = &self.ends[..self.ends.partition_point(|(end, _)| *end <= at)];
        before.last().map_or(at, |(end, raw_end)| raw_end + (at - end))
    }

    /// How many times the quotation mark at this position had been escaped.
    pub fn depth(&self, at: usize) -> u32 {
        backslashes(self.raw.get(self.origin(at)..).unwrap_or_default()).trailing_ones()
    }
}

fn backslashes(text: &str) -> usize {
    text.bytes().take_while(|byte| *byte == b'\\').count()
}

/// The character that the start of the text stands for, and the length of that start.
fn escape(text: &str) -> Option<(char, usize)> {
    match text.chars().next()? {
        '\\' => backslash_escape(text),
        '%' => url_escape(text),
        '&' => ENTITIES.iter().find(|(name, _)| text.starts_with(name)).map(|(name, meaning)| (*meaning, name.len())),
        other => Some((other, other.len_utf8())),
    }
}

/// Each layer of quoting doubles the backslashes, so any number of them counts as one.
fn backslash_escape(text: &str) -> Option<(char, usize)> {
    let count = backslashes(text);
    let rest = &text[count..];
    let starts_colour = |spelling: &&&str| rest.strip_prefix(**spelling).is_some_and(|rest| rest.starts_with('['));
    if let Some(spelling) = ESCAPE_SPELLINGS.iter().find(starts_colour) {
        return Some(('\x1b', count + spelling.len()));
    }
    let (meaning, length) = match rest.chars().next()? {
        'n' => ('\n', 1),
        'r' => ('\r', 1),
        't' => ('\t', 1),
        // A shell's line goes on.
        '\n' => (' ', 1),
        'u' => (from_hex(rest.get(1..5)?)?, 5),
        'x' => (from_hex(rest.get(1..3)?)?, 3),
        mark @ ('"' | '\'' | '/' | ':' | '=') => (mark, 1),
        _ => return None,
    };
    Some((meaning, count + length))
}

/// A URL inside a URL has `%2540` for `%40`.
fn url_escape(text: &str) -> Option<(char, usize)> {
    let repeats = if text.starts_with("%2525") { 4 } else { 2 * usize::from(text.starts_with("%25")) };
    Some((from_hex(text.get(1 + repeats..3 + repeats)?).filter(char::is_ascii)?, 3 + repeats))
}

fn from_hex(digits: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// The length of the `[1;31m` at the start of the text, or 0.
fn colour_length(text: &str) -> usize {
    let Some(rest) = text.strip_prefix('[') else { return 0 };
    let end = rest.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ';' | ':' | '?'));
    if end.starts_with(|last: char| last.is_ascii_alphabetic()) { text.len() - end.len() + 1 } else { 0 }
}

//! Where a value ends, and how much it looks like a credential.

use std::ops::Range;

use super::MARK;
use super::unescaped::Unescaped;

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// What programs print where there is no value.
const NO_VALUES: &[&str] = &[
    "true",
    "false",
    "yes",
    "no",
    "on",
    "off",
    "null",
    "nil",
    "<nil>",
    "none",
    "undefined",
    "empty",
    "<empty>",
    "unset",
    "<none>",
    "required",
    "missing",
    "invalid",
    "expired",
    "unauthorized",
    "forbidden",
    "denied",
    "timeout",
    "eof",
    "enabled",
    "disabled",
    "unknown",
    "failed",
    "error",
    "filtered",
    "hidden",
];

/// How much a value looks like a credential, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ValueShape {
    /// It is no value, or only says where or which the value is: a path, a URL, a variable or a digest.
    Harmless,
    /// It could be a word of a sentence.
    Word,
    /// It could be the name of an object or a file, a number or a time.
    Name,
    /// It has letters and digits and nothing between them, as `hunter2` has.
    Alphanumeric,
    /// No name looks like it.
    Unusual,
}

impl ValueShape {
    pub fn of(value: &str) -> Self {
        if is_harmless(value) {
            return Self::Harmless;
        }
        let has = |test: fn(&u8) -> bool| value.as_bytes().iter().any(test);
        let (has_digit, has_letter) = (has(u8::is_ascii_digit), has(u8::is_ascii_alphabetic));
        let has_both_cases = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
        let has_symbol =
            value.trim_end_matches(['!', '?']).contains(['!', '@', '#', '$', '%', '^', '&', '*', '+', '~']);
        let mut runs = value.split(|c: char| !c.is_ascii_alphanumeric());
        let has_long_run = runs.any(|run| run.len() >= 16 && run.contains(|c: char| c.is_ascii_digit()));
        let is_uuid = value.len() == 36 && value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        let is_one_word = value.len() >= 6 && !value.contains(' ');
        if is_one_word && (has_symbol || has_digit && has_both_cases || has_long_run || is_uuid || value.ends_with('='))
        {
            Self::Unusual
        } else if is_one_word && has_digit && has_letter && !value.contains(['-', '.', '/', ':', '=']) {
            Self::Alphanumeric
        } else if has_digit || value.contains(['-', '.', '/', '_']) {
            Self::Name
        } else {
            Self::Word
        }
    }
}

fn is_harmless(value: &str) -> bool {
    let is_in_path = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "/._-".contains(c);
    let is_path = value.starts_with(['/', '.']) && value.contains('/') && value.chars().all(is_in_path);
    let is_variable = value.strip_prefix('$').is_some_and(|name| {
        name.starts_with(['{', '(']) || name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    });
    value == MARK
        || !value.contains(char::is_alphanumeric)
        || NO_VALUES.iter().any(|word| value.eq_ignore_ascii_case(word))
        || is_path
        || is_variable
        || ["http://", "https://", "sha256:", "{{"].iter().any(|start| value.starts_with(start))
}

/// What is inside the quotation mark at `at`. A value that was cut short ends with its line.
pub(super) fn quoted(decoded: &Unescaped, at: usize) -> Option<Range<usize>> {
    let quote = decoded.text[at..].chars().next().filter(|first| QUOTES.contains(first))?;
    let (start, depth) = (at + 1, decoded.depth(at));
    let ends = |(offset, mark): &(usize, &str)| *mark == "\n" || decoded.depth(start + offset) <= depth;
    let end = decoded.text[start..].match_indices([quote, '\n']).find(ends);
    Some(start..end.map_or(decoded.text.len(), |(offset, _)| start + offset))
}

/// The value without quotes that starts at `start`. A password may hold the very marks that end a value, so those end
/// it only before the next field.
pub(super) fn bare(text: &str, start: usize) -> Range<usize> {
    let rest = &text[start..];
    let ends = |(at, c): &(usize, char)| {
        let after = &rest[at + c.len_utf8()..];
        match c {
            ',' | ';' | '&' => starts_field(after),
            '<' => after.starts_with('/'),
            _ if QUOTES.contains(c) => !after.starts_with(char::is_alphanumeric),
            _ => c.is_whitespace() || is_private_use(*c),
        }
    };
    let value = rest.char_indices().find(ends).map_or(rest, |(end, _)| &rest[..end]);
    start..start + value.trim_end_matches([',', ';', '.', ':', ')', ']', '}']).len()
}

/// Findings mark their quotes with such characters.
fn is_private_use(c: char) -> bool {
    ('\u{e000}'..='\u{f8ff}').contains(&c)
}

fn starts_field(text: &str) -> bool {
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c));
    text.starts_with(QUOTES) || after_name.starts_with(['=', ':']) && after_name.len() < text.len()
}

//! Makes text from a cluster harmless in a terminal, in Markdown and in JSON.

use crate::text::{is_active, visible};

fn replacing(text: &str, mut replace: impl FnMut(char) -> Option<String>) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match replace(c) {
            Some(replacement) => safe.push_str(&replacement),
            None => safe.push(c),
        }
    }
    safe
}

/// One line, with control characters spelled out.
pub fn line(text: &str) -> String {
    replacing(text, |c| is_active(c).then(|| c.escape_default().collect()))
}

/// The lines of a message.
pub fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|each| line(each.replace('\t', " ").trim_end()))
}

/// Several lines, each with its control characters spelled out.
pub fn text(text: &str) -> String {
    lines(text).collect::<Vec<_>>().join("\n")
}

/// Prose on one line.
pub(super) fn prose(text: &str) -> String {
    lines(text).collect::<Vec<_>>().join(" ")
}

/// Escapes the control characters that a JSON or YAML writer leaves as they are. They can only occur inside strings.
/// An invisible character is replaced, since whatever parses the document would get an escaped one back.
pub(super) fn json(document: &str) -> String {
    replacing(&visible(document), |c| (c != '\n' && is_active(c)).then(|| format!("\\u{:04x}", u32::from(c))))
}

/// Markdown prose. GitHub and GitLab act on links, mentions and issue numbers even when escaped, so those become code.
pub(super) fn markdown(text: &str) -> String {
    let word = |word: &str| {
        if word.contains(['@', '#']) || word.contains("://") || word.contains("www.") {
            code(word)
        } else {
            replacing(word, |c| "\\`*_[]<>|~&!$".contains(c).then(|| format!("\\{c}")))
        }
    };
    prose(text).split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// A Markdown code span.
pub(super) fn code(text: &str) -> String {
    let (ticks, pad) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
    format!("{ticks}{pad}{}{pad}{ticks}", line(text))
}

/// A run of backticks that `text` cannot close.
pub(super) fn backticks(text: &str, at_least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(at_least.max(longest + 1))
}

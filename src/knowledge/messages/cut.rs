//! Takes pieces out of messages whose format is fixed.

/// The text after the first `open` and before the next `close`.
pub fn between<'t>(text: &'t str, open: &str, close: &str) -> Option<&'t str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// The text on one line, without the backslashes that runtimes add when they nest errors in quotes.
pub fn unescaped(text: &str) -> String {
    text.replace("\\n", " ").replace("\\r", " ").replace('\\', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

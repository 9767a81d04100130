//! Splits a message into words, punctuation and quoted names.
//!
//! A host, an image or a path is one word, however many hyphens, dots, colons and slashes it has. That is why a phrase
//! cannot match inside one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'t> {
    Word(&'t str),
    /// A name or a path in quotes, or the names in `volumes=[a b]`. A user may have chosen it.
    Quoted(&'t str),
    Mark(u8),
}

/// Punctuation that always ends a word. `:`, `.`, `!` and `?` end one only where nothing of the word follows.
fn is_mark(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'=' | b'|' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>')
}

fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

/// A message that is ready to be matched against tables.
pub struct Message<'t> {
    /// With a `:` at each end, so that a phrase that begins or ends with one also matches there.
    pub(super) tokens: Vec<Token<'t>>,
    /// A search in this rules out most phrases before any token is compared.
    pub(super) lower_case: String,
}

impl<'t> Message<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Vec::with_capacity(text.len() / 4 + 2);
        tokens.push(Token::Mark(b':'));
        split(text, &mut tokens);
        tokens.push(Token::Mark(b':'));
        Self { tokens, lower_case: text.to_ascii_lowercase() }
    }
}

pub(super) fn split<'t>(text: &'t str, tokens: &mut Vec<Token<'t>>) {
    let mut rest = text;
    let mut follows_word = false;
    while let Some(&first) = rest.as_bytes().first() {
        let after = rest.get(1..).unwrap_or_default();
        let used = match first {
            // Runtimes nest errors in quotes, and escape the quotes and line ends inside.
            b'\\' if after.starts_with(['n', 'r', 't']) => 2,
            b'\\' | ..=b' ' => 1,
            b'[' if tokens.last() == Some(&Token::Mark(b'='))
                && let Some((names, _)) = after.split_once(']') =>
            {
                tokens.push(Token::Quoted(names));
                names.len() + 2
            }
            _ if is_quote(first) => match after.split_once(char::from(first)) {
                Some((inside, _)) if !follows_word && is_name(inside, tokens) => {
                    tokens.push(Token::Quoted(inside.trim_end_matches('\\')));
                    inside.len() + 2
                }
                // It opens or closes a quoted sentence, whose words count like any others.
                _ => 1,
            },
            _ if is_mark(first) || first == b':' => {
                tokens.push(Token::Mark(first));
                1
            }
            _ => push_word(rest, tokens),
        };
        follows_word = rest.as_bytes().get(used - 1).is_some_and(u8::is_ascii_alphanumeric);
        rest = rest.get(used..).unwrap_or_default();
    }
}

/// Whether the text between two quotes is a name or a path, and not another program's error.
fn is_name(inside: &str, before: &[Token]) -> bool {
    use Token::{Mark, Word};
    // Errors about a device begin with its path too.
    let is_path = inside.starts_with('/') && !inside.starts_with("/dev/") && !inside.contains(": ");
    let is_command = matches!(before, [.., Word("exec"), Mark(b':')] | [.., Word("executable"), Word("file")]);
    is_path || is_command || !inside.contains(char::is_whitespace)
}

/// Adds the word that the text begins with, and the punctuation at its end. Returns how many bytes those take.
fn push_word<'t>(text: &'t str, tokens: &mut Vec<Token<'t>>) -> usize {
    let bytes = text.as_bytes();
    let ends_word = |(at, &byte): (usize, &u8)| match byte {
        b'\'' => !bytes.get(at + 1).is_some_and(u8::is_ascii_alphabetic),
        _ => byte <= b' ' || byte == b'\\' || is_quote(byte) || is_mark(byte),
    };
    let length = bytes.iter().enumerate().position(ends_word).unwrap_or(text.len()).max(1);
    let word = text.get(..length).unwrap_or_default().trim_end_matches([':', '.', '!', '?']);
    if !word.is_empty() {
        tokens.push(Token::Word(word));
    }
    tokens.extend(bytes.iter().take(length).skip(word.len()).copied().map(Token::Mark));
    length
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    fn tokens(text: &str) -> Vec<Token<'_>> {
        let mut tokens = Vec::new();
        split(text, &mut tokens);
        tokens
    }

    #[test]
    fn a_name_or_path_is_one_token() {
        assert_eq!(tokens("nas:/not-found: é."), [Word("nas:/not-found"), Mark(b':'), Word("é"), Mark(b'.')]);
        assert_eq!(tokens(r#"at \\\"/a/not found\\\""#), [Word("at"), Quoted("/a/not found")]);
        assert_eq!(tokens("volumes=[a b]"), [Word("volumes"), Mark(b'='), Quoted("a b")]);
        assert_eq!(tokens(r#"exec: "npm start""#), [Word("exec"), Mark(b':'), Quoted("npm start")]);
    }

    #[test]
    fn a_quoted_sentence_is_words() {
        assert_eq!(tokens(r#""can't\nread 'x'""#), [Word("can't"), Word("read"), Quoted("x")]);
        assert_eq!(tokens(r#""/bin/sh: gone""#), [Word("/bin/sh"), Mark(b':'), Word("gone")]);
    }
}

//! One phrase of a row, and how it matches the words of a message.

use serde::Deserialize;

use super::glob;
use super::words::{Message, Token, split};

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Phrase {
    parts: Box<[Part]>,
    /// Its longest run of fixed characters, in lower case.
    hint: Box<str>,
    #[cfg(test)]
    pub text: String,
}

enum Part {
    Mark(u8),
    /// A word in any case.
    Word(Box<str>),
    /// A word with a capital. It matches as it is written, and also as a part of a longer error code.
    Code(Box<str>),
    /// A word with `*`.
    Glob(Box<str>),
    /// `"runc"`, or `"*"`.
    Quoted(Box<str>),
    Name {
        quoted: bool,
    },
    Key,
    Path,
}

/// The words that stood where a phrase has `$name`, `$key` or `$path`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Captures<'t> {
    /// From `$name` or `$path`.
    pub name: Option<&'t str>,
    pub key: Option<&'t str>,
}

impl Captures<'_> {
    pub(super) fn or(self, other: Self) -> Self {
        Self { name: self.name.or(other.name), key: self.key.or(other.key) }
    }
}

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut tokens = Vec::new();
        split(&text, &mut tokens);
        let parts: Box<[Part]> = tokens.into_iter().map(Part::new).collect::<Result<_, _>>()?;
        if parts.iter().all(|part| matches!(part, Part::Mark(_))) {
            return Err(format!("the phrase `{text}` has no word"));
        }
        let fixed = parts.iter().filter_map(|part| match part {
            Part::Word(word) | Part::Code(word) | Part::Quoted(word) => Some(&**word),
            Part::Glob(pattern) => Some(pattern.trim_start_matches("*/")),
            _ => None,
        });
        let hint = fixed.flat_map(|word| word.split('*')).max_by_key(|piece| piece.len()).unwrap_or_default();
        Ok(Self {
            hint: hint.to_ascii_lowercase().into(),
            parts,
            #[cfg(test)]
            text,
        })
    }
}

impl Phrase {
    /// What it captures where it first occurs in the message.
    pub fn find<'t>(&self, message: &Message<'t>) -> Option<Captures<'t>> {
        if !message.lower_case.contains(&*self.hint) {
            return None;
        }
        message.tokens.windows(self.parts.len()).find_map(|tokens| self.match_exactly(tokens))
    }

    fn match_exactly<'t>(&self, tokens: &[Token<'t>]) -> Option<Captures<'t>> {
        let mut captures = Captures::default();
        for (place, (part, &token)) in self.parts.iter().zip(tokens).enumerate() {
            let follows_label =
                || place == 0 && tokens.len() > 1 && after_label(token).is_some_and(|word| part.is_word(word));
            if !part.matches(token, &mut captures) && !follows_label() {
                return None;
            }
        }
        Some(captures)
    }
}

/// `connection` in `err:connection refused`, where a program leaves out the space after a colon.
fn after_label(token: Token<'_>) -> Option<&str> {
    let Token::Word(word) = token else { return None };
    word.rsplit_once(':').filter(|(label, _)| !label.contains('/')).map(|(_, word)| word)
}

impl Part {
    fn new(token: Token) -> Result<Self, String> {
        Ok(match token {
            Token::Mark(mark) => Self::Mark(mark),
            Token::Word("$name") => Self::Name { quoted: false },
            Token::Quoted("$name") => Self::Name { quoted: true },
            Token::Word("$key") => Self::Key,
            Token::Word("$path") => Self::Path,
            Token::Word(word) | Token::Quoted(word) if word.starts_with('$') => {
                return Err(format!("unknown placeholder `{word}`, expected `$name`, `\"$name\"`, `$key` or `$path`"));
            }
            Token::Quoted(name) => Self::Quoted(name.into()),
            Token::Word(word) if word.contains('*') => Self::Glob(word.into()),
            Token::Word(word) if has_capital(word) => Self::Code(word.into()),
            Token::Word(word) => Self::Word(word.into()),
        })
    }

    fn is_word(&self, text: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(text))
    }

    fn matches<'t>(&self, token: Token<'t>, captures: &mut Captures<'t>) -> bool {
        let (text, quoted) = match token {
            Token::Mark(found) => return matches!(self, Self::Mark(mark) if *mark == found),
            Token::Word(text) => (text, false),
            Token::Quoted(text) => (text, true),
        };
        match self {
            Self::Mark(_) => false,
            Self::Word(_) => !quoted && self.is_word(text),
            Self::Code(code) => has_code(text, code) && !(quoted && text.contains(':')),
            Self::Glob(pattern) => glob::matches(pattern, text) || pattern.strip_prefix("*/") == Some(text),
            Self::Quoted(pattern) => quoted && glob::matches(pattern, text),
            Self::Name { quoted: true } if !quoted => false,
            Self::Path if !text.starts_with('/') => false,
            Self::Name { .. } | Self::Path => {
                captures.name = Some(text);
                true
            }
            Self::Key => {
                captures.key = Some(text);
                true
            }
        }
    }
}

fn has_capital(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_uppercase())
}

/// Whether the word is the code, or a longer code such as `Client.AccessDeniedException` that has all its words.
/// Kubernetes allows no capital in a name, and a path or a host is no code.
fn has_code(word: &str, code: &str) -> bool {
    let is_longer_code = || {
        let ends_a_word =
            |(at, _): (usize, &str)| !word.as_bytes().get(at + code.len()).is_some_and(u8::is_ascii_lowercase);
        word.match_indices(code).any(ends_a_word)
            && !word.contains(['/', '-', ' '])
            && word.rsplit('.').next().is_some_and(has_capital)
    };
    word == code || word.len() > code.len() && is_longer_code()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find<'t>(phrase: &str, message: &'t str) -> Option<Captures<'t>> {
        Phrase::try_from(phrase.to_string()).unwrap().find(&Message::new(message))
    }

    #[test]
    fn phrases_match_whole_words_and_codes() {
        for (phrase, message, expected) in [
            ("connection refused", "dial: Connection\n  refused.", true),
            ("connection refused", "err:connection refused", true),
            ("connection refused", "my-connection refused", false),
            ("no more free", "no more freezes", false),
            ("timeout", r#"volume "timeout" at /timeout on timeout.example.com, app:timeout"#, false),
            (": denied:", "denied: no", true),
            (": denied:", "lookup denied: no such host", false),
            ("AccessDenied", r#"{"code":"Client.AccessDeniedException"}"#, true),
            ("AccessDenied", r#"accessdenied /AccessDenied AccessDenied.example.com "app:AccessDenied""#, false),
            ("NetworkPlugin", "NetworkPlugins", false),
            ("*/mount.nfs: not found", "sh: /sbin/mount.nfs: not found", true),
            ("*/mount.nfs: not found", "sh: mount.nfs: not found", true),
            ("*/mount.nfs: not found", "sh: umount.nfs: not found", false),
            (r#"exec: "runc""#, r#"exec: \"runc\""#, true),
        ] {
            assert_eq!(find(phrase, message).is_some(), expected, "`{phrase}` in `{message}`");
        }
    }

    #[test]
    fn placeholders_capture_one_word() {
        let found = find("key $key in $name", r#"key tls.crt in "web"."#);
        assert_eq!(found, Some(Captures { name: Some("web"), key: Some("tls.crt") }));
        assert_eq!(find("exec $path:", "exec failed: exec /app: no").unwrap().name, Some("/app"));
        assert_eq!(find(r#"secret "$name""#, "secret cache"), None);
    }
}

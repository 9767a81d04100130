//! Finds the value that follows a credential's name, in any notation: a field, a variable, a header, a flag or a
//! sentence.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use regex_lite::Regex;

use super::keys::{Key, STEMS};
use super::unescaped::Unescaped;
use super::values::{QUOTES, ValueShape, bare, quoted};

/// How far a value may lie from its name.
const REACH: usize = 200;
const LONGEST_NAME: usize = 100;

/// What stands between a name and its value.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Separator {
    /// `=`, `=>`, an XML tag, or the space after a flag. Nothing but a value follows these.
    Assignment,
    /// `: `, which also joins the parts of an error.
    Colon,
    /// `:`, which also comes before a port or an image's tag.
    TightColon,
    /// `,` or `(`, as in a tuple or a call.
    Argument,
    /// A space, or words such as `is`.
    Prose,
}

struct Patterns {
    stems: AhoCorasick,
    /// From a name that is itself a value to the field that holds its value, as in a container's `env`.
    to_value_field: Regex,
    /// Each group is one [`Separator`], in their order.
    separator: Regex,
    /// A type, a constructor or a bracket before a value in quotes.
    wrapper: Regex,
    /// The word before the credential in an `Authorization` header.
    scheme: Regex,
}

static PATTERNS: LazyLock<Option<Patterns>> = LazyLock::new(|| {
    let pattern = |text| Regex::new(text).ok();
    Some(Patterns {
        stems: AhoCorasick::builder().ascii_case_insensitive(true).build(STEMS).ok()?,
        to_value_field: pattern(concat!(
            r#"^(?i)(?:["']?[\s,;]+["':]?(?:\w*value|args|arguments)\b"#,
            r"|</\w+>\s*<(?:value|string)\b",
            r"|\n[^\n]*\binput_value\b)",
        ))?,
        separator: pattern(concat!(
            r#"^(?:["'`]?(?:>>|\]|\))?(?:"#,
            r#"((?::\s?&?\w+ |:\w+\]|\s*)(?:=>|:=|={1,3}|->|<-)\s?"#,
            r#"|(?: [\w:]+="[^"]*")*>(?:<!\[CDATA\[)?|;s:\d+:|: [|>][-+]?\n)"#,
            r#"|([ \t]*::?\s|[ \t]+\|\s|\t|\.{3,}:?)"#,
            r#"|(:)"#,
            r#"|(,|\()"#,
            r#"|((?: \w+){1,3}: |(?: (?:for|of) (?:user )?\S+)?"#,
            r#"(?: (?:is|was|to|as|set|now|been|has|changed|reset|value|used))*:? )"#,
            r#"))[ \t]*"#,
        ))?,
        wrapper: pattern(r#"^(?:(?:\[\])?[\w.:&*#]*[(\[{<]+\s*|\(?\w*\(?(?:len=)?\w+\) )*(?:[bur@]|~c)?["'`]"#)?,
        scheme: pattern(r"^(?i)(?:basic|bearer|digest|token|negotiate|ntlm|api-?key|key|oauth|splunk|ssws|bot) +")?,
    })
});

pub(super) fn find(decoded: &Unescaped) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let Some(patterns) = PATTERNS.as_ref() else { return found };
    let text: &str = &decoded.text;
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    // Nothing before these is read again, which keeps the work in proportion to the text.
    let (mut done, mut measured) = (0, 0..0);
    for stem in patterns.stems.find_iter(text) {
        if stem.start() < done {
            continue;
        }
        let start = done + text[done..stem.start()].trim_end_matches(is_in_name).len();
        done = text.len() - text[stem.end()..].trim_start_matches(is_in_name).len();
        let name = text[start..done].split("..").next().unwrap_or_default().trim_end_matches('.');
        let is_deep_in_a_value = measured.contains(&start) && measured.len() > REACH;
        if name.len() > LONGEST_NAME || is_deep_in_a_value {
            continue;
        }
        let Some(field) = Field::read(decoded, patterns, start..start + name.len()) else { continue };
        measured = field.value.clone();
        if field.holds_credential(text) {
            field.credentials(decoded, &mut found);
            done = found.last().map_or(done, |last| last.end.max(done));
        }
    }
    found
}

struct Field {
    key: Key,
    name: Range<usize>,
    separator: Separator,
    value: Range<usize>,
    is_quoted: bool,
    /// The value is the first in a list or a tuple.
    is_listed: bool,
}

impl Field {
    fn read(decoded: &Unescaped, patterns: &Patterns, name: Range<usize>) -> Option<Self> {
        let text: &str = &decoded.text;
        let near = |at: usize| &text[at..text.floor_char_boundary(at + REACH)];
        let length = |pattern: &Regex, at| pattern.find(near(at)).map_or(0, |found| found.end());
        let before = &text[..name.start];
        let mut key = Key::named(&text[name.clone()]).filter(|_| !before.ends_with("</"))?.after(before);
        if key == Key::InQuery && !before.ends_with(['?', '&']) {
            return None;
        }

        let to_value_field = length(&patterns.to_value_field, name.end);
        let separators = patterns.separator.captures(near(name.end + to_value_field))?;
        let kinds =
            [Separator::Assignment, Separator::Colon, Separator::TightColon, Separator::Argument, Separator::Prose];
        let (mut separator, _) = kinds.into_iter().zip(separators.iter().skip(1)).find(|(_, group)| group.is_some())?;
        let mut start = name.end + to_value_field + separators.get(0)?.end();

        let is_flag =
            text[name.clone()].starts_with('-') && matches!(separator, Separator::Prose | Separator::Argument);
        if is_flag && text[start..].trim_start_matches(QUOTES).starts_with('-') {
            return None;
        }
        if is_flag || to_value_field > 0 && separator != Separator::Prose {
            separator = Separator::Assignment;
        }

        let wrapper = length(&patterns.wrapper, start);
        let is_listed = text[start..start + wrapper].contains(['[', '(', '{']);
        let in_quotes = wrapper.checked_sub(1).and_then(|before| quoted(decoded, start + before));
        let is_quoted = in_quotes.is_some();
        if !is_quoted && text[start..].starts_with(['[', '{']) {
            start += 1;
        }
        let mut value = in_quotes.unwrap_or_else(|| bare(text, start));
        // A shell's trace puts a whole assignment in quotes where its value has a space.
        if before.ends_with('\'') && text[name.end..].starts_with('=') && !is_quoted {
            value.end = quoted(decoded, name.start - 1).map_or(value.end, |whole| whole.end.max(value.end));
        }
        let scheme = length(&patterns.scheme, value.start);
        let is_header = text[name.clone()].to_ascii_lowercase().ends_with("authorization");
        if scheme > 0 && separator != Separator::Prose && (is_header || is_quoted) {
            let start = value.start + scheme;
            value = if is_quoted { start..value.end.max(start) } else { bare(text, start) };
            separator = Separator::Assignment;
        }
        if text[name.clone()].to_ascii_lowercase().ends_with("cookie") && text[value.clone()].contains('=') {
            let rest = &text[value.start..];
            value.end = value.start + rest.find(['\n', '"', '\'', ']']).unwrap_or(rest.len());
            (key, separator) = (Key::Certain, Separator::Assignment);
        }
        Some(Self { key, name, separator, value, is_quoted, is_listed })
    }

    fn holds_credential(&self, text: &str) -> bool {
        let (name, value) = (&text[self.name.clone()], &text[self.value.clone()]);
        let (before, after) = (&text[..self.name.start], &text[self.value.end..]);
        let opens_an_object = if self.is_quoted {
            self.is_listed && after.trim_start_matches(QUOTES).starts_with([':', '='])
        } else {
            text[..self.value.start].ends_with('{') && (value.contains([':', '=']) || !after.starts_with('}'))
                || value.starts_with(['{', '<'])
                || value.starts_with("map[")
                || value.starts_with("&{")
        };
        // The last part of a path or an image is no field, though `/password:x` is a flag on Windows.
        let ends_a_path = before.ends_with('/') && !before.ends_with(" /") || before.ends_with('<') && name == "key";
        // After `credentials` or `auth`, a colon parts the user from the password.
        let pair = value
            .split_once(':')
            .filter(|_| ["cred", "auth"].iter().any(|stem| name.to_ascii_lowercase().contains(stem)));
        let pair = pair.filter(|(_, password)| !password.starts_with('/'));
        let shape =
            ValueShape::of(value).max(pair.map_or(ValueShape::Harmless, |(_, password)| ValueShape::of(password)));
        if shape == ValueShape::Harmless || opens_an_object || ends_a_path && self.separator != Separator::Assignment {
            return false;
        }
        let is_in_query = before.ends_with(['?', '&']) && self.separator == Separator::Assignment;
        let is_assigned = match self.separator {
            Separator::Assignment => true,
            Separator::Colon | Separator::TightColon => self.is_quoted,
            Separator::Argument | Separator::Prose => false,
        };
        let goes_on_as_error = !self.is_quoted && after.starts_with(": ");
        let least = match (self.key, self.separator) {
            _ if is_in_query => ValueShape::Word,
            (Key::InQuery, _) => return false,
            // A list of the variables that are missing goes on with the next, and a list of fields likewise.
            (_, Separator::Argument | Separator::Prose) if is_variable(value) => return false,
            (_, Separator::Argument) if !self.is_quoted && value.contains([':', '=']) => return false,
            // The kubelet writes a pod as `name_namespace(UID)`.
            (_, Separator::Argument) if !self.is_quoted && text[self.name.end..].starts_with('(') => return false,
            (Key::Hint, Separator::Prose | Separator::Argument) if value.contains(['/', '.', '_', '-']) => {
                return false;
            }
            (Key::Hint, _) => ValueShape::Unusual,
            (Key::Secret, _) if is_assigned && shape == ValueShape::Name => return false,
            _ if is_assigned => ValueShape::Word,
            _ if goes_on_as_error => return false,
            (Key::Secret, Separator::Prose | Separator::Argument) => ValueShape::Unusual,
            (Key::Secret, _) => ValueShape::Alphanumeric,
            (Key::Certain, Separator::Prose | Separator::Argument) if self.is_quoted => ValueShape::Word,
            (Key::Certain, Separator::TightColon) => ValueShape::Word,
            (Key::Likely, Separator::TightColon) if name.starts_with(char::is_uppercase) => ValueShape::Word,
            (Key::Certain, Separator::Colon) if !starts_with_word(after) => ValueShape::Word,
            (Key::Certain, Separator::Colon) => ValueShape::Name,
            (Key::Likely, Separator::Colon) if starts_line(before) && !starts_with_word(after) => ValueShape::Word,
            _ => ValueShape::Alphanumeric,
        };
        shape >= least
    }

    /// Adds the value, and any others in quotes that are listed with it or that replace it.
    fn credentials(&self, decoded: &Unescaped, found: &mut Vec<Range<usize>>) {
        let text: &str = &decoded.text;
        let is_listed = self.is_listed || text[self.name.end..].starts_with('(');
        let mut value = Some(self.value.clone());
        while let Some(span) = value {
            let after = text.get(span.end + 1..).unwrap_or_default();
            let next = after.strip_prefix(',').filter(|_| is_listed).or(after.strip_prefix(" -> "));
            value = next.and_then(|rest| quoted(decoded, text.len() - rest.trim_start().len()));
            found.push(span);
        }
    }
}

fn is_variable(word: &str) -> bool {
    word.contains('_') && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// Whether a sentence goes on here, and not the next field.
fn starts_with_word(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(' ') else { return false };
    let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let is_field = after.len() < rest.len() && after.starts_with([':', '=']);
    !is_field && !rest.is_empty() && !rest.starts_with([' ', '\n', '}', ']', ')', '|', '#'])
}

/// Whether only indentation, or the start of a list or a map, comes before.
fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t', '-']);
    before.is_empty() || before.ends_with(['\n', '{', ','])
}

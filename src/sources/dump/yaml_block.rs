//! Turns YAML as kubectl indents it into JSON. Nearly every line is a key with a plain word, and is copied. Any other
//! entry goes to the YAML parser by itself. With that parser alone, a dump takes 18 times as long as its JSON.

use serde_json::Value;

/// Deeper or longer text is left to the parser, which enforces the limits.
const DEEPEST: usize = 60;
const MOST_LINES: usize = 200_000;
/// Looking for a repeated key among more than this many unsorted ones would be slow.
const MOST_UNSORTED: usize = 200;

/// None where the text must be parsed whole, as when it is malformed. It must have no aliases.
pub(super) fn to_json(text: &str, parse: fn(&str) -> Option<Value>) -> Option<Vec<u8>> {
    let lines: Vec<Line> = text.split_inclusive('\n').map(Line::new).collect();
    let mut block = Block { lines, next: 0, json: Vec::with_capacity(text.len()), parse };
    (block.lines.len() <= MOST_LINES).then_some(())?;
    block.collection(0)?;
    block.lines[block.next..].iter().all(Line::is_blank).then_some(block.json)
}

#[derive(Clone, Copy)]
struct Line<'t> {
    indent: usize,
    /// What follows the indentation, with the line break.
    rest: &'t str,
}

impl<'t> Line<'t> {
    fn new(whole: &'t str) -> Self {
        let indent = whole.bytes().take_while(|byte| *byte == b' ').count();
        Self { indent, rest: &whole[indent..] }
    }

    fn text(&self) -> &'t str {
        let text = self.rest.strip_suffix('\n').unwrap_or(self.rest);
        text.strip_suffix('\r').unwrap_or(text)
    }

    fn is_blank(&self) -> bool {
        self.text().is_empty()
    }

    fn is_item(&self) -> bool {
        self.rest.starts_with("- ")
    }

    /// Its key and what follows that, where the key is a plain word.
    fn entry(&self) -> Option<(&'t str, &'t str)> {
        let text = self.text();
        let colon = memchr::memchr_iter(b':', text.as_bytes())
            .find(|at| text.as_bytes().get(at + 1).is_none_or(|next| *next == b' '))?;
        Some((&text[..colon], text.get(colon + 2..).unwrap_or_default())).filter(|(key, _)| is_plain_string(key))
    }
}

struct Block<'t> {
    lines: Vec<Line<'t>>,
    next: usize,
    json: Vec<u8>,
    parse: fn(&str) -> Option<Value>,
}

impl<'t> Block<'t> {
    fn peek(&self) -> Option<Line<'t>> {
        self.lines.get(self.next).copied()
    }

    fn peek_at(&self, indent: usize) -> Option<Line<'t>> {
        self.peek().filter(|line| line.indent == indent && !line.is_blank())
    }

    fn collection(&mut self, depth: usize) -> Option<()> {
        let first = self.peek().filter(|line| depth < DEEPEST && !line.is_blank())?;
        let (brackets, start) = (if first.is_item() { b"[]" } else { b"{}" }, self.json.len());
        if first.is_item() { self.items(first.indent, depth) } else { self.entries(first.indent, depth) }?;
        // Each member has been written after a comma.
        *self.json.get_mut(start)? = brackets[0];
        self.json.push(brackets[1]);
        Some(())
    }

    fn items(&mut self, indent: usize, depth: usize) -> Option<()> {
        while let Some(line) = self.peek_at(indent).filter(Line::is_item) {
            self.json.push(b',');
            let content = Line { indent: indent + 2, rest: &line.rest[2..] };
            if content.entry().is_some() {
                self.lines[self.next] = content;
                self.collection(depth + 1)?;
            } else if !self.simple_scalar(content.text(), indent) {
                let parsed = self.parse_next(|later| later.indent > indent)?;
                let [item] = parsed.as_array()?.as_slice() else { return None };
                serde_json::to_writer(&mut self.json, item).ok()?;
            }
        }
        Some(())
    }

    fn entries(&mut self, indent: usize, depth: usize) -> Option<()> {
        let belongs = |later: &Line| later.indent > indent || later.indent == indent && later.is_item();
        let (mut keys, mut greatest) = (Vec::new(), "");
        let mut is_new = |key: &'t str| {
            let is_new = key > greatest || keys.len() < MOST_UNSORTED && !keys.contains(&key);
            greatest = greatest.max(key);
            keys.push(key);
            is_new
        };
        let mut odd_keys = Vec::new();
        while let Some(line) = self.peek_at(indent) {
            self.json.push(b',');
            let Some((key, value)) = line.entry() else {
                odd_keys.push(self.entry_with_odd_key(belongs)?);
                continue;
            };
            is_new(key).then_some(())?;
            self.string(key);
            self.json.push(b':');
            let below = self.lines.get(self.next + 1).filter(|below| value.is_empty() && belongs(below));
            if below.is_some_and(|below| below.is_item() || below.entry().is_some()) {
                self.next += 1;
                self.collection(depth + 1)?;
            } else if !self.simple_scalar(value, indent) {
                let parsed = self.parse_next(belongs)?;
                serde_json::to_writer(&mut self.json, parsed.as_object().filter(|it| it.len() == 1)?.get(key)?).ok()?;
            }
        }
        // Of two entries with one key the parser keeps the last.
        let repeats = |(place, key): (usize, &String)| keys.contains(&key.as_str()) || odd_keys[..place].contains(key);
        (odd_keys.len() < MOST_UNSORTED && !odd_keys.iter().enumerate().any(repeats)).then_some(())
    }

    /// Writes an entry whose key is quoted or is no string, and returns that key.
    fn entry_with_odd_key(&mut self, belongs: impl Fn(&Line) -> bool) -> Option<String> {
        // A comment is no entry, and a merge takes account of the others.
        let starts_key = |first: char| first.is_alphanumeric() || "\"'_$.".contains(first);
        self.peek().filter(|line| line.rest.starts_with(starts_key) && !line.rest.contains("<<"))?;
        let Value::Object(parsed) = self.parse_next(belongs)? else { return None };
        let (key, value) = parsed.iter().next().filter(|_| parsed.len() == 1)?;
        self.string(key);
        self.json.push(b':');
        serde_json::to_writer(&mut self.json, value).ok().map(|()| key.clone())
    }

    /// Writes the value with which the next line ends, if it is simple and does not go on in the line after.
    fn simple_scalar(&mut self, value: &str, indent: usize) -> bool {
        if self.lines.get(self.next + 1).is_some_and(|below| below.indent > indent || below.is_blank()) {
            return false;
        }
        let quoted = |quote: char| {
            let inside = value.strip_prefix(quote)?.strip_suffix(quote)?;
            inside.bytes().all(|byte| is_printable(byte) && byte != quote as u8 && byte != b'\\').then_some(inside)
        };
        if matches!(value, "{}" | "[]" | "null" | "true" | "false" | "0") || is_small_number(value) {
            self.json.extend_from_slice(value.as_bytes());
        } else if let Some(text) = quoted('"').or(quoted('\'')).or_else(|| is_plain_string(value).then_some(value)) {
            self.string(text);
        } else {
            return false;
        }
        self.next += 1;
        true
    }

    /// Gives the parser the next line, with the later ones that belong to it.
    fn parse_next(&mut self, belongs: impl Fn(&Line) -> bool) -> Option<Value> {
        let later = self.lines[self.next + 1..].iter().take_while(|line| line.is_blank() || belongs(line)).count();
        let mut text = String::new();
        for line in &self.lines[self.next..=self.next + later] {
            text.extend(std::iter::repeat_n(' ', line.indent));
            text.push_str(line.rest);
        }
        self.next += 1 + later;
        (self.parse)(&text)
    }

    fn string(&mut self, text: &str) {
        // Writing to a Vec does not fail.
        serde_json::to_writer(&mut self.json, text).ok();
    }
}

fn is_printable(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte)
}

fn is_small_number(text: &str) -> bool {
    (1..18).contains(&text.len()) && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether YAML surely reads the text, without quotes, as this very string.
fn is_plain_string(text: &str) -> bool {
    let bytes = text.as_bytes();
    let starts_well = match bytes {
        [b'.'] | [b'-', b'-', b'a'..=b'z', ..] => true,
        [b'0', b'x' | b'X' | b'o' | b'O' | b'b' | b'B', ..] => bytes.contains(&b'-'),
        [b'0'..=b'9', ..] => !bytes.contains(&b'_') && text.parse::<f64>().is_err(),
        [b'a'..=b'z' | b'A'..=b'Z' | b'/', ..] => {
            !["true", "false", "null", "nan", "inf", "infinity"].iter().any(|word| text.eq_ignore_ascii_case(word))
        }
        _ => false,
    };
    starts_well
        && !matches!(bytes.last(), Some(b':' | b' '))
        && bytes.iter().all(|byte| is_printable(*byte))
        && !bytes.windows(2).any(|pair| pair == b": " || pair == b" #")
}

#[cfg(test)]
mod tests {
    use super::super::yaml_text::parse_alone;
    use super::*;

    const POD: &str = r#"- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      "8080": open
      last-applied: |
        {"a": 1}

        # no comment
    managedFields:
    - fieldsV1:
        f:spec:
          .: {}
          k:{"name":"app"}: {}
    uid: 0b1f6c1e-7d9c-4e5b-8c82-829977e7592b
  spec:
    containers:
    - args:
      - --port=80
      - "5"
      - -v
      name: app
      resources:
        cpu: 100m
    priority: 0
  status:
    message: 'it''s long: and so
      goes on'
    reason: plain text that
      goes on too
    podIP: 10.0.0.1
    startTime: "2026-06-01T12:00:00Z"
"#;

    /// Says whether the text was converted. If so, it must be to what the parser makes of it.
    fn agrees_with_the_parser(text: &str) -> bool {
        let converted = to_json(text, parse_alone).map(|json| serde_json::from_slice::<Value>(&json).unwrap());
        assert!(
            converted.is_none() || converted == parse_alone(text),
            "{text}\n{converted:?}\n{:?}",
            parse_alone(text)
        );
        converted.is_some()
    }

    #[test]
    fn what_kubectl_prints_is_converted() {
        assert!(agrees_with_the_parser(POD) && agrees_with_the_parser(&POD.replace('\n', "\r\n")));
        assert!(to_json("a:\n- b: c\n  d: 1\ne: 'f'\n", |_| None).is_some(), "simple lines need no parser");
    }

    #[test]
    fn a_repeated_key_is_left_to_the_parser() {
        for text in ["b: 1\na: 2\nb: 3\n", "a: 1\n'a': 2\n", "'a': 1\n\"a\": 2\n", "<<: {a: 1}\na: 2\n"] {
            assert!(!agrees_with_the_parser(text), "{text}");
        }
    }

    #[test]
    fn every_odd_value_and_every_edit_reads_as_the_parser_reads_it() {
        let pieces = [
            "", " ", "  ", "\n", "\n\n", "\t", "\r", "- ", "-", "--", "---", ":", ": ", " #", "#", "'", "\"", "\\",
            "|", "|+", ">", "{", "}", "[", "]", ",", "?", "!", "&x ", "%", "@", "~", ".", "0", "1", "9", "e", "E", "x",
            "o", "b", "_", "+", "y", "no", "True", "NULL", "null", "inf", ".nan", "é", "\u{85}", "a", "<<",
        ];
        let (mut random, mut converted) = (fastrand::Rng::with_seed(27), 0);
        for _ in 0..1000 {
            let odd: String = (0..random.usize(1..4)).filter_map(|_| random.choice(pieces)).collect();
            let (at, cut) = (random.usize(..POD.len() - 2), random.usize(..3));
            let edited = format!("{}{odd}{}", &POD[..at], &POD[at + cut..]);
            for text in [format!("a: {odd}\nb: 1\n"), format!("- {odd}\n"), format!("{odd}: a\nb:\n  c: 1\n"), edited] {
                converted += usize::from(agrees_with_the_parser(&text));
            }
        }
        assert!(converted > 1300, "{converted}");
    }
}

//! Classifies one line of a dump: YAML, or one of the things that surround it in a terminal.

use super::error::Printout;

pub(super) const BOM: &[u8] = "\u{feff}".as_bytes();
/// `kubectl cluster-info dump` puts this before each container's log.
pub(super) const LOGS_START: &[u8] = b"==== START logs for ";

#[derive(Debug, PartialEq)]
pub(super) enum Line<'a> {
    /// Empty, or a comment.
    Blank,
    /// `---` or `...`.
    Boundary,
    /// A warning or error from kubectl, which `2>&1` can put anywhere.
    KubectlMessage,
    /// `key:`, with what follows it.
    Key(&'a [u8], &'a [u8]),
    Dash,
    /// A prompt, a banner, a code fence.
    Other,
}

pub(super) fn indent(line: &[u8]) -> usize {
    line.iter().take_while(|&&byte| byte == b' ').count()
}

pub(super) fn classify(line: &[u8]) -> Line<'_> {
    let text = line.trim_ascii();
    let opens = |mark: &[u8]| text.strip_prefix(mark).is_some_and(|rest| rest.first().is_none_or(|&byte| byte == b' '));
    if text.is_empty() || text.starts_with(b"#") {
        Line::Blank
    } else if opens(b"---") || opens(b"...") {
        Line::Boundary
    } else if opens(b"-") {
        Line::Dash
    } else if is_kubectl_message(text) {
        Line::KubectlMessage
    } else {
        key(text).unwrap_or(Line::Other)
    }
}

fn is_kubectl_message(text: &[u8]) -> bool {
    let klog =
        matches!(text, [b'I' | b'W' | b'E', a, b, c, d, b' ', ..] if [a, b, c, d].iter().all(|x| x.is_ascii_digit()));
    klog || is_error(text) || text.starts_with(b"Warning: ") || text.starts_with(b"warning: ")
}

pub(super) fn is_error(text: &[u8]) -> bool {
    ["error: ", "Error from server", "Unable to connect to the server", "The connection to the server"]
        .iter()
        .any(|start| text.starts_with(start.as_bytes()))
}

/// Whether this is a JSON Lines object whose start was cut off. A shell command with JSON in it ends in a quote
/// instead.
pub(super) fn is_rest_of_object(line: &[u8]) -> bool {
    let has = |part: &str| memchr::memmem::find(line, part.as_bytes()).is_some();
    line.trim_ascii_end().ends_with(b"}") && has(r#""metadata":{"#) && has(r#""name":"#) && !is_kubectl_message(line)
}

/// Whether the line holds objects in text that is not read: UTF-16 with no BOM, UTF-32, or lines that end in CR alone.
/// Skipping it like a prompt would make those objects look deleted.
pub(super) fn hides_objects(line: &[u8]) -> bool {
    line.trim_ascii().iter().any(|byte| matches!(byte, b'\0' | b'\r'))
        && String::from_utf8_lossy(line).replace('\0', "").contains("metadata")
}

fn key(text: &[u8]) -> Option<Line<'_>> {
    let (name, rest) = text.split_at_checked(memchr::memchr(b':', text)?)?;
    let name = match name.trim_ascii_end() {
        [b'"', name @ .., b'"'] | [b'\'', name @ .., b'\''] => name,
        name => name,
    };
    let value = rest.get(1..)?;
    let plain = !name.is_empty() && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_-./$".contains(byte));
    (plain && value.first().is_none_or(u8::is_ascii_whitespace)).then(|| Line::Key(name, value.trim_ascii()))
}

pub(super) fn printout(line: &[u8]) -> Option<Printout> {
    let starts = |start: &str| line.starts_with(start.as_bytes());
    if starts("Name:  ") || starts("Name:\t") {
        Some(Printout::Describe)
    } else {
        ["NAME  ", "NAME\t", "NAMESPACE  ", "LAST SEEN  "].into_iter().any(starts).then_some(Printout::Table)
    }
}

pub(super) enum Bracketed {
    Json,
    /// Flow style, as `kubectl get -o kyaml` prints it.
    Yaml,
}

/// Whether a document in brackets starts on this line.
pub(super) fn bracketed(text: &[u8]) -> Option<Bracketed> {
    let start = text.iter().position(|byte| !b" \t".contains(byte))?;
    let (open, inside) = text.get(start..)?.split_first()?;
    let inside = inside.trim_ascii_start();
    match (open, inside.first()) {
        (b'{', None | Some(b'"' | b'}')) | (b'[', None | Some(b'{' | b']')) => Some(Bracketed::Json),
        (b'{', _) if matches!(classify(inside), Line::Key(..)) => Some(Bracketed::Yaml),
        _ => None,
    }
}

/// Whether a new file, a log or a document in brackets starts on this line, which ends any YAML before it.
pub(super) fn starts_other_content(text: &[u8]) -> bool {
    text.starts_with(BOM) || text.starts_with(LOGS_START) || bracketed(text).is_some()
}

//! Walks one text stream, and finds the JSON and YAML between the prompts, warnings and logs.

use std::io::Read;

use super::error::{Flaw, Printout, Problem};
use super::items::Sink;
use super::line::{self, Line};
use super::window::Window;
use super::{json, yaml};

const BOM: &[u8] = "\u{feff}".as_bytes();
const LOGS_START: &[u8] = b"==== START logs for ";
/// How far ahead we look to tell JSON from a prompt such as `[root@host ~]#`.
const LOOKAHEAD: usize = 1024;

/// What a stream held besides objects.
#[derive(Default)]
pub(super) struct Asides {
    pub printout: Option<Printout>,
    /// The first error from kubectl: the dump lacks what it is about.
    pub kubectl_error: Option<String>,
}

pub(super) fn split(reader: &mut dyn Read, sink: &mut dyn Sink, asides: &mut Asides) -> Result<(), Flaw> {
    let window = &mut Window::new(reader);
    loop {
        let ahead = window.hold(LOOKAHEAD)?;
        if ahead.starts_with(BOM) {
            window.consume(BOM.len());
        } else if ahead.starts_with(b"--- ") {
            window.consume(4);
        } else if let Some(syntax) = bracketed(ahead) {
            match syntax {
                Bracketed::Json => json::split(window, sink)?,
                Bracketed::Yaml => yaml::split_flow(window, sink)?,
            }
            expect_end_of_value(window)?;
        } else if let Some(length) = window.line_length()? {
            let text = window.first(length);
            asides.printout = asides.printout.or(line::printout(text));
            if let Some(container) = text.strip_prefix(LOGS_START) {
                // Logs may hold anything, objects too, and need not end in a line break.
                let end = [b"==== END logs for ", container.trim_ascii_end()].concat();
                if !window.skip_past(&end)? {
                    return Err(Problem::Truncated("inside a container's logs").at(window.last_line()));
                }
            } else if line::hides_objects(text) {
                return Err(Problem::Encoding.into());
            } else if matches!(line::classify(text), Line::Key(..) | Line::Dash) {
                yaml::split_document(window, sink, asides)?;
            } else if line::is_rest_of_object(text) {
                return Err(Problem::Json("this object has lost its start".to_owned()).at(window.line_at(0)));
            } else {
                asides.note(text);
                window.consume(length);
            }
        } else {
            return Ok(());
        }
    }
}

impl Asides {
    pub fn note(&mut self, text: &[u8]) {
        if self.kubectl_error.is_none() && line::is_error(text) {
            self.kubectl_error = Some(String::from_utf8_lossy(text.trim_ascii()).chars().take(300).collect());
        }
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
        (b'{', _) if matches!(line::classify(inside), Line::Key(..)) => Some(Bracketed::Yaml),
        _ => None,
    }
}

pub(super) fn starts_anew(text: &[u8]) -> bool {
    text.starts_with(BOM) || text.starts_with(LOGS_START) || bracketed(text).is_some()
}

/// One bracket too many ends a value early, and its remains must not pass for a prompt.
fn expect_end_of_value(window: &mut Window) -> Result<(), Flaw> {
    let ahead = window.hold(LOOKAHEAD)?;
    let after = ahead.trim_ascii_start();
    if after.first().is_some_and(|byte| b",]}".contains(byte)) {
        let at = ahead.len() - after.len();
        return Err(Problem::Json("text goes on after the closing bracket".to_owned()).at(window.line_at(at)));
    }
    Ok(())
}

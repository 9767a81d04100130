//! Walks one text stream, and finds the JSON and YAML between the prompts, warnings and logs.

use std::io::Read;

use super::error::{LineError, Problem};
use super::items::Sink;
use super::kubectl_messages::KubectlMessages;
use super::line::{self, BOM, Bracketed, LOGS_START, Line, bracketed};
use super::window::Window;
use super::{json, yaml, yaml_flow};
use crate::sources::tail::Tail;

/// How far ahead we look to tell JSON from a prompt such as `[root@host ~]#`.
const LOOKAHEAD: usize = 1024;

pub(super) fn split(
    reader: &mut dyn Read,
    sink: &mut dyn Sink,
    messages: &mut KubectlMessages,
) -> Result<(), LineError> {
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
                Bracketed::Yaml => yaml_flow::split_document(window, sink)?,
            }
            expect_end_of_value(window)?;
        } else if let Some(length) = window.line_length()? {
            let text = window.first(length);
            messages.note_printout(text);
            if let Some(container) = text.strip_prefix(LOGS_START) {
                // Logs may hold anything, objects too, and need not end in a line break.
                let end = [b"==== END logs for ", container.trim_ascii_end()].concat();
                let (heading, mut tail) = (String::from_utf8_lossy(container).into_owned(), Tail::default());
                window.consume(length);
                let is_whole = window.skip_past(&end, |bytes| tail.push(bytes))?;
                sink.log(&heading, &tail);
                if !is_whole {
                    messages.ends_in_logs = true;
                    return Ok(());
                }
            } else if line::hides_objects(text) {
                return Err(Problem::Encoding.into());
            } else if matches!(line::classify(text), Line::Key(..) | Line::Dash) {
                yaml::split_document(window, sink, messages)?;
            } else if line::is_rest_of_object(text) {
                return Err(Problem::Json("this object has lost its start".to_owned()).at(window.line_at(0)));
            } else {
                messages.note_error(text);
                window.consume(length);
            }
        } else {
            return Ok(());
        }
    }
}

/// An extra closing bracket ends a value early. What is left of the value must not be skipped like a prompt.
fn expect_end_of_value(window: &mut Window) -> Result<(), LineError> {
    let ahead = window.hold(LOOKAHEAD)?;
    let after = ahead.trim_ascii_start();
    if after.first().is_some_and(|byte| b",]}".contains(byte)) {
        let at = ahead.len() - after.len();
        return Err(Problem::Json("text goes on after the closing bracket".to_owned()).at(window.line_at(at)));
    }
    Ok(())
}

//! Everything that is written to standard output and standard error, but the progress bar and snapshots.

use std::io::{self, Write};

use super::error::Error;
use super::program::program;
use crate::render::page::{BOLD, RED};
use crate::render::{self, Format, escape};
use crate::service::{Answer, Note};

const WIDEST: usize = 80;
const NARROWEST: usize = 40;

/// The number of columns at which to wrap standard output.
pub(super) fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(columns, _)| usize::from(columns.0));
    terminal.unwrap_or(WIDEST).clamp(NARROWEST, WIDEST)
}

pub(super) fn print_answer(mut answer: Answer, format: Format) -> Result<(), Error> {
    prepare(&mut answer, format);
    print(&render::answer(&answer, format, width(), program()).map_err(Error::Output)?)
}

/// Prints one answer by itself, and several as a list.
pub(super) fn print_answers(answers: Vec<Answer>, format: Format) -> Result<(), Error> {
    match <[Answer; 1]>::try_from(answers) {
        Ok([only]) => print_answer(only, format),
        Err(several) => print_list(several, format),
    }
}

pub(super) fn print_list(mut answers: Vec<Answer>, format: Format) -> Result<(), Error> {
    for answer in &mut answers {
        prepare(answer, format);
    }
    print(&render::answers(&answers, format, width(), program()).map_err(Error::Output)?)
}

fn prepare(answer: &mut Answer, format: Format) {
    render::pin::pin_commands(&mut answer.status, &answer.kubeconfig);
    if matches!(format, Format::Json | Format::Yaml) {
        print_notes(&answer.notes);
    }
}

/// Says whether anyone still reads the output.
pub(super) fn print_while_read(text: &str) -> bool {
    io::stdout().write_all(text.as_bytes()).is_ok()
}

/// Colours reach only a terminal that wants them. A closed pipe, as after `| head`, is not an error.
pub(super) fn print(text: &str) -> Result<(), Error> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}

pub(super) fn print_notes(notes: &[Note]) {
    for note in notes {
        print_to_stderr(&format!("note: {}", escape::line(&render::notes::sentence(note, program()))));
    }
}

pub(super) fn print_error(error: &Error) {
    print_to_stderr(&format!("{RED}error:{RED:#} {}", escape::text(&error.to_string())));
    if let Some(help) = error.help() {
        print_to_stderr(&format!("{BOLD}help:{BOLD:#} {}", escape::text(&help)));
    }
}

/// A failure is ignored, since there is nowhere left to report it.
pub(super) fn print_to_stderr(line: &str) {
    writeln!(anstream::stderr(), "{line}").ok();
}

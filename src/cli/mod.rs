//! The command line: reads the arguments, runs one command, and prints its answer.

mod args;
mod check;
mod completion;
mod error;
mod explain;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod kubeconfig;
mod progress;
mod render;
mod short_names;
mod show;
mod snapshot;
mod source;
mod stored;
mod why;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use self::args::{Cli, Command};
use self::error::Error;
use self::render::inert;
use self::render::page::{BOLD, RED};

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Clear = 0,
    Findings = 1,
    Inconclusive = 2,
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let mut definition = Cli::command().bin_name(program());
    let parsed = definition.try_get_matches_from_mut(args::with_command_first(std::env::args_os().collect()));
    let cli = parsed.and_then(|matches| Cli::from_arg_matches(&matches)).unwrap_or_else(|error| error.exit());
    // One thread, because the model interns names per thread.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Runtime);
    let outcome = runtime.and_then(|runtime| {
        let outcome = runtime.block_on(run(cli.command));
        // A name lookup or a credential plugin that hangs must not hold up the exit.
        runtime.shutdown_background();
        outcome
    });
    let exit = outcome.unwrap_or_else(|error| {
        let message = inert::lines(&error.to_string()).collect::<Vec<_>>().join("\n");
        remark(&format!("{RED}error:{RED:#} {}", message.replace("\nhelp:", &format!("\n{BOLD}help:{BOLD:#}"))));
        Exit::Inconclusive
    });
    ExitCode::from(exit as u8)
}

async fn run(command: Command) -> Result<Exit, Error> {
    match command {
        Command::Check(flags) => check::run(flags).await,
        Command::Why(flags) => why::run(flags).await,
        Command::Show(flags) => show::run(flags).await,
        Command::Snapshot(flags) => snapshot::run(flags).await,
        Command::Explain { rule } => print(&explain::text(rule.as_deref())?).map(|()| Exit::Clear),
        Command::Completion { shell } => print(&completion::script(shell)).map(|()| Exit::Clear),
        Command::Run(flags) => {
            crate::operator::run(flags.kubeconfig.target().await?.config, flags.options).await?;
            Ok(Exit::Clear)
        }
    }
}

/// What the user typed to start the program.
fn program() -> &'static str {
    let path = std::env::args_os().next().unwrap_or_default();
    if Path::new(&path).file_stem().is_some_and(|name| name == "kubectl-diagnose") {
        "kubectl diagnose"
    } else {
        "kube-diagnose"
    }
}

/// Colours reach only a terminal that wants them. A reader that has had enough is no failure.
fn print(text: &str) -> Result<(), Error> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(error)),
        _ => Ok(()),
    }
}

/// A line on standard error, where nothing can be done about a failure.
fn remark(line: &str) {
    writeln!(anstream::stderr(), "{line}").ok();
}

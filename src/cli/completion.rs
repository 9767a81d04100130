//! `completion`: a script that completes commands and flags in a shell.

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Cli;
use super::program::program;

pub(super) fn script(shell: Shell) -> String {
    let name = program().replace(' ', "-");
    // For Bash, clap_complete takes a dash in the name for a subcommand, and then completes no flag.
    let stand_in = if shell == Shell::Bash { name.replace('-', "_") } else { name.clone() };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), &stand_in, &mut script);
    String::from_utf8_lossy(&script).replace(&format!("-o default {stand_in}"), &format!("-o default {name}"))
}

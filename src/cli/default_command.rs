//! Finds the command among the arguments, or supplies one.

use std::ffi::OsString;

use clap::CommandFactory;

use super::args::Cli;

/// Puts the command first, since kubectl takes flags on either side of it. Where there is none, it is `why` before
/// an object, and else `check`.
pub(super) fn with_command_first(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let cli = Cli::command();
    let takes_value = |word: &str| {
        let flags = cli.get_subcommands().flat_map(clap::Command::get_arguments);
        flags.filter(|flag| flag.get_action().takes_values()).any(|flag| {
            let mut longs = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
            longs.any(|long| word == format!("--{long}"))
                || flag.get_short().is_some_and(|short| word == format!("-{short}"))
        })
    };
    let mut at = 1;
    while let Some(word) = arguments.get(at).map(|word| word.to_string_lossy()) {
        if !word.starts_with('-') || (at == 1 && matches!(&*word, "-h" | "--help" | "-V" | "--version")) {
            let is_object = word.contains('/') && !std::path::Path::new(&*word).exists();
            if is_object && !arguments.iter().any(|argument| argument == "check") {
                arguments.insert(1, "why".into());
                return arguments;
            }
            if at > 1 && cli.find_subcommand(&*word).is_none() {
                break;
            }
            let command = arguments.remove(at);
            arguments.insert(1, command);
            return arguments;
        }
        at += 1 + usize::from(takes_value(&word));
    }
    arguments.insert(arguments.len().min(1), "check".into());
    arguments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flags_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn the_command_may_stand_anywhere_or_nowhere() {
        for (typed, meant) in [
            ("kd", "kd check"),
            ("kd -n why", "kd check -n why"),
            ("kd --context show -A", "kd check --context show -A"),
            ("kd --context prod why pod/a", "kd why --context prod pod/a"),
            ("kd --context=prod -A show", "kd show --context=prod -A"),
            ("kd --version", "kd --version"),
            ("kd chekc", "kd chekc"),
        ] {
            let arguments = with_command_first(typed.split(' ').map(OsString::from).collect());
            assert_eq!(arguments.join(" ".as_ref()), meant);
        }
    }
}

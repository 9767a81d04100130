//! Pins printed commands to the cluster that was diagnosed, so that they cannot land on another.

use crate::api::Status;

/// Adds `flags` to every kubectl command in the findings.
pub fn pin_commands(status: &mut Status, flags: &str) {
    let steps = status.findings.iter_mut().flat_map(|finding| &mut finding.remediations);
    for command in steps.filter_map(|step| step.command.as_mut()) {
        *command = pinned(command, flags);
    }
}

/// The shell line with `flags` after each `kubectl` that it runs, in a pipeline or a substitution too.
fn pinned(line: &str, flags: &str) -> String {
    let mut pinned = String::with_capacity(line.len() + flags.len());
    let (mut rest, mut quote, mut starts_command) = (line, None, true);
    loop {
        if starts_command && let Some(arguments) = rest.strip_prefix("kubectl ") {
            pinned.extend(["kubectl", flags, " "]);
            (rest, starts_command) = (arguments, false);
        }
        let mut characters = rest.chars();
        let Some(character) = characters.next() else { return pinned };
        starts_command = match (quote, character) {
            (None, ' ') => starts_command,
            (None, '|' | ';' | '&' | '(') => true,
            (Some('"'), '(') => pinned.ends_with('$'),
            _ => false,
        };
        pinned.push(character);
        match (quote, character) {
            (None | Some('"'), '\\') => pinned.extend(characters.next()),
            (None, '\'' | '"') => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
        rest = characters.as_str();
    }
}

#[cfg(test)]
mod tests {
    use super::pinned;

    #[test]
    fn each_call_is_pinned_and_no_argument_is() {
        for meant in [
            "kubectl@ get pod/a -n kubectl -o json",
            "kubectl@ get cm/a -o json | jq . | kubectl@ apply -f - && kubectl@ get cm/a",
            r#"kubectl@ delete "$(kubectl@ get pod -o name)""#,
            r"kubectl@ patch pod/a -p 'it'\''s; kubectl x' ; kubectl@ get pod/a",
            "ssh -- node 'sudo true; kubectl get pods'",
        ] {
            assert_eq!(pinned(&meant.replace('@', ""), " --context c"), meant.replace('@', " --context c"));
        }
    }
}

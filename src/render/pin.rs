//! Pins printed commands to the cluster that was diagnosed, so that they cannot land on another.

use std::sync::Arc;

use crate::api::Status;
use crate::cause::command::shell_word;
use crate::service::Kubeconfig;

/// Every command is one call of one program, so only its start is looked at. It may come from a stored status, where
/// it is text already.
pub fn pin_commands(status: &mut Status, kubeconfig: &Kubeconfig) {
    let flags = flags(kubeconfig);
    let pending = status.pending.iter_mut().map(|pending| &mut pending.finding);
    let steps = status.findings.iter_mut().chain(pending).flat_map(|finding| &mut Arc::make_mut(finding).remediations);
    for command in steps.filter_map(|step| step.command.as_mut()) {
        *command = pinned(command, &flags);
    }
}

fn pinned(command: &str, flags: &str) -> String {
    // kubectl takes no flag before a plugin's name.
    let with_flags =
        |program: &str| Some(format!("{program}{flags} {}", command.strip_prefix(program)?.strip_prefix(' ')?));
    with_flags("kubectl diagnose why").or_else(|| with_flags("kubectl")).unwrap_or(command.into())
}

/// The flags that take kubectl to this cluster from any folder, each after a space.
fn flags(Kubeconfig { path, context, overrides }: &Kubeconfig) -> String {
    let path = path.as_ref().map(|path| std::path::absolute(path).unwrap_or(path.clone()));
    let path = path.as_ref().map(|path| path.to_string_lossy());
    [("--kubeconfig", path.as_deref()), ("--context", context.as_deref())]
        .into_iter()
        .filter_map(|(flag, value)| Some((flag, value?)))
        .chain(overrides.flags())
        .map(|(flag, value)| format!(" {flag} {}", shell_word(&crate::text::redact(value))))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kubectl_is_pinned_and_nothing_else_is() {
        let flags = flags(&Kubeconfig { path: None, context: Some("prod; eu".into()), ..Kubeconfig::default() });
        assert_eq!(
            pinned("kubectl get pod/a -n kubectl ", &flags),
            "kubectl --context 'prod; eu' get pod/a -n kubectl "
        );
        assert_eq!(pinned("kubectl diagnose why ns/a", &flags), "kubectl diagnose why --context 'prod; eu' ns/a");
        assert_eq!(pinned("ssh -- node 'sudo kubectl get pods'", &flags), "ssh -- node 'sudo kubectl get pods'");
    }
}

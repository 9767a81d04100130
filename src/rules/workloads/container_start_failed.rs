use crate::rules::prelude::*;

rule! {
    /// A container cannot be created or started: a missing command, a wrong architecture, or `runAsNonRoot` against its image.
    ///
    /// Its program never runs, so it has no log.
    ///
    /// ## Fix
    ///
    /// Correct the field that the finding names, or the image.
    id: "container-start-failed",
    culprit: "the workload",
    may_pass: Unless("the image or the pod's spec is known to be at fault"),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let containers = failures.containers.iter().filter_map(|failing| {
        let error = failing.start_error(view)?;
        wording(view, failing, error)?;
        let fault = failing
            .fault(view.workload_of(failing.pod), move || explain(view, failing, error))
            .variant(&failing.container.name);
        Some(if matches!(error, StartError::Other | StartError::ServicesUnread) {
            fault.unless_explained().unless_its_node(view, failing.pod)
        } else {
            fault.settled_if(true).unless_outdated(view, failing.pod)
        })
    });
    let sandboxes = failures.sandboxes.iter().filter(|stuck| stuck.error == SandboxError::PodSpec).map(|stuck| {
        stuck.fault(view.workload_of(stuck.pod), move || {
            let cause = gist(&stuck.observation.text);
            let advice = "Remove the sysctl, host name, hostUsers or network attachment that it refuses, or use a node that has it.";
            stuck
                .explanation(format!("The runtime refuses the pod's spec: {}", quoted(&cause)))
                .change_pods(view, stuck.pod, advice, None)
        })
    });
    // A network attachment that the pod names may be applied after it.
    containers.chain(sandboxes.map(|fault| fault.settled_if(true).may_be_early_if(true))).collect()
}

/// Why it does not start, the field at fault, and what to do. None for errors that are not the container's own.
fn wording(view: &View, failing: &Failing, error: &StartError) -> Option<(String, &'static str, &'static str)> {
    let architecture = || {
        view.node(&failing.pod.node)
            .and_then(|node| node.facts.info.architecture.nonempty())
            .map_or("this node", Name::as_str)
    };
    Some(match error {
        StartError::CommandMissing(program) if program.contains(' ') => (
            format!("{} is not in the image", quoted(program)),
            "command",
            "Give each word of the command as an item of its own, or run it with sh -c.",
        ),
        StartError::CommandMissing(program) => (
            format!("{} is not in the image", quoted(program)),
            "command",
            "Correct the command, or use an image that has it. A volume may hide it, or a script's interpreter may be \
             missing.",
        ),
        StartError::NotExecutable(program) => (
            format!("{} may not be executed", quoted(program)),
            "command",
            "Make the file executable for the container's user; a ConfigMap volume needs defaultMode: 0755.",
        ),
        StartError::NoCommand => (
            "neither the image nor the spec gives a command".into(),
            "command",
            "Set a command, or use an image with an entrypoint.",
        ),
        StartError::WrongArchitecture => (
            format!("its program is not built for {}", architecture()),
            "image",
            "Use an image for the node's architecture, or select nodes by kubernetes.io/arch. A script without a #! \
             line fails alike.",
        ),
        StartError::RunsAsRoot => (
            "runAsNonRoot is set, and it would run as root".into(),
            "securityContext.runAsUser",
            "Set runAsUser to a non-zero UID that can run the image, or use its unprivileged variant.",
        ),
        StartError::NamedUser(user) => (
            format!("runAsNonRoot needs a numeric user, and the image names {}", quoted(user)),
            "securityContext.runAsUser",
            "Set runAsUser to that user's numeric UID in the image.",
        ),
        StartError::ServicesUnread => (
            "the kubelet cannot list Services".into(),
            "",
            "Read the kubelet's log: it cannot reach the API server, or is newer than it.",
        ),
        StartError::Other => (
            failing.status.error_text().map_or("the runtime refuses it".into(), |text| quoted(&gist(text))),
            "",
            "Compare the error with the container's securityContext, devices and limits, which the runtime applies as it \
             creates the container. A seccomp or AppArmor profile must be on the node first.",
        ),
        _ => return None,
    })
}

fn explain(view: &View, failing: &Failing, error: &StartError) -> Explanation {
    let (why, field, advice) = wording(view, failing, error).unwrap_or_default();
    failing
        .explain_start(view, format!("The runtime cannot start {}: {why}", failing.name()))
        .field(view.container_field(failing.pod, failing.container, field).filter(|_| !field.is_empty()))
        .change_pods(view, failing.pod, advice, None)
        .or_undo(view, failing.pod)
}

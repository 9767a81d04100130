use crate::rules::advice::plain::{self, PlainFault};
use crate::rules::prelude::*;

rule! {
    /// A container cannot be created or started, as with a missing command, a wrong architecture or `runAsNonRoot`.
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
        // An error that has no wording here is another rule's.
        wording(view, failing, error)?;
        let fault = failing
            .fault(view.workload_of(failing.pod), move || explain(view, failing, error))
            .variant(&failing.container.name);
        Some(if matches!(error, StartError::Other | StartError::ServicesUnread) {
            fault.unless_explained().caused_by_node(view, failing.pod)
        } else {
            fault.settled_if(true).unless_outdated(view, failing.pod)
        })
    });
    let with_rows = plain::faults_with_more(view, failures, ID, or_undo).into_iter();
    let with_rows = with_rows.map(|PlainFault { fault, scene }| match scene.container {
        Some(container) => fault.variant(&container.name).unless_outdated(view, scene.pod),
        // A network attachment that the pod names may be applied after it.
        None => fault.may_be_early_if(true),
    });
    containers.chain(with_rows).collect()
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
        StartError::WrongArchitecture => (
            format!("its program is not built for {}", architecture()),
            "image",
            "Use an image for the node's architecture, or select nodes by kubernetes.io/arch. A script without a #! \
             line fails alike.",
        ),
        StartError::ServicesUnread => (
            "the kubelet cannot list Services".into(),
            "",
            "Let the kubelet reach the API server, or use a kubelet that is no newer than the server. The kubelet's \
             log says which is needed.",
        ),
        StartError::Other => (
            failing.status.error_text().map_or("the runtime refuses it".into(), |text| quoted(&gist(text))),
            "",
            "Correct what the error names in the container's securityContext, devices or limits, which the runtime \
             applies as it creates the container. A seccomp or AppArmor profile must be on the node first.",
        ),
        _ => return None,
    })
}

fn explain(view: &View, failing: &Failing, error: &StartError) -> Explanation {
    let (why, field, advice) = wording(view, failing, error).unwrap_or_default();
    failing
        .explain_start(view, format!("The runtime cannot start {}: {why}", failing.name()))
        .field(view.container_field(failing.pod, failing.container, field).filter(|_| !field.is_empty()))
        .fix(change_pods(view, failing.pod, advice, None))
        .fix(undo_rollout(view, failing.pod))
}

fn or_undo(view: &View, explanation: Explanation, scene: plain::Scene) -> Explanation {
    explanation.fix(undo_rollout(view, scene.pod))
}

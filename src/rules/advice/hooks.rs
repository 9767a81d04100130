//! What the rules on hooks say alike.

use serde_json::json;

use crate::analysis::{View, container_name};
use crate::cause::Explanation;
use crate::knowledge::{HookError, HookStage, hook_output};
use crate::model::{Container, Pod};
use crate::plan::Edit;
use crate::text::{clip, quoted};

fn field(stage: HookStage) -> &'static str {
    match stage {
        HookStage::PostStart => "postStart",
        HookStage::PreStop => "preStop",
    }
}

/// `The postStart hook of container app (sh -c …)`, with the command cut so that the rest of a summary has room.
pub fn title(container: &Container, stage: HookStage) -> String {
    let action = container.hook(stage).map(|hook| &hook.action);
    let what = action.map(|action| match action {
        _ if !action.command.is_empty() => format!(" ({})", quoted(&clip(&action.command, 70))),
        _ if action.seconds > 0 => format!(" (sleep {})", action.seconds),
        _ => format!(" (GET {} on port {})", quoted(&clip(&action.path, 40)), action.port),
    });
    format!("The {} hook of {}{}", field(stage), container_name(container), what.unwrap_or_default())
}

/// Completes the title.
pub fn outcome(error: &HookError, message: &str) -> String {
    match error {
        HookError::NotInImage(program) => format!("cannot run: {} is not in the image", quoted(program)),
        HookError::Exited(code) => match hook_output(message) {
            Some(output) => format!("exits with {code}: {}", quoted(&output)),
            None if *code == 137 => "is killed (exit code 137), with no output".into(),
            None => format!("exits with {code}, with no output"),
        },
        HookError::Http(connection) => format!("fails: the container {}", connection.as_predicate()),
        HookError::OutlastsGrace => "sleeps for the pod's whole grace period".into(),
        HookError::ContainerGone => "finds its container stopped".into(),
        HookError::Other => "fails".into(),
        HookError::Withheld => "fails, and the kubelet withholds why".into(),
    }
}

/// An explanation with the hook's field and its whole command.
pub fn explanation(view: &View, pod: &Pod, container: &Container, stage: HookStage, summary: String) -> Explanation {
    let path = format!("lifecycle.{}", field(stage));
    Explanation::new(summary)
        .field(view.container_field(pod, container, &path))
        .with(container.hook(stage), |explanation, hook| {
            explanation.quote(format!("{}, {path}", pod.key()), &hook.action.command)
        })
        .when(view.is_injected(pod, container), |explanation| {
            let name = &container.name;
            let injected = format!("A webhook injects {name} and its hook, so change them in the injector.");
            explanation.note(pod.key(), injected)
        })
}

/// The patch that runs an exec hook through a shell, with its output sent to a file.
pub fn redirect_output(view: &View, pod: &Pod, container: &Container, stage: HookStage, file: &str) -> Option<Edit> {
    let command = &container.hook(stage)?.action.command;
    if command.is_empty() || command.contains(file) {
        return None;
    }
    let place = format!("/{}/containers/{}", view.spec_path(pod)?.join("/"), view.template_index(pod, container)?);
    let first = format!("{place}/lifecycle/{}/exec/command/0", field(stage));
    let script = format!(r#""$0" "$@" >{file} 2>&1"#);
    let mut steps = vec![json!({"op": "test", "path": format!("{place}/name"), "value": container.name})];
    // Each word goes in front of the others, so the last comes first.
    steps.extend([&script, "-c", "/bin/sh"].map(|word| json!({"op": "add", "path": first, "value": word})));
    Some(Edit::json_patch(&view.workload_of(pod), steps.into()))
}

//! Stages each example of each cause that is a row in `knowledge/messages/`, and reads the finding that it gives.

use serde_json::{Value, json};

use super::cases::noon;
use super::watched::{Cluster, crashed, node, pod, stateful_set, waiting, with};
use crate::api::{Finding, RemediationType};
use crate::knowledge::{CulpritRole, MessageSource, PlainExample, plain_examples};
use crate::model::{HOUR, Origin};

fn failing_pod(PlainExample { source, message, .. }: &PlainExample) -> Vec<Value> {
    let unstarted = with(pod("web-0", waiting("ContainerCreating", "")), "/status/phase", json!("Pending"));
    let event = |reason: &str| {
        json!({
            "kind": "Event", "metadata": {"namespace": "shop", "name": "web-0.1"},
            "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "web-0"},
            "type": "Warning", "reason": reason, "message": message, "count": 9,
            "firstTimestamp": noon(), "lastTimestamp": noon().plus(HOUR),
        })
    };
    match source {
        MessageSource::Mount => vec![unstarted, event("FailedMount")],
        MessageSource::Sandbox => vec![unstarted, event("FailedCreatePodSandBox")],
        MessageSource::Start => vec![pod("web-0", waiting("CreateContainerError", message))],
        MessageSource::Pull => vec![pod("web-0", waiting("ErrImagePull", message))],
        MessageSource::Program => {
            let state = with(crashed(noon().plus(HOUR), 9, None), "/lastState/terminated/message", json!(message));
            vec![pod("web-0", state)]
        }
    }
}

fn problem_with(example: &PlainExample, findings: &[Finding]) -> Option<String> {
    let cause = example.cause;
    let rule = cause.rule.as_deref().unwrap_or("container-crashing");
    let [finding] = findings else { return Some(format!("it gives {} findings", findings.len())) };
    if finding.rule != rule {
        return Some(format!("it gives {}, since {rule} takes no row of this kind", finding.rule));
    }
    if (finding.culprit.kind == "Node") != (cause.culprit == CulpritRole::Node) {
        return Some(format!("its culprit is {}", finding.culprit));
    }
    let mut fixed_words = cause.summary.split('{').map(|part| part.rsplit('}').next().unwrap_or_default());
    if let Some(words) = fixed_words.find(|words| !finding.summary.contains(words.trim())) {
        return Some(format!("`{words}` is not in the summary: {}", finding.summary));
    }
    let fixes = finding.remediations.iter().filter(|step| step.r#type == Some(RemediationType::Fix));
    if fixes.count() < cause.fix.len() {
        return Some("it lacks a fix of the row".into());
    }
    let placeholder = regex_lite::Regex::new(r"\{\w+\}").unwrap();
    let texts = json!([finding.summary, finding.remediations]).to_string();
    let unknown = placeholder.find_iter(&texts).find(|found| !example.message.contains(found.as_str()))?;
    Some(format!("{} is no placeholder there", unknown.as_str()))
}

#[test]
fn knowledge_gives_each_cause_its_finding() {
    let examples = plain_examples();
    let mut problems = Vec::new();
    for example in &examples {
        let mut cluster = Cluster::of(Origin::Dump, noon().plus(HOUR));
        cluster.put([node("a", "True"), stateful_set("web")]).put(failing_pod(example));
        let problem = problem_with(example, &cluster.findings());
        problems.extend(problem.map(|problem| format!("{}: `{}`: {problem}", example.place, example.message)));
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
    assert!(examples.len() > 50, "only {} examples were staged", examples.len());
}

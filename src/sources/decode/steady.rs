//! Recognises the status of a pod that runs steadily, as most do. Nothing of it is kept, so its conditions need not be
//! parsed. Parsing each status whole takes `check --from` 7% longer.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::scan::{Stop, first_value, malformed, parse_first, walk};
use crate::model::Phase;
use crate::model::StatusFields;
use crate::model::Time;

/// A status that [`crate::model::Pod::settle`] would forget at once, whatever the time.
pub(super) struct Steady {
    pub length: usize,
    pub latest_change: Option<Time>,
}

impl Steady {
    /// From the status that `text` starts with. None leaves the question open.
    pub fn read(text: &str) -> Option<Self> {
        let (mut phase, mut latest) = (Phase::default(), None);
        let (mut inits, mut containers) = (Vec::<StatusFields>::new(), Vec::<StatusFields>::new());
        let give_up = || malformed(Stop::Malformed);
        let length = walk(text, |key, rest| match key {
            b"phase" => parse_first(rest, &mut phase).ok().filter(|_| phase == Phase::Running).ok_or_else(give_up),
            b"initContainerStatuses" => parse_first(rest, &mut inits),
            b"containerStatuses" => parse_first(rest, &mut containers),
            b"conditions" => {
                let conditions = first_value(rest)?;
                latest = latest_if_all_are_well(conditions).ok_or_else(give_up)?;
                Ok(conditions.len())
            }
            b"resize" => Err(give_up()),
            _ => first_value(rest).map(str::len),
        });
        let all = || inits.iter().chain(&containers);
        let runs = phase == Phase::Running && !containers.is_empty() && containers.iter().all(|it| it.ready);
        let latest_change = all().map(StatusFields::latest_change).fold(latest, Option::max);
        (runs && all().all(StatusFields::has_started_just_once)).then_some(Self { length: length.ok()?, latest_change })
    }
}

/// The time of the latest transition, where each condition is True and none is about a resize.
fn latest_if_all_are_well(conditions: &str) -> Option<Option<Time>> {
    static STATUS: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""status":"#));
    static SINCE: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""lastTransitionTime":"#));
    static RESIZE: LazyLock<Finder> = LazyLock::new(|| Finder::new("PodResize"));
    let (bytes, mut latest) = (conditions.as_bytes(), None);
    let holding = values_of(&STATUS, conditions).filter(|status| *status == Some("True")).count();
    if holding != memchr::memchr_iter(b'{', bytes).count() || RESIZE.find(bytes).is_some() {
        return None;
    }
    for since in values_of(&SINCE, conditions) {
        latest = latest.max(Some(since?.parse().ok()?));
    }
    Some(latest)
}

/// The string after each such key, or None for any other value. Within a string, the key's quotes would be escaped.
fn values_of<'j>(key: &Finder, json: &'j str) -> impl Iterator<Item = Option<&'j str>> {
    key.find_iter(json.as_bytes()).map(move |at| {
        let value = json.get(at + key.needle().len()..)?.trim_ascii_start().strip_prefix('"')?;
        value.get(..value.bytes().position(|byte| byte == b'"')?)
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::model::Content;
    use crate::model::Pod;
    use crate::sources::decode::decode;
    use crate::text::Kind;

    fn steady() -> Value {
        let condition = |kind: &str, at: &str| json!({"type": kind, "status": "True", "lastTransitionTime": at});
        let running = json!({"running": {"startedAt": "2026-06-01T12:00:00Z"}});
        let ended = json!({"terminated": {"finishedAt": "2026-06-01T11:30:00Z"}});
        let ready = condition("Ready", "2026-06-01T12:00:09Z");
        json!({"metadata": {"name": "web"}, "spec": {}, "status": {
            "phase": "Running",
            "conditions": [ready, condition("PodScheduled", "2026-06-01T11:00:00Z")],
            "initContainerStatuses": [{"name": "setup", "state": ended}],
            "containerStatuses": [{"name": "app", "ready": true, "state": running}],
        }})
    }

    fn settled(json: &str) -> (Pod, Option<Time>) {
        let Content::Pod(mut pod, latest) = decode(&Kind::POD, json.as_bytes(), &Default::default()).unwrap().content
        else {
            panic!("not a pod")
        };
        pod.settle(Time::EPOCH);
        (pod, latest)
    }

    #[test]
    fn a_steady_status_is_recognised_with_or_without_white_space() {
        let status = &steady()["status"];
        for text in [status.to_string(), format!("{status:#}")] {
            let Steady { length, latest_change } = Steady::read(&format!("{text}}}")).unwrap();
            assert_eq!((length, latest_change.unwrap().to_string()), (text.len(), "2026-06-01T12:00:09Z".into()));
        }
    }

    #[test]
    fn every_pod_is_read_as_if_its_whole_status_were_parsed() {
        let killed = json!({"terminated": {"exitCode": 137, "finishedAt": "2026-06-01T11:59:59Z"}});
        let restarted = json!({"name": "app", "ready": true, "restartCount": 1, "lastState": killed,
            "state": {"running": {"startedAt": "2026-06-01T12:00:00Z"}}});
        for (place, key, value) in [
            ("/status", "hostIP", json!("10.0.0.1")),
            ("/status", "phase", json!("Failed")),
            ("/status", "resize", json!("Infeasible")),
            ("/status", "conditions", json!([])),
            ("/status", "conditions", json!([{"type": "Ready"}])),
            ("/status", "containerStatuses", json!([restarted])),
            ("/status", "initContainerStatuses", json!([restarted])),
            ("/status/conditions/0", "status", json!("False")),
            ("/status/conditions/0", "status", json!(false)),
            ("/status/conditions/0", "lastTransitionTime", json!("2026-06-01T15:00:00+01:00")),
            ("/status/conditions/1", "type", json!("PodResizePending")),
            ("/status/conditions", "", json!([{"type": "Ready", "status": "False", "message": r#""status":"True""#}])),
            ("/status", "", json!({"phase": "Running"})),
            ("/status", "", json!({"phase": "Running", "containerStatuses": [{"name": "app"}]})),
            ("/metadata", "deletionTimestamp", json!("2026-06-01T13:00:00Z")),
        ] {
            let mut pod = steady();
            let object = pod.pointer_mut(place).unwrap();
            *(if key.is_empty() { object } else { &mut object[key] }) = value;
            let glanced = settled(&pod.to_string());
            // A null sends a pod down the slow path.
            pod["spec"] = Value::Null;
            assert_eq!(glanced, settled(&pod.to_string()), "{pod}");
        }
    }
}

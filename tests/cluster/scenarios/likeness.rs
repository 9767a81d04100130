//! The simulated node answers to the recordings: given the pods that failed on a real node, it must say the same.

use std::collections::{BTreeMap, BTreeSet};

use testbed::prelude::*;
use testbed::recording::{Entry, Mark, Recorder, Recording};

use crate::nodes::pool;

/// Each recording, with the fault of its node where it has one.
fn recordings() -> Vec<(&'static str, Option<Fault>)> {
    let of_pods = [
        "containers_that_cannot_start",
        "crashing_sidecar",
        "failing_hook",
        "hook_is_not_in_the_image",
        "liveness_probe_times_out",
        "memory_limit_too_low",
        "missing_config_map",
        "probe_on_the_wrong_port",
        "rollout_to_an_absent_tag",
        "socket_declared_as_file",
    ];
    let of_nodes =
        [("kubelet_uses_cgroupfs", Fault::RuntimeExpectsSystemd), ("no_cni_configuration", Fault::NoCniConfig)];
    of_pods.map(|name| (name, None)).into_iter().chain(of_nodes.map(|(name, fault)| (name, Some(fault)))).collect()
}

/// What the programs of those recordings do.
fn fill_tables(t: &Test) {
    let cold = "sh -c echo cache is dloc | sed s/dloc/cold/ >&2; exit $((40 + 2))";
    let hungry = "sh -c dd if=/dev/zero of=/dev/null bs=100M count=1 && sleep 86400";
    t.tables()
        .command("migrate", Program::not_found("migrate"))
        .command("sh -c sleep 2; exit 3", Program::exits(3).after(secs(2)))
        .command(cold, Program::exits(42).prints("cache is cold\n"))
        .command("bash -c warm", Program::not_found("bash"))
        .command("sh -c nc -ll -p 80 -e sleep 5", Program::runs().listens(80).never_answers("/alive"))
        .command(hungry, Program::runs().uses_memory("100Mi"))
        .command("sh -c touch /tmp/ready && httpd -f -h /tmp", Program::runs().listens(80))
        .image("registry.test/web:2", Image::not_found())
        .host_path("/run/containerd/containerd.sock", HostPath::Socket);
}

/// Forms with these words come by chance: from a cache that is still filling, or from a pod that arrives before the
/// kubelet has noticed that the network is gone.
const BY_CHANCE: [&str; 3] = ["kube-api-access", "failed to sync", "failed to setup network for sandbox"];

/// The text without what differs from run to run: each word with a digit in it is `#`.
fn form(text: &str) -> String {
    let words = text.split_inclusive([' ', '"', '/', '(', ')', '\n', '=']);
    words.map(|word| if word.contains(|letter: char| letter.is_ascii_digit()) { "#" } else { word }).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What a kubelet said was wrong with each pod, by the pod's name: its warnings, and its containers' states.
fn complaints(entries: &[Entry]) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut deleted) = (BTreeMap::<String, BTreeSet<String>>::new(), BTreeSet::new());
    for Entry { mark, .. } in entries {
        let Mark::Put(object) = mark else { continue };
        let pod = if object["kind"] == "Event" { &object["involvedObject"] } else { &object["metadata"] };
        let name = text(&pod["name"]);
        if pod["deletionTimestamp"].is_string() {
            deleted.insert(name);
        }
        let mut said = Vec::new();
        if object["type"] == "Warning" && object["source"]["component"] == "kubelet" && pod["kind"] == "Pod" {
            said.push(format!("Event {}: {}", text(&object["reason"]), text(&object["message"])));
        }
        let lists = ["initContainerStatuses", "containerStatuses"].map(|list| object["status"][list].as_array());
        for status in lists.into_iter().flatten().flatten() {
            let (waiting, ended) = (&status["state"]["waiting"], &status["lastState"]["terminated"]);
            if let Some(message) = waiting["message"].as_str() {
                said.push(format!("Waiting {}: {message}", text(&waiting["reason"])));
            }
            if let Some(reason) = ended["reason"].as_str() {
                said.push(format!("Ended {reason}: {}", text(&ended["message"])));
            }
        }
        let forms = said.iter().map(|line| form(&line.replace(name, "POD").replace(text(&pod["namespace"]), "NS")));
        for form in forms.filter(|form| !deleted.contains(name) && !BY_CHANCE.iter().any(|words| form.contains(words)))
        {
            all.entry(name.to_owned()).or_default().insert(form);
        }
    }
    // containerd reports some OOM kills as plain errors, and the simulated node never does.
    for forms in all.values_mut().filter(|forms| forms.contains("Ended OOMKilled: ")) {
        forms.remove("Ended Error: ");
    }
    all
}

/// The last state of a recorded object.
fn last<'r>(recording: &'r Recording, kind: &str, name: &str) -> Result<&'r Value> {
    let is_it = |object: &Value| object["kind"] == kind && object["metadata"]["name"] == name;
    let found = recording.0.iter().rev().find_map(|entry| match &entry.mark {
        Mark::Put(object) if is_it(object) => Some(object),
        _ => None,
    });
    found.with_context(|| format!("the recording has no {kind} {name}"))
}

/// Runs each pod that the recording complains of on a simulated node of the same version. Returns the complaints.
async fn restage(
    t: &Test,
    place: usize,
    name: &str,
    fault: Option<Fault>,
) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let recording = Recording::read(&t.shell, name).await?;
    let kubelet = text(&last(&recording, "Node", "node-1")?["status"]["nodeInfo"]["kubeletVersion"]).to_owned();
    let node = t.fleet()?.add(NodeConfig { kubelet, cgroup_v1: false, ..pool::config(t, &place.to_string()) }).await?;
    if let Some(fault) = fault {
        node.inject(fault);
    }
    let mut real = complaints(&recording.0);
    real.retain(|pod, _| last(&recording, "Pod", pod).is_ok_and(|last| last["metadata"]["namespace"] != "kube-system"));
    ensure!(!real.is_empty(), "no pod fails in {name}");
    for pod in real.keys() {
        let mut spec = last(&recording, "Pod", pod)?["spec"].clone();
        (spec["nodeName"], spec["nodeSelector"], spec["affinity"]) = (json!(node.name), Value::Null, Value::Null);
        t.apply(&json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": pod}, "spec": spec}).to_string())
            .await?;
    }
    Ok(real)
}

pub async fn it_says_what_a_real_node_said(t: Test) -> Result<()> {
    fill_tables(&t);
    let (recorder, mut real) = (Recorder::start(&t.client).await?, BTreeMap::new());
    for (place, (name, fault)) in recordings().into_iter().enumerate() {
        real.extend(restage(&t, place, name, fault).await?);
    }
    eventually(secs(90), || async {
        let (mut simulated, mut differences) = (complaints(&recorder.entries()), String::new());
        for (pod, real) in &real {
            let simulated = simulated.remove(pod).unwrap_or_default();
            for form in real.difference(&simulated) {
                differences += &format!("\n{pod}, only the real node: {form}");
            }
            for form in simulated.difference(real) {
                differences += &format!("\n{pod}, only the simulated one: {form}");
            }
        }
        ensure!(differences.is_empty(), "{differences}");
        Ok(())
    })
    .await
}

//! Where a program's own words may show, and where they may not.

use serde_json::{Value, json};

use crate::mcp;
use crate::program::Folder;
use crate::shop::{self, NOON, crashing_pod};

const MARKER: &str = "zq7marker";

fn diagnosis(spec: Value) -> Value {
    json!({
        "apiVersion": "kube-diagnose.dev/v1alpha1", "kind": "ClusterDiagnosis", "metadata": {"name": "cluster"},
        "spec": spec, "status": {"topSummary": MARKER},
    })
}

fn with_log(objects: impl IntoIterator<Item = Value>, log: &str) -> String {
    let heading = "logs for container app of pod shop/web ====";
    format!("{}==== START {heading}\n{log}\n==== END {heading}\n", shop::list(objects))
}

fn event(reason: &str, subject: Value, message: &str) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Event", "metadata": {"namespace": "shop", "name": reason}, "type": "Warning",
        "involvedObject": subject, "reason": reason, "message": message, "lastTimestamp": "2026-06-01T11:58:00Z",
    })
}

/// Every form of output for the file `dump`, with its name.
fn outputs(folder: &Folder) -> Vec<(String, String)> {
    let formats = ["table", "wide", "json", "yaml", "html", "markdown"].map(|format| format!("check -o {format}"));
    let others = ["check --grace 24h", "why pod/web -n shop", "preflight drain a"].map(String::from);
    let printed = |command: String| {
        let outcome = folder.run(&format!("{command} --from dump {NOON}"));
        (command, outcome.stdout + &outcome.stderr)
    };
    let mut all: Vec<_> = formats.into_iter().chain(others).map(printed).collect();
    for (tool, arguments) in [("check", json!({"detail": "full"})), ("why", json!({"object": "pod/web"}))] {
        all.push((format!("mcp {tool}"), mcp::call(folder, &format!("-f dump {NOON}"), tool, arguments).to_string()));
    }
    all.push(("snapshot".into(), folder.sh("$KD snapshot - --with-output --from dump | gunzip").exits(0).stdout));
    all
}

/// A dump with a numbered marker in each place where a program's words can be.
fn dump_with_words_everywhere(mut spec: Value) -> (String, Vec<String>) {
    let markers: Vec<String> = (0..11).map(|n| format!("{MARKER}-{n}-")).collect();
    let hook = |marker: &str| {
        format!(
            "Exec lifecycle hook ([run]) for Container \"app\" in Pod \"p\" failed - error: command 'run' \
             exited with 3: {marker}, message: \"{marker}\""
        )
    };
    let ending = format!("FATAL {} broke", markers[0]);
    let mut hooked = crashing_pod("hooked", "");
    hooked["status"]["containerStatuses"][0]["state"]["waiting"] =
        json!({"reason": "PostStartHookError", "message": hook(&markers[1])});
    hooked["status"]["initContainerStatuses"] =
        json!([{"name": "init", "state": {"terminated": {"reason": "Completed", "message": markers[2]}}}]);
    hooked["status"]["initContainerStatuses"][0]["lastState"] = json!({"terminated": {"message": markers[3]}});
    let pod = json!({"kind": "Pod", "namespace": "shop", "name": "web", "fieldPath": "spec.containers{app}"});
    let run = json!({"apiVersion": "example.com/v1", "kind": "Run", "namespace": "shop", "name": "nightly"});
    let mut ours = event("ContainerCrashing", pod.clone(), &markers[4]);
    ours["reportingComponent"] = json!("kube-diagnose");
    spec["checks"] = json!([{
        "name": "late", "resource": {"group": "example.com", "kind": "Run"}, "failed": "true",
        "message": "status.output",
    }]);
    let objects = [
        crashing_pod("web", &ending),
        hooked,
        ours,
        event("Unhealthy", pod.clone(), &format!("Readiness probe failed: {}", markers[5])),
        event("ProbeWarning", pod.clone(), &format!("Liveness probe warning: Response body: {}", markers[6])),
        event("FailedPreStopHook", pod.clone(), &hook(&markers[7])),
        json!({
            "apiVersion": "events.k8s.io/v1", "kind": "Event", "metadata": {"namespace": "shop", "name": "new"},
            "regarding": pod, "reason": "Unhealthy", "note": format!("Startup probe failed: {}", markers[8]),
        }),
        event("RunFailed", run, &format!("step 1 failed: {ending}")),
        json!({
            "apiVersion": "example.com/v1", "kind": "Run", "metadata": {"namespace": "shop", "name": "nightly"},
            "status": {"output": markers[9], "conditions": [{"type": "Ready", "status": "False", "message": ending}]},
        }),
        // The spec comes last, when the rest has been read.
        diagnosis(spec),
    ];
    (with_log(objects, &format!("FATAL {} broke", markers[10])), markers)
}

#[test]
fn a_snapshot_holds_no_programs_words_unless_asked_and_says_so() {
    let (dump, markers) = dump_with_words_everywhere(json!({}));
    let folder = Folder::new().with("dump", dump);
    let note = "leaves out what programs printed, in 10 places, and keeps what was understood from it. \
        `snapshot --with-output`";
    let content = folder.sh("$KD snapshot a.gz --from dump && gunzip <a.gz").exits(0).says(note).stdout;
    assert!(!content.contains(MARKER) && content.contains("step 1 failed"), "{content}");
    folder.run(&format!("--from a.gz {NOON}")).exits(1).says(note);
    folder.run("snapshot b.gz --with-output --from a.gz").exits(0).says(note);

    let whole = folder.sh("$KD snapshot - --with-output --from dump | gunzip").exits(0);
    assert!(markers.iter().all(|marker| whole.stdout.contains(marker)), "{}", whole.stdout);
    assert!(!whole.stderr.contains("leaves out"), "{}", whole.stderr);
}

#[test]
fn without_free_text_the_flag_brings_nothing_back() {
    let (dump, _) = dump_with_words_everywhere(json!({"evidence": {"freeText": false}}));
    let saved = Folder::new().with("dump", dump).sh("$KD snapshot - --with-output --from dump | gunzip");
    let content = saved.exits(0).says("evidence.freeText is false").stdout;
    assert!(!content.contains(MARKER), "{content}");
}

#[test]
fn what_was_understood_from_a_log_survives_its_words() {
    let dump = with_log([crashing_pod("web", "")], &format!("{MARKER}: dial tcp 203.0.113.9:5432: connection refused"));
    let checked = Folder::new().with("dump", dump).sh(&format!("$KD snapshot - --from dump | $KD --from - {NOON}"));
    assert!(!checked.exits(1).says("203.0.113.9:5432 refuses the connection").stdout.contains(MARKER));
}

#[test]
fn without_free_text_no_part_of_a_log_shows_anywhere() {
    let understood = [
        "FATAL § broke",
        "open /data/§.csv: no such file or directory",
        "dial tcp: lookup §.example.com on 10.96.0.10:53: no such host",
        "dial tcp: lookup § on 10.96.0.10:53: no such host",
        "KeyError: 'X_ZQ7MARKER'",
        "mkdir /§: read-only file system",
        "x is forbidden: User \"system:serviceaccount:shop:§\" cannot get resource \"§\" in API group \"§\" \
         in the namespace \"§\"",
        "connect to §.example.com:5432: connection refused",
        "waiting for §:5432",
    ];
    // None of these may pass for the mark that ends a quote.
    let marks = "\x02\x03\x0e\x0f\u{e000}\u{e001}\u{fdd0}\u{fdd1}\u{fff9}\u{fffb}"
        .chars()
        .map(|mark| format!("FATAL a{mark} § broke"));
    for log in understood.map(String::from).into_iter().chain(marks) {
        let objects = [crashing_pod("web", ""), diagnosis(json!({"evidence": {"freeText": false}}))];
        let folder = Folder::new().with("dump", with_log(objects, &log.replace('§', MARKER)));
        for (name, text) in outputs(&folder) {
            assert!(!text.to_lowercase().contains(MARKER), "{name} shows {log:?}:\n{text}");
        }
    }
}

#[test]
fn no_output_holds_a_credential_or_an_invisible_character() {
    let hidden = "\u{e0068}\u{e0069}\u{e0100}\u{2062}\u{3164}";
    let words = format!("FATAL broke{hidden} \x1b[36mpassword=\x1b[0m{MARKER}");
    let pod = crashing_pod("web", &words);
    let objects = [pod, crashing_pod(&format!("other{hidden}"), "")];
    for (name, text) in outputs(&Folder::new().with("dump", with_log(objects, &words))) {
        assert!(!text.contains(MARKER) && !text.contains(|c| hidden.contains(c)), "{name}:\n{text}");
        // What parses JSON or YAML would get an escaped one back.
        assert!(
            !["\\udb40", "\\u2062", "\\u000e00"].iter().any(|escape| text.to_lowercase().contains(escape)),
            "{name}:\n{text}"
        );
        assert!(text.contains("broke") || name.starts_with("preflight"), "{name}:\n{text}");
    }
}

//! The flags, exit codes and manners of `check`.

use serde_json::json;

use crate::program::{BINARY, Folder};
use crate::shop::{self, CONFIG, HOST_PATH};

#[test]
fn the_exit_code_follows_fail_on() {
    let folder =
        shop::folder().with("info.yaml", shop::with_spec(&format!("{{rules: {{{CONFIG}: {{severity: info}}}}}}")));
    for (arguments, code) in [
        ("--from shop.yaml", 1),
        ("check --from shop.yaml --fail-on warning", 1),
        ("--from shop.yaml --fail-on critical", 0),
        ("--from shop.yaml --fail-on never", 0),
        ("--from info.yaml -n shop", 0),
        ("--from info.yaml -n shop --fail-on info", 1),
    ] {
        assert_eq!(folder.run(arguments).exits(code).stderr, "");
    }
}

#[test]
fn each_form_reaches_standard_output() {
    let folder = shop::folder();
    let yaml: serde_json::Value = serde_saphyr::from_str(&folder.run("--from shop.yaml -o yaml").stdout).unwrap();
    assert_eq!((&yaml["kind"], &yaml["status"]), (&json!("ClusterDiagnosis"), &shop::status()));
    folder.run("--from shop.yaml -o markdown").says("- **Object to fix:** `ConfigMap shop/web-settings`");
    folder.run("--from shop.yaml").says("--> ConfigMap shop/web-settings");
}

#[test]
fn a_namespace_narrows_it_and_a_mistyped_one_is_not_healthy() {
    assert_eq!(shop::folder().run("-n logging --from shop.yaml -o json").rules(), [HOST_PATH]);
    shop::folder().run("-n shpo --from shop.yaml").refuses("Namespace shpo is not in shop.yaml");
}

#[test]
fn the_clock_is_the_newest_observation_unless_it_is_given() {
    assert_eq!(shop::status()["lastCheckedTime"], "2026-06-01T12:00:00Z");
    let later = shop::folder().run("--from shop.yaml --now 2026-06-01T14:01:00+02:00 -o json");
    assert_eq!(later.status()["lastCheckedTime"], "2026-06-01T12:01:00Z");
}

#[test]
fn the_stored_spec_applies_unless_a_flag_overrides_it() {
    let spec = format!("{{gracePeriod: 30m, silences: [{{name: known, rule: {CONFIG}}}]}}");
    let folder = Folder::new().with("dump.yaml", shop::with_spec(&spec));
    folder
        .run("--from dump.yaml")
        .exits(0)
        .says("1 fault still within the grace period")
        .says("1 more finding silenced");
    assert_eq!(folder.run("--from dump.yaml -o json --grace 1m").rules(), [HOST_PATH]);
    assert_eq!(folder.run("--from dump.yaml -o json --no-spec").rules(), [CONFIG, HOST_PATH]);
}

#[test]
fn a_partial_dump_says_what_it_lacks_and_is_not_healthy() {
    let folder = Folder::new().with("nodes.json", shop::only(&["Node", "Namespace"]));
    let outcome = folder.run("--from nodes.json").exits(0).says("No findings in what could be seen");
    let outcome = outcome.says("Not in the dump: pods, events").says("kubectl get pods,events -A -o json");
    let is_count = |line: &str| line.starts_with("note: The dump lacks ") && line.ends_with("-o wide names them.");
    assert!(outcome.stdout.lines().any(is_count), "{outcome:?}");
    for format in ["wide", "markdown", "html", "json"] {
        folder.run(&format!("--from nodes.json -o {format}")).says("validatingwebhookconfigurations");
    }
    assert_eq!(folder.run("--from nodes.json -o json").status()["conditions"][0]["status"], "Unknown");
}

#[test]
fn colours_and_the_progress_bar_are_for_terminals_that_want_them() {
    let folder = shop::folder();
    // The pause makes it a long read.
    let slow = r#"(cat shop.yaml; sleep 1; yes "" | head -c 9999) | "$KD" --from -"#;
    let on_terminal = |setting| folder.sh(&format!("TERM=xterm {setting} script -qec '{slow}' /dev/null")).stdout;
    let (coloured, plain, piped) = (on_terminal(""), on_terminal("NO_COLOR=1"), folder.sh(slow));
    assert!(coloured.contains("\u{1b}[33m") && coloured.contains("Reading"), "{coloured:?}");
    assert!(!plain.contains("\u{1b}[33m") && plain.contains(CONFIG), "{plain:?}");
    assert!(!piped.stdout.contains('\u{1b}') && piped.stdout.contains(CONFIG) && piped.stderr.is_empty(), "{piped:?}");
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_and_a_full_disk_does_not() {
    let folder = shop::folder();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = folder.command(BINARY).args(["--from", "shop.yaml"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(1), &b""[..]));
    folder.sh("$KD --from shop.yaml >/dev/full").refuses("write the output: No space left");
}

#[test]
fn names_and_contexts_with_shell_syntax_reach_kubectl_as_single_words() {
    const NAME: &str = "a b';touch${IFS}x;'$(touch x)`touch x`|kubectl y";
    let folder = Folder::new().with("dump.json", shop::list(shop::objects()).replace("shipper", NAME));
    let status = folder.run(r#"--from dump.json -n logging -o json --context "it's $(touch x)""#).status();
    let steps = status["findings"][0]["remediations"].as_array().unwrap();
    let commands = steps.iter().filter_map(|step| step["command"].as_str());
    let script =
        commands.fold(r#"kubectl() { printf '<%s>' "$@"; }; ssh() { :; }"#.to_owned(), |all, line| all + "\n" + line);
    folder.sh(&script).exits(0).says("<--context><it's $(touch x)>").says(&format!("<daemonset/{NAME}>"));
    assert!(!folder.path("x").exists());
}

#[test]
fn escapes_in_a_dump_or_its_name_reach_no_terminal() {
    let dump = shop::list(shop::objects()).replace("web", r"w\u001b[2J\u009b\u0007");
    let folder = Folder::new().with("\u{1b}[2J.json", dump).with("\u{1b}[2J.txt", "error: \u{1b}[2J");
    for arguments in ["*.json", "*.json -o markdown", "*.json -o json", "*.json -o yaml", "*.txt"] {
        let outcome = folder.sh(&format!("CLICOLOR_FORCE=1 $KD --from {arguments} 2>&1")).says("[2J");
        assert!(!outcome.stdout.contains("\u{1b}[2J") && !outcome.stdout.contains(['\u{9b}', '\u{7}']), "{outcome:?}");
    }
}

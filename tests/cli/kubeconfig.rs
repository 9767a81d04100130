//! A cluster that cannot be found or reached. The scenarios in `tests/cluster` cover those that can.

use std::net::TcpListener;

use crate::program::Folder;

/// A port that takes connections and never answers, and a kubeconfig for it.
fn silent_cluster(user: &str) -> (TcpListener, Folder) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let config = format!(
        "current-context: prod
contexts: [{{name: prod, context: {{cluster: c, user: u}}}}]
clusters: [{{name: c, cluster: {{server: 'http://{}'}}}}]
users: [{{name: u, user: {user}}}]",
        listener.local_addr().unwrap()
    );
    (listener, Folder::new().with(".kube/config", config))
}

#[test]
fn a_missing_kubeconfig_or_context_says_what_to_do() {
    Folder::new().run("").refuses("no kubeconfig was found");
    Folder::new().run("--kubeconfig absent").refuses("read the kubeconfig absent: No such file");
    silent_cluster("{}").1.run("--context prdo").refuses("no context \"prdo\" help: it has: prod");
}

#[test]
fn a_broken_kubeconfig_is_not_quoted() {
    let outcome = silent_cluster("{token: hunter2: x}").1.run("").refuses("read the kubeconfig");
    assert!(!outcome.stderr.contains("hunter2"), "{outcome:?}");
}

#[test]
fn a_silent_server_is_given_up_on() {
    let (_listener, folder) = silent_cluster("{}");
    for command in ["check", "show", "why pod/a", "snapshot"] {
        folder.sh(&format!("timeout 20 $KD {command} --request-timeout 200ms")).refuses("no answer");
    }
}

#[test]
fn a_plain_server_needs_no_authorities_on_the_machine() {
    let (_listener, folder) = silent_cluster("{}");
    folder.sh("SSL_CERT_FILE=/dev/null SSL_CERT_DIR=/dev/null $KD --request-timeout 200ms").refuses("no answer");
}

#[test]
fn a_credential_plugin_that_fails_is_heard_and_its_output_is_not_shown() {
    let script = "'echo session expired >&2; echo hunter$((1 + 1)); exit 1'";
    let plugin =
        format!("{{exec: {{apiVersion: client.authentication.k8s.io/v1, command: sh, args: [-c, {script}]}}}}");
    let (_listener, folder) = silent_cluster(&plugin);
    let outcome = folder.run("").refuses("session expired").says("it logs in with `sh`");
    assert!(!outcome.stderr.contains("hunter2"), "{outcome:?}");
}

#[test]
fn a_credential_plugin_that_is_not_installed_is_named() {
    let plugin = "{exec: {apiVersion: client.authentication.k8s.io/v1, command: cloud-login, interactiveMode: Never}}";
    let (_listener, folder) = silent_cluster(plugin);
    folder.run("").refuses("cloud-login");
}

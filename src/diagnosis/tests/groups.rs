//! One cause across many workloads: when it is one finding, how long that lasts, and what a member's silence does.

use serde_json::{Value, json};

use super::cases::noon;
use super::watched::*;
use crate::api::Finding;
use crate::diagnosis::Change;
use crate::model::{HOUR, MINUTE};

fn cut_off(number: u32) -> Value {
    let error = r#"failed to pull and unpack image "shop/app:2": dial tcp 192.0.2.7:443: connect: connection refused"#;
    pod(&format!("app{number}-0"), waiting("ErrImagePull", error))
}

/// The findings once this many workloads cannot reach their registry.
fn lose_the_registry(cluster: &mut Cluster, workloads: u32) -> Vec<Finding> {
    cluster.put((0..workloads).flat_map(|number| [stateful_set(&format!("app{number}")), cut_off(number)]));
    cluster.after(3 * MINUTE)
}

#[test]
fn it_takes_five_workloads() {
    assert_eq!(lose_the_registry(&mut Cluster::new(), 4).len(), 4);
    assert_eq!(lose_the_registry(&mut Cluster::new(), 5).len(), 1);
}

#[test]
fn a_group_lasts_until_its_last_member_ends() {
    let mut cluster = Cluster::new();
    let group = lose_the_registry(&mut cluster, 5).remove(0);
    for number in 0..5 {
        let left: Vec<_> = cluster.after(10).into_iter().map(|finding| (finding.id, finding.first_seen)).collect();
        assert_eq!(left, [(group.id.clone(), group.first_seen.clone())], "with {} members", 5 - number);
        cluster.delete(&cut_off(number)).delete(&stateful_set(&format!("app{number}")));
    }
    assert_eq!(cluster.after(10), []);
}

#[test]
fn a_members_silence_hides_that_member_and_not_the_group() {
    let own_id = lose_the_registry(&mut Cluster::new(), 1).remove(0).id;
    let mut cluster = Cluster::with_spec(json!({"silences": [{"name": "known", "id": own_id}]}));
    let findings = lose_the_registry(&mut cluster, 6);
    let [group] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!((group.culprit.name.as_str(), cluster.report().counts.silenced), ("app1", 1));
    assert!(group.affected.sample.iter().all(|object| !object.name.starts_with("app0")), "{group:?}");
}

#[test]
fn a_resource_that_joins_or_leaves_others_that_fail_alike_has_not_been_resolved() {
    let widget = |name: &str, message: &str| {
        let failed = json!({"type": "Ready", "status": "False", "message": message, "lastTransitionTime": noon()});
        let metadata = json!({"namespace": "shop", "name": name});
        json!({
            "apiVersion": "example.com/v1", "kind": "Widget", "metadata": metadata,
            "status": {"conditions": [failed]},
        })
    };
    let [first, second] = ["a", "b"].map(|name| widget(name, "the vault has been sealed"));
    let mut cluster = Cluster::new();
    cluster.put([first.clone()]).after(HOUR);
    let changes = |cluster: &mut Cluster| Vec::from_iter(cluster.report().news.iter().map(|news| news.change));
    assert_eq!(changes(cluster.put([second])), [Change::Superseded, Change::Opened]);
    assert_eq!(changes(cluster.delete(&first)), [Change::Superseded, Change::Opened]);

    let terse = ["first-widget", "other-widget"].map(|name| widget(name, &format!("{name} broke")));
    assert_eq!(changes(cluster.put(terse)), [Change::Opened; 2]);
}

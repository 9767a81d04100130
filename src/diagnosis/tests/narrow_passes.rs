//! A pass over some namespaces must say what a whole pass would, or else give way to one.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::cases::{CASES, noon};
use super::watched::*;
use crate::api::{Finding, Status};
use crate::diagnosis::Passes;
use crate::model::{HOUR, Origin};
use crate::text::Name;

struct Watched(Cluster, Passes);

impl Watched {
    fn new(objects: impl IntoIterator<Item = Value>, later: u32) -> Self {
        let mut watched = Self(Cluster::of(Origin::Watch, noon().plus(later)), Passes::default());
        watched.0.put(objects);
        watched.whole();
        watched
    }

    fn whole(&mut self) -> Status {
        let Cluster { model, registry, spec, ledger, now, .. } = &mut self.0;
        model.tidy(*now);
        model.take_changed_namespaces();
        self.1.whole(model, registry, &mut [(spec, ledger)], *now)[0].full_status()
    }

    fn narrow(&mut self, namespaces: BTreeSet<Name>) -> Option<Status> {
        let Cluster { model, registry, spec, ledger, now, .. } = &mut self.0;
        Some(self.1.narrow(model, namespaces, registry, &mut [(spec, ledger)], *now)?[0].full_status())
    }

    fn narrow_to_the_changes(&mut self) -> Option<Status> {
        self.0.model.tidy(self.0.now);
        let changed = self.0.model.take_changed_namespaces()?;
        self.narrow(changed)
    }
}

fn in_namespace(namespace: &str, object: Value) -> Value {
    with(object, "/metadata/namespace", json!(namespace))
}

/// The set `web`, with two pods that cannot pull their image, in `shop` and in `blog`.
fn two_namespaces() -> Watched {
    let objects = [stateful_set("web"), pod("web-0", unpullable()), pod("web-1", unpullable())];
    let elsewhere = objects.clone().map(|object| in_namespace("blog", object));
    Watched::new([node("a", "True")].into_iter().chain(objects).chain(elsewhere), HOUR)
}

#[test]
fn it_updates_the_findings_of_the_changed_namespace_and_keeps_the_others() {
    let mut watched = two_namespaces();
    watched.0.delete(&pod("web-1", unpullable()));
    let status = watched.narrow_to_the_changes().unwrap();
    let counts = status.findings.iter().map(|it| (it.culprit.namespace.as_deref().unwrap(), it.affected.count));
    assert_eq!(BTreeSet::from_iter(counts), [("blog", 2), ("shop", 1)].into());
    assert_eq!(status, watched.whole());
}

#[test]
fn it_gives_way_where_a_finding_opens_or_ends_or_more_has_changed() {
    let changes: [fn(&mut Cluster); 4] = [
        |cluster| _ = cluster.put([stateful_set("db"), pod("db-0", unpullable())]),
        |cluster| _ = cluster.delete(&pod("web-0", unpullable())).delete(&pod("web-1", unpullable())),
        |cluster| _ = cluster.delete(&pod("web-1", unpullable())).put([node("a", "False")]),
        |cluster| cluster.delete(&pod("web-1", unpullable())).now = noon().plus(HOUR + 20),
    ];
    for (place, change) in changes.into_iter().enumerate() {
        let mut watched = two_namespaces();
        change(&mut watched.0);
        assert_eq!(watched.narrow_to_the_changes(), None, "change {place}");
    }
}

#[test]
fn a_grace_period_that_begins_in_a_narrow_pass_ends_on_time() {
    let mut watched = two_namespaces();
    watched.0.spec = watched.0.spec.with_grace(5);
    let began = watched.0.now;
    let young = with(pod("db-0", unpullable()), "/metadata/creationTimestamp", json!(began));
    watched.0.put([stateful_set("db"), with(young, "/status/startTime", json!(began))]);
    assert_eq!(watched.narrow_to_the_changes().unwrap().findings.len(), 2);
    assert_eq!(watched.1.wake_at(), Some(began.plus(5)));
    watched.0.now = began.plus(5);
    assert_eq!(watched.whole().findings.len(), 3);
}

#[test]
fn in_every_case_and_with_any_pod_gone_it_agrees_with_a_whole_pass() {
    let mut agreed = 0;
    for case in CASES.iter() {
        let mut watched = Watched::new(case.objects.iter().cloned(), 0);
        let status = watched.whole();
        let namespaces = case.objects.iter().filter_map(|object| object["metadata"]["namespace"].as_str());
        for namespace in BTreeSet::from_iter(namespaces) {
            let narrow = watched.narrow([namespace.into()].into());
            assert!(narrow.as_ref().is_none_or(|it| *it == status), "{} in {namespace}: {narrow:#?}", case.name);
        }
        for pod in case.objects.iter().filter(|object| object["kind"] == "Pod").take(6) {
            watched.0.delete(pod);
            let (narrow, whole) = (watched.narrow_to_the_changes(), watched.whole());
            agreed += usize::from(narrow.as_ref().is_some_and(|status| !status.findings.is_empty()));
            // The text of a finding elsewhere may lag, such as a node's that names the pod of an add-on.
            let namespace = pod["metadata"]["namespace"].as_str();
            let essence = |status: &Status| -> Vec<_> {
                let of = |it: &Arc<Finding>| {
                    (it.id.clone(), (it.culprit.namespace.as_deref() == namespace).then(|| it.clone()))
                };
                status.findings.iter().map(of).collect()
            };
            let name = &pod["metadata"]["name"];
            assert_eq!(essence(narrow.as_ref().unwrap_or(&whole)), essence(&whole), "{} without {name}", case.name);
        }
    }
    assert!(agreed > 50, "only {agreed} narrow passes had findings");
}

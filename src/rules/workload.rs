//! From a pod to the workload that a person edits, and back.

use serde_json::Value;

use super::prelude::*;

/// Longer than any real chain of owners, and the end of a circular one.
const DEEPEST: usize = 8;

impl<'m> View<'m> {
    /// The controller of an object. Watches race, so where that is a ReplicaSet or Job not seen yet, its name tells the next.
    fn controller_of(&self, key: &Ref, template_hash: Option<&Name>) -> Option<Ref> {
        if self.uid_of(key).is_some() {
            // A static pod's owner is its node, which is no workload.
            return controller(self.owners_of(key))
                .map(|owner| owner.object.clone())
                .filter(|owner| owner.kind != Kind::NODE);
        }
        let (stem, suffix) = key.name.rsplit_once('-')?;
        let parent = if key.kind == Kind::REPLICA_SET && template_hash.is_some_and(|hash| hash == suffix) {
            key.beside(Kind::DEPLOYMENT, stem)
        } else if key.kind == Kind::JOB && suffix.len() >= 8 && suffix.bytes().all(|byte| byte.is_ascii_digit()) {
            key.beside(Kind::CRON_JOB, stem)
        } else {
            return None;
        };
        (!self.lacks(&parent)).then_some(parent)
    }

    pub(super) fn controllers_of(&self, key: &Ref, template_hash: Option<&Name>) -> Vec<Ref> {
        let above = |key: &Ref| self.controller_of(key, template_hash);
        std::iter::successors(above(key), above).take(DEEPEST - 1).collect()
    }

    /// The object and its controllers, upwards.
    pub(super) fn lineage(&self, key: &Ref) -> impl Iterator<Item = Ref> + use<> {
        let of_pod = self.model.pod(key).map(|pod| self.kin_of(pod).controllers.clone());
        std::iter::once(key.clone()).chain(of_pod.unwrap_or_else(|| self.controllers_of(key, None)))
    }

    /// The top controller of an object, or the object itself where it has none.
    pub fn top_of(&self, key: &Ref) -> Ref {
        self.lineage(key).last().unwrap_or_else(|| key.clone())
    }

    pub fn workload_of(&self, pod: &Pod) -> Ref {
        self.kin_of(pod).controllers.last().cloned().unwrap_or_else(|| pod.key())
    }

    /// Every family of pods under an object, however deep.
    pub(super) fn families_of(&self, workload: &Ref) -> Vec<Family<'m>> {
        let (mut families, mut level) = (Vec::new(), vec![workload]);
        for _ in 0..DEEPEST {
            families.extend(level.iter().flat_map(|owner| self.model.owned_families(owner)).map(|(family, _)| family));
            let below = level.iter().flat_map(|owner| self.model.owned_objects(owner)).map(|(item, _)| item.key);
            level = below.filter(|key| key.kind.is_workload()).collect();
        }
        families
    }

    /// By name.
    pub(super) fn pods_of(&self, workload: &Ref) -> Vec<&'m Pod> {
        let mut pods: Vec<&Pod> = self.families_of(workload).into_iter().flat_map(Family::pods).collect();
        pods.sort_by_key(|pod| &pod.name);
        pods
    }

    /// The pods that use a claim, by name.
    pub(super) fn users_of(&self, claim: &Ref) -> Vec<&'m Pod> {
        let may_use = |source: &Source| match source {
            Source::Claim(name) => *name == claim.name,
            Source::ClaimPerPod(prefix) => claim.name.starts_with(prefix.as_str()),
            source => *source == Source::Ephemeral,
        };
        let families = self
            .model
            .families_in(&claim.namespace)
            .filter(|family| family.shape.volumes.iter().any(|(_, source)| may_use(source)));
        let mut pods: Vec<&Pod> =
            families.flat_map(Family::pods).filter(|pod| pod.claims().any(|(_, used)| used == *claim)).collect();
        pods.sort_by_key(|pod| &pod.name);
        pods
    }

    /// The workloads in a Service's namespace whose pods it would select, whether there are any or not.
    pub(super) fn workloads_behind(&self, service: Item<Service>) -> impl Iterator<Item = Item<'m, Workload>> {
        let model = self.model;
        let kinds = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET].into_iter();
        kinds.flat_map(move |kind| model.all_in::<Workload>(&kind, &service.key.namespace)).filter(move |workload| {
            let selected = |template: &Template| {
                service.selector.iter().all(|(key, value)| template.labels.get(key) == Some(value))
            };
            !service.selector.is_empty() && workload.template.as_deref().is_some_and(selected)
        })
    }

    /// The path from the pod's workload to the pod's spec, where a patch there changes the next pods.
    pub(super) fn spec_path(&self, pod: &Pod) -> Option<&'static [&'static str]> {
        let kind = self.workload_of(pod).kind;
        if kind == Kind::CRON_JOB {
            Some(&["spec", "jobTemplate", "spec", "template", "spec"])
        } else {
            (kind.group() == "apps").then_some(&["spec", "template", "spec"])
        }
    }

    /// The field of the pod's workload that gives this field of the pod's spec.
    pub(super) fn field_of(&self, pod: &Pod, field: &str) -> Option<String> {
        let kind = self.workload_of(pod).kind;
        let fixed: Option<&[&str]> = if kind == Kind::POD {
            Some(&["spec"])
        } else {
            (kind == Kind::JOB).then_some(&["spec", "template", "spec"])
        };
        self.spec_path(pod).or(fixed).map(|path| format!("{}.{field}", path.join(".")))
    }

    pub(super) fn container_field(&self, pod: &Pod, container: &Container, field: &str) -> Option<String> {
        let field = format!("{}[name={}].{field}", container.list(), container.name);
        self.field_of(pod, &field).filter(|_| !self.is_injected(pod, container))
    }

    /// The container's place in its workload's template.
    pub(super) fn template_index(&self, pod: &Pod, container: &Container) -> Option<usize> {
        let workload = self.get::<Workload>(&self.workload_of(pod))?;
        workload
            .template
            .as_ref()?
            .containers
            .iter()
            .position(|name| *name == container.name)
            .filter(|_| !container.is_init)
    }

    /// Whether an admission webhook added the container, so that the template does not have it.
    pub(super) fn is_injected(&self, pod: &Pod, container: &Container) -> bool {
        let template =
            self.get::<Workload>(&self.workload_of(pod)).and_then(|workload| workload.facts.template.as_deref());
        template.is_some_and(|template| !template.containers.is_empty() && !template.has(&container.name))
    }

    /// The patch that merges this into the spec of the workload's next pods.
    pub(super) fn spec_patch(&self, pod: &Pod, change: Value) -> Option<String> {
        let nested = self.spec_path(pod)?.iter().rev().fold(change, |inner, field| json!({ *field: inner }));
        Some(patch(&self.workload_of(pod), &nested))
    }

    /// The patch that merges these fields into one container of the workload's next pods.
    pub(super) fn container_patch(&self, pod: &Pod, container: &Container, mut fields: Value) -> Option<String> {
        fields.as_object_mut()?.insert("name".into(), json!(container.name));
        self.spec_patch(pod, json!({ container.list(): [fields] })).filter(|_| !self.is_injected(pod, container))
    }
}

impl Account {
    /// Offers the way back, where the pod is of a Deployment's new revision and an older one still runs well.
    pub(super) fn or_undo(self, view: &View, pod: &Pod) -> Self {
        let workload = view.workload_of(pod);
        let revision = |pod: &Pod| view.get::<Workload>(&controller(&pod.owners)?.object)?.revision;
        let older = view.pods_of(&workload).into_iter().filter(|other| other.ready).filter_map(revision);
        let good =
            older.filter(|older| Some(*older) < revision(pod)).max().filter(|_| workload.kind == Kind::DEPLOYMENT);
        self.with(good, |account, good| {
            let undo = on("rollout undo", &workload, &[&format!("--to-revision={good}")]);
            account.change(
                view,
                &workload,
                Risk::Disruptive,
                &format!("Or go back to revision {good}, which still runs."),
                undo,
            )
        })
    }

    /// A change to the spec of the pod's workload, with what else it takes for the change to reach the pods.
    pub(super) fn change_pods(
        self,
        view: &View,
        pod: &Pod,
        description: &str,
        command: impl Into<Option<String>>,
    ) -> Self {
        let workload = view.workload_of(pod);
        let how = if view.spec_path(pod).is_some() {
            String::new()
        } else if workload.kind == Kind::POD || workload.kind == Kind::JOB {
            format!(" A {}'s spec is fixed, so change its manifest and create it again.", workload.kind)
        } else {
            format!(" Make the change in {workload}, which writes the pods' spec.")
        };
        let by_hand = view.get::<Workload>(&workload).is_some_and(|workload| workload.manual_rollout);
        let waits = pod.is_active() && !pod.ready && (workload.kind == Kind::STATEFUL_SET || by_hand);
        self.change(view, &workload, Risk::Disruptive, &format!("{description}{how}"), command).when(waits, |account| {
            account.act(
                format!("Then delete the failing pod: {workload} does not replace it by itself."),
                on("delete", &pod.key(), &[]),
            )
        })
    }
}

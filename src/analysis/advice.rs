//! Remediation steps that change an object, worded for whatever manages or replaces that object.

use std::collections::BTreeSet;

use super::view::View;
use crate::api::Risk;
use crate::cause::command::on;
use crate::cause::{Command, Explanation, Step};
use crate::model::{Facts, Pod, Workload, controller};
use crate::text::{Kind, Ref};

impl Explanation {
    /// A change to an object's spec, which whatever manages the object would undo.
    pub fn change(
        mut self,
        view: &View,
        object: &Ref,
        risk: Risk,
        description: &str,
        command: impl Into<Option<Command>>,
    ) -> Self {
        let source = view.model.get::<Facts>(object).and_then(|object| object.meta.managed_by.as_ref());
        let also =
            source.map(|source| format!(" Make the same change in the source of {source}, or it will be undone."));
        let description = format!("{description}{}", also.unwrap_or_default());
        self.steps.push(Step { description, command: command.into(), risk, changes: Some(object.clone()) });
        self
    }

    /// Offers the way back, where the pod is of a Deployment's new revision and an older one still runs well.
    pub fn or_undo(self, view: &View, pod: &Pod) -> Self {
        let workload = view.workload_of(pod);
        let revision =
            |pod: &Pod| view.model.get::<Workload>(&controller(&pod.template.owners)?.object)?.facts.revision;
        let running: BTreeSet<_> = view.remembered(("ready revisions", workload.clone()), || {
            view.pods_of(&workload).into_iter().filter(|other| other.ready).filter_map(revision).collect()
        });
        let older = running.into_iter();
        let good =
            older.filter(|older| Some(*older) < revision(pod)).max().filter(|_| workload.kind == Kind::DEPLOYMENT);
        self.with(good, |explanation, good| {
            let undo = on("rollout undo", &workload, &[&format!("--to-revision={good}")]);
            explanation.change(
                view,
                &workload,
                Risk::Disruptive,
                &format!("Or go back to revision {good}, which still runs."),
                undo,
            )
        })
    }

    /// A change to the spec of the pod's workload, with what else it takes for the change to reach the pods.
    pub fn change_pods(self, view: &View, pod: &Pod, description: &str, command: impl Into<Option<Command>>) -> Self {
        let workload = view.workload_of(pod);
        let how = if view.spec_path(pod).is_some() {
            String::new()
        } else if workload.kind == Kind::POD || workload.kind == Kind::JOB {
            format!(" A {}'s spec is fixed, so change its manifest and create it again.", workload.kind)
        } else {
            format!(" Make the change in {workload}, which writes the pods' spec.")
        };
        let by_hand = view.model.get::<Workload>(&workload).is_some_and(|workload| workload.facts.manual_rollout);
        let waits = pod.is_active() && !pod.ready && (workload.kind == Kind::STATEFUL_SET || by_hand);
        self.change(view, &workload, Risk::Disruptive, &format!("{description}{how}"), command).when(
            waits,
            |explanation| {
                explanation.act(
                    format!("Then delete the failing pod: {workload} does not replace it by itself."),
                    on("delete", &pod.key(), &[]),
                )
            },
        )
    }
}

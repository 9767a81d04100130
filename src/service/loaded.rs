//! A cluster or a dump, read into memory and ready to be diagnosed.

use std::time::Duration;

use k8s_openapi::jiff::Timestamp;

use super::answer::{Answer, Note, Topic};
use super::cluster::Kubeconfig;
use super::stored::DEFAULT_DIAGNOSIS;
use crate::api::{Spec, Status};
use crate::model::{Checks, Model, Time, kind_checked_by};
use crate::sources::dump::Dump;
use crate::text::Kind;

pub struct Loaded {
    pub model: Model,
    pub now: Time,
    /// The spec of the ClusterDiagnosis `cluster`, if there is one and it is to apply.
    pub spec: Option<Spec>,
    /// The namespace that was asked for, or to which a snapshot was limited.
    pub namespace: Option<String>,
    /// None for a dump.
    pub(super) connection: Option<Connection>,
    /// What was read, such as `context prod` or `dump.json`.
    pub place: String,
    /// The cluster that the findings' commands are meant for.
    pub kubeconfig: Kubeconfig,
    pub notes: Vec<Note>,
}

pub(super) struct Connection {
    pub client: kube::Client,
    /// The namespace of the kubeconfig's context.
    pub default_namespace: String,
    pub request_timeout: Duration,
}

impl Loaded {
    /// Without `now`, the dump is read at the time of its newest observation.
    pub fn from_dump(dump: Dump, place: String, now: Option<Time>) -> Self {
        let Dump { mut model, now: newest, spec, namespace, notes, is_snapshot, outputs_left_out } = dump;
        let now = now.or(newest).unwrap_or_else(|| Timestamp::now().into());
        if is_snapshot {
            // A snapshot has the results of its own spec's checks, but for those of an HTTPRoute.
            let own = spec.iter().flat_map(|spec| &spec.checks);
            let checks = Checks::default().replaced_by(own.filter(|check| kind_checked_by(check) != Kind::HTTP_ROUTE));
            model.restore_checks(checks, newest == Some(now));
        }
        model.tidy(now);
        let mut notes: Vec<Note> = notes.into_iter().map(Note::SkippedInDump).collect();
        if outputs_left_out > 0 {
            let is_forbidden = forbids_free_text(spec.as_ref());
            notes.push(Note::OutputLeftOut { places: outputs_left_out, is_forbidden });
        }
        Self { model, now, spec, namespace, connection: None, place, kubeconfig: Kubeconfig::default(), notes }
    }

    pub(super) fn answer(&self, spec: Spec, status: Status) -> Answer {
        Answer {
            name: DEFAULT_DIAGNOSIS.into(),
            topic: Topic::Health,
            spec,
            status,
            subject: None,
            conclusive: true,
            place: self.place.clone(),
            now: self.now,
            notes: self.notes.clone(),
            kubeconfig: self.kubeconfig.clone(),
        }
    }
}

pub(super) fn forbids_free_text(spec: Option<&Spec>) -> bool {
    spec.and_then(|spec| spec.evidence.as_ref()?.free_text) == Some(false)
}

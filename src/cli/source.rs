//! Loads what a command diagnoses: a live cluster, or dumps.

use std::cell::OnceCell;

use k8s_openapi::jiff::Timestamp;

use super::Error;
use super::args::Source;
use super::progress::Progress;
use super::render::Answer;
use super::stored::{self, Unread};
use crate::api::{Spec, Status};
use crate::diagnosis::{Ledger, diagnose};
use crate::model::{Coverage, Kind, Model, Time, Wish};
use crate::rules::{self, View};
use crate::sources::dump::{self, Dump, Tap};
use crate::sources::live::{self, ReadOptions, Reading};

pub(super) const CLUSTER: &str = "cluster";

pub(super) struct Loaded {
    pub model: Model,
    pub now: Time,
    /// That of the diagnosis `cluster`, where it applies.
    pub spec: Option<Spec>,
    /// From `-n`, or of a snapshot.
    pub namespace: Option<String>,
    /// The context's namespace.
    pub usual_namespace: Option<String>,
    /// Of a live cluster.
    pub client: Option<kube::Client>,
    /// `context prod`, `dump.json`.
    pub place: String,
    /// What printed kubectl commands need, to reach this cluster.
    pub kubectl_flags: String,
    pub notes: Vec<String>,
}

impl Source {
    /// With a `tap`, the objects leave the machine, so nothing outside the namespace is read that need not be.
    pub async fn load(&self, tap: Option<Tap<'_>>) -> Result<Loaded, Error> {
        let mut loaded = if self.from.is_empty() { self.load_cluster(tap).await? } else { self.load_dumps(tap)? };
        if let Some(Coverage::SyncedIn(only)) = loaded.model.coverage(&Kind::POD) {
            loaded.notes.push(format!("Only namespace {only} was visible; a cause in another may be missed."));
        } else if loaded.model.coverage(&Kind::POD) == Some(&Coverage::Forbidden) && loaded.namespace.is_none() {
            loaded.notes.push("Pods may not be listed here. If you may read one namespace, name it with -n.".into());
        }
        if self.no_spec {
            loaded.spec = None;
        }
        Ok(loaded)
    }

    fn load_dumps(&self, tap: Option<Tap>) -> Result<Loaded, Error> {
        let progress = Progress::new(&self.from);
        let dump = dump::read(&self.from, &|bytes| progress.bytes(bytes), tap)?;
        let place = match self.from.as_slice() {
            [path] => dump::name_of(path),
            paths => format!("{} dumps", paths.len()),
        };
        let (loaded, kubeconfig) = (Loaded::of_dump(dump, place, self.now), &self.cluster.kubeconfig);
        Ok(Loaded {
            namespace: self.scope.namespace.clone().or(loaded.namespace),
            kubectl_flags: kubeconfig.flags(kubeconfig.context.as_deref()),
            ..loaded
        })
    }

    async fn load_cluster(&self, tap: Option<Tap<'_>>) -> Result<Loaded, Error> {
        if self.now.is_some() {
            return Err(Error::NowWithoutDump);
        }
        let target = self.cluster.kubeconfig.target().await?;
        let (client, namespace) = (target.connect()?, self.scope.namespace.clone());
        let (progress, patience) = (Progress::new(&[]), self.cluster.request_timeout);
        let options = ReadOptions {
            // The cause of a namespace's trouble is often a pod in another.
            namespace: namespace.clone().filter(|_| tap.is_some()),
            fallback_namespace: namespace.clone().or(Some(target.config.default_namespace.clone())),
            request_timeout: patience,
            progress: Some(Box::new(|kind, count| progress.objects(kind, count))),
            tap: tap.map(|tap| Box::new(tap) as Box<_>),
            ..ReadOptions::default()
        };
        let spec = OnceCell::new();
        let read_spec = async {
            if !self.no_spec {
                match stored::get(client.clone(), CLUSTER, patience).await {
                    Ok(diagnosis) => drop(spec.set(diagnosis.spec)),
                    Err(Unread::Absent | Unread::Forbidden) => {}
                    Err(failure) => {
                        return Ok(Some(format!("The spec of the diagnosis `cluster` was not read: {failure}.")));
                    }
                }
            }
            Ok(None)
        };
        let read = live::read(client.clone(), options, |model, now| wishes(model, now, spec.get()));
        let (note, Reading { model, now }) =
            tokio::try_join!(read_spec, read).map_err(|cause| target.failure(cause))?;
        Ok(Loaded {
            model,
            now,
            spec: spec.into_inner(),
            namespace,
            usual_namespace: Some(target.config.default_namespace.clone()),
            client: Some(client),
            place: target.name(),
            kubectl_flags: self.cluster.kubeconfig.flags(target.context.as_deref()),
            notes: note.into_iter().collect(),
        })
    }
}

/// Young faults get their evidence too: `why`, `--grace` and a snapshot's reader may all show them.
fn wishes(model: &Model, now: Time, spec: Option<&Spec>) -> Vec<Wish> {
    let view = View::new(model, now);
    let (faults, spec) = (rules::run(&view), spec.cloned().unwrap_or_default());
    for spec in [spec.with_grace(0), spec] {
        diagnose(&view, &faults, &spec, &mut Ledger::default());
    }
    view.wishes()
}

impl Loaded {
    pub fn of_dump(dump: Dump, place: String, now: Option<Time>) -> Self {
        let Dump { mut model, now: newest, spec, namespace, notes } = dump;
        let now = now.or(newest).unwrap_or_else(|| Timestamp::now().into());
        model.tidy(now);
        Self {
            model,
            now,
            spec,
            namespace,
            usual_namespace: None,
            client: None,
            place,
            kubectl_flags: String::new(),
            notes,
        }
    }

    pub fn answer(&self, spec: Spec, status: Status) -> Answer {
        Answer {
            name: CLUSTER.into(),
            spec,
            status,
            chains: Vec::new(),
            verdict: None,
            conclusive: true,
            place: self.place.clone(),
            now: self.now,
            notes: self.notes.clone(),
            kubectl_flags: self.kubectl_flags.clone(),
        }
    }
}

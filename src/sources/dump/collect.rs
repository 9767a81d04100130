//! Decodes the objects of a dump into the model, and notes what was skipped.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::contents::{Dump, Tap};
use super::error::{Error, Problem};
use super::files::OpenFile;
use super::items::{Sink, Type};
use super::kubectl_messages::KubectlMessages;
use super::snapshot::{self, End};
use super::{bundle, stream};
use crate::api::Spec;
use crate::model::scan::member;
use crate::model::{Catalog, DecodeError, Decoded, Kind, Model, Origin, Ref, decode};

pub(super) struct Collector<'a> {
    model: Model,
    tap: Option<Tap<'a>>,
    /// The last type seen, with its kind: lists hold long runs of one.
    last: (Type, Kind),
    kind_by_path: Option<Kind>,
    versions: Versions,
    spec: Option<Spec>,
    end: Option<End>,
    objects: u64,
    /// Counts everything that has a kind, empty lists included.
    typed: u64,
    typed_before_input: u64,
    kindless: u64,
    messages: KubectlMessages,
    inputs: Vec<String>,
    unreadable: Vec<Error>,
    notes: Vec<String>,
}

impl<'a> Collector<'a> {
    pub fn new(catalog: Catalog, tap: Option<Tap<'a>>) -> Self {
        Self {
            model: Model::new(Origin::Dump, catalog),
            tap,
            last: Default::default(),
            kind_by_path: None,
            versions: Versions::default(),
            spec: None,
            end: None,
            objects: 0,
            typed: 0,
            typed_before_input: 0,
            kindless: 0,
            messages: KubectlMessages::default(),
            inputs: Vec::new(),
            unreadable: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn read(&mut self, text: OpenFile) -> Result<(), Error> {
        self.kind_by_path = bundle::kind_by_path(self.model.catalog(), text.name);
        let (mut messages, typed) = (std::mem::take(&mut self.messages), self.typed);
        let result = stream::split(text.reader, self, &mut messages);
        self.messages = messages;
        let Err(error) = result else { return Ok(()) };
        // Half a list would make the other half look deleted, so a broken file is skipped only if it shows no sign of
        // Kubernetes objects.
        let is_kubernetes = self.typed > typed
            || ["apiVersion", "metadata"].iter().any(|key| memchr::memmem::find(text.start, key.as_bytes()).is_some());
        if is_kubernetes || !text.in_bundle || matches!(error.problem, Problem::Io(_) | Problem::Encoding) {
            return Err(error.in_file(text.name));
        }
        self.unreadable.push(error.in_file(text.name));
        Ok(())
    }

    /// Fails where a path that the user named held nothing, since that mistake would look like a healthy cluster.
    pub fn end_input(&mut self, name: &str) -> Result<(), Error> {
        let (KubectlMessages { printout, kubectl_error }, file) = (std::mem::take(&mut self.messages), name.to_owned());
        let kindless = std::mem::take(&mut self.kindless);
        if std::mem::replace(&mut self.typed_before_input, self.typed) == self.typed {
            return Err(match (printout, self.unreadable.pop()) {
                _ if kindless > 0 => Error::NoKind { file },
                (Some(form), _) => Error::Printout { file, form },
                (None, Some(error)) => error,
                (None, None) => Error::NoObjects { file, kubectl_said: kubectl_error },
            });
        }
        self.notes.extend(kubectl_error.map(|said| format!("{name} may be incomplete, since it holds this: {said}")));
        if kindless > 0 {
            self.notes.push(format!("Passed over {kindless} of the objects in {name}, which name no kind."));
        }
        self.inputs.push(file);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Dump, Error> {
        if self.objects == 0 {
            let file = self.inputs.join(", ");
            return Err(match self.model.undecodable_kinds().next() {
                Some(kind) => Error::Undecodable { file, kind: kind.name().to_owned() },
                None => Error::NoObjects { file, kubectl_said: None },
            });
        }
        if let Some(first) = self.unreadable.first() {
            let count = self.unreadable.len();
            self.notes.push(format!("Passed over {count} of the files, unreadable and not from Kubernetes: {first}"));
        }
        let now = self.model.newest_observation();
        let mut dump = Dump { model: self.model, now, spec: self.spec, namespace: None, notes: self.notes };
        if let Some(end) = self.end {
            end.restore(&mut dump);
        }
        Ok(dump)
    }

    fn kind_of(&mut self, of: &Type) -> Option<Kind> {
        let Some(kind) = &of.kind else { return self.kind_by_path.clone() };
        if self.last.0 != *of {
            self.last =
                (of.clone(), self.model.catalog().kind_named(of.api_version.as_deref().unwrap_or_default(), kind));
        }
        Some(self.last.1.clone())
    }

    /// Takes one of this program's own kinds, which say how to diagnose and are not diagnosed.
    fn read_own_kind(&mut self, kind: &Kind, json: &[u8]) -> Result<(), Problem> {
        match kind.name() {
            snapshot::START if self.objects == 0 => {
                self.model = Model::new(snapshot::origin(json)?, self.model.catalog().clone())
            }
            snapshot::END => self.end = Some(End::read(json)?),
            "ClusterDiagnosis" if identity(json).is_some_and(|name| name == "cluster") => {
                match serde_json::from_slice(member(json, "spec").unwrap_or(b"{}")) {
                    Ok(spec) => self.spec = Some(spec),
                    Err(error) => self.notes.push(format!("Ignored the spec of the diagnosis `cluster`: {error}.")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, decoded: Decoded, of: &Type, json: &[u8]) {
        self.objects += 1;
        if self.versions.is_superseded(&decoded.key, &decoded.resource_version) {
            return;
        }
        if let Some(tap) = &mut self.tap {
            tap(&decoded.key.kind, of.api_version.as_deref().unwrap_or_default(), json);
        }
        self.model.apply(decoded);
    }
}

impl Sink for Collector<'_> {
    fn object(&mut self, of: &Type, json: &[u8]) -> Result<bool, Problem> {
        let Some(kind) = self.kind_of(of) else {
            if let Some(version) = bundle::server_version(json) {
                self.model.set_server_version(&version);
                self.typed += 1;
            }
            self.kindless += u64::from(identity(json).is_some());
            return Ok(false);
        };
        if kind.group() == snapshot::GROUP {
            self.typed += 1;
            return self.read_own_kind(&kind, json).map(|()| false);
        }
        match decode(&kind, json) {
            Ok(decoded) => self.keep(decoded, of, json),
            // Discovery documents, kubeconfigs and errors have a kind too.
            Err(DecodeError::Unnamed) if self.model.catalog().get(&kind).is_none() || of.kind.is_none() => {
                return Ok(false);
            }
            Err(_) => {
                self.model.note_undecodable(&kind, &identity(json).unwrap_or_else(|| "(no name)".to_owned()));
                self.typed += 1;
                return Ok(false);
            }
        }
        self.typed += 1;
        Ok(true)
    }

    fn list(&mut self, of: &Type) {
        self.typed += u64::from(of.kind.is_some());
    }
}

/// `namespace/name`, or the name alone.
fn identity(json: &[u8]) -> Option<String> {
    let metadata = member(json, "metadata")?;
    let text = |field| serde_json::from_slice::<String>(member(metadata, field)?).ok();
    let name = text("name")?;
    Some(text("namespace").map_or_else(|| name.clone(), |namespace| format!("{namespace}/{name}")))
}

/// The newest resourceVersion of each object, so that the order of overlapping dumps does not matter.
#[derive(Default)]
struct Versions {
    /// By a hash of the key: the keys themselves would double the cost of a pod.
    newest: HashMap<u64, u64>,
    hasher: RandomState,
}

impl Versions {
    fn is_superseded(&mut self, key: &Ref, version: &str) -> bool {
        // Events need no such check: the model merges them to the same result in any order.
        let Some(version) = version.parse().ok().filter(|_| key.kind != Kind::EVENT) else { return false };
        let newest = self.newest.entry(self.hasher.hash_one(key)).or_default();
        *newest = (*newest).max(version);
        *newest > version
    }
}

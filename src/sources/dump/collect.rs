//! Decodes the objects of a dump into the model, and notes what was skipped.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::contents::{Dump, Tap};
use super::error::{Error, LineError, Problem};
use super::files::OpenFile;
use super::items::{Sink, Type};
use super::kubectl_messages::KubectlMessages;
use super::member::member;
use super::saved_logs::{LogName, SavedLogs};
use super::snapshot::{self, End};
use super::{bundle, stream};
use crate::api::Spec;
use crate::model::{Catalog, Checks, Decoded, Model, Origin};
use crate::sources::decode::{DecodeError, decode};
use crate::sources::tail::Tail;
use crate::text::{Kind, Ref};

pub(super) struct Collector<'a> {
    model: Model,
    logs: SavedLogs,
    tap: Option<Tap<'a>>,
    /// The kind that the present file's path gives to objects that name none.
    kind_by_path: Option<Kind>,
    versions: Versions,
    spec: Option<Spec>,
    end: Option<End>,
    objects: u64,
    /// Counts everything that has a kind, empty lists included.
    typed: u64,
    input: Input,
    /// The names of the paths that have been read.
    inputs: Vec<String>,
    /// Why each broken file that was passed over could not be read.
    unreadable: Vec<Error>,
    notes: Vec<String>,
}

/// What has been noticed in the path that is being read, besides its objects.
#[derive(Default)]
struct Input {
    /// The value of [`Collector::typed`] when this path was begun.
    typed_before: u64,
    /// How many objects name no kind.
    kindless: u64,
    /// It has the API server's version.
    has_version: bool,
    /// It has a list in the form that kubectl 1.13 and older printed.
    too_old: bool,
    messages: KubectlMessages,
}

impl<'a> Collector<'a> {
    pub fn new(checks: Checks, tap: Option<Tap<'a>>) -> Self {
        let mut model = Model::new(Origin::Dump, Catalog::default());
        model.set_checks(checks);
        Self {
            model,
            logs: SavedLogs::default(),
            tap,
            kind_by_path: None,
            versions: Versions::default(),
            spec: None,
            end: None,
            objects: 0,
            typed: 0,
            input: Input::default(),
            inputs: Vec::new(),
            unreadable: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn read(&mut self, text: OpenFile) -> Result<(), Error> {
        if let Some(name) = bundle::log(text.name).filter(|_| text.in_bundle) {
            return self.read_log(name, text);
        }
        self.kind_by_path = bundle::kind_by_path(self.model.catalog(), text.name);
        let (mut messages, typed) = (std::mem::take(&mut self.input.messages), self.typed);
        let result = stream::split(text.reader, self, &mut messages);
        self.input.messages = messages;
        let Err(error) = result else { return Ok(()) };
        // Half a list would make the other half look deleted, so a broken file is skipped only if it shows no sign of
        // Kubernetes objects.
        let start_has = |key: &str| memchr::memmem::find(text.start, key.as_bytes()).is_some();
        let is_kubernetes = self.typed > typed || start_has("apiVersion") || start_has("metadata");
        if is_kubernetes || !text.in_bundle || matches!(error.problem, Problem::Io(_) | Problem::Encoding) {
            return Err(error.in_file(text.name));
        }
        self.unreadable.push(error.in_file(text.name));
        Ok(())
    }

    /// Fails where a path that the user named held nothing, since that mistake would look like a healthy cluster.
    pub fn end_input(&mut self, name: &str, mut still_packed: Vec<Error>) -> Result<(), Error> {
        let input = std::mem::replace(&mut self.input, Input { typed_before: self.typed, ..Input::default() });
        let Input { typed_before, kindless, has_version, too_old, messages } = input;
        let (KubectlMessages { printout, kubectl_error, ends_in_logs }, file) = (messages, name.to_owned());
        let is_version_alone = has_version && kindless == 0 && !too_old;
        if typed_before == self.typed && !is_version_alone {
            return Err(match (printout, still_packed.pop().or_else(|| self.unreadable.pop())) {
                _ if too_old => Error::TooOld { file },
                _ if kindless > 0 => Error::NoKind { file },
                (Some(form), _) => Error::Printout { file, form },
                (None, Some(error)) => error,
                (None, None) => Error::NoObjects { file, kubectl_said: kubectl_error },
            });
        }
        self.notes.extend(still_packed.iter().map(|error| format!("Passed over {error}.")));
        if ends_in_logs {
            self.notes.push(format!("{name} ends inside a container's logs, so it lacks any later namespaces."));
        }
        if let Some(error) = kubectl_error {
            self.notes.push(format!("{name} may be incomplete, since it holds this: {error}"));
        }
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
        let mut dump = Dump {
            model: self.model,
            logs: self.logs,
            now,
            spec: self.spec,
            namespace: None,
            is_snapshot: self.end.is_some(),
            kinds_with_verdicts: Default::default(),
            outputs_left_out: 0,
            notes: self.notes,
        };
        if let Some(end) = self.end {
            end.restore(&mut dump);
        }
        Ok(dump)
    }

    fn kind_of(&self, of: &Type) -> Option<Kind> {
        let Some(kind) = &of.kind else { return self.kind_by_path.clone() };
        Some(self.model.catalog().kind_named(of.api_version.as_deref().unwrap_or_default(), kind))
    }

    /// Takes a document that names no kind.
    fn read_kindless(&mut self, json: &[u8]) {
        if let Some(version) = bundle::server_version(json) {
            self.model.set_server_version(&version);
            self.input.has_version = true;
        }
        self.input.kindless += u64::from(identity(json).is_some());
        self.input.too_old |= member(json, "Items").is_some() && member(json, "selfLink").is_some();
    }

    /// Takes a line of `kubectl get --watch --output-watch-events`.
    fn read_watch_event(&mut self, change: &[u8], object: &[u8]) -> Result<(), Problem> {
        let of = Type::of(object);
        let Some(kind) = self.kind_of(&of) else { return Ok(()) };
        if change != br#""DELETED""# {
            return self.object(&of, object).map(drop);
        }
        if let Ok(Decoded { key, resource_version, .. }) = decode(&kind, object, self.model.checks())
            && !self.versions.is_superseded(&key, &resource_version)
        {
            self.model.remove(&key);
        }
        Ok(())
    }

    fn read_log(&mut self, name: LogName, text: OpenFile) -> Result<(), Error> {
        let mut tail = Tail::default();
        std::io::copy(text.reader, &mut tail).map_err(|error| LineError::from(error).in_file(text.name))?;
        self.logs.save(name, &tail, &self.model);
        Ok(())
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
            if let Some((change, object)) = member(json, "type").zip(member(json, "object")) {
                return self.read_watch_event(change, object).map(|()| false);
            }
            self.read_kindless(json);
            return Ok(false);
        };
        if kind.group() == snapshot::GROUP {
            self.typed += 1;
            return self.read_own_kind(&kind, json).map(|()| false);
        }
        let is_manifest = || member(json, "metadata").and_then(|metadata| member(metadata, "generateName")).is_some();
        match decode(&kind, json, self.model.checks()) {
            Ok(decoded) => self.keep(decoded, of, json),
            // Discovery documents, kubeconfigs and errors have a kind too.
            Err(DecodeError::Unnamed)
                if of.kind.is_none() || self.model.catalog().get(&kind).is_none() && !is_manifest() =>
            {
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

    fn log(&mut self, heading: &str, tail: &Tail) {
        if let Some(name) = bundle::marked_log(heading) {
            self.logs.save(name, tail, &self.model);
        }
    }

    fn list(&mut self, of: &Type) {
        self.typed += u64::from(of.kind.is_some());
        if let Some(kind) = of.of_items().and_then(|items| self.kind_of(&items)) {
            self.model.note_listed(kind);
        }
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
    /// The versions are kept by a hash of the key, which takes less memory than the key.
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

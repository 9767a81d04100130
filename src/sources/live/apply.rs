//! Puts listed and watched objects into the model, and skips any that does not decode.

use serde::Deserialize;

use super::wire::Piece;
use crate::model::Model;
use crate::sources::decode::decode;
use crate::text::{Kind, Ref};

/// The part of an object that a deletion or a bookmark needs. It also names an object that does not decode.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Identity {
    namespace: String,
    name: String,
    pub resource_version: String,
}

impl Identity {
    pub(super) fn of(json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Object {
            metadata: Identity,
        }
        let object: Object = serde_json::from_slice(json).ok()?;
        Some(object.metadata)
    }

    pub(super) fn key(&self, kind: &Kind) -> Ref {
        Ref::new(kind.clone(), &self.namespace, &self.name)
    }
}

pub(super) struct Applied {
    /// Whether it may change a diagnosis.
    pub matters: bool,
    /// Empty where the object has none that can be read.
    pub resource_version: String,
}

pub(super) fn take(model: &mut Model, kind: &Kind, piece: Piece<'_>) -> Applied {
    let (identity, reason) = match piece {
        Piece::Whole(json) => match decode(kind, json, model.checks()) {
            Ok(mut object) => {
                let resource_version = std::mem::take(&mut object.resource_version);
                let was_undecodable = model.undecodable(kind).next().is_some();
                let matters = model.apply(object) || was_undecodable && model.undecodable(kind).next().is_none();
                return Applied { matters, resource_version };
            }
            Err(error) => (Identity::of(json).unwrap_or_default(), error.to_string()),
        },
        Piece::TooLarge => (Identity::default(), "it is too large".into()),
    };
    let object = if identity.name.is_empty() { "(unnamed)".into() } else { identity.key(kind).path() };
    let known = model.undecodable(kind).count();
    model.note_undecodable(kind, &object);
    let matters = model.undecodable(kind).count() > known;
    if matters {
        tracing::warn!(%kind, object, "skipped an object: {reason}");
    }
    Applied { matters, resource_version: identity.resource_version }
}

/// Says whether that may change a diagnosis.
pub(super) fn remove(model: &mut Model, key: &Ref) -> bool {
    let was_undecodable = model.undecodable(&key.kind).next().is_some();
    model.remove(key) || was_undecodable
}

/// One attempt at a list. Only a finished one removes the objects that it did not see.
pub(super) struct Relist<'a> {
    kind: &'a Kind,
    begun: bool,
}

impl<'a> Relist<'a> {
    pub(super) fn new(kind: &'a Kind) -> Self {
        Self { kind, begun: false }
    }

    /// An attempt that gets no item leaves the model as it was.
    fn begin(&mut self, model: &mut Model) {
        if !std::mem::replace(&mut self.begun, true) {
            model.begin_relist(self.kind);
        }
    }

    pub(super) fn take(&mut self, model: &mut Model, piece: Piece<'_>) -> bool {
        self.begin(model);
        take(model, self.kind, piece).matters
    }

    pub(super) fn finish(mut self, model: &mut Model) {
        self.begin(model);
        model.finish_relist(self.kind);
    }
}

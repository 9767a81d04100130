//! `snapshot`: saves what the rules read, for someone else to diagnose.

use std::io::{self, Write};

use super::answer::Note;
use super::error::Error;
use super::load::{Input, Progress, Source, load_and_copy};
use crate::model::Kind;
use crate::sources::dump::SnapshotWriter;

pub struct Saved {
    /// How many objects were written, or why the writing failed.
    pub objects: io::Result<u64>,
    pub notes: Vec<Note>,
}

/// Fails if the source cannot be read.
pub async fn snapshot(source: &Source, progress: &dyn Fn(Progress), out: impl Write) -> Result<Saved, Error> {
    let live = matches!(source.input, Input::Cluster { .. });
    let mut writer = SnapshotWriter::new(out, live, source.namespace.clone());
    let mut copy = |kind: &Kind, version: &str, json: &[u8]| writer.object(kind, version, json);
    let mut loaded = load_and_copy(source, progress, Some(&mut copy)).await?;
    let unseen = loaded
        .model
        .catalog()
        .watched()
        .filter(|resource| resource.kind.is_core() && !loaded.model.has_seen(&resource.kind));
    let unseen: Vec<String> = unseen.map(|resource| resource.plural.to_string()).collect();
    if !unseen.is_empty() {
        loaded.notes.push(Note::NotInSnapshot(unseen));
    }
    Ok(Saved { objects: writer.finish(&loaded.model, loaded.now, loaded.spec.as_ref()), notes: loaded.notes })
}

//! Fills the model from files, in whatever form people have them.
//!
//! `files` unwraps folders, archives and encodings into text. `stream` finds the documents in it, `json` and `yaml`
//! split them into objects as they are read, and `collect` decodes those. No more than one object is held at a time.

mod bundle;
mod collect;
mod error;
mod files;
mod items;
mod json;
mod limits;
mod line;
mod prune;
mod snapshot;
mod stream;
mod window;
mod yaml;
mod yaml_text;

#[cfg(test)]
mod forms;

use std::path::Path;

pub use self::error::Error;
pub(crate) use self::files::name_of;
pub(crate) use self::snapshot::SnapshotWriter;

use self::collect::Collector;
use self::files::Walk;
use crate::api::Spec;
use crate::model::{Catalog, Kind, Model, Time};

/// What a dump holds.
pub struct Dump {
    /// Still to be told the time, with `tidy`.
    pub model: Model,
    /// When a snapshot was taken; else the newest observation, where there is one.
    pub now: Option<Time>,
    /// That of the diagnosis `cluster`.
    pub spec: Option<Spec>,
    /// The one namespace of a snapshot.
    pub namespace: Option<String>,
    /// What was passed over, in sentences.
    pub notes: Vec<String>,
}

/// Sees the JSON of each object that goes into the model.
pub(crate) type Tap<'a> = &'a mut dyn FnMut(&Kind, &str, &[u8]);

/// Reads files, folders and archives as one dump. `-` is standard input. `progress` hears of the bytes read.
pub fn read(
    paths: &[impl AsRef<Path>],
    catalog: Catalog,
    progress: &dyn Fn(u64),
    tap: Option<Tap>,
) -> Result<Dump, Error> {
    let mut collector = Collector::new(catalog, tap);
    for path in paths.iter().map(AsRef::as_ref) {
        Walk { visit: &mut |text| collector.read(text), progress }.path(path)?;
        collector.end_input(&name_of(path))?;
    }
    collector.finish()
}

/// Reads one file's worth from memory.
#[cfg(any(test, fuzzing))]
pub fn read_bytes(name: &str, mut bytes: &[u8]) -> Result<Dump, Error> {
    let mut collector = Collector::new(Catalog::default(), None);
    Walk { visit: &mut |text| collector.read(text), progress: &|_| {} }.stream(name, false, &mut bytes)?;
    collector.end_input(name)?;
    collector.finish()
}

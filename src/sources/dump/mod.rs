//! Fills the model from files, in whatever form people have them.
//!
//! `files` unwraps folders, archives and encodings into text. `stream` finds the documents in it, `json`, `yaml` and
//! `yaml_flow` split them into objects as they are read, and `collect` decodes those. Only a few objects are held at a
//! time.

mod bundle;
mod collect;
mod contents;
mod error;
mod files;
mod items;
mod json;
mod kubectl_messages;
mod limits;
mod line;
mod member;
mod output_filter;
mod prune;
mod saved_logs;
mod snapshot;
mod stream;
mod window;
mod yaml;
mod yaml_flow;
mod yaml_items;
mod yaml_text;

#[cfg(test)]
mod forms;

use std::path::Path;

pub use self::contents::Dump;
pub(crate) use self::contents::Tap;
pub use self::error::Error;
pub(crate) use self::files::name_of;
pub(crate) use self::output_filter::{Destination, Kept, OutputFilter};
pub(crate) use self::snapshot::SnapshotWriter;

use self::collect::Collector;
use self::files::Walk;
use crate::model::Checks;

/// Reads files, folders and archives as one dump. `-` is standard input. `progress` gets the length of each read.
pub fn read(
    paths: &[impl AsRef<Path>],
    checks: Checks,
    progress: &dyn Fn(u64),
    tap: Option<Tap>,
) -> Result<Dump, Error> {
    let mut collector = Collector::new(checks, tap);
    for path in paths.iter().map(AsRef::as_ref) {
        let mut walk = Walk { visit: &mut |text| collector.read(text), progress, still_packed: Vec::new() };
        walk.path(path)?;
        let still_packed = walk.still_packed;
        collector.end_input(&name_of(path), still_packed)?;
    }
    collector.finish()
}

/// Reads one file's worth from memory.
#[cfg(any(test, fuzzing))]
pub fn read_bytes(name: &str, mut bytes: &[u8]) -> Result<Dump, Error> {
    let mut collector = Collector::new(Checks::default(), None);
    Walk { visit: &mut |text| collector.read(text), progress: &|_| {}, still_packed: Vec::new() }
        .stream(name, false, &mut bytes)?;
    collector.end_input(name, Vec::new())?;
    collector.finish()
}

//! `snapshot`: saves what the rules read, for someone else to diagnose.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use k8s_openapi::jiff::Timestamp;
use tempfile::NamedTempFile;

use super::args::{Snapshot, Source};
use super::render::{inert, words};
use super::{Error, Exit, program, remark};
use crate::model::{Kind, WATCHED};
use crate::sources::dump::SnapshotWriter;

pub(super) async fn run(flags: Snapshot) -> Result<Exit, Error> {
    let dated = || PathBuf::from(Timestamp::now().strftime("kube-diagnose-%Y%m%d-%H%M%S.json.gz").to_string());
    let path = flags.file.or(flags.output).unwrap_or_else(dated);
    let name = path.display().to_string();
    let failed = |cause| Error::Snapshot { file: name.clone(), cause };

    let objects = if path == Path::new("-") {
        if io::stdout().is_terminal() {
            return Err(Error::SnapshotToTerminal);
        }
        write(&flags.source, io::stdout()).await?.map_err(failed)?
    } else if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        // A pipe or a device is written to, and never replaced.
        write(&flags.source, std::fs::File::create(&path).map_err(failed)?).await?.map_err(failed)?
    } else {
        // A failed read leaves an earlier file of this name as it was.
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(""))).map_err(failed)?;
        let objects = write(&flags.source, &mut draft).await?.map_err(failed)?;
        draft.persist(&path).map_err(|error| failed(error.error))?;
        objects
    };
    let (objects, name) = (words::count(objects as i64, "object"), inert::line(&name));
    remark(&format!("Wrote {objects} to {name}, for `{} check --from`.", program()));
    remark(
        "It has no Secret data or env values, but it has names, labels, addresses and\nmessages. Read it before you share it: it is gzipped JSON.",
    );
    Ok(Exit::Clear)
}

async fn write(source: &Source, out: impl Write) -> Result<io::Result<u64>, Error> {
    let mut writer = SnapshotWriter::new(out, source.from.is_empty(), source.scope.namespace.clone());
    let loaded =
        source.load(Some(&mut |kind: &Kind, version: &str, json: &[u8]| writer.object(kind, version, json))).await?;
    let unseen = WATCHED.iter().filter(|resource| resource.kind.is_core() && !loaded.model.has_seen(&resource.kind));
    let unseen: Vec<&str> = unseen.map(|resource| resource.plural).collect();
    let lacks = (!unseen.is_empty()).then(|| format!("The snapshot lacks: {}.", unseen.join(", ")));
    for note in loaded.notes.iter().chain(&lacks) {
        remark(&format!("note: {}", inert::line(note)));
    }
    Ok(writer.finish(&loaded.model, loaded.now, loaded.spec.as_ref()))
}

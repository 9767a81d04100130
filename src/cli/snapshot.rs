//! Where the `snapshot` command writes: a file, a pipe or standard output.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use k8s_openapi::jiff::Timestamp;
use tempfile::NamedTempFile;

use super::args::SnapshotFlags;
use super::error::Error;
use super::output::{print_notes, print_to_stderr};
use super::program::program;
use super::progress::Bar;
use crate::render::{escape, words};
use crate::service::{self, Saved};

pub(super) async fn run(flags: SnapshotFlags) -> Result<(), Error> {
    let dated = || PathBuf::from(Timestamp::now().strftime("kube-diagnose-%Y%m%d-%H%M%S.json.gz").to_string());
    let path = flags.file.clone().or(flags.output.clone()).unwrap_or_else(dated);
    let name = path.display().to_string();
    let failed = |cause| Error::Snapshot { file: name.clone(), cause };

    let objects = if path == Path::new("-") {
        if io::stdout().is_terminal() {
            return Err(Error::SnapshotToTerminal);
        }
        write(&flags, io::stdout()).await?.map_err(failed)?
    } else if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        // A pipe or a device is written to, and never replaced.
        write(&flags, std::fs::File::create(&path).map_err(failed)?).await?.map_err(failed)?
    } else {
        // A failed read leaves an earlier file of this name as it was.
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(""))).map_err(failed)?;
        let objects = write(&flags, &mut draft).await?.map_err(failed)?;
        draft.persist(&path).map_err(|error| failed(error.error))?;
        objects
    };
    let (objects, name) = (words::count(objects, "object"), escape::line(&name));
    print_to_stderr(&format!("Wrote {objects} to {name}, for `{} check --from`.", program()));
    print_to_stderr(
        "It has no Secret data or env values, but it has names, labels, addresses and\n\
         messages. Read it before you share it: it is gzipped JSON.",
    );
    Ok(())
}

/// The outer error is a failure to read the source, and the inner one a failure to write.
async fn write(flags: &SnapshotFlags, out: impl Write) -> Result<io::Result<u64>, Error> {
    let bar = Bar::new(&flags.source.from);
    let Saved { objects, notes } =
        service::snapshot(&flags.source.to_service()?, flags.with_output, &|progress| bar.show(progress), out).await?;
    drop(bar);
    print_notes(&notes);
    Ok(objects)
}

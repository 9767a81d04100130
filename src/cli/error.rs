//! Why a command gave no answer. A line that starts with `help:` says what to do.

use std::io;

use super::program;
use crate::sources::{dump, live};

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error(transparent)]
    Dump(#[from] dump::Error),
    #[error(transparent)]
    Operator(#[from] crate::operator::Error),
    #[error("{cluster}: {cause}")]
    Live { cluster: String, cause: live::Error },
    #[error(
        "{cluster}: {cause}\nhelp: it logs in with `{plugin}`; see that this is installed, and its session current"
    )]
    Plugin { cluster: String, cause: live::Error, plugin: String },
    #[error("no kubeconfig was found\nhelp: pass --kubeconfig FILE, set KUBECONFIG, or read a dump with --from PATH")]
    NoKubeconfig,
    #[error("read the kubeconfig {file}: {cause}")]
    Kubeconfig { file: String, cause: String },
    #[error("the kubeconfig has no current context\nhelp: pass --context NAME; it has: {known}")]
    NoContext { known: String },
    #[error("the kubeconfig has no context {context:?}\nhelp: it has: {known}")]
    UnknownContext { context: String, known: String },
    #[error("load the context {context:?}: {cause}")]
    Context { context: String, cause: String },
    #[error(
        "--now applies to dumps only\nhelp: a cluster is read by its own clock; to see young faults, pass --grace 0s"
    )]
    NowWithoutDump,
    #[error("no rule has the ID {id:?}\nhelp: {help}")]
    UnknownRule { id: String, help: String },
    #[error("{0:?} does not name one object\nhelp: write it as KIND/NAME, such as pod/web-0 or deploy/web")]
    NotAnObject(String),
    #[error("{place} has no kind {word:?}")]
    UnknownKind { word: String, place: String },
    #[error("{object} is in several namespaces: {namespaces}\nhelp: choose one with -n")]
    Ambiguous { object: String, namespaces: String },
    #[error("{object} is not in {place}")]
    NoSuchObject { object: String, place: String },
    #[error("{object} cannot be seen in {place}: {resource} could not be listed")]
    UnseenObject { object: String, place: String, resource: String },
    #[error("{cluster} has no ClusterDiagnosis {name:?}\nhelp: `{} check` needs no operator", program())]
    NoDiagnosis { name: String, cluster: String },
    #[error("read the ClusterDiagnosis {name:?}: {cause}\nhelp: `{} check` needs no operator", program())]
    Diagnosis { name: String, cause: String },
    #[error(
        "the ClusterDiagnosis {name:?} lists no finding {id}\nhelp: it may have ended or been silenced; `{} check` lists all there are now",
        program()
    )]
    NoSuchFinding { name: String, id: String },
    #[error("write the snapshot {file}: {cause}")]
    Snapshot { file: String, cause: io::Error },
    #[error("a snapshot is compressed, and standard output is a terminal\nhelp: name a file, or redirect the output")]
    SnapshotToTerminal,
    #[error("write the output: {0}")]
    Output(io::Error),
    #[error("start the runtime: {0}")]
    Runtime(io::Error),
}

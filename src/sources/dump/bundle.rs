//! What a bundle says in its paths and side files, and not in its objects.

use super::member::member;
use super::saved_logs::LogName;
use crate::model::Catalog;
use crate::text::{Kind, Ref};

/// The parts of a path, from the file's name upwards.
fn upwards(path: &str) -> Vec<&str> {
    path.rsplit(['/', '\\']).collect()
}

/// Bundles are mostly logs and the output of other commands, so only these files are opened.
pub(super) fn may_hold_objects(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    match upwards(&path).as_slice() {
        // macOS adds this binary twin of each file to an archive.
        [name, ..] if name.starts_with("._") => false,
        // `kubectl cluster-info dump --output-directory`.
        ["logs.txt", ..] => true,
        // istioctl bug-report.
        ["k8s-resources" | "crs" | "nodes" | "pods", "cluster", ..] => true,
        // A sosreport names each file after its command.
        [name, folders @ ..] if folders.contains(&"sos_commands") => {
            name.contains("_get_") && (name.contains("_-o_json") || name.contains("_-o_yaml"))
        }
        [name, ..] => {
            let extension = name.trim_end_matches(".gz").rsplit_once('.').map(|(_, extension)| extension);
            matches!(extension, Some("json" | "jsonl" | "ndjson" | "yaml" | "yml" | "tar" | "tgz" | "zip"))
        }
        [] => false,
    }
}

/// The kind of the objects in a file, for bundles whose objects name none.
pub(super) fn kind_by_path(catalog: &Catalog, path: &str) -> Option<Kind> {
    let name = match upwards(path).as_slice() {
        // OpenShift Insights.
        [_, _, "pod", "config", ..] => "pods",
        [_, "node", "config", ..] => "nodes",
        // Older troubleshoot.sh bundles.
        [_, folder, "cluster-resources", ..] => folder,
        [file, "cluster-resources", ..] => file.split('.').next()?,
        _ => return None,
    };
    let plural = match name {
        "pvcs" => "persistentvolumeclaims".to_owned(),
        "pvs" => "persistentvolumes".to_owned(),
        "ingress" => "ingresses".to_owned(),
        name => name.replace('-', ""),
    };
    catalog.watched().find(|resource| resource.plural == *plural).map(|resource| resource.kind.clone())
}

/// Whose log this file is. None where it is not a container's log.
pub(super) fn log(path: &str) -> Option<LogName> {
    fn by_ending<'p>(file: &'p str, previous: &str, current: &str) -> Option<(&'p str, bool)> {
        match file.strip_suffix(previous) {
            Some(container) => Some((container, true)),
            None => Some((file.strip_suffix(current)?, false)),
        }
    }
    let (namespace, pod, (container, previous)) = match *upwards(path).as_slice() {
        // troubleshoot.sh, must-gather and OpenShift Insights.
        [file, pod, namespace, "logs", "pods", "cluster-resources", ..] => {
            (namespace, pod, by_ending(file, "-previous.log", ".log")?)
        }
        [file @ ("previous.log" | "current.log"), "logs", container, _, pod, "pods", namespace, "namespaces", ..] => {
            (namespace, pod, (container, file == "previous.log"))
        }
        [file, pod, "logs", namespace, "pod", "config", ..] => {
            (namespace, pod, by_ending(file, "_previous.log", "_current.log")?)
        }
        _ => return None,
    };
    let pod = Ref::new(Kind::POD, namespace, pod);
    Some(LogName { pod, container: container.into(), previous })
}

/// The same for a log that `kubectl cluster-info dump` heads with `container web of pod shop/web-0 ====`.
pub(super) fn marked_log(heading: &str) -> Option<LogName> {
    let (container, pod) = heading.strip_prefix("container ")?.split_once(" of pod ")?;
    let (namespace, pod) = pod.split(' ').next()?.split_once('/')?;
    let pod = Ref::new(Kind::POD, namespace, pod);
    Some(LogName { pod, container: container.into(), previous: false })
}

/// The API server's version, from `kubectl version -o json`, `/version` or a bundle's `cluster_version.json`.
pub(super) fn server_version(json: &[u8]) -> Option<String> {
    let info = member(json, "serverVersion").or_else(|| member(json, "info")).unwrap_or(json);
    serde_json::from_slice(member(info, "gitVersion")?).ok()
}

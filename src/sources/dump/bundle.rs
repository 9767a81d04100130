//! What a support bundle says in its paths and side files, and not in its objects.

use crate::model::scan::member;
use crate::model::{Catalog, Kind};

/// The kind of the objects in a file. Older troubleshoot.sh bundles hold bare arrays of objects that name none.
pub(super) fn kind_by_path(catalog: &Catalog, path: &str) -> Option<Kind> {
    let mut parts = path.rsplit(['/', '\\']);
    let (file, folder) = (parts.next()?, parts.next().unwrap_or_default());
    let name = if parts.next() == Some("cluster-resources") { folder } else { file.split('.').next()? };
    let plural = match name {
        "pvcs" => "persistentvolumeclaims".to_owned(),
        "pvs" => "persistentvolumes".to_owned(),
        "ingress" => "ingresses".to_owned(),
        name => name.replace('-', ""),
    };
    let resource = catalog.watched().find(|resource| resource.plural == *plural);
    resource.filter(|_| path.contains("cluster-resources")).map(|resource| resource.kind.clone())
}

/// The API server's version, from `kubectl version -o json`, `/version` or a bundle's `cluster_version.json`.
pub(super) fn server_version(json: &[u8]) -> Option<String> {
    let info = member(json, "serverVersion").or_else(|| member(json, "info")).unwrap_or(json);
    serde_json::from_slice(member(info, "gitVersion")?).ok()
}

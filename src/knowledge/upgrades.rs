//! What each version of Kubernetes stops accepting.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::knowledge::matcher::{Row, Table, from_value, table};
use crate::text::Version;

pub(super) static REMOVALS: Table<Removal> = table!("upgrades.yaml");

/// The newest version whose changes the rows cover.
pub const NEWEST_KNOWN: Version = Version(1, 35, 0);

/// Exactly one of its optional fields is set.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Removal {
    pub version: String,
    pub api: Option<RemovedApi>,
    /// A volume plugin, by its field.
    pub volume: Option<String>,
    /// A hostPath type that no longer accepts a socket.
    pub host_path_type: Option<String>,
    pub runtime: Option<RemovedRuntime>,
    pub cgroups: Option<String>,
    pub advice: String,
    pub source: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemovedApi {
    pub name: String,
    pub kinds: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemovedRuntime {
    pub name: String,
    /// None for every version of it.
    pub before: Option<String>,
}

impl Row for Removal {
    fn read(fields: Map<String, Value>) -> Result<Self, String> {
        let has_one_subject = fields.len() == 4;
        let row: Self = from_value(fields)?;
        let is_known_version = Version::parse(&row.version).is_some_and(|version| version <= NEWEST_KNOWN);
        if !has_one_subject || !is_known_version {
            return Err("a row needs one subject, and a version up to NEWEST_KNOWN".into());
        }
        Ok(row)
    }
}

impl Removal {
    /// The removals that take effect on the way from one version to another.
    pub fn between(from: Version, to: Version) -> impl Iterator<Item = &'static Self> {
        REMOVALS
            .rows()
            .iter()
            .filter(move |row| Version::parse(&row.version).is_some_and(|version| from < version && version <= to))
    }
}

#[cfg(test)]
pub(super) fn check_removals() -> Vec<&'static str> {
    REMOVALS.assert_examples(|example| {
        Removal::between(Version::FIRST, NEWEST_KNOWN).find(|row| {
            row.api.as_ref().is_some_and(|api| api.kinds.iter().any(|kind| example == format!("{} {kind}", api.name)))
                || [&row.volume, &row.host_path_type].into_iter().flatten().any(|name| name == example)
                || row.runtime.as_ref().is_some_and(|runtime| example.starts_with(&runtime.name))
                || row.cgroups.is_some() && example == "cgroups"
        })
    });
    REMOVALS.paths()
}

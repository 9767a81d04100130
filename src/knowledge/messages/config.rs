//! A ConfigMap or Secret that a volume or a container's environment needs and does not find.

use serde::Deserialize;

use crate::knowledge::matcher::Found;
use crate::text::{Kind, Name};

/// A ConfigMap or Secret that is absent, or lacks a key. The name is empty where the message gives only the key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "ConfigKind")]
pub struct MissingConfig {
    pub secret: bool,
    pub name: Name,
    pub key: Option<Name>,
}

/// What a row in `config.yaml` says. The name and the key come from the message.
#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ConfigKind {
    ConfigMap,
    Secret,
}

impl From<ConfigKind> for MissingConfig {
    fn from(kind: ConfigKind) -> Self {
        Self { secret: kind == ConfigKind::Secret, name: Name::EMPTY, key: None }
    }
}

impl MissingConfig {
    pub fn kind(&self) -> Kind {
        if self.secret { Kind::SECRET } else { Kind::CONFIG_MAP }
    }

    pub(super) fn named_by(self, found: &Found) -> Self {
        let without_namespace = found.text().rsplit('/').next().unwrap_or_default();
        Self { name: without_namespace.into(), key: found.key(), ..self }
    }
}

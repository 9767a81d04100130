//! Why a kubelet evicts a pod.

use serde::Deserialize;

use crate::knowledge::matcher::{Message, Wordings, table};

pub(super) static EVICTIONS: Wordings<Eviction> = table!("messages/evictions.yaml");

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Eviction {
    /// It wrote more than its own spec allows.
    OwnLimit,
    Other,
}

impl Eviction {
    pub fn parse(message: &str) -> Self {
        EVICTIONS.meaning(&Message::new(message)).unwrap_or(Self::Other)
    }
}

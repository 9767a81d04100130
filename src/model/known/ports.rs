//! What the name of a container's port says about it.

use crate::model::knowledge::{Listed, Names, table};

pub(super) static SIDE_PORTS: Names<Listed> = table!("side-ports.yaml");

/// Whether the port serves metrics, health or the like, and not the program's own traffic.
pub fn is_side_port(name: &str) -> bool {
    SIDE_PORTS.has(name)
}

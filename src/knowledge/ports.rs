//! What is known of ports.

use serde::Deserialize;

use crate::knowledge::matcher::{Listed, Names, table};

pub(super) static SIDE_PORTS: Names<Listed> = table!("side-ports.yaml");

/// Whether the port serves metrics, health or the like, and not the program's own traffic.
pub fn is_side_port(name: &str) -> bool {
    SIDE_PORTS.has(name)
}

pub(super) static ENGINE_PORTS: Names<Engine> = table!("engine-ports.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Engine {
    port: String,
}

/// The usual port of the server that words its refusal like this.
pub fn port_of_engine(error: &str) -> Option<&'static str> {
    let words = error.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    ENGINE_PORTS.get(&words).map(|engine| engine.port.as_str())
}

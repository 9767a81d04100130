//! Fills the model: from watches and probes, or from dumps.

pub mod dump;
pub mod live;

//! Fills the model: from watches and requests, or from dumps.

pub mod dump;
pub mod live;
mod tail;

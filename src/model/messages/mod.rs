//! Kubernetes' messages, each parsed once into a value that rules can match on.
//! The wordings are in `knowledge/messages/`; these files give them their types.

mod addresses;
mod api;
mod autoscalers;
mod config;
mod connections;
mod containers;
mod cut;
mod events;
mod evictions;
mod gist;
mod hooks;
mod images;
mod left_out;
mod logs;
mod nodes;
mod output;
mod programs;
mod refusals;
mod scheduling;
#[cfg(test)]
mod tests;
mod volumes;

pub use addresses::*;
pub use api::*;
pub use autoscalers::*;
pub use config::*;
pub use connections::*;
pub use containers::*;
pub(super) use cut::between;
pub use events::*;
pub use evictions::Eviction;
pub use gist::{after_first_colon, gist};
pub use hooks::*;
pub use images::*;
pub use left_out::{LEFT_OUT, Restated};
pub(super) use logs::LogLine;
pub use nodes::*;
pub use output::Output;
pub use programs::*;
pub use refusals::*;
pub use scheduling::*;
pub use volumes::*;

//! Kubernetes' messages, each parsed once into a value that rules can match on.
//! The wordings are in `knowledge/messages/`; these files give them their types.

mod api;
mod config;
mod connections;
mod containers;
mod cut;
mod events;
mod hooks;
mod images;
mod nodes;
mod refusals;
mod scheduling;
#[cfg(test)]
mod tests;
mod volumes;

pub use api::*;
pub use config::*;
pub use connections::*;
pub use containers::*;
pub(super) use cut::between;
pub use events::*;
pub use hooks::*;
pub use images::*;
pub use nodes::*;
pub use refusals::*;
pub use scheduling::*;
pub use volumes::*;

//! The registry, and one file for each rule. A rule is a function from the model to faults: it imports no other rule,
//! never sees a diagnosis's spec, and keeps no state.

mod advice;
mod deletion;
mod dependencies;
mod hooks;
mod nodes;
mod preflight;
mod prelude;
mod registry;
mod resources;
mod rule;
mod volumes;
mod workloads;

pub use registry::Registry;
pub use rule::{MayPass, Rule};

//! kube-diagnose names the one Kubernetes object to fix, with the evidence and the command.
//! The product is the binary; this library offers no interface but its entry point.

mod analysis;
mod api;
mod cause;
pub mod cli;
mod diagnosis;
#[cfg(test)]
mod generated;
mod knowledge;
mod model;
mod operator;
mod plan;
mod render;
mod rules;
mod runtime;
mod service;
mod sources;
mod text;

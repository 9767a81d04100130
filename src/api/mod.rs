//! The ClusterDiagnosis resource: what users ask for, and what they read back.

pub mod events;
mod finding;
mod pending;
mod schema;
mod severity;
mod spec;
mod status;

pub use finding::*;
pub use pending::Pending;
pub use severity::Severity;
pub use spec::*;
pub use status::*;

//! The ClusterDiagnosis resource: what users ask for, and what they read back.

mod schema;
mod severity;
mod spec;
mod status;

pub use severity::Severity;
pub use spec::*;
pub use status::*;

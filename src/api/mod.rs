//! The ClusterDiagnosis resource: what users ask for, and what they read back.

mod schema;
mod spec;
mod status;

pub use spec::*;
pub use status::*;

//! What is remembered of a cluster: compact facts with indexes, and Kubernetes' messages in parsed form.
//! It does no I/O and reads no clock.

mod amount;
mod bulk;
mod coverage;
mod decode;
mod facts;
mod kind;
mod labels;
mod leads;
mod messages;
mod meta;
mod name;
mod owners;
mod pod;
mod pods;
mod probe;
mod query;
mod replicas;
pub mod scan;
mod shape;
mod store;
mod text;
mod time;

pub use amount::*;
pub use coverage::{Coverage, Origin};
pub use decode::{DecodeError, Decoded, decode};
pub use facts::*;
pub use kind::*;
pub use labels::*;
pub use leads::{EVENT_MEMORY, Lead};
pub use messages::*;
pub use meta::*;
pub use name::Name;
pub use pod::*;
pub use pods::Family;
pub use probe::*;
pub use query::Item;
pub use shape::*;
pub use store::Model;
pub use text::{Text, clip, redact};
pub use time::*;

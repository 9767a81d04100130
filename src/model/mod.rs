//! What is remembered of a cluster: compact facts with indexes, and Kubernetes' messages in parsed form.
//! It does no I/O and reads no clock.

mod amount;
pub mod api_path;
mod catalog;
mod container_status;
mod decode;
mod facts;
mod json;
mod kind;
mod knowledge;
pub mod known;
mod labels;
mod leads;
mod messages;
mod meta;
mod name;
mod pod;
mod probe;
mod shape;
mod shared;
mod store;
mod text;
mod time;
mod trails;

pub use amount::*;
pub use catalog::*;
pub use container_status::*;
pub use decode::{DecodeError, Decoded, decode, scan};
pub use facts::*;
pub use kind::*;
pub use labels::*;
pub use leads::Lead;
pub use messages::*;
pub use meta::*;
pub use name::Name;
pub use pod::*;
pub use probe::*;
pub use shape::*;
pub use shared::Shared;
pub use store::{Coverage, Family, HOSTNAME, Item, Model, Origin};
pub use text::{Text, clip, is_active, redact};
pub use time::*;
pub use trails::EVENT_MEMORY;

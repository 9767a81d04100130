//! What is remembered of a cluster: compact facts with indexes, and Kubernetes' messages in parsed form.
//! It does no I/O and reads no clock.

mod amount;
pub mod api_path;
mod catalog;
mod container_status;
mod decode;
mod facts;
mod history;
mod json;
mod kind;
mod knowledge;
pub mod known;
mod labels;
mod messages;
mod meta;
mod name;
mod observation;
mod pod;
mod pod_template;
mod redact;
mod request;
mod schedule;
mod shared;
mod store;
mod text;
mod time;

pub use amount::*;
pub use catalog::*;
pub use container_status::*;
pub use decode::{DecodeError, Decoded, decode, scan};
pub use facts::*;
pub use history::EVENT_MEMORY;
pub use kind::*;
pub use labels::*;
pub use messages::*;
pub use meta::*;
pub use name::Name;
pub use observation::Observation;
pub use pod::*;
pub use pod_template::*;
pub use redact::redact;
pub use request::*;
pub use shared::Shared;
pub use store::{Coverage, HOSTNAME, Item, Model, Origin, Replicas};
pub use text::{Text, clip, is_active};
pub use time::*;

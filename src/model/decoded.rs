//! An object as a source hands it to the model.

use super::observation::ParsedEvent;
use super::{Facts, Meta, Pod, Time};
use crate::text::Ref;

/// One object, ready for `Model::apply` or `Model::remove`.
pub struct Decoded {
    pub key: Ref,
    pub resource_version: String,
    pub content: Content,
}

pub enum Content {
    Object(Meta, Facts),
    /// With the latest timestamp in its status.
    Pod(Pod, Option<Time>),
    Event(ParsedEvent),
}

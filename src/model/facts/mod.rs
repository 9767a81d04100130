//! What is kept of each kind of object, apart from its metadata.

mod custom;
mod extensions;
mod namespace;
mod node;
mod policy;
mod quota;
mod scaling;
mod storage;
mod traffic;
mod workload;

pub use custom::*;
pub use extensions::*;
pub use namespace::*;
pub use node::*;
pub use policy::*;
pub use quota::*;
pub use scaling::*;
pub use storage::*;
pub use traffic::*;
pub use workload::*;

use std::sync::Arc;

use serde::Deserialize;

use super::json::Json;
use super::meta::Metadata;
use super::one_copy;

/// An object as it arrives, with only the named parts of its spec and status.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Parts<Spec: Default, Status: Default> {
    pub metadata: Metadata,
    pub spec: Spec,
    pub status: Status,
}

#[derive(Default, Deserialize)]
pub(super) struct Skipped {}

pub trait Fact: Sized + 'static {
    fn of(facts: &Facts) -> Option<&Self>;
}

/// How one type of facts is read.
pub(super) trait Read: Sized {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)>;

    /// Whether rules must look at the object unasked. This keeps the cost of a pass to what may be broken.
    fn needs_attention(&self) -> bool {
        false
    }
}

macro_rules! facts {
    ($($name:ident),+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Facts {
            /// A kind of which only the metadata matters.
            None,
            Custom(Arc<Custom>),
            $($name(Box<$name>)),+
        }

        impl Facts {
            pub(super) fn needs_attention(&self) -> bool {
                match self {
                    Self::None => false,
                    Self::Custom(facts) => facts.needs_attention(),
                    $(Self::$name(facts) => facts.needs_attention()),+
                }
            }
        }

        facts!(@of Custom, $($name),+);

        $(impl From<$name> for Facts {
            fn from(facts: $name) -> Self {
                Self::$name(facts.into())
            }
        })+
    };
    (@of $($name:ident),+) => {
        $(impl Fact for $name {
            fn of(facts: &Facts) -> Option<&Self> {
                if let Facts::$name(facts) = facts { Some(facts) } else { None }
            }
        })+
    };
}

facts!(
    Namespace,
    Node,
    Lease,
    CertificateRequest,
    Workload,
    Autoscaler,
    Budget,
    Service,
    Endpoints,
    Route,
    Claim,
    Volume,
    StorageClass,
    CsiDriver,
    Attachment,
    ApiService,
    Crd,
    Webhooks,
    NetworkPolicy,
    Quota
);

impl From<Custom> for Facts {
    /// A cluster may have 200,000, and those with no details are mostly alike.
    fn from(custom: Custom) -> Self {
        Self::Custom(if custom.details.is_none() { one_copy(custom.into()) } else { custom.into() })
    }
}

/// Any object at all.
impl Fact for Facts {
    fn of(facts: &Facts) -> Option<&Self> {
        Some(facts)
    }
}

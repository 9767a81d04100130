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

pub use custom::{CheckResult, Custom, Details, Health, Reference, Statement, TimedCheck};
pub use extensions::{ApiService, Crd, ServiceName, Webhook, Webhooks};
pub use namespace::Namespace;
pub use node::{CertificateRequest, Lease, Node, NodeChange, Outages, Taint};
pub use policy::{NetworkPolicy, PolicyPeer, PolicyRule};
pub use quota::Quota;
pub use scaling::{Autoscaler, Budget};
pub use storage::{
    Attachment, Claim, ConfigSource, CsiDriver, HostPath, NodeTerms, Remote, Source, StorageClass, Volume, VolumeFields,
};
pub use traffic::{ClusterIp, Endpoints, Route, Service, ServicePort, Target};
pub use workload::{Batch, Named, Workload};

use serde::Deserialize;

use super::Shared;
use super::json::Json;
use super::meta::Metadata;
use crate::text::Name;

/// An object as it arrives, with only the named parts of its spec and status.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parts<Spec: Default, Status: Default> {
    pub metadata: Metadata,
    pub spec: Spec,
    pub status: Status,
}

/// A spec or a status of which nothing is read.
#[derive(Default, Deserialize)]
pub(super) struct Unread {}

/// For a value that an object may give in any of several fields.
fn first_nonempty(names: &[&Name]) -> Name {
    names.iter().find_map(|name| name.nonempty()).cloned().unwrap_or_default()
}

/// The type of facts by which objects are looked up in the model.
pub trait Fact: Sized + 'static {
    /// None for [`Facts`] itself, which every object has.
    const KIND: Option<FactsKind>;

    fn of(facts: &Facts) -> Option<&Self>;
}

/// How one type of facts is read.
pub trait Read: Sized {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)>;

    /// Whether rules must look at the object unasked. This keeps the cost of a pass to what may be broken.
    fn needs_attention(&self) -> bool {
        false
    }
}

macro_rules! facts {
    ($($name:ident: $pointer:ident),+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Facts {
            /// A kind of which only the metadata matters.
            None,
            $($name($pointer<$name>)),+
        }

        /// Which facts an object has.
        #[derive(Clone, Copy, PartialEq)]
        pub enum FactsKind {
            None,
            $($name),+
        }

        impl Facts {
            pub(super) fn kind(&self) -> FactsKind {
                match self {
                    Self::None => FactsKind::None,
                    $(Self::$name(_) => FactsKind::$name),+
                }
            }

            pub(super) fn needs_attention(&self) -> bool {
                match self {
                    Self::None => false,
                    $(Self::$name(facts) => facts.needs_attention()),+
                }
            }
        }

        $(impl Fact for $name {
            const KIND: Option<FactsKind> = Some(FactsKind::$name);

            fn of(facts: &Facts) -> Option<&Self> {
                if let Facts::$name(facts) = facts { Some(facts) } else { None }
            }
        }

        impl From<$name> for Facts {
            fn from(facts: $name) -> Self {
                Self::$name(facts.into())
            }
        })+
    };
}

// A cluster may have 200,000 custom resources, and most have equal verdicts.
facts!(
    Custom: Shared,
    Namespace: Box,
    Node: Box,
    Lease: Box,
    CertificateRequest: Box,
    Workload: Box,
    Autoscaler: Box,
    Budget: Box,
    Service: Box,
    Endpoints: Box,
    Route: Box,
    Claim: Box,
    Volume: Box,
    StorageClass: Box,
    CsiDriver: Box,
    Attachment: Box,
    ApiService: Box,
    Crd: Box,
    Webhooks: Box,
    NetworkPolicy: Box,
    Quota: Box
);

impl Facts {
    /// What is kept of it as a custom resource. An HTTPRoute is one, and a route as well.
    pub fn verdict(&self) -> Option<&Custom> {
        match self {
            Self::Custom(verdict) => Some(verdict),
            Self::Route(route) => route.verdict.as_deref(),
            _ => None,
        }
    }

    pub fn with_verdict(&self, verdict: Custom) -> Self {
        match self {
            Self::Route(route) => Route { verdict: Some(verdict.into()), ..Route::clone(route) }.into(),
            _ => verdict.into(),
        }
    }
}

/// Any object at all.
impl Fact for Facts {
    const KIND: Option<FactsKind> = None;

    fn of(facts: &Facts) -> Option<&Self> {
        Some(facts)
    }
}

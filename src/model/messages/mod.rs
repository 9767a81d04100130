//! Kubernetes' messages, each parsed once into a value that rules can match on.

mod api;
mod containers;
mod hooks;
mod images;
mod nodes;
mod scheduling;
mod volumes;

pub use api::*;
pub use containers::*;
pub use hooks::*;
pub use images::*;
pub use nodes::*;
pub use scheduling::*;
pub use volumes::*;

use super::{Kind, Name};

/// What an Event says. It holds nothing that differs between repeats, so equal signals are one lead.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Signal {
    /// A volume, by its name in the pod or by its PersistentVolume's, and what went wrong with it.
    Volume(Name, VolumeError),
    Attached(Name),
    Sandbox(SandboxError),
    SandboxChanged,
    Pulling,
    Pulled,
    Pull(PullError),
    PullSecretMissing(Name),
    Start(StartError),
    Started,
    Hook(HookStage, HookError),
    Probe(ProbeKind, ProbeError),
    KilledByProbe(ProbeKind),
    DefinitionChanged,
    BackOff,
    KillFailed,
    /// An autoscaler is adding a node for the pod.
    NodeComing,
    Refused(Refusal),
    Rebooted,
    OwnerInOtherNamespace,
    /// A claim waits for a provisioner that is not part of Kubernetes.
    AwaitingProvisioner,
    /// A controller's request for the object failed on a webhook.
    CallFailed(Box<ApiError>),
    /// A controller cannot clean up after the object, which is being deleted.
    CleanupFailed,
    /// Any other warning that is worth quoting.
    Warning,
}

impl Signal {
    /// None for the many Events that no rule reads.
    pub fn parse(subject: &Kind, reason: &str, warning: bool, message: &str) -> Option<Self> {
        match reason {
            "OwnerRefInvalidNamespace" => Some(Self::OwnerInOtherNamespace),
            _ if *subject == Kind::POD => Self::of_pod(reason, message),
            "FailedCreate" if subject.is_workload() || *subject == Kind::REPLICATION_CONTROLLER => {
                Refusal::parse(message).map(Self::Refused)
            }
            "Rebooted" if *subject == Kind::NODE => Some(Self::Rebooted),
            "ExternalProvisioning" if *subject == Kind::CLAIM => Some(Self::AwaitingProvisioner),
            "FailedBinding" | "ProvisioningFailed" if *subject == Kind::CLAIM => Some(Self::Warning),
            _ if warning
                && message.contains(" webhook ")
                && let Some(error) = failed_call(message) =>
            {
                Some(Self::CallFailed(error.into()))
            }
            _ if warning
                && ["Delet", "Finaliz", "Cleanup", "Uninstall"].iter().any(|word| reason.contains(word))
                && *subject != Kind::NODE =>
            {
                Some(Self::CleanupFailed)
            }
            _ if warning
                && [Kind::CLAIM, Kind::VOLUME, Kind::SERVICE, Kind::CRON_JOB, Kind::NODE].contains(subject) =>
            {
                Some(Self::Warning)
            }
            _ => None,
        }
    }

    fn of_pod(reason: &str, message: &str) -> Option<Self> {
        Some(match reason {
            "FailedMount" | "FailedAttachVolume" | "FailedMapVolume" | "VolumePermissionChangeInProgress" => {
                Self::Volume(volume_named(message), VolumeError::parse(message))
            }
            "SuccessfulAttachVolume" => Self::Attached(volume_named(message)),
            "FailedCreatePodSandBox" | "FailedCreatePodSandbox" | "NetworkNotReady" | "FailedCreatePodContainer" => {
                Self::Sandbox(SandboxError::parse(message))
            }
            "SandboxChanged" => Self::SandboxChanged,
            "Pulling" => Self::Pulling,
            "Pulled" => Self::Pulled,
            "InspectFailed" | "ErrImageNeverPull" => Self::Pull(PullError::parse(message)),
            "Failed" if message.starts_with("Failed to pull image") => Self::Pull(PullError::parse(message)),
            "Failed" if message.strip_prefix("Error: ").is_some_and(is_pull_reason) => return None,
            "Failed" => Self::Start(StartError::parse(message)),
            "FailedToRetrieveImagePullSecret" => Self::PullSecretMissing(between(message, "(", ")")?.into()),
            "Started" => Self::Started,
            "FailedPostStartHook" => Self::Hook(HookStage::PostStart, HookError::parse(message)),
            "FailedPreStopHook" => Self::Hook(HookStage::PreStop, HookError::parse(message)),
            "Unhealthy" => Self::Probe(ProbeKind::named_in(message)?, ProbeError::parse(message)),
            "Killing" if message.contains("definition changed") || message.contains("resize requires restart") => {
                Self::DefinitionChanged
            }
            "Killing" if message == "FailedPostStartHook" => Self::Hook(HookStage::PostStart, HookError::Withheld),
            "Killing" if message.contains(" probe") => Self::KilledByProbe(ProbeKind::named_in(message)?),
            "BackOff" if message.contains("restarting") => Self::BackOff,
            "FailedKillPod" => Self::KillFailed,
            "TriggeredScaleUp" | "Nominated" => Self::NodeComing,
            _ => return None,
        })
    }

    /// Whether the model may not hold its subject, which the fault ends or no watch covers.
    pub fn outlives_its_subject(&self) -> bool {
        matches!(
            self,
            Self::Hook(HookStage::PreStop, _) | Self::OwnerInOtherNamespace | Self::CallFailed(_) | Self::CleanupFailed
        )
    }

    /// Whether the kubelet gets this far only once the pod has its volumes and its sandbox.
    pub fn follows_sandbox(&self) -> bool {
        matches!(self, Self::Pulling | Self::Pulled | Self::Pull(_) | Self::Start(_) | Self::Started)
    }

    /// Whether findings quote the message. The text of routine steps is not kept.
    pub fn is_quoted(&self) -> bool {
        !matches!(self, Self::Attached(_) | Self::Pulling | Self::Pulled | Self::Started | Self::BackOff)
    }
}

fn failed_call(message: &str) -> Option<ApiError> {
    ApiError::parse_all(message)
        .into_iter()
        .find(|error| matches!(error, ApiError::Admission(..) | ApiError::Conversion(..)))
}

/// The text after the first `open` and before the next `close`.
pub(super) fn between<'t>(text: &'t str, open: &str, close: &str) -> Option<&'t str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// The word after the first `marker`, without quotes or punctuation around it.
fn word_after<'t>(text: &'t str, marker: &str) -> Option<&'t str> {
    let word = text.split_once(marker)?.1.split_whitespace().next()?;
    Some(word.trim_matches(['"', '\'', '`', ',', ':', ';', '(', ')']))
}

/// A message prepared for matching: runtimes nest quoted errors, tools wrap lines, and the case varies by version.
struct Wording {
    plain: String,
    lower: String,
}

impl Wording {
    fn of(message: &str) -> Self {
        let plain = message.replace("\\n", " ").replace('\\', "").split_whitespace().collect::<Vec<_>>().join(" ");
        Self { lower: plain.to_ascii_lowercase(), plain }
    }

    fn has(&self, phrase: &str) -> bool {
        self.lower.contains(phrase)
    }

    fn any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// The value of the first row with a phrase that occurs.
    fn first<T: Clone>(&self, table: &[(T, &[&str])]) -> Option<T> {
        table.iter().find(|(_, phrases)| self.any(phrases)).map(|(value, _)| value.clone())
    }
}

/// Why a connection failed, in the words of Go's and libc's errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Connection {
    Refused,
    TimedOut,
    NoRoute,
    Unresolved,
    Tls,
    Reset,
}

impl Connection {
    fn parse(wording: &Wording) -> Option<Self> {
        wording.first(&[
            (Self::Tls, &["x509:", "tls: ", "certificate signed by", "http response to https client"]),
            (
                Self::Unresolved,
                &[
                    "no such host",
                    "failed to resolve server",
                    "could not resolve",
                    "name or service not known",
                    "temporary failure in name resolution",
                    "server misbehaving",
                    "no address associated",
                ],
            ),
            (Self::Refused, &["connection refused"]),
            (Self::NoRoute, &["no route to host", "network is unreachable", "host is down", "host is unreachable"]),
            (
                Self::TimedOut,
                &["timed out", "i/o timeout", "deadline exceeded", "timeout exceeded", "handshake timeout"],
            ),
            (Self::Reset, &["connection reset", ": eof", "unexpected eof"]),
        ])
    }

    /// Completes "the server …".
    pub fn as_predicate(self) -> &'static str {
        match self {
            Self::Refused => "refuses the connection",
            Self::TimedOut => "does not answer in time",
            Self::NoRoute => "cannot be reached",
            Self::Unresolved => "does not resolve in DNS",
            Self::Tls => "fails the TLS handshake",
            Self::Reset => "drops the connection",
        }
    }
}

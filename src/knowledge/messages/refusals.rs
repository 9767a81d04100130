//! Why the API server refuses what a controller creates.

use serde::Deserialize;

use super::cut::{between, unescaped};
use super::{ApiError, gist};
use crate::knowledge::matcher::{Message, Wordings, table};
use crate::text::Name;

pub(super) static REFUSALS: Wordings<Meaning> = table!("messages/refusals.yaml");

/// Why a controller's pod, Job or claim was not admitted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Refusal {
    Other,
    /// Every webhook together took longer than the request may.
    TimedOut,
    Invalid,
    Quota(Name),
    /// The quota demands requests or limits that the pod does not set.
    QuotaNeedsResources(Name),
    LimitRange,
    /// The level, such as `baseline:latest`.
    PodSecurity(Name),
    SecurityConstraints,
    /// An admission webhook or policy said no.
    Policy(Name),
    /// The kind and name of something that the pod names and that does not exist.
    Missing(&'static str, Name),
    Api(Box<ApiError>),
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Meaning {
    Harmless,
    Quota,
    QuotaNeedsResources,
    PodSecurity,
    Policy,
    MissingServiceAccount,
    MissingRuntimeClass,
    MissingPriorityClass,
    LimitRange,
    SecurityConstraints,
    Invalid,
    TimedOut,
}

impl Refusal {
    /// None where the refusal is no fault: the namespace is being deleted, or the controller raced itself.
    pub fn parse(message: &str) -> Option<Self> {
        let worded = match REFUSALS.find(&Message::new(message)) {
            Some((meaning, found)) => Self::new(meaning, found.name())?,
            None => Self::Other,
        };
        let errors = ApiError::parse_all(&unescaped(message));
        match errors.into_iter().find(|error| !matches!(error, ApiError::Resource(_))) {
            Some(error) => Some(Self::Api(error.into())),
            None => Some(worded),
        }
    }

    /// The part of its message that says what is wrong with the pods. None for a security constraint that names no
    /// field.
    pub fn detail(&self, message: &str) -> Option<String> {
        let marker = match self {
            Self::Quota(name) => format!("{name}, "),
            Self::QuotaNeedsResources(name) => format!("{name}: "),
            Self::PodSecurity(level) => format!("{level}\": "),
            Self::LimitRange => "is forbidden: ".into(),
            Self::Policy(_) => "request: ".into(),
            Self::Invalid => " is invalid: ".into(),
            // Most providers only say that they may not be used.
            Self::SecurityConstraints => {
                return message.split(", ").find(|part| part.contains("Invalid value")).map(String::from);
            }
            Self::Other | Self::TimedOut | Self::Missing(..) | Self::Api(_) => return Some(gist(message)),
        };
        Some(message.split_once(&marker).map_or_else(|| gist(message), |(_, detail)| detail.into()))
    }

    /// Each resource of which the pod asked for more than its quota had left, with that amount.
    pub fn requested(message: &str) -> Vec<(&str, &str)> {
        let amounts = between(message, "requested: ", ", used: ").unwrap_or_default();
        amounts.split(',').filter_map(|amount| amount.split_once('=')).collect()
    }

    fn new(meaning: Meaning, name: Name) -> Option<Self> {
        Some(match meaning {
            Meaning::Harmless => return None,
            Meaning::Quota => Self::Quota(name),
            Meaning::QuotaNeedsResources => Self::QuotaNeedsResources(name),
            Meaning::PodSecurity => Self::PodSecurity(name),
            Meaning::Policy => Self::Policy(name),
            Meaning::MissingServiceAccount => Self::Missing("ServiceAccount", name),
            Meaning::MissingRuntimeClass => Self::Missing("RuntimeClass", name),
            Meaning::MissingPriorityClass => Self::Missing("PriorityClass", name),
            Meaning::LimitRange => Self::LimitRange,
            Meaning::SecurityConstraints => Self::SecurityConstraints,
            Meaning::Invalid => Self::Invalid,
            Meaning::TimedOut => Self::TimedOut,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refusals_parse() {
        let forbidden = |why| Refusal::parse(&format!("Error creating: pods \"a-\" is forbidden: {why}"));
        assert_eq!(forbidden("exceeded quota: team, requested: pods=1"), Some(Refusal::Quota("team".into())));
        assert_eq!(
            forbidden(r#"violates PodSecurity "baseline:latest": x"#),
            Some(Refusal::PodSecurity("baseline:latest".into()))
        );
        assert_eq!(
            forbidden(r#"error looking up service account n/a: serviceaccount "a" not found"#),
            Some(Refusal::Missing("ServiceAccount", "a".into()))
        );
        assert_eq!(forbidden("unable to create new content in namespace n because it is being terminated"), None);
    }
}

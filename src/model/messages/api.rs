//! Why the API server fails or refuses a request, as controllers repeat it in conditions and Events.

use super::{Connection, Wording, between, word_after};
use crate::model::{Kind, Name};

/// Why the API server could not call a webhook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CallError {
    Other,
    Connection(Connection),
    NoEndpoints,
    NoService,
}

impl CallError {
    pub fn parse(error: &str) -> Self {
        let wording = Wording::of(error);
        if wording.has("no endpoints available") {
            Self::NoEndpoints
        } else if wording.has("service \"") && wording.has("\" not found") {
            Self::NoService
        } else {
            Connection::parse(&wording).map_or(Self::Other, Self::Connection)
        }
    }

    /// Completes "the webhook's Service …".
    pub fn as_predicate(self) -> &'static str {
        match self {
            Self::NoService => "does not exist",
            Self::NoEndpoints => "has no ready endpoints",
            Self::Connection(connection) => connection.as_predicate(),
            Self::Other => "answers with an error",
        }
    }
}

/// A fault of the API itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ApiError {
    /// An admission webhook, by the name of its entry.
    Admission(Name, CallError),
    Conversion(Kind, CallError),
    /// An aggregated API, by the name of its APIService.
    Discovery(Name),
    /// A resource, as `plural.group`, that fails for a reason of its own.
    Resource(Name),
}

impl ApiError {
    /// Every fault that a message names; a namespace's condition joins many.
    pub fn parse_all(message: &str) -> Vec<Self> {
        let mut errors = Vec::new();
        for marker in ["failed calling webhook \"", "failed calling admission webhook \""] {
            let calls = message.split(marker).skip(1).filter_map(|rest| rest.split_once('"'));
            errors.extend(calls.map(|(name, error)| Self::Admission(name.into(), CallError::parse(error))));
        }
        errors.extend(message.split("conversion webhook for ").skip(1).filter_map(|rest| {
            let (api_version, rest) = rest.split_once(", Kind=")?;
            let (kind, error) = rest.split_once(' ')?;
            Some(Self::Conversion(Kind::of(api_version, kind), CallError::parse(error)))
        }));
        if let Some((_, groups)) = message.split_once("complete list of server APIs: ") {
            errors.extend(groups.split(", ").filter_map(|failure| {
                let (group, version) = failure.split_once(": ")?.0.split_once('/')?;
                let well_formed = !group.contains(' ') && version.starts_with('v') && !version.contains([' ', '/']);
                well_formed.then(|| Self::Discovery(Name::new(&format!("{version}.{group}"))))
            }));
        } else if errors.is_empty() {
            errors.extend(resources_in(message).map(|resource| Self::Resource(Name::new(&resource))));
        }
        errors.sort();
        errors.dedup();
        errors
    }
}

/// The resources in request URLs, in storage keys, and in client-go's `(get plural.group)`.
fn resources_in(message: &str) -> impl Iterator<Item = String> {
    let segments = |rest: &'_ str| -> Vec<String> {
        rest.split([' ', '"', '?', ':', ')']).next().unwrap_or_default().split('/').map(String::from).collect()
    };
    let in_urls = message.split("/apis/").skip(1).filter_map(move |rest| match segments(rest).as_slice() {
        [group, _, scope, _, plural, ..] if scope == "namespaces" => Some(format!("{plural}.{group}")),
        [group, _, plural] => Some(format!("{plural}.{group}")),
        _ => None,
    });
    let in_keys = message.split("/registry/").skip(1).filter_map(move |rest| match segments(rest).as_slice() {
        [group, plural, ..] if group.contains('.') => Some(format!("{plural}.{group}")),
        _ => None,
    });
    let verbs = ["(get ", "(delete ", "(list "].into_iter();
    let in_brackets = verbs
        .flat_map(move |verb| message.split(verb).skip(1))
        .filter_map(move |rest| segments(rest).into_iter().next());
    // An aggregated server that may not read its own storage passes the refusal on.
    let refused = message.split(" resource \"").skip(1).filter_map(|rest| {
        let (plural, rest) = rest.split_once("\" in API group \"")?;
        Some(format!("{plural}.{}", rest.split('"').next().filter(|group| group.contains('.'))?))
    });
    in_urls.chain(in_keys).chain(refused).chain(in_brackets.filter(|resource| resource.contains('.')))
}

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

impl Refusal {
    /// None where the refusal is no fault: the namespace is going, or the controller raced itself.
    pub fn parse(message: &str) -> Option<Self> {
        let wording = Wording::of(message);
        let text = wording.plain.as_str();
        if wording.any(&["because it is being terminated", "already exists", "the object has been modified"]) {
            return None;
        }
        if let Some(error) = ApiError::parse_all(text).into_iter().find(|error| !matches!(error, ApiError::Resource(_)))
        {
            return Some(Self::Api(error.into()));
        }
        let after = |marker| word_after(text, marker).map(Name::new);
        let account = between(text, "serviceaccount \"", "\" not found").map(Name::new);
        let runtime_class = between(text, "RuntimeClass \"", "\" not found").map(Name::new);
        let named = (after("exceeded quota: ").map(Self::Quota))
            .or_else(|| after("failed quota: ").map(Self::QuotaNeedsResources))
            .or_else(|| after("violates PodSecurity ").map(Self::PodSecurity))
            .or_else(|| after("admission webhook ").or_else(|| after("ValidatingAdmissionPolicy ")).map(Self::Policy))
            .or_else(|| account.map(|name| Self::Missing("ServiceAccount", name)))
            .or_else(|| runtime_class.map(|name| Self::Missing("RuntimeClass", name)))
            .or_else(|| after("no PriorityClass with name ").map(|name| Self::Missing("PriorityClass", name)));
        let worded = || {
            wording.first(&[
                (Self::LimitRange, &["usage per container", "usage per pod", "limit to request ratio"]),
                (
                    Self::SecurityConstraints,
                    &["security context constraint", "pod security policy", "podsecuritypolicy"],
                ),
                (Self::Invalid, &[" is invalid: "]),
                (Self::TimedOut, &["did not complete within", "admission plugin", "context deadline exceeded"]),
            ])
        };
        Some(named.or_else(worded).unwrap_or(Self::Other))
    }
}

/// The counted names in `…: pods. has 2 resource instances, …` and `…: example.com/hold in 1 resource instances, …`.
pub fn counted(message: &str) -> Vec<(Name, u32)> {
    let items = message.split_once(": ").map_or("", |(_, items)| items).split(", ");
    let counted = items.filter_map(|item| {
        let mut words = item.split(' ');
        Some((Name::new(words.next()?.trim_end_matches('.')), words.nth(1)?.parse().ok()?))
    });
    counted.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn api_errors_parse() {
        let conversion = r#"1 remaining: conversion webhook for example.com/v1, Kind=Widget failed: Post "https://c.d.svc:443/": service "c" not found"#;
        assert_eq!(
            ApiError::parse_all(conversion),
            [ApiError::Conversion(Kind::in_group("example.com", "Widget"), CallError::NoService)]
        );
        let discovery = "2 failing: unable to retrieve the complete list of server APIs: a.io/v1: stale GroupVersion discovery: a.io/v1, b.io/v2: x, y";
        assert_eq!(
            ApiError::parse_all(discovery),
            [ApiError::Discovery("v1.a.io".into()), ApiError::Discovery("v2.b.io".into())]
        );
        let stream =
            "Delete https://a:6443/apis/a.io/v1/namespaces/n/things: stream error: stream ID 1; INTERNAL_ERROR";
        assert_eq!(ApiError::parse_all(stream), [ApiError::Resource("things.a.io".into())]);
        assert_eq!(ApiError::parse_all("Internal error occurred: error resolving resource"), []);
    }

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

    #[test]
    fn counts_parse() {
        let message =
            "Some resources are remaining: pods. has 2 resource instances, things.a.io has 1 resource instances";
        assert_eq!(counted(message), [("pods".into(), 2), ("things.a.io".into(), 1)]);
    }
}

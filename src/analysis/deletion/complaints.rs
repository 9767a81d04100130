//! Every report that a call to the API failed: in the conditions of terminating namespaces and CRDs, from controllers
//! that cannot create pods, in Events, and from our own list requests.

use crate::analysis::View;
use crate::analysis::deletion::terminating::{listings, terminating_namespaces};
use crate::analysis::pods::refusals::refused_controllers;
use crate::cause::{Aspect, Explanation, Grace, Symptom};
use crate::knowledge::{ApiAnswer, ApiError, CallError, Connection, Refusal, Signal, calls_path};
use crate::model::{Answer, Condition, Crd, MINUTE, Time, Webhook};
use crate::text::{Name, Ref};

#[derive(Clone)]
pub struct Complaint<'v> {
    pub error: ApiError,
    /// What the failed call blocks. None where that is not an object in the model.
    pub symptom: Option<Symptom>,
    source: String,
    pub message: &'v str,
    pub since: Time,
}

impl Complaint<'_> {
    pub fn is_forbidden(&self) -> bool {
        ApiAnswer::parse(self.message) == Some(ApiAnswer::Forbidden)
    }

    /// Whether the failed call went to this webhook's path.
    pub fn is_about_path_of(&self, webhook: &Webhook) -> bool {
        webhook.client_config.service.as_ref().is_some_and(|service| calls_path(self.message, &service.path))
    }

    pub fn quoted_in(&self, explanation: Explanation) -> Explanation {
        explanation.quote(&self.source, self.message)
    }
}

pub fn complaints<'v>(view: &'v View) -> Vec<Complaint<'v>> {
    let of_namespaces = terminating_namespaces(view).flat_map(|(namespace, deletion)| {
        namespace.facts.errors.iter().filter_map(move |error| {
            let kind = if matches!(error, ApiError::Discovery(_)) {
                "NamespaceDeletionDiscoveryFailure"
            } else {
                "NamespaceDeletionContentFailure"
            };
            let conditions = &namespace.facts.conditions;
            let condition = conditions.get(kind).or(conditions.iter().next())?;
            Some(of_condition(namespace.key, condition, error.clone(), deletion.due))
        })
    });
    let of_definitions = view.model.suspects::<Crd>().flat_map(|crd| {
        let errors = crd.facts.conditions.iter().flat_map(|condition| {
            ApiError::parse_all(&condition.message).into_iter().map(move |error| (condition, error))
        });
        errors.map(move |(condition, error)| of_condition(crd.key, condition, error, crd.meta.created))
    });
    let of_controllers = refused_controllers(view).filter_map(|refused| {
        let Refusal::Api(error) = refused.refusal else { return None };
        let (symptom, source) =
            (Symptom::new(refused.controller, Aspect::Create), format!("{}, {}", refused.controller, refused.source));
        Some(Complaint {
            error: *error,
            symptom: Some(symptom),
            source,
            message: refused.message,
            since: refused.since,
        })
    });
    let of_lists = listings(view).into_iter().filter_map(|(served, answer)| {
        let Answer::Failed { code: 0 | 429 | 500.., message } = answer else { return None };
        let (resource, crd) = (served.resource(), view.crd_of(&served.kind)?);
        let named = ApiError::parse_all(message).into_iter().find(|error| matches!(error, ApiError::Conversion(..)));
        // Before 1.33 the watch cache does not say why it cannot fill.
        let implied = (crd.facts.lists_convert
            && crd.facts.conversion.is_some()
            && ApiAnswer::parse(message) == Some(ApiAnswer::CacheNotFilled))
        .then(|| ApiError::Conversion(served.kind.clone(), CallError::Other));
        let error = named.or(implied).unwrap_or_else(|| ApiError::Resource(Name::new(&resource)));
        Some(Complaint {
            error,
            symptom: None,
            source: format!("A list of {resource}"),
            message,
            since: view.undated(crd.meta.created),
        })
    });
    of_namespaces.chain(of_definitions).chain(of_controllers).chain(of_lists).chain(of_events(view)).collect()
}

/// Failed calls that other controllers report in Events. No Event says when such a fault ends, so only recent, repeated
/// ones count.
fn of_events<'v>(view: &'v View) -> impl Iterator<Item = Complaint<'v>> {
    view.model.lasting_observations().filter_map(|(object, observation)| {
        let Signal::CallFailed(error) = &observation.topic.signal else { return None };
        // A server that restarts comes back by itself, but a bad certificate stays bad, so its Event is believed for
        // longer.
        let lasting = matches!(
            **error,
            ApiError::Admission(_, CallError::Connection(Connection::Tls))
                | ApiError::Conversion(_, CallError::Connection(Connection::Tls))
        );
        let repeated = observation.count >= 3 && observation.last.after(observation.first) >= Grace::Ordinary.seconds();
        (repeated && !view.reached(observation.last.plus(if lasting { 17 * MINUTE } else { 6 * MINUTE }))).then(|| {
            Complaint {
                error: (**error).clone(),
                symptom: None,
                source: format!("{object}, Event {}", observation.topic.reason),
                message: &observation.text,
                since: observation.first,
            }
        })
    })
}

fn of_condition<'v>(object: &Ref, condition: &'v Condition, error: ApiError, otherwise: Time) -> Complaint<'v> {
    Complaint {
        error,
        symptom: Some(Symptom::new(object, Aspect::Delete)),
        source: format!("{object}, condition {}", condition.kind),
        message: &condition.message,
        since: condition.since.unwrap_or(otherwise),
    }
}

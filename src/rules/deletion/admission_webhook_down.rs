use crate::analysis::backends::{Backend, State};
use crate::analysis::complaints::{Complaint, complaints};
use crate::analysis::deletions::terminating_namespaces;
use crate::analysis::deletions::{Terminating, terminating_objects};
use crate::rules::prelude::*;

rule! {
    /// An admission webhook is unreachable, and fails closed or uses up the request's deadline.
    ///
    /// Whatever it intercepts is refused: pods are not created, and finalizers cannot be removed. It is reported as soon
    /// as its Service is gone or has no endpoints. All configurations that call one Service are one finding.
    ///
    /// ## Fix
    ///
    /// Bring its server back. Only if it is gone for good, or blocks its own pods, remove the webhook: that lifts
    /// whatever policy it enforced.
    id: "admission-webhook-down",
    culprit: "the Validating- or MutatingWebhookConfiguration that the errors name",
}

struct Dead<'v> {
    configuration: &'v Ref,
    place: usize,
    webhook: &'v Webhook,
    backend: Option<Backend>,
    complaint: Option<Complaint<'v>>,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut complaints = complaints(view);
    complaints.retain(|complaint| matches!(complaint.error, ApiError::Admission(..)));
    let kinds = [Kind::MUTATING_WEBHOOKS, Kind::VALIDATING_WEBHOOKS];
    let configurations = kinds.iter().flat_map(|kind| view.model.all::<Webhooks>(kind));
    let all: Vec<_> = configurations
        .flat_map(|configuration| {
            configuration.facts.0.iter().enumerate().map(move |(place, webhook)| (configuration, place, webhook))
        })
        .collect();
    let mut faults = Vec::new();
    let mut deleted = None;
    for &(configuration, place, webhook) in all.iter().filter(|(.., webhook)| webhook.fails_closed()) {
        let backend = webhook.client_config.service.as_ref().map(|service| Backend::of(view, service));
        // Mutating and validating entries may share a name; the path in the error tells them apart.
        let called = |other: &Webhook, complaint: &Complaint| {
            other.name == webhook.name
                && other
                    .client_config
                    .service
                    .as_ref()
                    .is_some_and(|service| complaint.message.contains(&format!("{}?", service.path)))
        };
        let about_it = |complaint: &&Complaint| {
            let ApiError::Admission(name, error) = &complaint.error else { return false };
            let about_namesake = !called(webhook, complaint) && all.iter().any(|(.., other)| called(other, complaint));
            *name == webhook.name
                && !about_namesake
                && !backend.as_ref().is_some_and(|backend| backend.has_recovered_from(*error))
        };
        let own: Vec<&Complaint> = complaints.iter().filter(about_it).collect();
        let down = backend.as_ref().filter(|backend| backend.is_down() && !webhook.rules.is_empty());
        let starts = own
            .iter()
            .map(|complaint| complaint.since)
            .chain(down.map(|backend| backend.down_since(view, configuration.meta.created)));
        let Some(since) = starts.min() else { continue };
        let frozen = frozen_by(view, webhook, deleted.get_or_insert_with(|| terminating_objects(view)));
        let group = backend.as_ref().map_or_else(|| configuration.key.to_string(), |backend| backend.service.path());
        let causes = backend.as_ref().map(Backend::symptom);
        let dead = Dead {
            configuration: configuration.key,
            place,
            webhook,
            backend,
            complaint: own.first().map(|first| (*first).clone()),
        };
        let fault = Fault::new(configuration.key.clone(), since, move || explain(view, &dead))
            .group(&group)
            .variant(&configuration.key.to_string())
            .rank(if own.is_empty() { 1 + u32::from(frozen.is_empty()) } else { 0 })
            .explains(configuration.key, Aspect::Serve)
            .explains_all(own.iter().filter_map(|complaint| complaint.symptom.clone()).chain(frozen))
            .supported_by_any(causes)
            .critical_if(!own.is_empty() && webhook.intercepts("CREATE", "pods"));
        faults.push(fault);
    }
    // Where the configurations cannot be seen, the entry's name stands for its own.
    let visible = kinds.iter().all(|kind| view.model.has_seen(kind));
    complaints.retain(|complaint| {
        !visible
            && all
                .iter()
                .all(|(.., webhook)| !matches!(&complaint.error, ApiError::Admission(name, _) if *name == webhook.name))
    });
    faults.extend(complaints.into_iter().filter_map(unseen));
    faults.extend(slowest(view, &all));
    Faults::from_iter(faults)
}

/// The deleted objects whose finalizers cannot be removed, because that is an update which the webhook intercepts.
fn frozen_by(view: &View, webhook: &Webhook, deleted: &[Terminating]) -> Vec<Symptom> {
    let selects = |namespace: &Name| {
        let namespace = view.model.get::<Namespace>(&Ref::global(Kind::NAMESPACE, namespace));
        namespace.is_none_or(|namespace| webhook.namespace_selector.matches(|key| namespace.facts.labels.get(key)))
    };
    let objects = deleted.iter().filter(|held| {
        !held.deletion.finalizers.is_empty()
            && selects(&held.key.namespace)
            && held.resource(view).is_some_and(|resource| webhook.intercepts("UPDATE", &resource))
    });
    let namespaces = terminating_namespaces(view).map(|(namespace, _)| namespace).filter(|namespace| {
        selects(&namespace.key.name)
            && namespace.remaining.iter().any(|(resource, _)| webhook.intercepts("UPDATE", resource))
    });
    objects
        .map(|held| &held.key)
        .chain(namespaces.map(|namespace| namespace.key))
        .map(|key| Symptom::new(key, Aspect::Update))
        .collect()
}

fn unseen(complaint: Complaint<'_>) -> Option<Fault<'_>> {
    let ApiError::Admission(name, error) = complaint.error.clone() else { return None };
    let (culprit, since, symptom) =
        (Ref::global(Kind::VALIDATING_WEBHOOKS, &name), complaint.since, complaint.symptom.clone());
    let fault = Fault::new(culprit, since, move || {
        let columns = "custom-columns=KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name";
        let listing = kubectl(&["get", "validatingwebhookconfigurations,mutatingwebhookconfigurations", "-o", columns]);
        complaint
            .quoted_in(Explanation::new(format!(
                "Admission webhook {name} refuses requests: its server {}",
                error.as_predicate()
            )))
            .check(
                "Its configuration could not be read. Find the one that has this entry, and repair the server that it \
                 calls.",
                listing,
            )
    });
    Some(fault.explains_all(symptom).likely_if(true))
}

/// Where admission as a whole times out, no error names a webhook. The one that may take longest is the suspect.
fn slowest<'v>(view: &'v View, all: &[(Item<'v, Webhooks>, usize, &'v Webhook)]) -> Vec<Fault<'v>> {
    let on_pods = all.iter().filter(|(.., webhook)| webhook.intercepts("CREATE", "pods"));
    let is_down = |webhook: &Webhook| {
        webhook.client_config.service.as_ref().is_some_and(|service| Backend::of(view, service).is_down())
    };
    let timed_out = view.refusals().filter(|refused| refused.refusal == Refusal::TimedOut);
    let faults = timed_out.filter_map(|refused| {
        let &(configuration, place, webhook) = on_pods.clone().rev().max_by_key(|(.., webhook)| (webhook.timeout_seconds.unwrap_or(10), is_down(webhook)))?;
        let (backend, controller) = (webhook.client_config.service.as_ref().map(|service| Backend::of(view, service)), refused.controller);
        let group = backend.as_ref().map_or_else(|| configuration.key.to_string(), |backend| backend.service.path());
        let causes = backend.as_ref().map(Backend::symptom);
        let fault = Fault::new(configuration.key.clone(), refused.since, move || {
            let seconds = webhook.timeout_seconds.unwrap_or(10);
            let summary = format!("Creating pods times out in admission, probably on webhook {}, which may take {seconds} s", webhook.name);
            let path = format!("/webhooks/{place}");
            let shorten = json!([{"op": "test", "path": format!("{path}/name"), "value": webhook.name}, {"op": "add", "path": format!("{path}/timeoutSeconds"), "value": 5}]);
            Explanation::new(summary)
                .quote(format!("{}, {}", refused.controller, refused.source), refused.message)
                .check("The API server's metric apiserver_admission_webhook_admission_duration_seconds confirms which webhook is slow.", kubectl(&["get", "--raw", "/metrics"]))
                .with(backend.as_ref(), |explanation, backend| backend.repair(view, explanation, None))
                .change(view, configuration.key, Risk::Disruptive, "Shorten its time-out, so that it fails within the request's deadline.", json_patch(configuration.key, &shorten))
        });
        Some(fault.group(&group).rank(3).explains(controller, Aspect::Create).supported_by_any(causes).likely_if(true))
    });
    faults.collect()
}

fn explain(view: &View, Dead { configuration, place, webhook, backend, complaint }: &Dead) -> Explanation {
    let error = complaint
        .as_ref()
        .and_then(|complaint| if let ApiError::Admission(_, error) = complaint.error { Some(error) } else { None });
    let problem = match backend {
        Some(backend) => backend.problem(error),
        None => format!("its server {}", error.unwrap_or(CallError::Other).as_predicate()),
    };
    let mut resources: Vec<&Name> = webhook.rules.iter().flat_map(|rule| &rule.resources).collect();
    resources.sort();
    resources.dedup();
    let guarded = if resources.iter().any(|resource| resource.starts_with('*')) {
        "every resource that it matches".into()
    } else {
        list(resources)
    };
    let explanation =
        Explanation::new(format!("Webhook {} is down and blocks changes to {guarded}: {problem}", webhook.name))
            .field(format!("webhooks[name={}].clientConfig", webhook.name))
            .with(complaint.as_ref(), |explanation, complaint| complaint.quoted_in(explanation))
            .note(configuration, format!("Its failurePolicy is Fail, and {problem}."));
    let explanation = match backend {
        Some(backend) => backend.repair(view, explanation, error),
        None => explanation.advise("Repair the server at the webhook's URL."),
    };
    let lifted = "Requests then skip whatever it checks or injects";
    if backend.as_ref().is_some_and(|backend| backend.state == State::Down(CallError::NoService))
        || error == Some(CallError::NoService)
    {
        let description =
            format!("If the component is gone for good, delete the configuration that it left. {lifted}.");
        return explanation.step(Risk::Destructive, description, on("delete", configuration, &[]));
    }
    let entries = view.model.get::<Webhooks>(configuration).map_or(&[][..], |webhooks| &webhooks.facts.0);
    let service = |webhook: &Webhook| webhook.client_config.service.as_ref().map(ServiceName::key);
    let alike = entries.iter().enumerate().filter(|(other, entry)| {
        other == place || entry.fails_closed() && service(entry).is_some() && service(entry) == service(webhook)
    });
    let steps = alike.flat_map(|(place, entry)| {
        [
            json!({"op": "test", "path": format!("/webhooks/{place}/name"), "value": entry.name}),
            json!({"op": "add", "path": format!("/webhooks/{place}/failurePolicy"), "value": "Ignore"}),
        ]
    });
    let description = format!(
        "If it cannot come back first, or blocks its own pods, let it fail open. {lifted}, until you set Fail again."
    );
    explanation.change(
        view,
        configuration,
        Risk::Destructive,
        &description,
        json_patch(configuration, &steps.collect()),
    )
}

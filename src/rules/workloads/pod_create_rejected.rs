use crate::analysis::refusals::Refused;
use crate::rules::prelude::*;

rule! {
    /// A quota, a LimitRange, a Pod Security level, a policy or a missing ServiceAccount refuses a workload's pods.
    ///
    /// There is no pod to look at: only the controller's Events tell. A workload that gets some of its pods is found
    /// too.
    ///
    /// ## Fix
    ///
    /// Make the pods comply, or change the rule that refuses them. `enforce=privileged` opens the whole namespace.
    id: "pod-create-rejected",
    culprit: "the workload",
    may_pass: Unless("a policy or a limit refuses the pod, or it names an object that nothing is about to make"),
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view.refusals().filter(|refused| !matches!(refused.refusal, Refusal::Api(_))).map(|refused| {
        let (controller, since) = (refused.controller, refused.since);
        // The controller manager makes the default ServiceAccount.
        let causes = matches!(&refused.refusal, Refusal::Missing("ServiceAccount", name) if name == "default")
            .then(Symptom::controller_manager_down);
        let is_settled = match &refused.refusal {
            // A quota frees up as old pods go.
            Refusal::Quota(_) | Refusal::TimedOut | Refusal::Other => false,
            Refusal::Missing(kind, name) => {
                causes.is_none() && !view.may_be_on_its_way(&controller.beside(Kind::named("", kind), name), controller)
            }
            _ => true,
        };
        let lacks_object = matches!(refused.refusal, Refusal::Missing(..));
        Fault::new(view.top_of(controller), since, move || explain(view, &refused))
            .settled_if(is_settled)
            .may_be_lag_if(causes.is_some())
            .may_be_early_if(lacks_object)
            .explains(controller, Aspect::Create)
            .unless_explained()
            .caused_by_any(causes)
    });
    faults.collect()
}

fn explain(view: &View, Refused { controller, refusal, source, message, .. }: &Refused) -> Explanation {
    let (workload, namespace) = (view.top_of(controller), controller.namespace.as_str());
    let detail = refusal.detail(message).map(|detail| quoted(&detail)).unwrap_or_default();
    let explanation = |why: String| {
        Explanation::new(format!("The pods of {} {} are refused: {why}", workload.kind, workload.name))
            .quote(format!("{controller}, {source}"), message)
    };
    let quota = |name: &Name| describe(&controller.beside(Kind::QUOTA, name));
    match refusal {
        Refusal::Quota(name) => explanation(format!("they exceed quota {name} ({detail})"))
            .check("See what uses the quota.", quota(name))
            .advise(
                "Raise the quota, or lower the pods' requests or number. A rolling update needs room for its extra \
                 pods.",
            ),
        Refusal::QuotaNeedsResources(name) => explanation(format!("quota {name} says that they {detail}"))
            .check("See what the quota counts.", quota(name))
            .advise(
                "Set those requests and limits on every container, init containers too, or give the namespace a \
                     LimitRange with defaults.",
            ),
        Refusal::LimitRange => explanation(format!("a LimitRange says: {detail}"))
            .check("See the namespace's bounds.", kubectl(&["describe", "limitranges", "-n", namespace]))
            .advise("Bring the containers' resources within those bounds, or widen them."),
        Refusal::PodSecurity(level) => explanation(format!("they violate Pod Security level {level}: {detail}"))
            .check(
                "See the namespace's level. Without a label, the cluster's default applies.",
                kubectl(&["get", "namespace", namespace, "--show-labels"]),
            )
            .advise(
                "Make the pods comply. If they need these privileges, move them to a namespace of their own with \
                     a laxer level: enforce=privileged opens it to every pod.",
            ),
        Refusal::SecurityConstraints => explanation(format!(
            "no security context constraint or PodSecurityPolicy admits them{}{detail}",
            if detail.is_empty() { "" } else { ": " }
        ))
        .advise(
            "Remove the fixed UID or the privileges that the error names, or let the pods' ServiceAccount use a \
             constraint that allows them.",
        ),
        Refusal::Policy(name) => explanation(format!("policy {name} denies them: {detail}"))
            .advise("Make the pods comply, or ask the policy's owner for an exception."),
        Refusal::Missing(kind, name) => explanation(format!("{kind} {name} does not exist"))
            .advise(format!("Create that {kind}, or correct its name in the workload."))
            .when(*kind == "ServiceAccount", |explanation| {
                explanation.act(
                    "Create it, with no permissions. The controller retries by itself, within about 17 minutes.",
                    kubectl(&["create", "serviceaccount", name, "-n", namespace]),
                )
            }),
        Refusal::Invalid => explanation(format!("their spec is invalid: {detail}"))
            .advise("Correct that field in the template, or in the webhook or LimitRange that sets it."),
        Refusal::TimedOut | Refusal::Other | Refusal::Api(_) => {
            explanation(detail).check("Read the controller's Events.", describe(controller))
        }
    }
}

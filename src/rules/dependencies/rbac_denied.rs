use crate::rules::prelude::*;

rule! {
    /// A program fails because the API server forbids its ServiceAccount a request.
    ///
    /// It is read from the program's own error, which must name the pod's own ServiceAccount. A healthy program that
    /// logs such an error is no finding.
    ///
    /// ## Fix
    ///
    /// Grant the one verb that is missing, if the program is meant to have it. Never bind `cluster-admin`.
    id: "rbac-denied",
    culprit: "the ServiceAccount",
    may_pass: Unless("the program has exited three times"),
}

const VERBS: [&str; 8] = ["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"];
const SUBRESOURCES: [&str; 7] = ["", "/status", "/scale", "/log", "/exec", "/eviction", "/finalizers"];

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = view.struggling(failures).filter_map(|(caller, said)| {
        let denial = said.error.as_ref()?.denial.clone()?;
        let (namespace, name) = denial.user.strip_prefix("system:serviceaccount:")?.split_once(':')?;
        // A log is untrusted, so it may ask for nothing on behalf of another account.
        let is_own = caller.pod.namespace() == namespace
            && caller.pod.template.service_account.nonempty().map_or("default", Name::as_str) == name;
        let account = Some(Ref::new(Kind::SERVICE_ACCOUNT, namespace, name)).filter(|_| is_own)?;
        let variant = format!("{} {}", denial.verb, denial.resource);
        let fault = caller
            .fault(account.clone(), move || explain(view, caller.pod, &account, &denial).said(caller.container, &said));
        Some(fault.variant(&variant).settled_if(view.keeps_exiting(caller.pod, caller.container)))
    });
    faults.collect()
}

fn explain(
    view: &View,
    pod: &Pod,
    account: &Ref,
    Denial { user, verb, resource, group, namespace }: &Denial,
) -> Explanation {
    let (plural, part) =
        resource.split_once('/').map_or((&**resource, String::new()), |(plural, part)| (plural, format!("/{part}")));
    let qualified = format!("{plural}{}{group}{part}", if group.is_empty() { "" } else { "." });
    let (place, kind) = if namespace.is_empty() {
        ("across the cluster".into(), "clusterrole")
    } else {
        (format!("in namespace {namespace}"), "role")
    };
    let scope = if namespace.is_empty() { Vec::new() } else { vec![format!("--namespace={namespace}")] };
    let name = format!("{}-{}-{verb}-{}", account.namespace, account.name, resource.replace('/', "-"));
    let create = |what: &str, flags: [String; 2]| {
        flags.iter().chain(&scope).fold(kubectl(&["create", what, &name]), |it, flag| it.with_argument(flag))
    };
    let role = create(kind, [format!("--verb={verb}"), format!("--resource={qualified}")]);
    let binding = create(
        &format!("{kind}binding"),
        [format!("--{kind}={name}"), format!("--serviceaccount={}:{}", account.namespace, account.name)],
    );
    let workload = view.workload_of(pod);
    // These words come from the program, and are ours too only where the cluster knows each of them.
    let definition = Ref::global(Kind::CRD, &format!("{plural}.{group}"));
    let is_known = VERBS.contains(&verb.as_str())
        && SUBRESOURCES.contains(&part.as_str())
        && (built_in(qualified.trim_end_matches(&part)).is_some() || view.model.uid_of(&definition).is_some())
        && (["", &account.namespace].contains(&namespace.as_str())
            || view.model.uid_of(&Ref::global(Kind::NAMESPACE, namespace)).is_some());
    let request = format!("{verb} {qualified} {place}");
    let (request, that) = if is_known { (request, "do that".into()) } else { (quoted(&request), quoted(&request)) };
    let may = if is_known { "may do".into() } else { format!("may do: {request}") };
    let summary =
        format!("ServiceAccount {} may not {request}, so {} {} fails", account.name, workload.kind, workload.name);
    let can_i = kubectl(&["auth", "can-i", "--list", &format!("--as={user}"), "-n", &account.namespace]);
    let own_account = "It runs as the namespace's default account. If it has one of its own, set serviceAccountName.";
    let create_role = format!(
        "If the program is meant to {that}, create a role with this one verb. Better, add it to the role in its chart."
    );
    Explanation::new(summary)
        .check("See what it may do.", can_i)
        .when(account.name == "default", |explanation| explanation.advise(own_account))
        .act(create_role, role)
        .step(
            Risk::Destructive,
            format!("Then bind the role, which widens what every pod with this account {may}."),
            binding,
        )
}

use super::collector::{Chore, backlog, controller_manager, quote_log};
use crate::rules::prelude::*;

rule! {
    /// Dependents outlive their owners, or `foregroundDeletion` and `orphan` finalizers stay.
    ///
    /// The garbage collector has no condition and emits no Event when it stalls, so the rule looks for work that it has
    /// not done. On a live cluster, a direct read confirms that an owner is gone. It needs no access to the controller
    /// manager's log, and quotes it where it may.
    ///
    /// ## Fix
    ///
    /// Find the resource that does not list, which up to 1.31 stops the collector. Restarting the controller manager
    /// helps only where that resource lists again.
    id: "garbage-collector-stalled",
    culprit: "the Lease kube-system/kube-controller-manager",
    fallback: true,
}

fn find<'v>(view: &'v View) -> Faults<'v> {
    let faults = backlog(view).into_iter().map(|chore| {
        let stalled = Symptom::collector_stalled();
        let mut symptoms: Vec<Symptom> =
            chore.orphans.iter().map(|orphan| Symptom::new(orphan, Aspect::Orphaned)).collect();
        let (waits, since) = (symptoms.is_empty(), chore.since);
        symptoms.extend(waits.then(|| Symptom::new(&chore.owner, Aspect::Delete)));
        let frozen = Symptom::new(&chore.owner, Aspect::Update);
        Fault::new(stalled.object.clone(), since, move || tell(view, &chore))
            .grace(Grace::Deletion)
            .rank(waits.into())
            .explains_all(symptoms)
            .rests_on_any([stalled, Symptom::controller_manager_down(), frozen])
            .critical_if(true)
    });
    faults.collect()
}

fn tell(view: &View, Chore { owner, orphans, .. }: &Chore) -> Account {
    let sign = match orphans.first() {
        Some(orphan) => format!("{orphan} remains though its owner, {} {}, is gone", owner.kind, owner.name),
        None => format!("{owner} is deleted and still waits for it"),
    };
    let account = Account::new(format!("The controller manager's garbage collector does not collect: {sign}")).note(
        Account::RULED_OUT,
        "No dead conversion webhook, unlistable resource or stopped controller manager is seen. A resource that may \
         not be listed is not checked.",
    );
    let account = quote_log(view, account);
    let account = match controller_manager(view) {
        Some(pod) => account.check(
            "Look in the controller manager's log for \"failed to list\" and \"unable to sync caches\".",
            on("logs", &pod.key(), &["--tail=500"]),
        ),
        None => account.advise(
            "Look in the controller manager's log for \"failed to list\" and \"unable to sync caches\". On a managed \
             cluster, turn on its control-plane logs or ask the provider.",
        ),
    };
    account
        .check(
            "Find a resource that does not list: try each of these with kubectl get.",
            kubectl(&["api-resources", "--verbs=list,watch,delete", "-o", "name"]),
        )
        .act(
            "If every resource lists, check that --controllers does not turn the collector off, and restart the \
             controller manager; on a managed cluster, ask the provider to.",
            None,
        )
}

use crate::analysis::placement::evictions::evicted_pods;
use crate::rules::prelude::*;

rule! {
    /// A PodDisruptionBudget would refuse to let a pod be evicted, so the drain would hang.
    ///
    /// That is so where it allows no disruption, and where two budgets select one pod, whatever they allow.
    ///
    /// ## Fix
    ///
    /// Run one more replica than the budget demands, allow one to be unavailable, or remove the overlap.
    id: "drain-budget-blocks",
    culprit: "the PodDisruptionBudget",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let running = evicted_pods(view).filter(|pod| pod.phase != Phase::Pending);
    let faults = running.filter_map(|pod| {
        let selects_pod = |budget: &Item<Budget>| {
            budget.facts.spec.selector.as_ref().is_some_and(|selector| selector.matches(|key| pod.label(key)))
        };
        let mut budgets = view.model.all_in::<Budget>(&Kind::BUDGET, pod.namespace()).filter(selects_pod);
        let budget = budgets.next()?;
        let second = budgets.next().map(|second| second.key);
        if second.is_none() && allows_eviction(budget.facts, pod) {
            return None;
        }
        let fault = Fault::new(budget.key.clone(), view.now, move || explain(budget, second, pod));
        Some(fault.explains(&Ref::global(Kind::NODE, &pod.node), Aspect::Drain))
    });
    faults.collect()
}

/// Decides as the API server's eviction handler does.
fn allows_eviction(Budget { spec, status }: &Budget, pod: &Pod) -> bool {
    let is_spare = status.current_healthy >= status.desired_healthy && status.desired_healthy > 0;
    status.disruptions_allowed > 0 || !pod.ready && (spec.unhealthy_pod_eviction_policy == "AlwaysAllow" || is_spare)
}

fn explain(budget: Item<Budget>, second: Option<&Ref>, pod: &Pod) -> Explanation {
    let (name, status) = (&budget.key.name, &budget.facts.status);
    let (why, advice) = match second {
        Some(second) => (
            format!("budgets {name} and {} both select pod {}, which can then never be evicted", second.name, pod.name),
            "Narrow one selector, or delete one of the two, so that each pod has one budget.",
        ),
        None => (
            format!("budget {name} allows no eviction of pod {}", pod.name),
            "Run one more ready replica than the budget demands, or loosen it to maxUnavailable: 1.",
        ),
    };
    Explanation::new(format!("Draining node {} would hang: {why}", pod.node))
        .note(
            budget.key,
            format!(
                "{} of its {} pods are healthy, and it demands {}.",
                status.current_healthy, status.expected_pods, status.desired_healthy
            ),
        )
        .check("See the budgets and what they allow.", kubectl(&["get", "poddisruptionbudgets", "-n", pod.namespace()]))
        .fix(Fix::change(advice, budget.key, None))
}

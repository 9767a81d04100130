use crate::rules::prelude::*;

rule! {
    /// A container is killed again and again for want of memory.
    ///
    /// One kill from which it recovers is no finding. Without a limit, it is the node that ran out.
    ///
    /// ## Fix
    ///
    /// Raise the limit, or make the program keep within it. If it grows until any limit, it leaks.
    id: "container-oom-killed",
    culprit: "the workload",
}

const SMALLEST_USEFUL: f64 = 64.0 * 1024.0 * 1024.0;

fn find<'v>(view: &'v View) -> Faults<'v> {
    let killed = view.failing_containers().iter().filter(|failing| match failing.start_error(view) {
        Some(error) => *error == StartError::MemoryTooLow,
        None => failing.was_oom_killed(),
    });
    let faults = killed.map(|failing| {
        let fault =
            failing.fault(view.workload_of(failing.pod), move || tell(view, failing)).variant(&failing.container.name);
        let unlimited = failing.container.resources.limits.get("memory").is_none();
        fault.rests_on_any(unlimited.then(|| Symptom::new(&Ref::global(Kind::NODE, &failing.pod.node), Aspect::Admit)))
    });
    let sandboxes =
        view.stuck_sandboxes().iter().filter(|stuck| stuck.error == SandboxError::MemoryTooLow).filter_map(|stuck| {
            let limited = stuck
                .pod
                .containers
                .iter()
                .filter_map(|container| Some((container, container.resources.limits.get("memory")?)));
            let (container, limit) = limited.min_by_key(|(container, _)| !container.is_starved())?;
            Some(stuck.fault(view.workload_of(stuck.pod), move || {
                raise(view, stuck.account(too_low(container, limit)), stuck.pod, container, limit)
            }))
        });
    faults.chain(sandboxes).collect()
}

fn too_low(container: &Container, limit: &str) -> String {
    format!("The memory limit of {}, {limit}, is too low for it to start", container_name(container))
}

fn tell(view: &View, failing: &Failing) -> Account {
    let (pod, container, name) = (failing.pod, failing.container, failing.name());
    let Some(limit) = container.resources.limits.get("memory") else {
        let advice = "Set its memory request to what it really uses, so that it is scheduled where there is room.";
        return failing
            .exit_account(view, format!("Node {} runs out of memory and kills {name}, which has no limit", pod.node))
            .field(view.container_field(pod, container, "resources.requests.memory"))
            .change_pods(view, pod, advice, None);
    };
    let account = match failing.start_error(view) {
        Some(_) => failing.start_account(view, too_low(container, limit)),
        None => {
            failing.exit_account(view, format!("The kernel kills {name} at its memory limit of {limit} (OOMKilled)"))
        }
    };
    raise(view, account, pod, container, limit)
}

fn raise(view: &View, account: Account, pod: &Pod, container: &Container, limit: &str) -> Account {
    let doubled = || quantity(limit).map(|bytes| format_quantity("memory", (2.0 * bytes).max(SMALLEST_USEFUL)));
    let (raised, advice) = match limit.strip_suffix('m').filter(|_| container.is_starved()) {
        Some(number) => {
            (Some(format!("{number}Mi")), format!("{limit} is thousandths of a byte; {number}Mi is probably meant."))
        }
        None => (
            doubled(),
            "Raise the limit; double is a first guess. If it grows until any limit, it leaks, or sizes its heap \
             without regard to the limit."
                .into(),
        ),
    };
    let patch = raised
        .and_then(|raised| view.container_patch(pod, container, json!({"resources": {"limits": {"memory": raised}}})));
    account
        .field(view.container_field(pod, container, "resources.limits.memory"))
        .change_pods(view, pod, &advice, patch)
}

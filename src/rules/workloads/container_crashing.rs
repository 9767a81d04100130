use crate::analysis::pods::outlook::fails_by_itself;
use crate::analysis::pods::outputs::error_line_of;
use crate::rules::prelude::*;

rule! {
    /// A container's program keeps exiting by itself.
    ///
    /// The finding holds between restarts, and ends once the container has run twice as long as it last did, and at
    /// least a minute, or four where it was killed or ended with code 0. Where logs may be read (`rbac.podLogs`), it
    /// gives the line that tells why, and what that means. It is then no fallback. A program that fails because of
    /// something that it calls is part of that finding. A pod with no owner that has failed is reported for a day,
    /// unless `kubectl debug` made it.
    ///
    /// ## Fix
    ///
    /// Read the log of the run that ended, with `kubectl logs --previous`.
    id: "container-crashing",
    culprit: "the workload",
    may_pass: Unless("the program has exited three times without saying that it waits for something"),
    fallback: true,
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    // A Job's failed pods are job-failed's to report.
    let reported = |pod: &Pod| pod.is_active() || pod.template.owners.is_empty();
    let faults = failures.containers.iter().filter(move |failing| reported(failing.pod)).filter_map(|failing| {
        let backs_off = failing.status.waiting_reason() == "CrashLoopBackOff";
        // These reasons are what a reboot or a lost container leaves.
        let exited = failing
            .exit()
            .is_some_and(|exit| !["Unknown", "ContainerStatusUnknown"].contains(&exit.ending.reason.as_str()));
        let (key, has_ended) = (failing.pod.key(), failing.pod.has_ended());
        let unmounted = failures.mounts_of(failing.pod).filter(|_| !backs_off);
        let said = error_line_of(view, failing.pod, failing.container);
        let is_understood = said.is_some_and(|said| said.error.is_some());
        let fault = failing
            .fault(view.workload_of(failing.pod), move || explain(view, failing))
            .variant(&failing.container.name)
            .needs_log(Some(failing.log()))
            .settled_if(has_ended || fails_by_itself(view, failing.pod, failing.container))
            .caused_by_what_it_calls(view, failing.pod, failing.container)
            .unless_explained();
        let fault = if is_understood { fault } else { fault.fallback() }
            .caused_by(&key, Aspect::Sandbox)
            .caused_by_any(unmounted.map(|mount| Symptom::new(&key, Aspect::Mount(mount.volume.clone()))));
        (backs_off || exited).then(|| fault.caused_by_node(view, failing.pod))
    });
    faults.collect()
}

fn explain(view: &View, failing: &Failing) -> Explanation {
    let has_run_once = failing.status.restarts == 0 && failing.status.has_ended() && failing.pod.is_active();
    let how = match failing.exit().map(|exit| exit.ending.code) {
        None => "keeps crashing".into(),
        Some(0) if has_run_once => "ended with exit code 0, and has not been started again".into(),
        Some(0) => "keeps ending with exit code 0, though it is meant to keep running".into(),
        Some(code) => {
            let meaning = match code {
                126 => " (a command may not be executed)",
                127 => " (a command is not found)",
                132 => " (an instruction that this CPU lacks)",
                134 => " (it aborts)",
                137 => " (it is killed)",
                139 => " (a segmentation fault)",
                143 => " (it is told to stop)",
                _ => "",
            };
            if failing.pod.has_ended() {
                format!("exited with code {code}{meaning}, and nothing will run the pod again")
            } else if has_run_once {
                format!("exited with code {code}{meaning}, and has not been started again")
            } else {
                format!("keeps exiting with code {code}{meaning}")
            }
        }
    };
    let is_killed = failing.exit().is_some_and(|exit| exit.ending.code == 137);
    let memory_limit = failing.container.resources.limits.get("memory").filter(|_| is_killed);
    let is_silent = error_line_of(view, failing.pod, failing.container).is_none() && view.log(&failing.log()).is_none();
    failing
        .explain_exit(view, format!("The program in {} {how}", failing.name()))
        .with_program_error(view, failing.pod, failing.container)
        .when(is_silent, |it| {
            it.note("Its log", "It was not read, so what the program says, and what it calls, are not known.")
        })
        .ruled_out(match failing.exit().map(|exit| exit.ending.code) {
            Some(137) => {
                "It starts, and no probe or hook is seen to stop it. The runtime reports no OOM kill, but can miss one."
            }
            _ => "It starts, is not OOM-killed, and no probe or hook is seen to stop it.",
        })
        .check("Read the logs of the run that ended.", failing.logs_command())
        .with(memory_limit, |explanation, limit| {
            let description = format!(
                "See whether the kernel kills it at its memory limit of {limit}. That limit would then need raising."
            );
            explanation
                .check(description, over_ssh(&failing.pod.node, &["journalctl", "-k", "--no-pager", "--grep=oom-kill"]))
        })
        .when(
            failing.exit().is_some_and(|exit| exit.ending.code == 0)
                && error_line_of(view, failing.pod, failing.container).is_none(),
            |explanation| {
                explanation.fix(Fix::by_hand(
                    "Run the program in the foreground, or make the workload a Job if it is meant to end.",
                ))
            },
        )
        .fix(undo_rollout(view, failing.pod))
}

//! Runs postStart and preStop hooks (`lifecycle/handlers.go`).

use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::{HTTPGetAction, LifecycleHandler};

use super::handlers::Answer;
use super::{Failed, Worker};
use crate::node::events::Kind::Warning;
use crate::wait::secs;

impl Worker {
    /// It has no time-out and deletion does not interrupt it, so a hung hook holds the whole pod.
    pub(super) async fn post_start(&mut self, index: usize) -> Result<(), Failed> {
        let Some(hook) = self.containers[index].spec.lifecycle.clone().and_then(|hooks| hooks.post_start) else {
            return Ok(());
        };
        let Err(message) = self.run_hook(index, &hook).await else { return Ok(()) };
        self.report_hook(index, "PostStart", &message);
        self.kill(index, "FailedPostStartHook").await;
        // The runtime reports the start and the death apart, and the second sync overwrites this reason.
        self.runtime_changes = 2;
        Err(self.fail(index, "PostStartHookError", message))
    }

    /// One that outlasts the grace period is abandoned with no Event.
    pub(super) async fn pre_stop(&self, index: usize, grace: Duration) {
        let Some(hook) = self.containers[index].spec.lifecycle.clone().and_then(|hooks| hooks.pre_stop) else { return };
        if let Ok(Err(message)) = tokio::time::timeout(grace, self.run_hook(index, &hook)).await {
            self.report_hook(index, "PreStop", &message);
        }
    }

    /// From 1.26 the Event withholds the text, which can hold secrets.
    fn report_hook(&self, index: usize, hook: &str, message: &str) {
        let bare = format!("{hook}Hook failed");
        self.event(index, Warning, &format!("Failed{hook}Hook"), if self.node.minor() >= 26 { &bare } else { message });
    }

    async fn run_hook(&self, index: usize, hook: &LifecycleHandler) -> Result<(), String> {
        let subject = format!("for Container \"{}\" in Pod \"{}\"", self.containers[index].spec.name, self.title());
        if let Some(argv) = hook.exec.as_ref().and_then(|exec| exec.command.as_ref()) {
            let failure = |(error, output)| {
                format!(
                    "Exec lifecycle hook ([{}]) {subject} failed - error: {error}, message: {output:?}",
                    argv.join(" ")
                )
            };
            self.exec_hook(argv).await.map_err(failure)
        } else if let Some(get) = &hook.http_get {
            let path = get.path.as_deref().unwrap_or_default();
            self.http_hook(index, get)
                .await
                .map_err(|error| format!("HTTP lifecycle hook ({path}) {subject} failed - error: {error}"))
        } else {
            tokio::time::sleep(secs(hook.sleep.as_ref().map_or(0, |sleep| sleep.seconds.unsigned_abs()))).await;
            Ok(())
        }
    }

    /// Fails with the error and the output. The table is read at each tick, so a scenario can release a hung hook.
    async fn exec_hook(&self, argv: &[String]) -> Result<(), (String, String)> {
        let start = Instant::now();
        loop {
            self.tick().await;
            let program = self.command(argv).unwrap_or_default();
            if let Some(cause) = program.start_error {
                return Err((exec_error(&cause), String::new()));
            }
            match program.exit_code.filter(|_| start.elapsed() >= program.lifetime) {
                None => {}
                Some(0) => return Ok(()),
                Some(code) => {
                    return Err((
                        format!("command '{}' exited with {code}: {}", argv.join(" "), program.output),
                        program.output,
                    ));
                }
            }
        }
    }

    /// Any status counts as success.
    async fn http_hook(&self, index: usize, get: &HTTPGetAction) -> Result<(), String> {
        let target = self.http_target(index, get)?;
        match self.connect(&target, secs(3600)).await {
            Answer::Status(_) => Ok(()),
            Answer::Refused => Err(target.refusal()),
            Answer::Silence => std::future::pending().await,
        }
    }
}

/// containerd's error for a command that cannot be executed in a running container.
pub fn exec_error(cause: &str) -> String {
    format!(
        "rpc error: code = Unknown desc = failed to exec in container: failed to start exec \"{}\": \
        OCI runtime exec failed: exec failed: unable to start container process: {cause}: unknown",
        "5d1c9b0e".repeat(8)
    )
}

//! Runs a container of the product's image as a plain process, with only what its pod gives it.

mod network;
mod root;

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use k8s_openapi::api::core::v1::{Container, Pod};
use kube::ResourceExt;
use rustix::process::{Pid, Signal};
use tokio::process::{Child, Command};

pub use network::Network;
use root::Root;

use super::units::amount_in;
use super::{Fleet, locked};
use crate::sandbox::{self, HOST, find_program};
use crate::wait::{eventually, secs};

/// A scenario's view of a real process.
#[derive(Clone)]
pub struct Handle {
    pub log: PathBuf,
    pid: Pid,
    signalled: Arc<AtomicBool>,
}

impl Handle {
    /// SIGKILL. The node restarts the container, as after any crash.
    pub fn kill(&self) {
        self.signal(Signal::KILL);
    }

    pub(super) fn terminate(&self) {
        self.signal(Signal::TERM);
    }

    fn signal(&self, signal: Signal) {
        self.signalled.store(true, Ordering::Relaxed);
        // It may have ended already.
        rustix::process::kill_process(self.pid, signal).ok();
    }

    /// Bytes that the kernel could not reclaim, which is what a memory limit is about.
    pub fn memory(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid.as_raw_nonzero()))?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.strip_suffix("kB"));
        Ok(kibibytes.context("the process has ended")?.trim().parse::<u64>()? * 1024)
    }
}

pub struct Process {
    pub handle: Handle,
    /// `unshare`, whose only child is the container's PID 1.
    parent: Child,
    root: Root,
    memory_limit: Option<u64>,
}

impl Process {
    pub async fn start(
        fleet: &Fleet,
        pod: &Pod,
        container: &Container,
        network: &Network,
        env: BTreeMap<String, String>,
    ) -> Result<Self> {
        let image = &fleet.image.1;
        let (uid, gid) = numeric_user(&image.user)?;
        let root = Root::prepare(fleet, pod, container).await?;
        let defaults = if container.command.is_some() { &[][..] } else { &image.cmd };
        let argv =
            [container.command.as_ref().unwrap_or(&image.entrypoint), container.args.as_deref().unwrap_or(defaults)]
                .concat();
        let expand = |word: &String| {
            env.iter().fold(word.clone(), |word, (name, value)| word.replace(&format!("$({name})"), value))
        };

        let mut command = Command::new(find_program("nsenter")?);
        command.arg(format!("--net={}", network.file.display())).arg(find_program("unshare")?);
        command.args(["--pid", "--fork", "--mount-proc", "--root"]).arg(&root.path);
        if !sandbox::is_rootless() {
            command.args([format!("--setuid={uid}"), format!("--setgid={gid}")]);
        }
        command.arg("--").args(argv.iter().map(expand));
        command
            .env_clear()
            .envs(image.env.iter().filter_map(|pair| pair.split_once('=')))
            .env("HOSTNAME", pod.name_any());
        command.env("KUBERNETES_SERVICE_HOST", HOST);
        command.env("KUBERNETES_SERVICE_PORT", fleet.api_port.load(Ordering::Relaxed).to_string()).envs(&env);

        let log = fleet.log_folder.join(format!("pod-{}-{}.log", pod.name_any(), fleet.next_serial()));
        let file = File::create(&log)?;
        let parent = command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file).spawn()?;
        let id = parent.id().context("no process")?;
        let pid = eventually(secs(10), || async { child_of(id) }).await;
        let pid =
            pid.with_context(|| format!("it ended at once: {}", std::fs::read_to_string(&log).unwrap_or_default()))?;
        let handle = Handle { log, pid, signalled: Arc::default() };
        locked(&fleet.processes).insert(pod.name_any(), handle.clone());
        let memory_limit = amount_in(container.resources.as_ref().and_then(|it| it.limits.as_ref()), "memory");
        Ok(Self { handle, parent, root, memory_limit })
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        let status = self.parent.try_wait().ok()??;
        Some(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(255))
    }

    /// Fails if it has done what a well-behaved pod must not.
    pub fn inspect(&mut self) -> Result<()> {
        self.root.check_unchanged()?;
        if let (Ok(used), Some(limit)) = (self.handle.memory(), self.memory_limit) {
            ensure!(used <= limit, "it uses {used} bytes of memory, above its limit of {limit}");
        }
        if let Some(code) = self.exit_code().filter(|_| !self.handle.signalled.load(Ordering::Relaxed)) {
            bail!("it exited by itself, with {code}");
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit_code().is_none() {
            self.handle.kill();
        }
    }
}

fn numeric_user(user: &str) -> Result<(u32, u32)> {
    let (uid, gid) = user.split_once(':').unwrap_or((user, "0"));
    match (uid.parse(), gid.parse()) {
        (Ok(uid @ 1..), Ok(gid)) => Ok((uid, gid)),
        _ => bail!("the image's user must be numeric and not root, but is {user:?}"),
    }
}

fn child_of(parent: u32) -> Result<Pid> {
    let line = format!("\nPPid:\t{parent}\n");
    let child = std::fs::read_dir("/proc")?.flatten().find_map(|entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        std::fs::read_to_string(entry.path().join("status")).ok()?.contains(&line).then_some(pid)
    });
    child.context("no process in the container")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_numeric_user_other_than_root_runs() {
        assert_eq!(super::numeric_user("65532:65532").unwrap(), (65532, 65532));
        for user in ["", "0", "0:5", "root", "nobody"] {
            assert!(super::numeric_user(user).is_err(), "{user:?}");
        }
    }
}

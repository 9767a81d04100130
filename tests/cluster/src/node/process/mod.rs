//! Runs a container of the product's image as a plain process, with only what its pod gives it.

mod network;
mod root;

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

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

/// A scenario's view of a real process.
#[derive(Clone)]
pub struct Handle {
    pub log: PathBuf,
    /// None if it ended before it was seen.
    pid: Option<Pid>,
    last_signal: Arc<Mutex<Option<Signal>>>,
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
        *locked(&self.last_signal) = Some(signal);
        if let Some(pid) = self.pid {
            // It may have ended already.
            rustix::process::kill_process(pid, signal).ok();
        }
    }

    /// Bytes that the kernel could not reclaim, which is what a memory limit is about.
    pub fn memory(&self) -> Result<u64> {
        let pid = self.pid.context("the process has ended")?;
        let status = std::fs::read_to_string(format!("/proc/{}/status", pid.as_raw_nonzero()))?;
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

        let mut command = Command::new(find_program("nsenter")?);
        command.arg(format!("--net={}", network.file.display())).arg(find_program("unshare")?);
        command.args(["--pid", "--fork", "--mount-proc", "--root"]).arg(&root.path);
        if !sandbox::is_rootless() {
            command.args([format!("--setuid={uid}"), format!("--setgid={gid}")]);
        }
        command.arg("--").args(argv.iter().map(|word| expand(word, &env)));
        command
            .env_clear()
            .envs(image.env.iter().filter_map(|pair| pair.split_once('=')))
            .env("HOSTNAME", pod.name_any());
        command.env("KUBERNETES_SERVICE_HOST", HOST);
        command.env("KUBERNETES_SERVICE_PORT", fleet.api_port.load(Ordering::Relaxed).to_string()).envs(&env);

        let log = fleet.log_folder.join(format!("pod-{}-{}.log", pod.name_any(), fleet.next_serial()));
        let file = File::create(&log)?;
        let mut parent = command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file).spawn()?;
        let id = parent.id().context("no process")?;
        let pid = loop {
            match child_of(id) {
                None if parent.try_wait()?.is_none() => tokio::time::sleep(Duration::from_millis(20)).await,
                pid => break pid,
            }
        };
        let handle = Handle { log, pid, last_signal: Arc::default() };
        locked(&fleet.processes).insert(pod.name_any(), handle.clone());
        let memory_limit =
            amount_in(container.resources.as_ref().and_then(|resources| resources.limits.as_ref()), "memory");
        Ok(Self { handle, parent, root, memory_limit })
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        let status = self.parent.try_wait().ok()??;
        // `unshare` passes on every signal but this one.
        let killed = (*locked(&self.handle.last_signal) == Some(Signal::KILL)).then_some(137);
        Some(killed.or(status.code()).or(status.signal().map(|signal| 128 + signal)).unwrap_or(255))
    }

    /// Fails if it has done what a well-behaved pod must not.
    pub fn inspect(&mut self) -> Result<()> {
        self.root.check_unchanged()?;
        if let (Ok(used), Some(limit)) = (self.handle.memory(), self.memory_limit) {
            ensure!(used <= limit, "it uses {used} bytes of memory, above its limit of {limit}");
        }
        if let Some(code) = self.exit_code().filter(|_| locked(&self.handle.last_signal).is_none()) {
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

/// Replaces `$(NAME)` where the variable exists, and `$$` by `$`.
fn expand(word: &str, env: &BTreeMap<String, String>) -> String {
    let fill =
        |part: &str| env.iter().fold(part.to_owned(), |part, (name, value)| part.replace(&format!("$({name})"), value));
    word.split("$$").map(fill).collect::<Vec<_>>().join("$")
}

fn numeric_user(user: &str) -> Result<(u32, u32)> {
    let (uid, gid) = user.split_once(':').unwrap_or((user, "0"));
    match (uid.parse(), gid.parse()) {
        (Ok(uid @ 1..), Ok(gid)) => Ok((uid, gid)),
        _ => bail!("the image's user must be numeric and not root, but is {user:?}"),
    }
}

fn child_of(parent: u32) -> Option<Pid> {
    let line = format!("\nPPid:\t{parent}\n");
    std::fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        std::fs::read_to_string(entry.path().join("status")).ok()?.contains(&line).then_some(pid)
    })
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

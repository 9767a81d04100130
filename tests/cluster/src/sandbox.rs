//! Re-executes this program in network, mount and PID namespaces of its own.
//!
//! The copy is PID 1 there, so the kernel ends every process of the cluster with it; and it exits when its standard
//! input closes, which happens however the parent ends.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::shell::{Shell, quoted};

const TOOLS: &str = "TESTBED_TOOLS";
const ROOTLESS: &str = "TESTBED_ROOTLESS";

/// The API server's address. The whole /16 around it is local, so a dead Service refuses at once.
pub const HOST: &str = "198.18.0.1";

/// `PATH`, with `first` in front and the folders where a user's lacks `ip` behind.
pub(crate) fn search_path(first: &[&Path]) -> Result<std::ffi::OsString> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let folders = first.iter().map(PathBuf::from).chain(std::env::split_paths(&inherited));
    Ok(std::env::join_paths(folders.chain(["/usr/sbin".into(), "/sbin".into()]))?)
}

pub(crate) fn find_program(name: &str) -> Result<PathBuf> {
    let found = std::env::split_paths(&search_path(&[])?).map(|folder| folder.join(name)).find(|path| path.is_file());
    found.with_context(|| format!("{name} is not installed: run scripts/packages"))
}

fn unshare() -> Result<Command> {
    let mut command = Command::new(find_program("unshare")?);
    if !rustix::process::geteuid().is_root() {
        command.args(["--user", "--map-root-user"]).env(ROOTLESS, "1");
    }
    command.args(["--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]);
    Ok(command)
}

fn succeed(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The command that runs this program in a sandbox with that Kubernetes version, or why this machine cannot.
pub fn command(kubernetes: &str) -> Result<Command> {
    for program in ["nsenter", "openssl", "umoci"] {
        find_program(program)?;
    }
    succeed(unshare()?.arg(find_program("ip")?).args(["link", "add", "type", "veth"]))
        .context("cannot make a network namespace, which takes root or user namespaces")?;
    let mut tools = Command::new(crate::repository().join("scripts/tools"));
    if std::env::var_os("TESTBED_INSTALL").is_some() {
        tools.arg("--install").stderr(Stdio::inherit());
    }
    let tools = succeed(tools.arg(kubernetes)).with_context(|| format!("no binaries for Kubernetes {kubernetes}"))?;
    let mut command = unshare()?;
    command.arg(std::env::current_exe()?).env(TOOLS, tools).stdin(Stdio::piped());
    Ok(command)
}

/// Inside a sandbox, the folder of the Kubernetes binaries.
pub fn tools() -> Option<PathBuf> {
    std::env::var_os(TOOLS).map(PathBuf::from)
}

/// A user namespace has only one UID, so a pod cannot change to its own.
pub(crate) fn is_rootless() -> bool {
    std::env::var_os(ROOTLESS).is_some()
}

/// Ties the sandbox to its parent, and gives it its addresses and a scratch folder that vanishes with it.
pub(crate) async fn prepare(shell: &Shell) -> Result<()> {
    ensure!(std::process::id() == 1, "refusing to change the network outside a sandbox");
    std::thread::spawn(|| {
        std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
        std::process::exit(1);
    });
    let scratch = quoted(&shell.scratch);
    shell.run(&format!("ip link set lo up && ip addr add {HOST}/16 dev lo && mount -t tmpfs tmpfs {scratch}")).await?;
    Ok(())
}

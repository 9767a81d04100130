//! Real nodes: a kubelet, containerd and kube-proxy, each set inside a QEMU guest.
//!
//! A node takes over its kernel's sysctls, cgroups and packet filter, so nothing of it runs on this machine's. The
//! guests are emulated in software, without KVM, and their only link ends in the sandbox, which has no route out.

mod config;
mod registry;

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail};
pub use config::GuestConfig;
use tokio::process::Child;

use crate::credentials::Credentials;
use crate::sandbox;
use crate::shell::{Shell, quoted};
use crate::wait::{eventually, secs};

/// The sandbox's address on the guests' link.
const GATEWAY: &str = "198.19.0.1";

/// What `scripts/guest` has built. It is set where the suites on real nodes are to run, in place of the others.
pub fn folder() -> Option<PathBuf> {
    std::env::var_os("TESTBED_GUESTS").map(PathBuf::from)
}

pub struct Guests {
    shell: Shell,
    credentials: Credentials,
    kubernetes: String,
    folder: PathBuf,
    logs: PathBuf,
    booted: Cell<u8>,
    running: RefCell<Vec<(String, Child)>>,
    _registry: Child,
}

/// The address of the guest that booted as this number, from 1. Its pods are in `198.19.NUMBER.0/24`.
pub fn address(number: u8) -> String {
    format!("198.19.0.{}", 100 + number)
}

impl Guests {
    /// Makes the guests' link and their registry, and an `ssh` that knows each node by its name.
    pub(crate) async fn start(shell: &Shell, credentials: &Credentials, kubernetes: &str, logs: &Path) -> Result<Self> {
        let folder = folder().context("TESTBED_GUESTS is not set: run `make test-node`")?;
        let (ssh, scratch) = (quoted(sandbox::find_program("ssh")?), quoted(&shell.scratch));
        // A handshake takes an emulated guest seconds, so commands share one connection.
        let options = "-o LogLevel=ERROR -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o User=root \
                       -o ControlMaster=auto -o ControlPersist=yes -o ControlPath=\"$(dirname \"$0\")/%h\"";
        let wrapper =
            format!("#!/bin/sh\nexec {ssh} -F {scratch}/hosts -i {} {options} \"$@\"\n", quoted(folder.join("key")));
        shell.feed(&format!("cd {scratch}/bin && cat >ssh && chmod +x ssh"), &wrapper).await?;
        shell
            .run(&format!(
                "ip link add nodes type bridge && ip addr add {GATEWAY}/24 dev nodes && ip link set nodes up"
            ))
            .await?;
        Ok(Self {
            _registry: registry::serve(shell, &folder, logs).await?,
            shell: shell.clone(),
            credentials: credentials.clone(),
            kubernetes: kubernetes.to_owned(),
            folder,
            logs: logs.to_owned(),
            booted: Cell::new(0),
            running: RefCell::default(),
        })
    }

    /// Boots a guest, and waits until its node is Ready.
    pub async fn boot(&self, config: GuestConfig) -> Result<()> {
        let (number, name) = (self.booted.get() + 1, config.name.clone());
        self.booted.set(number);
        let mut hosts = File::options().create(true).append(true).open(self.shell.scratch.join("hosts"))?;
        writeln!(hosts, "Host {name}\nHostName {}\nKexAlgorithms curve25519-sha256", address(number))?;
        let settings = config.write_disk(self, number).await?;
        let link = format!("ip tuntap add tap{number} mode tap && ip link set tap{number} master nodes up");
        self.shell.run(&format!("{link} && ip route add 198.19.{number}.0/24 via {}", address(number))).await?;

        let mut qemu = self.emulate(&config, number, &settings)?;
        let ready = format!("kubectl wait --for=condition=Ready node/{name} --timeout=60s || {{ sleep 3; false; }}");
        let console = self.logs.join(format!("{name}.console"));
        tokio::select! {
            ready = eventually(secs(600), || self.shell.run(&ready)) => {
                ready.with_context(|| format!("node {name} is not Ready: see {}", console.display()))?
            }
            status = qemu.wait() => bail!("the guest of {name} ended ({})", status?),
        };
        self.running.borrow_mut().push((name, qemu));
        Ok(())
    }

    fn emulate(&self, config: &GuestConfig, number: u8, settings: &Path) -> Result<Child> {
        let file = |name: &str| self.folder.join(name).display().to_string();
        let cgroups = if config.cgroup_v1 { "systemd.unified_cgroup_hierarchy=0" } else { "" };
        let mut qemu = self.shell.command("qemu-system-x86_64");
        // The first node has the operator and most pods.
        qemu.args(["-smp", if config.pool.is_some() { "1" } else { "2" }]);
        qemu.args("-accel tcg -cpu Nehalem -m 3072 -nodefaults -display none -device virtio-rng".split(' '));
        qemu.args(["-serial", &format!("file:{}/{}.console", self.logs.display(), config.name)]);
        qemu.args(["-kernel", &file("vmlinuz"), "-initrd", &file("initrd"), "-append"]);
        // With fixed addresses, QEMU need not translate a program anew each time that it starts.
        qemu.arg(format!(
            "root=/dev/vda rw console=ttyS0 net.ifnames=0 mitigations=off nowatchdog norandmaps {cgroups}"
        ));
        // What it writes goes to a temporary file, so every guest starts from the same disk.
        qemu.args(["-drive", &format!("file={},if=virtio,format=raw,snapshot=on", file("disk.img"))]);
        qemu.args(["-drive", &format!("file={},if=virtio,format=raw,readonly=on", settings.display())]);
        qemu.args(["-netdev", &format!("tap,id=link,ifname=tap{number},script=no,downscript=no")]);
        qemu.args(["-device", &format!("virtio-net,netdev=link,mac=52:54:00:00:00:{number:02x},romfile=")]);
        qemu.stdin(Stdio::null()).stdout(Stdio::null()).spawn().context("start QEMU")
    }

    /// Switches off the guests with such a name, and deletes their nodes.
    pub(crate) async fn remove(&self, is_wanted: impl Fn(&str) -> bool) {
        let removed: Vec<_> = self.running.borrow_mut().extract_if(.., |(name, _)| is_wanted(name)).collect();
        for (name, mut qemu) in removed {
            qemu.kill().await.ok();
            self.shell.attempt(&format!("kubectl delete node {name}"), "").await.ok();
            std::fs::remove_file(self.shell.scratch.join(format!("{name}.img"))).ok();
        }
    }
}

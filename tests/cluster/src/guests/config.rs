//! What differs between guests, and the second disk that carries it.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::{GATEWAY, Guests, address};
use crate::shell::quoted;
use crate::suite::minor;

/// Change any field with `GuestConfig { cgroup_v1: true, ..GuestConfig::named("old") }`.
#[derive(Clone, Debug, Default)]
pub struct GuestConfig {
    pub name: String,
    /// A version that `make test-node` installs, such as `1.18.8`; by default the control plane's.
    pub kubelet: Option<&'static str>,
    pub cgroup_v1: bool,
    /// It is labelled `pool` with this value and tainted `reserved`, and runs no kube-proxy.
    pub pool: Option<String>,
    /// YAML that is added to the kubelet's configuration.
    pub settings: &'static str,
    /// A script that runs at its first boot, before the runtime and the kubelet start.
    pub prepare: &'static str,
}

/// Volumes are measured, and pressure ends, sooner than by default.
const KUBELET_SETTINGS: &str = "apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
clusterDNS: [198.18.128.10]
clusterDomain: cluster.local
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
volumeStatsAggPeriod: 15s
evictionPressureTransitionPeriod: 30s
";

impl GuestConfig {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The guest mounts this disk at `/opt/node`, and runs its `boot`.
    pub(super) async fn write_disk(&self, guests: &Guests, number: u8) -> Result<PathBuf> {
        let (name, version) = (&self.name, self.kubelet.unwrap_or(&guests.kubernetes));
        let files = guests.shell.scratch.join(name);
        std::fs::create_dir(&files)?;
        let network = json!({"cniVersion": "0.4.0", "name": "testbed", "plugins": [{
            "type": "bridge", "bridge": "cni0", "isDefaultGateway": true,
            "ipam": {"type": "host-local", "subnet": format!("198.19.{number}.0/24")},
        }]});
        std::fs::write(files.join("10-testbed.conflist"), network.to_string())?;
        std::fs::write(files.join("config.yaml"), format!("{KUBELET_SETTINGS}{}\n", self.settings))?;
        std::fs::write(files.join("flags"), format!("KUBELET_FLAGS={}\n", self.flags(version)))?;
        std::fs::write(files.join("boot"), self.boot_script(number))?;

        guests
            .credentials
            .issue(name, &format!("/O=system:nodes/CN=system:node:{name}"), &format!("DNS:{name}"))
            .await?;
        let (from, files) = (quoted(guests.folder.join(format!("kubernetes-node-{version}"))), quoted(files));
        let programs = if self.pool.is_some() { "kubelet" } else { "kubelet kube-proxy" };
        let script = format!(
            "cd {from} && install {programs} {files} && cd {files}
            kubectl config view --flatten | tee admin.conf >kubelet.conf
            kubectl --kubeconfig kubelet.conf config set-credentials admin --embed-certs \\
              --client-certificate ../{name}.crt --client-key ../{name}.key
            mkfs.ext4 -q -d . ../{name}.img 400M && rm -r {files}"
        );
        guests.shell.feed("sh -e", &script).await?;
        Ok(guests.shell.scratch.join(format!("{name}.img")))
    }

    fn flags(&self, version: &str) -> String {
        let mut flags = "--container-runtime-endpoint=unix:///run/containerd/containerd.sock".to_owned();
        if minor(version) < 24 {
            flags += " --container-runtime=remote";
        }
        if let Some(pool) = &self.pool {
            flags += &format!(" --node-labels=pool={pool} --register-with-taints=reserved=:NoSchedule");
        }
        flags
    }

    /// Settings are copied once, so that a scenario's changes outlast a reboot.
    fn boot_script(&self, number: u8) -> String {
        let (name, address, prepare) = (&self.name, address(number), self.prepare);
        format!(
            "hostname {name}
printf '127.0.0.1 localhost\\n{address} {name}\\n' >/etc/hosts
modprobe -a overlay br_netfilter
sysctl -qw net.ipv4.ip_forward=1
ip link set eth0 up
ip addr add {address}/24 dev eth0
ip route add default via {GATEWAY}
[ ! -e /var/lib/kubelet/config.yaml ] || exit 0
install -D /opt/node/config.yaml /var/lib/kubelet/config.yaml
install -D /opt/node/10-testbed.conflist /etc/cni/net.d/10-testbed.conflist
{prepare}
"
        )
    }
}

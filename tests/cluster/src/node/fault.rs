//! What can be wrong with a node. Each fault names the source that it imitates, under `pkg/kubelet` unless it says.

use std::time::Duration;

/// A fault shows at once, as if the kubelet's own threshold (30 s for the runtime, 3 minutes for PLEG) had just passed.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The kubelet writes nothing more. The real controller manager marks and taints the node after 20 s.
    /// (`syncNodeStatus` in `kubelet_node_status.go` and the Lease both stop.)
    Silent,
    /// Not ready; pod statuses freeze while the Lease is renewed.
    /// (`runtimeErrors` in `runtime.go`; `syncLoop` in `kubelet.go` skips its work while there are any.)
    RuntimeDown,
    /// The same, with PLEG's message. (`Healthy` in `pleg/generic.go`.)
    PlegUnhealthy,
    /// Not ready; every pod outside the host's network gets `NetworkNotReady`.
    /// (`networkErrors` in `runtime.go`, which `SyncPod` in `kubelet.go` checks before it touches a pod.)
    NoCniConfig,
    /// New sandboxes fail with this error of the runtime's. `{id}` stands for the sandbox's ID.
    /// (`SyncPod` in `kuberuntime/kuberuntime_manager.go`.)
    SandboxFails(String),
    /// Evicts one pod every 10 s, and rejects new ones. (`synchronize` and `Admit` in `eviction/eviction_manager.go`.)
    Pressure(Pressure),
    /// The kubelet uses cgroupfs and the runtime systemd: runc refuses every sandbox.
    /// (runc's `libcontainer/specconv/spec_linux.go`.)
    RuntimeExpectsSystemd,
    /// The kubelet uses systemd and the runtime cgroupfs: each pod loses its sandbox after one to one and a half times
    /// this long, which is about a minute on a real node.
    /// (`SyncPod` in `kubelet.go` kills a running pod, with no Warning, when `pcm.Exists` finds its cgroup incomplete.)
    RuntimeUsesCgroupfs(Duration),
    /// A pod's cgroup keeps the CPU quota that it was made with, so the kernel refuses a container with a higher one.
    /// (`SyncPod` in `kubelet.go` sets up a pod's cgroup only where there is none. The text is a real runc's.)
    StalePodQuota,
    /// The node runs in a cgroup of this many millicores, so the kernel refuses a container with a higher limit.
    CpuCap(u64),
    /// Stopping a deleted pod's containers fails with this error of the runtime's.
    /// (`SyncTerminatingPod` in `kubelet.go`.)
    KillFails(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressure {
    Memory,
    Disk,
    Pid,
}

impl Pressure {
    pub(super) const ALL: [Self; 3] = [Self::Memory, Self::Disk, Self::Pid];

    pub(super) fn condition(self) -> &'static str {
        match self {
            Self::Memory => "MemoryPressure",
            Self::Disk => "DiskPressure",
            Self::Pid => "PIDPressure",
        }
    }

    /// The resource, its eviction threshold, and what is left of it.
    pub(super) fn shortage(self) -> [&'static str; 3] {
        match self {
            Self::Memory => ["memory", "100Mi", "61244Ki"],
            Self::Disk => ["ephemeral-storage", "10737418400", "8203112Ki"],
            Self::Pid => ["pids", "1k", "412"],
        }
    }
}

pub(super) const NO_CNI: &str = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady \
    message:Network plugin returns error: cni plugin not initialized";

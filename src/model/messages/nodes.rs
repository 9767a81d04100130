//! Why a node is not ready, and why it cannot make a pod's sandbox.

use super::{RUNTIME_TROUBLE, Wording, lacks_memory_to_start, names_cgroup_driver, refused_quota};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SandboxError {
    Other,
    Runtime,
    Network(NetworkError),
    PauseImage,
    RuntimeHandler,
    CpuQuota(u32),
    /// Something that the pod asks for: a sysctl, a host name, a network attachment.
    PodSpec,
    MemoryTooLow,
    /// True where the kubelet is the side that uses systemd.
    CgroupDriver(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NetworkError {
    Plugin,
    NoAddresses,
    NoConfiguration,
}

const NO_CNI: &[&str] = &[
    "cni plugin not initialized",
    "cni config uninitialized",
    "no cni configuration file",
    "networkpluginnotready",
    "network plugin is not ready",
    "no valid networks found",
];

const NO_ADDRESSES: &[&str] = &[
    "no ip addresses available",
    "failed to assign an ip address",
    "failed to allocate for range",
    "no available ip",
    "no ips available",
    "no more free",
    "range is full",
    "no available addresses",
    "failed to allocate address",
    "not enough ips",
    "all pools exhausted",
    "assigned 0 out of",
    "insufficientfreeaddresses",
];

impl SandboxError {
    pub(super) fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        if names_cgroup_driver(&wording) {
            return Self::CgroupDriver(wording.has("configured with cgroupfs cgroup manager"));
        }
        if let Some(microseconds) = refused_quota(&wording) {
            return Self::CpuQuota(microseconds);
        }
        if lacks_memory_to_start(&wording) {
            return Self::MemoryTooLow;
        }
        let table: &[(Self, &[&str])] = &[
            (
                Self::PodSpec,
                &["write sysctl", "open /proc/sys/", "sethostname", "is too long", "cannot find a network-attachment"],
            ),
            (
                Self::PauseImage,
                &[
                    "sandbox image",
                    "failed pulling image",
                    "error creating pod sandbox with name \"k8s_\": initializing source",
                ],
            ),
            (Self::RuntimeHandler, &["no runtime for", "failed to find runtime handler", "runtimehandler"]),
            (Self::Network(NetworkError::NoConfiguration), NO_CNI),
            (Self::Network(NetworkError::NoAddresses), NO_ADDRESSES),
            (
                Self::Network(NetworkError::Plugin),
                &["setup network for sandbox", "networkplugin", "pod network sandbox", "network for pod"],
            ),
            (Self::PauseImage, &["/pause:", "/pause@"]),
            (Self::Runtime, RUNTIME_TROUBLE),
            (Self::Runtime, &["oci runtime", "failed to create containerd task", "failed to create shim", "cgroup"]),
        ];
        wording.first(table).unwrap_or(Self::Other)
    }
}

/// What a Ready condition that is not True says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NodeError {
    /// The node controller marked it, because the kubelet stopped reporting.
    Silent,
    ShuttingDown,
    RuntimeDown,
    PlegStalled,
    NoNetwork,
    Other,
}

impl NodeError {
    pub fn parse(status: &str, message: &str) -> Self {
        if status != "False" {
            return Self::Silent;
        }
        let table: &[(Self, &[&str])] = &[
            (Self::ShuttingDown, &["node is shutting down"]),
            (
                Self::RuntimeDown,
                &["container runtime is down", "container runtime not ready", "runtime status check may not"],
            ),
            (Self::PlegStalled, &["pleg is not healthy"]),
            (Self::NoNetwork, NO_CNI),
            (Self::NoNetwork, &["runtime network not ready"]),
        ];
        Wording::of(message).first(table).unwrap_or(Self::Other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_parse() {
        let network = |cause| SandboxError::parse(&format!("failed to setup network for sandbox \"a\": {cause}"));
        assert_eq!(network("no IP addresses available in range set"), SandboxError::Network(NetworkError::NoAddresses));
        assert_eq!(network("open /run/flannel/subnet.env: no such file"), SandboxError::Network(NetworkError::Plugin));
        assert_eq!(
            SandboxError::parse(r#"failed to get sandbox image "pause:3.9": i/o timeout"#),
            SandboxError::PauseImage
        );
        assert_eq!(SandboxError::parse(r#"no runtime for "nvidia" is configured"#), SandboxError::RuntimeHandler);
        let both = "[container runtime is down, PLEG is not healthy: pleg was last seen active 5m ago]";
        assert_eq!(NodeError::parse("False", both), NodeError::RuntimeDown);
        assert_eq!(NodeError::parse("Unknown", "Kubelet stopped posting node status."), NodeError::Silent);
    }
}

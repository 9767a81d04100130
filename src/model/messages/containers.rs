//! Why a container cannot be created or started, and why its probes fail.

use super::{Connection, MissingConfig, Wording, between, word_after};
use crate::model::Name;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StartError {
    Other,
    Config(MissingConfig),
    /// The volume mount whose subPath could not be prepared.
    SubPath(Name),
    /// The path in the container that could not be mounted on; empty where the message hides it.
    MountTarget(Name, MountProblem),
    /// The microseconds that the kernel refused; 0 where it refused the period.
    CpuQuota(u32),
    CgroupDriver,
    RunsAsRoot,
    /// The image's user, which is no number.
    NamedUser(Name),
    CommandMissing(Name),
    NoCommand,
    NotExecutable(Name),
    WrongArchitecture,
    MemoryTooLow,
    /// The kubelet cannot list Services, and so starts nothing.
    ServicesUnread,
    /// The runtime fails, whatever the container.
    Runtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MountProblem {
    FileOntoDirectory,
    ReadOnlyParent,
    SourceGone,
}

/// Words of a runtime that is itself unwell.
pub(super) const RUNTIME_TROUBLE: &[&str] = &[
    "failed to reserve container name",
    "failed to reserve sandbox name",
    "name is reserved",
    "is already in use by container",
    "context deadline exceeded",
    "operation timeout",
    "ttrpc: closed",
    "failed to start shim",
    "binary not installed",
    "no space left on device",
    "too many open files",
    "cannot allocate memory",
    "resource temporarily unavailable",
    "input/output error",
    "cannot connect to the docker daemon",
    "containerd.sock",
    "crio.sock",
    "exec: \"runc\"",
    "\"docker-runc\"",
    "nvidia-container-runtime\": executable file not found",
    "failed to create snapshot",
    "failed to stat parent",
    "unit name",
    "dbus",
    "errno 524",
    "nvml error",
    "nvidia-container-cli: initialization error",
    "nvidia-container-cli: mount error",
    "error adding seccomp",
    "failed to get state for index",
    "layer not known",
];

pub(super) fn names_cgroup_driver(wording: &Wording) -> bool {
    wording.any(&[
        "expected cgroupspath to be of format",
        "should be a valid slice named",
        "is different from docker cgroup driver",
    ]) || wording
        .any(&["cri-o configured with systemd cgroup manager", "cri-o configured with cgroupfs cgroup manager"])
}

pub(super) fn refused_quota(wording: &Wording) -> Option<u32> {
    if !wording.any(&["cpu.cfs_quota_us", "cpu.cfs_period_us"]) || !wording.has("invalid argument") {
        return None;
    }
    let written = word_after(&wording.plain, "failed to write ").filter(|_| wording.has("cpu.cfs_quota_us"));
    Some(written.and_then(|number| number.parse().ok()).unwrap_or(0))
}

pub(super) fn lacks_memory_to_start(wording: &Wording) -> bool {
    wording.any(&["container init was oom-killed", "unable to set memory limit", "minimum memory limit allowed"])
        || wording.has("set memory limit") && wording.has("too low")
}

impl StartError {
    pub fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        let text = wording.plain.as_str();
        if let Some(missing) = MissingConfig::parse(text) {
            return Self::Config(missing);
        }
        if wording.any(&["failed to prepare subpath", "failed to create subpath"]) {
            return Self::SubPath(between(text, "volumeMount \"", "\"").unwrap_or_default().into());
        }
        if let Some(microseconds) = refused_quota(&wording) {
            return Self::CpuQuota(microseconds);
        }
        if names_cgroup_driver(&wording) {
            return Self::CgroupDriver;
        }
        if lacks_memory_to_start(&wording) {
            return Self::MemoryTooLow;
        }
        if let Some(user) = between(text, "non-numeric user (", ")") {
            return Self::NamedUser(user.into());
        }
        let worded = wording.first(&[
            (Self::RunsAsRoot, &["image will run as root", "breaks non-root policy"]),
            (Self::WrongArchitecture, &["exec format error"]),
            (Self::NoCommand, &["no command specified"]),
            (Self::ServicesUnread, &["services have not yet been read"]),
        ]);
        worded
            .or_else(|| Self::of_mount(&wording))
            .or_else(|| Self::of_command(&wording))
            .unwrap_or_else(|| if wording.any(RUNTIME_TROUBLE) { Self::Runtime } else { Self::Other })
    }

    fn of_mount(wording: &Wording) -> Option<Self> {
        if !wording.any(&[
            "to rootfs",
            "mountpoint",
            "error mounting",
            "mount `",
            "failed to generate spec: failed to mkdir",
            "/merged/",
            "/volumes/kubernetes.io~",
            "/volume-subpaths/",
        ]) {
            return None;
        }
        let problem = wording.first(&[
            (MountProblem::FileOntoDirectory, &["not a directory", "is a directory", "onto a file"]),
            (MountProblem::ReadOnlyParent, &["read-only file system"]),
            (
                MountProblem::SourceGone,
                &[
                    "no such file or directory",
                    "stale file handle",
                    "stale nfs file handle",
                    "endpoint is not connected",
                ],
            ),
        ])?;
        let text = wording.plain.as_str();
        let target = between(text, " at \"", "\"")
            .or_else(|| between(text, "` to `", "`"))
            .or_else(|| between(text, "open `", "`"))
            .unwrap_or_default();
        // Older runtimes give the path on the node, below the container's root.
        let inside = ["/merged", "/rootfs"].iter().find_map(|root| Some(target.split_once(root)?.1)).unwrap_or(target);
        Some(Self::MountTarget(inside.into(), problem))
    }

    fn of_command(wording: &Wording) -> Option<Self> {
        let text = wording.plain.as_str();
        let program = between(text, "exec: \"", "\"")
            .or_else(|| between(text, "executable file `", "`"))
            .or_else(|| between(text, "exec /", ":").and(word_after(text, "exec ")))
            .filter(|program| {
                !["runc", "docker-runc", "crun"].contains(program) && !program.contains("container-runtime")
            })?;
        wording.first(&[
            (Self::CommandMissing(program.into()), &["not found", "no such file"]),
            (Self::NotExecutable(program.into()), &["permission denied", "is a directory"]),
        ])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ProbeKind {
    Startup,
    Liveness,
    Readiness,
}

impl ProbeKind {
    pub(super) fn named_in(message: &str) -> Option<Self> {
        let word = message.split_once(" probe")?.0.rsplit(' ').next()?;
        [Self::Startup, Self::Liveness, Self::Readiness]
            .into_iter()
            .find(|kind| word.eq_ignore_ascii_case(kind.as_str()))
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Startup => "startup",
            Self::Liveness => "liveness",
            Self::Readiness => "readiness",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ProbeError {
    Other,
    Connection(Connection),
    Status(u16),
    /// The probe's command is not in the image.
    CommandMissing(Name),
    UnknownPort,
}

impl ProbeError {
    pub(super) fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        if let Some(code) = word_after(message, "statuscode: ").and_then(|code| code.parse().ok()) {
            return Self::Status(code);
        }
        if let Some(StartError::CommandMissing(program)) = StartError::of_command(&wording) {
            return Self::CommandMissing(program);
        }
        if wording.has("probe errored") && wording.has("strconv.atoi") {
            return Self::UnknownPort;
        }
        Connection::parse(&wording).map_or(Self::Other, Self::Connection)
    }
}

#[cfg(test)]
mod tests {
    use super::StartError::*;
    use super::*;

    #[test]
    fn start_errors_parse() {
        let key = MissingConfig { secret: true, name: "db".into(), key: Some("url".into()) };
        for (message, expected) in [
            ("couldn't find key url in Secret shop/db", Config(key)),
            (r#"failed to prepare subPath for volumeMount "conf" of container "c""#, SubPath("conf".into())),
            (
                r#"error mounting "/a" to rootfs at "/etc/a.conf": mount /a (via /proc/self/fd/6): not a directory"#,
                MountTarget("/etc/a.conf".into(), MountProblem::FileOntoDirectory),
            ),
            (
                r#"failed to write \\\"80000\\\" to \\\"/sys/fs/cgroup/cpu/cpu.cfs_quota_us\\\": invalid argument"#,
                CpuQuota(80_000),
            ),
            (
                "failed to write 410000 to cpu.cfs_quota_us: write /x/cpu.cfs_quota_us: invalid argument",
                CpuQuota(410_000),
            ),
            (r#"exec: "serve": executable file not found in $PATH: unknown"#, CommandMissing("serve".into())),
            (
                "container create failed: executable file `/app` not found: No such file or directory",
                CommandMissing("/app".into()),
            ),
            (r#"exec: "./run.sh": permission denied"#, NotExecutable("./run.sh".into())),
            ("exec /app: exec format error", WrongArchitecture),
            (r#"exec: "runc": executable file not found in $PATH"#, Runtime),
            (r#"failed to reserve container name "a": name "a" is reserved for "b""#, Runtime),
            ("container init was OOM-killed (memory limit too low?)", MemoryTooLow),
        ] {
            assert_eq!(StartError::parse(message), expected, "{message}");
        }
    }

    #[test]
    fn probe_failures_parse() {
        assert_eq!(
            ProbeKind::named_in("Container c failed liveness probe, will be restarted"),
            Some(ProbeKind::Liveness)
        );
        assert_eq!(
            ProbeError::parse("Readiness probe failed: HTTP probe failed with statuscode: 503"),
            ProbeError::Status(503)
        );
        let slow = r#"Liveness probe failed: Get "http://a": context deadline exceeded (Client.Timeout exceeded)"#;
        assert_eq!(ProbeError::parse(slow), ProbeError::Connection(Connection::TimedOut));
    }
}

//! The twenty causes: what each adds to a pod's spec, what the kubelet then reports, and the expected finding.
//!
//! In messages, `{pod}` is `name_namespace(uid)`, `{uid}` the pod's UID and `{image}` its image.

pub struct Fault {
    /// The faulty workload's name.
    pub name: &'static str,
    pub rule: &'static str,
    /// The culprit's name, where that is not the workload.
    pub culprit: Option<&'static str>,
    /// The source of a volume named `data`.
    pub volume: &'static str,
    /// More fields of that volume's mount, of the container, and more variables. Each ends in a comma.
    pub mount: &'static str,
    pub container: &'static str,
    pub env: &'static str,
    pub cpu: &'static str,
    pub state: State,
    /// Type, reason and message.
    pub event: Option<(&'static str, &'static str, &'static str)>,
}

#[derive(Clone, Copy)]
pub enum State {
    Ready,
    Unready,
    Unschedulable(&'static str),
    /// Waiting, with no sandbox yet.
    Mounting,
    /// A reason and a message.
    Waiting(&'static str, &'static str),
    /// The last run's exit code, reason and message.
    CrashLoop(i32, &'static str, &'static str),
}

pub const NONE: Fault = Fault {
    name: "",
    rule: "",
    culprit: None,
    volume: "",
    mount: "",
    container: "",
    env: "",
    cpu: "100m",
    state: State::Ready,
    event: None,
};

const BACK_OFF: Option<(&str, &str, &str)> =
    Some(("Warning", "BackOff", "Back-off restarting failed container app in pod {pod}"));

/// The fault of every pod in the runs where all of them fail.
pub const CRASH: Fault = Fault {
    name: "crashes",
    rule: "container-crashing",
    state: State::CrashLoop(1, "Error", ""),
    event: BACK_OFF,
    ..NONE
};

/// As with `terminationMessagePolicy: FallbackToLogsOnError`. No line is the same in two pods.
pub const OWN_LAST_WORDS: Fault = Fault {
    state: State::CrashLoop(
        1,
        "Error",
        "2026-06-01T11:57:01.120Z INFO starting {image} as instance {uid}\n\
         2026-06-01T11:57:01.348Z INFO loaded 42 settings from the environment of {pod}\n\
         2026-06-01T11:57:01.502Z INFO opened the cache in /var/cache/app/{uid} with 0 entries\n\
         2026-06-01T11:57:01.877Z INFO joined the cluster as member {uid}, with 8 workers\n\
         2026-06-01T11:57:02.013Z INFO claimed the next batch of the queue for {pod}\n\
         2026-06-01T11:57:02.240Z WARN the batch of member {uid} is older than its schema allows\n\
         2026-06-01T11:57:02.391Z FATAL the batch claimed by {pod} has a checksum that does not match its contents",
    ),
    ..CRASH
};

const OWN_REQUEST: &str = "Failed to pull image \"{image}\": rpc error: code = NotFound desc = \
    failed to pull and unpack \
    image \"{image}\": failed to resolve reference \"{image}\": {image}: not found, request id {uid}";

/// The registry's answer has the ID of the request, both in the status and in the Event.
pub const OWN_PULL_ERROR: Fault = Fault {
    state: State::Waiting("ErrImagePull", OWN_REQUEST.split_at("Failed to pull image \"{image}\": ".len()).1),
    event: Some(("Warning", "Failed", OWN_REQUEST)),
    ..ABSENT_TAG
};

/// The fault of the pods that measure the delay from the end of a grace period to the status.
pub const ABSENT_TAG: Fault = Fault {
    name: "absent-tag",
    rule: "image-pull-failed",
    state: State::Waiting(
        "ImagePullBackOff",
        "Back-off pulling image \"{image}\": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack \
         image \"{image}\": failed to resolve reference \"{image}\": {image}: not found",
    ),
    event: Some(("Normal", "BackOff", "Back-off pulling image \"{image}\"")),
    ..NONE
};

const fn mount(name: &'static str, rule: &'static str, volume: &'static str, message: &'static str) -> Fault {
    Fault { name, rule, volume, state: State::Mounting, event: Some(("Warning", "FailedMount", message)), ..NONE }
}

pub const FAULTS: [Fault; 20] = [
    mount(
        "socket-as-file",
        "hostpath-check-failed",
        r#""hostPath":{"path":"/run/containerd/containerd.sock","type":"File"}"#,
        "MountVolume.SetUp failed for volume \"data\" : hostPath type check failed: /run/containerd/containerd.sock is \
         not a file",
    ),
    mount(
        "absent-directory",
        "hostpath-check-failed",
        r#""hostPath":{"path":"/srv/models","type":"Directory"}"#,
        "MountVolume.SetUp failed for volume \"data\" : hostPath type check failed: /srv/models is not a directory",
    ),
    Fault {
        culprit: Some("routes"),
        ..mount(
            "absent-configmap",
            "config-source-missing",
            r#""configMap":{"name":"routes"}"#,
            "MountVolume.SetUp failed for volume \"data\" : configmap \"routes\" not found",
        )
    },
    Fault {
        culprit: Some("signing-key"),
        ..mount(
            "absent-secret",
            "config-source-missing",
            r#""secret":{"secretName":"signing-key"}"#,
            "MountVolume.SetUp failed for volume \"data\" : secret \"signing-key\" not found",
        )
    },
    Fault {
        culprit: Some("limits"),
        ..mount(
            "absent-key",
            "config-source-missing",
            r#""configMap":{"name":"limits","items":[{"key":"rates","path":"rates"}]}"#,
            "MountVolume.SetUp failed for volume \"data\" : configmap references non-existent config key: rates",
        )
    },
    Fault {
        name: "absent-variable",
        rule: "config-source-missing",
        culprit: Some("mailer"),
        env: r#"{"name":"MAIL_TOKEN","valueFrom":{"secretKeyRef":{"name":"mailer","key":"token"}}},"#,
        state: State::Waiting("CreateContainerConfigError", "secret \"mailer\" not found"),
        event: Some(("Warning", "Failed", "Error: secret \"mailer\" not found")),
        ..NONE
    },
    mount(
        "nfs-silent",
        "storage-unreachable",
        r#""nfs":{"server":"198.18.250.1","path":"/media"}"#,
        "MountVolume.SetUp failed for volume \"data\" : mount failed: exit status 32\n\
         Mounting command: mount\nMounting \
         arguments: -t nfs 198.18.250.1:/media /var/lib/kubelet/pods/{uid}/volumes/kubernetes.io~nfs/data\nOutput: \
         mount.nfs: Connection timed out\n",
    ),
    mount(
        "nfs-refuses",
        "storage-access-denied",
        r#""nfs":{"server":"198.18.250.2","path":"/reports"}"#,
        "MountVolume.SetUp failed for volume \"data\" : mount failed: exit status 32\n\
         Mounting command: mount\nMounting \
         arguments: -t nfs 198.18.250.2:/reports /var/lib/kubelet/pods/{uid}/volumes/kubernetes.io~nfs/data\nOutput: \
         mount.nfs: access denied by server while mounting 198.18.250.2:/reports\n",
    ),
    Fault {
        name: "bad-subpath",
        rule: "mount-path-invalid",
        volume: r#""hostPath":{"path":"/srv/shared"}"#,
        mount: r#""subPath":"a/b","#,
        state: State::Waiting(
            "CreateContainerConfigError",
            "failed to prepare subPath for volumeMount \"data\" of container \"app\"",
        ),
        event: Some((
            "Warning",
            "Failed",
            "Error: failed to prepare subPath for volumeMount \"data\" of container \"app\"",
        )),
        ..NONE
    },
    Fault {
        name: "absent-claim",
        rule: "claim-unbound",
        culprit: Some("uploads"),
        volume: r#""persistentVolumeClaim":{"claimName":"uploads"}"#,
        state: State::Unschedulable("0/50 nodes are available: persistentvolumeclaim \"uploads\" not found."),
        ..NONE
    },
    Fault {
        name: "hook-fails",
        rule: "poststart-hook-failed",
        container: r#""lifecycle":{"postStart":{"exec":{"command":["/bin/register"]}}},"#,
        state: State::CrashLoop(143, "Error", ""),
        event: Some(("Warning", "FailedPostStartHook", "PostStartHook failed")),
        ..NONE
    },
    Fault {
        name: "hook-hangs",
        rule: "poststart-hook-hung",
        container: r#""lifecycle":{"postStart":{"exec":{"command":["/bin/wait-for-peers"]}}},"#,
        state: State::Waiting("ContainerCreating", ""),
        event: Some(("Normal", "Started", "Started container app")),
        ..NONE
    },
    ABSENT_TAG,
    Fault {
        name: "registry-refuses",
        state: State::Waiting(
            "ImagePullBackOff",
            "Back-off pulling image \"{image}\": ErrImagePull: failed to pull and unpack image \"{image}\": failed to \
             resolve reference \"{image}\": pull access denied, repository does not exist or may require \
             authorization: authorization failed: no basic auth credentials",
        ),
        ..ABSENT_TAG
    },
    Fault {
        name: "out-of-memory",
        rule: "container-oom-killed",
        state: State::CrashLoop(137, "OOMKilled", ""),
        ..CRASH
    },
    Fault {
        name: "absent-command",
        rule: "container-start-failed",
        container: r#""command":["serve"],"#,
        state: State::CrashLoop(
            128,
            "StartError",
            "failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create \
             failed: unable to start container process: exec: \"serve\": executable file not found in $PATH: unknown",
        ),
        ..CRASH
    },
    Fault {
        name: "root-image",
        rule: "container-start-failed",
        state: State::Waiting(
            "CreateContainerConfigError",
            "container has runAsNonRoot and image will run as root (pod: \"{pod}\", container: app)",
        ),
        ..NONE
    },
    CRASH,
    Fault {
        name: "never-ready",
        rule: "probe-failing",
        state: State::Unready,
        event: Some(("Warning", "Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 503")),
        ..NONE
    },
    Fault {
        name: "too-large",
        rule: "pod-unschedulable",
        cpu: "64",
        state: State::Unschedulable("0/50 nodes are available: 50 Insufficient cpu."),
        ..NONE
    },
];

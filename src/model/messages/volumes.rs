//! Why a volume does not attach or mount.

use super::{Connection, Wording, between, word_after};
use crate::model::{Kind, Name};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum VolumeError {
    HostPath(HostPathState),
    Config(MissingConfig),
    AttachedElsewhere,
    Driver(Name, DriverState),
    /// The program, where the message names it.
    HelperMissing(Name),
    Unreachable(Connection),
    Denied,
    NoSuchExport,
    DeviceBusy,
    FsckFailed,
    BadSuperblock,
    ChangingOwnership,
    /// The kubelet cannot use the pod's claim: it is absent, unbound or being deleted.
    Claim,
    /// The kubelet's own cache was not ready; it says nothing about the object.
    CacheNotReady,
    /// The kubelet gave up waiting, with no cause.
    TimedOut,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HostPathState {
    /// Older kubelets word a missing path and a wrong type alike.
    MissingOrWrongType,
    Missing,
    /// The hostPath type that the path really has.
    Is(Name),
    CannotCreate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DriverState {
    NotRegistered,
    SocketDead,
}

/// A ConfigMap or Secret that is absent, or lacks a key. The name is empty where the message gives only the key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MissingConfig {
    pub secret: bool,
    pub name: Name,
    pub key: Option<Name>,
}

impl MissingConfig {
    pub fn kind(&self) -> Kind {
        if self.secret { Kind::SECRET } else { Kind::CONFIG_MAP }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let found =
            |secret, name: &str, key: Option<&str>| Some(Self { secret, name: name.into(), key: key.map(Name::new) });
        if let Some(key) = word_after(text, "couldn't find key ") {
            let secret = text.contains(" in Secret ");
            let path = word_after(text, if secret { " in Secret " } else { " in ConfigMap " })?;
            return found(secret, path.rsplit('/').next()?, Some(key));
        }
        for (marker, secret) in [("non-existent config key: ", false), ("non-existent secret key: ", true)] {
            if let Some(key) = word_after(text, marker) {
                return found(secret, "", Some(key.trim_end_matches(']')));
            }
        }
        let spellings = [("configmap \"", false), ("configmaps \"", false), ("secret \"", true), ("secrets \"", true)];
        spellings.into_iter().find_map(|(marker, secret)| {
            let (before, rest) = text.rsplit_once(marker)?;
            let (name, after) = rest.split_once('"')?;
            // `sealedsecret "x" not found` and `secrets.example.com "x"` are other kinds.
            let whole_word = !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '.');
            (whole_word && after.starts_with(" not found")).then(|| found(secret, name, None))?
        })
    }
}

/// The volume that a message is about; empty where it names none.
pub(super) fn volume_named(message: &str) -> Name {
    let in_path = || between(message, "/volumes/", " ")?.split('/').nth(1).map(|name| name.trim_end_matches(','));
    let unmounted = || between(message, "unmounted volumes=[", "]")?.split(' ').next();
    between(message, "for volume \"", "\"").or_else(unmounted).or_else(in_path).unwrap_or_default().into()
}

/// How clouds and storage systems say that another machine has the volume.
const HELD_ELSEWHERE: &[&str] = &[
    "already attached to",
    "already attached on",
    "is already attached",
    "currently attached to",
    "currently attached,",
    "attached on another",
    "attached to another",
    "attached to a different",
    "attached to different",
    "attached to more than",
    "is attached to node",
    "is already being used by",
    "in use by another",
    "in_use_by_another",
    "currently in 'in-use'",
    "current status is in-use",
    "the resource 'volume' is in use",
    "is still being used",
    "locked by other",
    "already published to",
    "published on another",
    "already mounted on another",
];

const DENIED: &[&str] = &[
    "access denied by server",
    "mount error(13)",
    "mount error 13",
    "mount error(126)",
    "mount error(127)",
    "status_logon_failure",
    "status_access_denied",
    "password is not correct",
    "authorization failure",
    "authentication failed",
    "authenticationfailed",
    "authorizationfailed",
    "authorizationpermissionmismatch",
    "unauthorizedoperation",
    "not authorized to perform",
    "accessdenied",
    "invalidaccesskeyid",
    "signaturedoesnotmatch",
    "code = permissiondenied",
    "code = unauthenticated",
    "403 forbidden",
    "statuscode=403",
    "statuscode=401",
    "error 403",
    "code: 403",
    "mount.nfs: operation not permitted",
    "mount.nfs4: operation not permitted",
    "rados: ret=-13",
    "(13) permission denied",
    // The clouds' libraries, where they find no credentials at all.
    "no signing credentials",
    "nocredentialproviders",
    "unable to locate credentials",
    "failed to refresh cached credentials",
    "could not find default credentials",
    // Windows.
    "user name or password is incorrect",
    "system error 5,",
    "system error 86,",
    "system error 1326,",
    "system error 1331,",
    "system error 1909,",
];

const NO_SUCH_EXPORT: &[&str] = &[
    "reason given by server: no such file",
    "mount error(2)",
    "mount error 2 =",
    "mount error(6)",
    "status_bad_network_name",
    "network name cannot be found",
    "system error 67,",
    "invalidvolume.notfound",
    "nosuchbucket",
    "bucket does not exist",
];

/// mount.cifs, mount.ceph, iscsiadm and Windows give numbers or words of their own.
const UNREACHABLE: &[(Connection, &[&str])] = &[
    (Connection::Unresolved, &["failed to resolve \"", "dns resolution failed", "unable to resolve"]),
    (Connection::Refused, &["mount error(111)", "mount error 111"]),
    (Connection::TimedOut, &["mount error(115)", "mount error(110)", "mount error 110", "connection timed out"]),
    (
        Connection::NoRoute,
        &[
            "mount error(112)",
            "mount error(113)",
            "mount error(101)",
            "could not connect to",
            "cannot make connection to",
            "no mds server is up",
            "transport endpoint is not connected to",
            "could not login to",
            "connection to discovery address",
            "failed to sendtargets",
            "could not perform sendtargets",
            "failed to fetch volume file",
            "unable to find suitable address",
            "portmap query failed",
            "network path was not found",
            "network location cannot be reached",
            "system error 53,",
        ],
    ),
];

impl VolumeError {
    pub fn parse(message: &str) -> Self {
        let wording = Wording::of(message);
        Self::of_kubelet(&wording)
            .or_else(|| Self::of_node(&wording))
            .or_else(|| Self::of_server(&wording))
            .unwrap_or(Self::Other)
    }

    /// What the kubelet and the attach controller say in their own words.
    fn of_kubelet(wording: &Wording) -> Option<Self> {
        let text = wording.plain.as_str();
        if wording.has("hostpath type check failed") {
            let unknown =
                if wording.has("does not exist") { HostPathState::Missing } else { HostPathState::MissingOrWrongType };
            let actual = word_after(text, ", it's a ").map(|actual| HostPathState::Is(actual.into()));
            return Some(Self::HostPath(actual.unwrap_or(unknown)));
        }
        if ["\" : mkdir /", "\" : open /"].iter().any(|start| text.contains(start)) && !text.contains("/pods/") {
            return Some(Self::HostPath(HostPathState::CannotCreate));
        }
        let unregistered = word_after(text, "driver name ").filter(|_| wording.has("registered csi drivers"));
        if let Some(driver) = unregistered.or_else(|| word_after(text, "does not contain driver ")) {
            return Some(Self::Driver(driver.into(), DriverState::NotRegistered));
        }
        if wording.has("dial unix") && wording.any(&["csi.sock", "/plugins/"]) && !wording.has("provider") {
            return Some(Self::Driver(Name::EMPTY, DriverState::SocketDead));
        }
        MissingConfig::parse(text).map(Self::Config).or_else(|| {
            wording.first(&[
                (Self::AttachedElsewhere, &["multi-attach error", "waiting for detach for volume", "volumeinuse"]),
                (Self::AttachedElsewhere, HELD_ELSEWHERE),
                (Self::ChangingOwnership, &["setting volume ownership"]),
                (Self::Claim, &["error processing pvc"]),
                (Self::CacheNotReady, &["cache: timed out", "propagate object cache", "\" not registered"]),
                (
                    Self::TimedOut,
                    &["unable to attach or mount volumes", "unable to mount volumes", "unmounted volumes=["],
                ),
            ])
        })
    }

    /// What the node's tools and kernel say.
    fn of_node(wording: &Wording) -> Option<Self> {
        let text = wording.plain.as_str();
        let filesystem = word_after(text, " -t ").unwrap_or_default();
        let networked = ["nfs", "nfs4", "cifs", "smb3", "ceph", "glusterfs", "lustre", "efs"].contains(&filesystem);
        let unknown = word_after(text, "unknown filesystem type ");
        let helper = |filesystem: &str| Self::HelperMissing(Name::new(&format!("mount.{filesystem}")));
        if unknown.is_some_and(|name| ["mpath_member", "LVM2_member", "linux_raid_member"].contains(&name)) {
            return Some(Self::DeviceBusy);
        }
        if let Some(filesystem) = unknown.filter(|name| *name != "crypto_LUKS") {
            return Some(helper(filesystem));
        }
        // util-linux has one message for a missing helper and for a bad superblock; the filesystem tells them apart.
        let ambiguous = wording.has("wrong fs type, bad option");
        if wording.has("bad option; for several filesystems") || ambiguous && networked {
            return Some(if networked { helper(filesystem) } else { Self::HelperMissing(Name::EMPTY) });
        }
        let programs =
            ["iscsiadm", "mount.nfs", "mount.cifs", "mount.glusterfs", "rpc.statd", "multipath", "cryptsetup"];
        let absent = |program: &&str| {
            let ways = [": not found", ": command not found", ": no such file", "': no such file", " is not running"];
            ways.iter().any(|way| wording.has(&format!("{program}{way}")))
                // mount.nfs reports a missing export in the same words.
                && !wording.has("mount.nfs: no such file")
        };
        if let Some(program) = programs.into_iter().find(absent) {
            return Some(Self::HelperMissing(program.into()));
        }
        if wording.has("executable file not found") {
            return Some(Self::HelperMissing(between(text, "exec: \"", "\"").unwrap_or_default().into()));
        }
        wording.first(&[
            (Self::DeviceBusy, &["already mounted or mount point busy", "apparently in use by the system"]),
            (Self::DeviceBusy, &["already mounted or /", "is in use. e2fsck"]),
            (Self::FsckFailed, &["'fsck' found errors", "run fsck manually", "structure needs cleaning", "xfs_repair"]),
            (Self::BadSuperblock, &["bad superblock", "can't read superblock", "bad magic number"]),
        ])
    }

    /// What the storage server, or the network on the way to it, says.
    fn of_server(wording: &Wording) -> Option<Self> {
        if wording.any(NO_SUCH_EXPORT) || wording.has("mount.nfs: no such file") {
            return Some(Self::NoSuchExport);
        }
        // The kubelet's requests to the API server fail in the same words as a storage server's.
        if wording.any(&["failed to fetch token", "/api/v1/", "/apis/storage.k8s.io/"]) {
            return None;
        }
        if wording.any(DENIED) {
            return Some(Self::Denied);
        }
        // A bare deadline is the kubelet giving up on the driver, which may hang for any reason.
        let names_a_peer =
            wording.any(&["mount.nfs", "mount error", "iscsiadm", "dial tcp", "failed to resolve", "output:"]);
        wording.first(UNREACHABLE).or(Connection::parse(wording).filter(|_| names_a_peer)).map(Self::Unreachable)
    }
}

#[cfg(test)]
mod tests {
    use super::VolumeError::*;
    use super::*;

    #[test]
    fn messages_parse() {
        let config = |secret, name: &str, key: Option<&str>| {
            Config(MissingConfig { secret, name: name.into(), key: key.map(Name::new) })
        };
        let mount = |filesystem: &str, output: &str| {
            format!(
                "mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t {filesystem} a b\nOutput: {output}"
            )
        };
        for (cause, expected) in [
            ("hostPath type check failed: /run/x.sock is not a file".into(), HostPath(HostPathState::MissingOrWrongType)),
            ("hostPath type check failed: /x is not a file, it's a Socket".into(), HostPath(HostPathState::Is("Socket".into()))),
            (r#"hostPath type check failed, /x is not a file, unable to determine its type: path "/x" does not exist"#.into(), HostPath(HostPathState::Missing)),
            ("mkdir /opt/data: read-only file system".into(), HostPath(HostPathState::CannotCreate)),
            ("Invalid volume: status must be 'available'. Currently in 'in-use'".into(), AttachedElsewhere),
            ("rbd image replicapool/csi-vol-1 is still being used".into(), AttachedElsewhere),
            (mount("efs", r#"Failed to resolve "fs-1.efs.example.com" - check"#), Unreachable(Connection::Unresolved)),
            (r#"configmap "absent" not found"#.into(), config(false, "absent", None)),
            (r#"secrets "tls" not found"#.into(), config(true, "tls", None)),
            ("references non-existent secret key: tls.crt".into(), config(true, "", Some("tls.crt"))),
            (r#"object "a"/"kube-root-ca.crt" not registered"#.into(), CacheNotReady),
            ("failed to sync secret cache: timed out waiting for the condition".into(), CacheNotReady),
            ("CSINode n1 does not contain driver ebs.csi.aws.com".into(), Driver("ebs.csi.aws.com".into(), DriverState::NotRegistered)),
            (mount("nfs", "mount: wrong fs type, bad option,\n bad superblock on a:/b"), HelperMissing("mount.nfs".into())),
            (mount("ext4", "mount: wrong fs type, bad option, bad superblock on /dev/sdb"), BadSuperblock),
            (mount("glusterfs", "mount: unknown filesystem type 'glusterfs'"), HelperMissing("mount.glusterfs".into())),
            (mount("ext4", "/dev/longhorn/x already mounted or mount point busy."), DeviceBusy),
            (mount("nfs", "mount.nfs: access denied by server while mounting a:/b"), Denied),
            (mount("nfs", "mount.nfs: mounting a:/b failed, reason given by server: No such file or directory"), NoSuchExport),
            (mount("nfs", "mount.nfs: Connection timed out"), Unreachable(Connection::TimedOut)),
            (mount("nfs", "mount.nfs: Failed to resolve server nas: Name or service not known"), Unreachable(Connection::Unresolved)),
            ("'fsck' found errors on device /dev/sdb but could not correct them".into(), FsckFailed),
            ("rpc error: code = DeadlineExceeded desc = context deadline exceeded".into(), Other),
            (r#"failed to fetch token: Post "https://a/api/v1/x": dial tcp 192.0.2.1:6443: connect: connection refused"#.into(), Other),
        ] {
            let message = format!("MountVolume.SetUp failed for volume \"data\" : {cause}");
            assert_eq!((volume_named(&message), VolumeError::parse(&message)), ("data".into(), expected), "{cause}");
        }
    }
}

//! What scenarios tell the node about the world outside the API: images, commands, host paths and storage.
//!
//! Entries are looked up at each attempt, so changing one starts or ends a fault. A missing entry fails the test.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{Program, locked};

/// An image that every node can pull, and that a real cluster can too. In it, `sleep N`, `true` and `false` are known.
pub const BUSYBOX: &str = "busybox:1.37";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostPath {
    Absent,
    File,
    Directory,
    Socket,
    CharDevice,
    BlockDevice,
}

#[derive(Clone, Debug, Default)]
pub struct Image {
    pub(super) entrypoint: Program,
    pub(super) user: String,
    pub(super) pull_error: Option<String>,
    pub(super) pull_secret: Option<String>,
}

impl Image {
    /// An image whose user is root, and which does this where the container has no command.
    pub fn of(entrypoint: Program) -> Self {
        Self { entrypoint, ..Self::default() }
    }

    /// Pulling fails with this error of the runtime's. `{ref}` stands for the full reference, and `{port}` for a
    /// source port that is new at each attempt.
    pub fn unpullable(error: &str) -> Self {
        Self { pull_error: Some(error.to_owned()), ..Self::default() }
    }

    pub fn not_found() -> Self {
        Self::unpullable(
            "rpc error: code = NotFound desc = failed to pull and unpack image \"{ref}\": \
             failed to resolve reference \"{ref}\": {ref}: not found",
        )
    }

    /// Its registry refuses connections.
    pub fn unreachable() -> Self {
        Self::unpullable(
            "failed to pull and unpack image \"{ref}\": failed to resolve reference \"{ref}\": \
             failed to do request: Head \"{url}\": dial tcp: lookup {host} on 198.18.0.53:53: \
             read udp 198.18.1.1:{port}->198.18.0.53:53: read: connection refused",
        )
    }

    pub fn user(self, user: &str) -> Self {
        Self { user: user.to_owned(), ..self }
    }

    /// Pulling is denied unless the pod names this pull secret, and it exists.
    pub fn private(self, secret: &str) -> Self {
        Self { pull_secret: Some(secret.to_owned()), ..self }
    }
}

/// What mounting a volume of network or CSI storage does.
#[derive(Clone, Debug)]
pub enum Mount {
    Succeeds,
    /// With no Event, except the generic time-out of kubelets up to 1.27.
    Hangs,
    /// In `MountVolume.SetUp`, with this cause.
    Fails(String),
    /// In `MountVolume.MountDevice`, with this cause.
    DeviceFails(String),
}

/// Values by namespace and name. The empty namespace stands for all.
type Table<T> = HashMap<(String, String), T>;

#[derive(Default)]
struct Entries {
    images: Table<Image>,
    commands: Table<Program>,
    host_paths: Table<HostPath>,
    mounts: Table<Mount>,
}

/// The tables as one namespace, and those named `NAMESPACE-…`, see them.
#[derive(Clone, Default)]
pub struct Tables {
    entries: Arc<Mutex<Entries>>,
    namespace: String,
}

impl Tables {
    pub fn within(&self, namespace: &str) -> Self {
        Self { entries: self.entries.clone(), namespace: namespace.to_owned() }
    }

    pub fn image(&self, name: &str, image: Image) -> &Self {
        locked(&self.entries).images.insert(self.key(name), image);
        self
    }

    /// `line` is the command and its arguments, joined by spaces.
    pub fn command(&self, line: &str, program: Program) -> &Self {
        locked(&self.entries).commands.insert(self.key(line), program);
        self
    }

    /// On every node whose own configuration does not list the path.
    pub fn host_path(&self, path: &str, kind: HostPath) -> &Self {
        locked(&self.entries).host_paths.insert(self.key(path), kind);
        self
    }

    /// `volume` is the PersistentVolume's name, or the name in the pod of an inline volume.
    pub fn mount(&self, volume: &str, mount: Mount) -> &Self {
        locked(&self.entries).mounts.insert(self.key(volume), mount);
        self
    }

    fn key(&self, name: &str) -> (String, String) {
        (self.namespace.clone(), name.to_owned())
    }

    fn find<T: Clone>(&self, table: &Table<T>, name: &str) -> Option<T> {
        let scopes = std::iter::successors(Some(self.namespace.as_str()), |scope| Some(scope.rsplit_once('-')?.0));
        scopes.chain([""]).find_map(|scope| table.get(&(scope.to_owned(), name.to_owned()))).cloned()
    }

    pub(super) fn find_image(&self, name: &str) -> Option<Image> {
        self.find(&locked(&self.entries).images, name)
            .or_else(|| (name == BUSYBOX).then(|| Image::of(Program::exits(0))))
    }

    pub(super) fn find_command(&self, line: &str) -> Option<Program> {
        self.find(&locked(&self.entries).commands, line).or_else(|| match line {
            "true" => Some(Program::exits(0)),
            "false" => Some(Program::exits(1)),
            _ => Some(Program::exits(0).after(crate::wait::secs(line.strip_prefix("sleep ")?.parse().ok()?))),
        })
    }

    pub(super) fn find_host_path(&self, path: &str) -> Option<HostPath> {
        self.find(&locked(&self.entries).host_paths, path)
    }

    pub(super) fn find_mount(&self, volume: &str) -> Option<Mount> {
        self.find(&locked(&self.entries).mounts, volume)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_scenario_does_not_see_anothers_entries() {
        let tables = Tables::default();
        tables.within("t1-a").host_path("/run/x", HostPath::Socket);
        assert_eq!(tables.within("t1-a-second").find_host_path("/run/x"), Some(HostPath::Socket));
        assert_eq!(tables.within("t1-ab").find_host_path("/run/x"), None);
    }
}

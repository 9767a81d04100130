//! Mounts a pod's volumes (`volumemanager/`, and `pkg/volume/{hostpath,configmap,secret,projected}`).

use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::{HostPathVolumeSource, KeyToPath, PersistentVolume, PersistentVolumeClaim, Volume};
use kube::Api;

use super::sources::{Source, cache_error};
use super::{Failed, Worker};
use crate::node::events::Kind::Warning;
use crate::node::{HostPath, Mount};
use crate::wait::secs;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const LAST_RETRY: Duration = secs(122);
const TIME_OUT: Duration = secs(123);

/// The message of a `FailedMount` Event, or none for a mount that hangs.
type Unmounted = Option<String>;

fn set_up_failed(volume: &str, cause: &str) -> Unmounted {
    Some(format!("MountVolume.SetUp failed for volume \"{volume}\" : {cause}"))
}

impl Worker {
    /// Returns once every volume that a container uses is mounted, or the pod is deleted.
    pub(super) async fn mount_volumes(&mut self) -> Result<(), Failed> {
        if std::mem::replace(&mut self.volumes_mounted, true) {
            return Ok(());
        }
        let used = self.spec.volumes.iter().flatten().filter(|volume| self.uses(&volume.name));
        let mut pending: Vec<_> = used.map(|volume| (volume.clone(), Instant::now(), FIRST_RETRY)).collect();
        self.warn_of_unsynced_cache().await;
        let mut waiting_since = Instant::now();
        loop {
            for (volume, due, retry) in std::mem::take(&mut pending) {
                if Instant::now() < due {
                    pending.push((volume, due, retry));
                    continue;
                }
                match self.mount(&volume).await {
                    Ok(()) => {}
                    Err(None) => pending.push((volume, Instant::now() + secs(1), retry)),
                    Err(Some(message)) => {
                        self.event(None, Warning, "FailedMount", &message);
                        pending.push((volume, Instant::now() + retry, LAST_RETRY.min(retry * 2)));
                    }
                }
            }
            if pending.is_empty() {
                return Ok(());
            }
            if waiting_since.elapsed() > TIME_OUT && self.node.minor() <= 27 {
                waiting_since = Instant::now();
                self.report_time_out(pending.iter().map(|(volume, ..)| volume.name.clone()).collect());
            }
            self.tick().await;
            self.refresh();
            if self.is_deleted() {
                self.runtime_changes += 1;
                return Err(Failed);
            }
        }
    }

    fn uses(&self, volume: &str) -> bool {
        self.containers.iter().any(|container| {
            container.spec.volume_mounts.iter().flatten().any(|mount| mount.name == volume)
                || container.spec.volume_devices.iter().flatten().any(|device| device.name == volume)
        })
    }

    /// The name of the volume that admission adds for the ServiceAccount's token.
    pub(super) fn token_volume(&self) -> Option<String> {
        self.spec
            .volumes
            .iter()
            .flatten()
            .map(|volume| volume.name.clone())
            .find(|name| name.starts_with("kube-api-access-"))
    }

    /// One pod in five gets a passing warning, as when a kubelet's ConfigMap cache has not synced yet.
    async fn warn_of_unsynced_cache(&mut self) {
        if let Some(message) = self
            .token_volume()
            .filter(|_| self.rng.u8(..5) == 0)
            .and_then(|volume| set_up_failed(&volume, &cache_error("configmap")))
        {
            self.random_delay(1000..1100).await;
            self.event(None, Warning, "FailedMount", &message);
            self.random_delay(500..600).await;
        }
    }

    /// These kubelets list the healthy volumes as unattached, in any order.
    fn report_time_out(&mut self, unmounted: Vec<String>) {
        let mut all: Vec<_> = self.spec.volumes.iter().flatten().map(|volume| volume.name.clone()).collect();
        self.rng.shuffle(&mut all);
        let volumes = format!("unmounted volumes=[{}], unattached volumes=[{}]", unmounted.join(" "), all.join(" "));
        let message = format!("Unable to attach or mount volumes: {volumes}: timed out waiting for the condition");
        self.event(None, Warning, "FailedMount", &message);
    }

    async fn mount(&self, volume: &Volume) -> Result<(), Unmounted> {
        let name = &volume.name;
        if let Some(source) = &volume.host_path {
            self.check_host_path(name, source)
        } else if let Some(source) = &volume.config_map {
            self.project(name, Source::ConfigMap, &source.name, &source.items, source.optional).await
        } else if let Some(source) = &volume.secret {
            self.project(
                name,
                Source::Secret,
                source.secret_name.as_deref().unwrap_or_default(),
                &source.items,
                source.optional,
            )
            .await
        } else if let Some(projected) = &volume.projected {
            for source in projected.sources.iter().flatten() {
                if let Some(projected) = &source.config_map {
                    self.project(name, Source::ConfigMap, &projected.name, &projected.items, projected.optional)
                        .await?;
                }
                if let Some(projected) = &source.secret {
                    self.project(name, Source::Secret, &projected.name, &projected.items, projected.optional).await?;
                }
            }
            Ok(())
        } else if let Some(claim) = &volume.persistent_volume_claim {
            self.mount_claim(&claim.claim_name).await
        } else if volume.ephemeral.is_some() {
            self.mount_claim(&format!("{}-{name}", kube::ResourceExt::name_any(&self.pod))).await
        } else if volume.empty_dir.is_some() || volume.downward_api.is_some() {
            Ok(())
        } else {
            self.mount_storage(name)
        }
    }

    async fn project(
        &self,
        volume: &str,
        source: Source,
        name: &str,
        items: &Option<Vec<KeyToPath>>,
        optional: Option<bool>,
    ) -> Result<(), Unmounted> {
        let data =
            self.read(source, name, optional).await.map_err(|cause| set_up_failed(volume, &cause))?.unwrap_or_default();
        let missing =
            items.iter().flatten().map(|item| &item.key).find(|key| optional != Some(true) && !data.contains_key(*key));
        match (missing, source) {
            (None, _) => Ok(()),
            (Some(key), Source::ConfigMap) => {
                Err(set_up_failed(volume, &format!("configmap references non-existent config key: {key}")))
            }
            (Some(key), Source::Secret) => {
                Err(set_up_failed(volume, &format!("references non-existent secret key: {key}")))
            }
        }
    }

    fn check_host_path(&self, volume: &str, source: &HostPathVolumeSource) -> Result<(), Unmounted> {
        let (path, declared) = (&source.path, source.type_.as_deref().unwrap_or_default());
        let (wanted, noun) = match declared.trim_end_matches("OrCreate") {
            "Directory" => (HostPath::Directory, "directory"),
            "File" => (HostPath::File, "file"),
            "Socket" => (HostPath::Socket, "socket file"),
            "CharDevice" => (HostPath::CharDevice, "character device"),
            "BlockDevice" => (HostPath::BlockDevice, "block device"),
            _ => return Ok(()),
        };
        let Some(found) = self.node.config().host_paths.get(path).copied().or_else(|| self.tables.find_host_path(path))
        else {
            self.object(&format!("no table says what the host path {path} is"));
            return Err(None);
        };
        let passes = match found {
            HostPath::Absent => declared.ends_with("OrCreate"),
            HostPath::Directory => wanted == found,
            // Until 1.18, anything but a directory passed for a file.
            _ => wanted == found || wanted == HostPath::File && self.node.minor() <= 18,
        };
        if passes {
            Ok(())
        } else {
            Err(set_up_failed(volume, &format!("hostPath type check failed: {path} is not a {noun}")))
        }
    }

    async fn mount_claim(&self, name: &str) -> Result<(), Unmounted> {
        let (client, namespace) = (&self.fleet.client, self.namespace());
        let unusable = |cause: &str| {
            Some(format!("Unable to attach or mount volumes: error processing PVC {namespace}/{name}: {cause}"))
        };
        let claim = Api::<PersistentVolumeClaim>::namespaced(client.clone(), &namespace)
            .get_opt(name)
            .await
            .map_err(|_| None)?;
        let claim = claim.ok_or_else(|| {
            unusable(&format!("failed to fetch PVC from API server: persistentvolumeclaims \"{name}\" not found"))
        })?;
        let volume = claim.spec.and_then(|spec| spec.volume_name).ok_or_else(|| unusable("PVC is not bound"))?;
        let stored = Api::<PersistentVolume>::all(client.clone()).get(&volume).await.map_err(|_| None)?;
        match stored.spec.and_then(|spec| spec.host_path) {
            Some(source) => self.check_host_path(&volume, &source),
            None => self.mount_storage(&volume),
        }
    }

    fn mount_storage(&self, volume: &str) -> Result<(), Unmounted> {
        match self.tables.find_mount(volume) {
            Some(Mount::Succeeds) => Ok(()),
            Some(Mount::Hangs) => Err(None),
            Some(Mount::Fails(cause)) => Err(set_up_failed(volume, &cause)),
            Some(Mount::DeviceFails(cause)) => {
                Err(Some(format!("MountVolume.MountDevice failed for volume \"{volume}\" : {cause}")))
            }
            None => {
                self.object(&format!("no table says what mounting the volume {volume} does"));
                Err(None)
            }
        }
    }
}

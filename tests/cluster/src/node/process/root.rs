//! A real container's file system: the image's files and its ServiceAccount's, watched for writes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use k8s_openapi::api::core::v1::{Container, Pod};
use kube::ResourceExt;

use crate::node::Fleet;
use crate::shell::quoted;

pub struct Root {
    pub path: PathBuf,
    writable: Vec<PathBuf>,
    pristine: BTreeMap<PathBuf, SystemTime>,
}

impl Root {
    pub async fn prepare(fleet: &Fleet, pod: &Pod, container: &Container) -> Result<Self> {
        let path = fleet.shell.scratch.join(format!("root{}", fleet.next_serial()));
        fleet.shell.run(&format!("cp -al {} {}", quoted(&fleet.image.1.root), quoted(&path))).await?;
        std::fs::create_dir_all(path.join("proc"))?;
        let spec = pod.spec.as_ref().context("the pod has no spec")?;
        let mut writable = Vec::new();
        for mount in container.volume_mounts.iter().flatten() {
            let folder = path.join(mount.mount_path.trim_start_matches('/'));
            std::fs::create_dir_all(&folder)?;
            let volume =
                spec.volumes.iter().flatten().find(|volume| volume.name == mount.name).context("no such volume")?;
            let sources = volume.projected.iter().flat_map(|projected| projected.sources.iter().flatten());
            if sources.into_iter().any(|source| source.service_account_token.is_some()) {
                write_service_account(fleet, pod, spec.service_account_name.as_deref().unwrap_or("default"), &folder)
                    .await?;
            } else if volume.empty_dir.is_some() {
                writable.push(folder);
            } else {
                bail!(
                    "volume {} is neither a token nor an emptyDir, which is all that a real pod can have here",
                    mount.name
                );
            }
        }
        // Writes are allowed and then detected, since a program could ignore a refused one.
        fleet.shell.run(&format!("chmod -R a+rwX {}", quoted(&path))).await?;
        // Every runtime gives a container these devices. A static binary reads its random numbers from them.
        let devices = path.join("dev");
        std::fs::create_dir_all(&devices)?;
        for device in ["null", "random", "urandom"] {
            std::fs::write(devices.join(device), "")?;
            fleet.shell.run(&format!("mount --bind /dev/{device} {}", quoted(devices.join(device)))).await?;
        }
        writable.push(devices);
        let mut root = Self { path, writable, pristine: BTreeMap::new() };
        root.pristine = root.listing(&root.path)?;
        Ok(root)
    }

    pub fn check_unchanged(&self) -> Result<()> {
        let listing = self.listing(&self.path)?;
        match listing.iter().rfind(|(path, time)| self.pristine.get(*path) != Some(time)) {
            Some((path, _)) => bail!("it wrote to /{} in its image", path.strip_prefix(&self.path)?.display()),
            None => Ok(()),
        }
    }

    /// When each file and folder was modified. A folder's time shows a file that came and went.
    fn listing(&self, path: &Path) -> Result<BTreeMap<PathBuf, SystemTime>> {
        if self.writable.iter().any(|folder| folder == path) {
            return Ok(BTreeMap::new());
        }
        let metadata = path.symlink_metadata()?;
        let mut listing = BTreeMap::from([(path.to_owned(), metadata.modified()?)]);
        if metadata.is_dir() {
            for entry in path.read_dir()? {
                listing.extend(self.listing(&entry?.path())?);
            }
        }
        Ok(listing)
    }
}

/// The token is bound to the pod, as a kubelet's is, so it ends with it.
async fn write_service_account(fleet: &Fleet, pod: &Pod, account: &str, folder: &Path) -> Result<()> {
    let (namespace, name) = (pod.namespace().unwrap_or_default(), pod.name_any());
    let request = format!(
        "kubectl -n {namespace} create token {account} --duration=24h \
         --bound-object-kind=Pod --bound-object-name={name}"
    );
    std::fs::write(folder.join("token"), fleet.shell.run(&request).await?)?;
    std::fs::write(folder.join("namespace"), namespace)?;
    std::fs::copy(fleet.credentials.file("ca.crt"), folder.join("ca.crt"))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_outside_an_empty_dir_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let (path, scratch) = (folder.path().to_owned(), folder.path().join("tmp"));
        std::fs::create_dir(&scratch).unwrap();
        let mut root = Root { path, writable: vec![scratch.clone()], pristine: BTreeMap::new() };
        root.pristine = root.listing(&root.path).unwrap();
        std::fs::write(scratch.join("fine"), "").unwrap();
        root.check_unchanged().unwrap();
        std::fs::write(root.path.join("cache"), "").unwrap();
        assert_eq!(root.check_unchanged().unwrap_err().to_string(), "it wrote to /cache in its image");
    }
}

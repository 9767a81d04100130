//! Unpacks the product's image and reads its configuration.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::shell::{Shell, quoted};

/// The OCI layout that `make` has just built. There is no default path, since an image found there could be stale.
pub fn layout() -> Result<PathBuf> {
    let path = std::env::var_os("TESTBED_IMAGE").context("TESTBED_IMAGE is not set: `make test` builds the image")?;
    let path = crate::repository().join(path);
    path.canonicalize().with_context(|| format!("no image at {}", path.display()))
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "PascalCase", default)]
pub struct BuiltImage {
    #[serde(skip)]
    pub(crate) root: PathBuf,
    pub user: String,
    pub entrypoint: Vec<String>,
    pub cmd: Vec<String>,
    pub env: Vec<String>,
}

impl BuiltImage {
    /// Its configuration, with nothing unpacked.
    pub fn read() -> Result<Self> {
        let layout = layout()?;
        let index = read(&layout.join("index.json"))?;
        let manifest = blob(&layout, &index["manifests"][0])?;
        Ok(serde_json::from_value(blob(&layout, &manifest["config"])?["config"].take())?)
    }

    pub(crate) async fn unpack(shell: &Shell) -> Result<Self> {
        let root = shell.scratch.join("image");
        shell
            .run(&format!("umoci raw unpack --rootless --image {}:latest {}", quoted(layout()?), quoted(&root)))
            .await?;
        Ok(Self { root, ..Self::read()? })
    }

    /// The entry point, as a path outside the image.
    pub(crate) fn binary(&self) -> Result<PathBuf> {
        Ok(self.root.join(self.entrypoint.first().context("the image has no entry point")?.trim_start_matches('/')))
    }
}

fn read(path: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&std::fs::read(path).with_context(|| format!("read {}", path.display()))?)?)
}

fn blob(layout: &Path, descriptor: &Value) -> Result<Value> {
    let digest = descriptor["digest"].as_str().context("the image names a blob without a digest")?;
    read(&layout.join("blobs").join(digest.replace(':', "/")))
}

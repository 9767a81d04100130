//! One suite's cluster: the simulated one, or an existing one behind a kubeconfig.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::control_plane::{ControlPlane, Settings};
use crate::image::BuiltImage;
use crate::node::{Fleet, NodeConfig};
use crate::shell::Shell;
use crate::{credentials, sandbox};

/// The name under which the simulated node knows the built image.
const IMAGE: &str = "registry.test/kube-diagnose:test";

/// The node that every simulated cluster starts with, and so the operator's.
pub const FIRST_NODE: &str = "node-1";

pub struct Cluster {
    pub shell: Shell,
    pub client: kube::Client,
    /// The product's image, as `REGISTRY/REPOSITORY:TAG`.
    pub image: String,
    pub logs: PathBuf,
    pub(crate) simulation: Option<Simulation>,
}

pub(crate) struct Simulation {
    pub control_plane: ControlPlane,
    pub fleet: Arc<Fleet>,
}

/// The kubeconfig of a cluster with real nodes, where scenarios are to run on one.
pub(crate) fn existing() -> Option<PathBuf> {
    std::env::var_os("TESTBED_KUBECONFIG").map(PathBuf::from)
}

pub(crate) fn log_folder(name: &str) -> PathBuf {
    std::env::var_os("TESTBED_LOGS")
        .map_or_else(|| crate::repository().join("target/testbed"), PathBuf::from)
        .join(name)
}

impl Cluster {
    /// Starts a control plane and one node. Works only inside [`sandbox::command`].
    pub async fn start(name: &str, kubernetes: &str, settings: Settings) -> Result<Self> {
        let tools = sandbox::tools().context("not in a sandbox")?;
        let (shell, logs) = shell_and_logs(name, Some(&tools))?;
        sandbox::prepare(&shell).await?;
        let (image, control_plane) =
            tokio::try_join!(install_cli(&shell), ControlPlane::up(settings, &shell, &tools, &logs))?;
        let client = credentials::client(&shell.kubeconfig).await?;
        let fleet =
            Fleet::start(&client, &shell, &control_plane.credentials, (IMAGE, image), kubernetes, &logs).await?;
        fleet.add(NodeConfig::named(FIRST_NODE)).await?;
        Ok(Self { shell, client, image: IMAGE.to_owned(), logs, simulation: Some(Simulation { control_plane, fleet }) })
    }

    pub(crate) async fn join(name: &str, kubeconfig: PathBuf) -> Result<Self> {
        let image =
            std::env::var("TESTBED_IMAGE_NAME").context("TESTBED_IMAGE_NAME must name the image on the nodes")?;
        let (shell, logs) = shell_and_logs(name, None)?;
        let shell = Shell { kubeconfig, ..shell };
        install_cli(&shell).await?;
        Ok(Self { client: credentials::client(&shell.kubeconfig).await?, shell, image, logs, simulation: None })
    }

    /// The 34 of the API server's 1.34.
    pub async fn minor(&self) -> Result<u32> {
        Ok(crate::suite::minor(&self.client.apiserver_version().await?.git_version))
    }

    pub fn fleet(&self) -> Result<&Arc<Fleet>> {
        Ok(&self.simulation.as_ref().context("this needs the simulated node")?.fleet)
    }

    pub fn control_plane(&self) -> Result<&ControlPlane> {
        Ok(&self.simulation.as_ref().context("this needs the test control plane")?.control_plane)
    }
}

fn shell_and_logs(name: &str, tools: Option<&Path>) -> Result<(Shell, PathBuf)> {
    let logs = log_folder(name);
    std::fs::remove_dir_all(&logs).ok();
    let scratch = logs.join("scratch");
    std::fs::create_dir_all(&scratch).with_context(|| format!("make {}", scratch.display()))?;
    let bin = scratch.join("bin");
    let path = sandbox::search_path(&[Some(bin.as_path()), tools].into_iter().flatten().collect::<Vec<_>>())?;
    Ok((Shell { path, kubeconfig: scratch.join("kubeconfig"), scratch }, logs))
}

/// Puts the image's binary on the shell's `PATH`, also as a kubectl plugin.
async fn install_cli(shell: &Shell) -> Result<BuiltImage> {
    let image = BuiltImage::unpack(shell).await?;
    let bin = shell.scratch.join("bin");
    std::fs::create_dir(&bin)?;
    for name in ["kube-diagnose", "kubectl-diagnose"] {
        std::os::unix::fs::symlink(image.binary()?, bin.join(name))?;
    }
    Ok(image)
}

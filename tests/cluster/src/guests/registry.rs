//! A real registry on the guests' link, which they take for `docker.io` and `registry.test`.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;
use tokio::process::Child;

use super::GATEWAY;
use crate::image;
use crate::shell::{Shell, quoted};
use crate::wait::{eventually, secs};

/// An image of `scripts/guest`, and a name under which it is served.
const IMAGES: [(&str, &str); 4] = [
    ("busybox", "library/busybox:1.37"),
    ("busybox", "library/busybox:latest"),
    ("programs", "programs:1"),
    ("coredns", "coredns:1"),
];

pub(super) async fn serve(shell: &Shell, folder: &Path, logs: &Path) -> Result<Child> {
    let (settings, storage) = (shell.scratch.join("registry.yaml"), shell.scratch.join("registry"));
    let address = format!("{GATEWAY}:5000");
    let config =
        json!({"version": 0.1, "storage": {"filesystem": {"rootdirectory": storage}}, "http": {"addr": address}});
    std::fs::write(&settings, config.to_string())?;
    let log = File::create(logs.join("registry.log"))?;
    let mut command = shell.command(folder.join("registry"));
    let registry = command.arg("serve").arg(settings).stdout(log.try_clone()?).stderr(log).spawn();
    let registry = registry.context("start the registry")?;

    let built = IMAGES.map(|(tag, name)| (format!("{}:{tag}", quoted(folder.join("images"))), name));
    for (source, name) in
        built.into_iter().chain([(format!("{}:latest", quoted(image::layout()?)), "kube-diagnose:test")])
    {
        let push =
            format!("skopeo --insecure-policy copy -q --dest-tls-verify=false oci:{source} docker://{address}/{name}");
        eventually(secs(30), || shell.run(&push)).await?;
    }
    Ok(registry)
}

//! What kube-diagnose is compared with. Each lists the cluster, says so, and then watches for ever.

use std::{fmt::Debug, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, future::try_join_all};
use http_body_util::BodyExt;
use k8s_openapi::{
    api::{apps::v1 as apps, core::v1 as core, discovery::v1 as discovery, storage::v1 as storage},
    apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Api, Client,
    client::Body,
    runtime::{reflector, watcher},
};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::{
    operator::connect,
    process::{self, Process, eventually},
    resources::{Resource, WATCHED},
};

pub const LISTED: &str = "listed";

/// Starts the baseline of that name. Gives it, and the seconds that it took to list everything.
pub async fn start(role: &str, kubeconfig: &Path) -> Result<(Process, f64)> {
    let log = kubeconfig.with_file_name(format!("{role}.log"));
    let started = Instant::now();
    let mut baseline = Process::logging_to(&log, process::command(std::env::current_exe()?, kubeconfig).arg(role))?;
    eventually("a baseline's lists", async || {
        baseline.ensure_running(&log)?;
        Ok(std::fs::read_to_string(&log)?.contains(LISTED).then_some(()))
    })
    .await?;
    Ok((baseline, started.elapsed().as_secs_f64()))
}

async fn get(client: &Client, path: &str) -> Result<Body> {
    let response = client.send(http::Request::get(path).body(Body::empty())?).await?;
    ensure!(response.status().is_success(), "GET {path}: {}", response.status());
    Ok(response.into_body())
}

/// Reads the same bytes as kube-diagnose, and parses them to nothing.
pub async fn drain() -> Result<()> {
    let client = connect(kube::Config::infer().await?)?;
    let versions = try_join_all(WATCHED.iter().map(|resource| drain_list(&client, resource))).await?;
    println!("{LISTED}");
    try_join_all(WATCHED.iter().zip(versions).map(|(resource, from)| drain_watch(&client, resource, from))).await?;
    Ok(())
}

async fn drain_list(client: &Client, resource: &Resource) -> Result<String> {
    #[derive(Deserialize)]
    struct Page {
        metadata: kube::core::ListMeta,
    }
    let (mut next, mut bytes) = (String::new(), Vec::new());
    loop {
        let mut body = get(client, &format!("{}?limit=500{next}", resource.list_path())).await?;
        bytes.clear();
        while let Some(frame) = body.frame().await {
            bytes.extend_from_slice(&frame?.into_data().unwrap_or_default());
        }
        let Page { metadata } = serde_json::from_slice(&bytes)?;
        match metadata.continue_.filter(|token| !token.is_empty()) {
            Some(token) => next = format!("&continue={token}"),
            None => return metadata.resource_version.context("a list has no version"),
        }
    }
}

async fn drain_watch(client: &Client, resource: &Resource, from: String) -> Result<()> {
    let mut body = get(client, &format!("{}?watch=true&resourceVersion={from}", resource.list_path())).await?;
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        bytes.extend_from_slice(&frame?.into_data().unwrap_or_default());
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &bytes) {
            serde_json::from_slice::<IgnoredAny>(&bytes[start..end])?;
            start = end;
        }
        bytes.drain(..(start + usize::from(start > 0)));
    }
    Ok(())
}

/// kube-rs as its guide shows it: a reflector for each kind that the population has.
pub async fn reflect() -> Result<()> {
    let client = &connect(kube::Config::infer().await?)?;
    tokio::try_join!(
        reflect_kind::<core::Namespace>(client),
        reflect_kind::<core::Node>(client),
        reflect_kind::<core::Pod>(client),
        reflect_kind::<core::Service>(client),
        reflect_kind::<core::PersistentVolumeClaim>(client),
        reflect_kind::<core::PersistentVolume>(client),
        reflect_kind::<core::Event>(client),
        reflect_kind::<apps::Deployment>(client),
        reflect_kind::<apps::ReplicaSet>(client),
        reflect_kind::<apps::StatefulSet>(client),
        reflect_kind::<apps::DaemonSet>(client),
        reflect_kind::<discovery::EndpointSlice>(client),
        reflect_kind::<storage::StorageClass>(client),
        reflect_kind::<CustomResourceDefinition>(client),
    )?;
    println!("{LISTED}");
    std::future::pending().await
}

async fn reflect_kind<K>(client: &Client) -> Result<()>
where
    K: kube::Resource<DynamicType = ()> + Clone + Debug + DeserializeOwned + Send + Sync + 'static,
{
    let (store, writer) = reflector::store();
    let events = reflector(writer, watcher(Api::<K>::all(client.clone()), watcher::Config::default()));
    tokio::spawn(events.for_each(async |_| ()));
    Ok(store.wait_until_ready().await?)
}

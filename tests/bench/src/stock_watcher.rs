//! The baseline in which kube-rs's own `watcher` feeds kube-diagnose's model. It has no election, status or metrics.

use std::{borrow::Cow, cell::RefCell, pin::pin};

use anyhow::{Result, anyhow, ensure};
use futures::{StreamExt, future::try_join_all};
use kube::{
    Api, Client,
    core::{ApiResource, DynamicResourceScope, GroupVersion, ObjectMeta},
    runtime::watcher::{self, Event},
};
use kube_diagnose::baseline::{Change, Cluster};
use serde::{Deserialize, Deserializer, de::Error};
use serde_json::value::RawValue;
use tokio::sync::watch;

use crate::{
    baselines::LISTED,
    operator::connect,
    population::faults::FAULTS,
    resources::{EVENT, Resource, WATCHED},
};

/// The least that `watcher` can carry: an object's unparsed text, and what names it.
#[derive(Clone, Debug)]
struct Unparsed {
    metadata: ObjectMeta,
    json: Box<RawValue>,
}

impl<'de> Deserialize<'de> for Unparsed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Object {
            metadata: Identity,
        }
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Identity {
            name: Option<String>,
            namespace: Option<String>,
            resource_version: Option<String>,
        }
        let json = Box::<RawValue>::deserialize(from)?;
        let Object { metadata: Identity { name, namespace, resource_version } } =
            serde_json::from_str(json.get()).map_err(D::Error::custom)?;
        Ok(Self { metadata: ObjectMeta { name, namespace, resource_version, ..ObjectMeta::default() }, json })
    }
}

impl kube::Resource for Unparsed {
    type DynamicType = ApiResource;
    type Scope = DynamicResourceScope;

    fn kind(of: &ApiResource) -> Cow<'_, str> {
        Cow::from(&of.kind)
    }
    fn group(of: &ApiResource) -> Cow<'_, str> {
        Cow::from(&of.group)
    }
    fn version(of: &ApiResource) -> Cow<'_, str> {
        Cow::from(&of.version)
    }
    fn plural(of: &ApiResource) -> Cow<'_, str> {
        Cow::from(&of.plural)
    }
    fn meta(&self) -> &ObjectMeta {
        &self.metadata
    }
    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}

pub async fn run() -> Result<()> {
    let (client, cluster) = (connect(kube::Config::infer().await?)?, RefCell::default());
    let lists = watch::Sender::new(0);
    let watches = try_join_all(WATCHED.iter().map(|resource| follow(&client, resource, &cluster, &lists)));
    let first_pass = async {
        lists.subscribe().wait_for(|done| *done >= WATCHED.len()).await?;
        let found = cluster.borrow_mut().count_findings();
        ensure!(found as usize == FAULTS.len(), "{found} findings for {} causes", FAULTS.len());
        println!("{LISTED}");
        Ok(())
    };
    tokio::try_join!(watches, first_pass).map(drop)
}

/// `lists` counts the lists that have ended.
async fn follow(
    client: &Client,
    resource: &Resource,
    cluster: &RefCell<Cluster>,
    lists: &watch::Sender<usize>,
) -> Result<()> {
    // As in the operator, Events come after the objects that they are about.
    if resource.plural == EVENT.plural {
        lists.subscribe().wait_for(|done| *done >= WATCHED.len() - 1).await?;
    }
    let kind = resource.api_version.parse::<GroupVersion>()?.with_kind(resource.kind);
    let described = ApiResource::from_gvk_with_plural(&kind, resource.plural);
    let api: Api<Unparsed> = match resource.is_read_everywhere() {
        true => Api::all_with(client.clone(), &described),
        false => Api::namespaced_with(client.clone(), "kube-system", &described),
    };
    let mut events = pin!(watcher::watcher(api, watcher::Config::default()));
    while let Some(event) = events.next().await {
        let change = match &event {
            Ok(Event::Init) => Change::ListBegins,
            Ok(Event::InitDone) => Change::ListEnds,
            Ok(Event::InitApply(object) | Event::Apply(object)) => Change::Put { json: object.json.get() },
            Ok(Event::Delete(Unparsed { metadata, .. })) => Change::Deleted {
                namespace: metadata.namespace.as_deref().unwrap_or_default(),
                name: metadata.name.as_deref().unwrap_or_default(),
            },
            // The 410 that forces a relist.
            Err(watcher::Error::WatchError(_)) => continue,
            Err(error) => return Err(anyhow!("watch {}: {error}", resource.plural)),
        };
        let has_ended = matches!(change, Change::ListEnds);
        cluster.borrow_mut().apply(resource.api_version, resource.kind, change).map_err(|error| anyhow!(error))?;
        lists.send_modify(|done| *done += usize::from(has_ended));
    }
    Ok(())
}

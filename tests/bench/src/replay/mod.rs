//! A local server that replays the population over the list and watch protocol, with no TLS and no etcd.

mod protocol;
mod store;

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::Result;
use axum::serve::ListenerExt;
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::Notify, task::JoinSet};

use crate::{
    population::{Object, Population, Sort},
    process::eventually,
};
use store::{Content, Store};

struct Shared {
    population: Population,
    store: Mutex<Store>,
    changed: Notify,
}

impl Shared {
    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, object: Object, deleted: bool) {
        self.store().record(object.sort.resource().plural, object.index, Content::Generated(object), deleted);
        self.changed.notify_waiters();
    }
}

/// Serves one client, until it is dropped.
pub struct Replay {
    pub kubeconfig: PathBuf,
    shared: Arc<Shared>,
    _tasks: JoinSet<()>,
    _folder: tempfile::TempDir,
}

pub fn kubeconfig(cluster: Value, user: Value) -> String {
    let config = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "bench",
        "clusters": [{"name": "bench", "cluster": cluster}],
        "users": [{"name": "bench", "user": user}],
        "contexts": [{"name": "bench", "context": {"cluster": "bench", "user": "bench"}}],
    });
    config.to_string()
}

impl Replay {
    pub async fn start(population: Population) -> Result<Self> {
        let (listener, folder) = (TcpListener::bind("127.0.0.1:0").await?, tempfile::tempdir()?);
        let path = folder.path().join("kubeconfig");
        std::fs::write(&path, kubeconfig(json!({"server": format!("http://{}", listener.local_addr()?)}), json!({})))?;

        let shared = Arc::new(Shared { store: Store::new(&population).into(), population, changed: Notify::new() });
        let routes = axum::Router::new().fallback(protocol::respond).with_state(shared.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        let mut tasks = JoinSet::new();
        tasks.spawn(async move { drop(axum::serve(listener, routes).await) });
        tasks.spawn(renew_leases(shared.clone()));
        Ok(Self { kubeconfig: path, shared, _tasks: tasks, _folder: folder })
    }

    pub fn population(&self) -> &Population {
        &self.shared.population
    }

    pub fn put(&self, object: Object) {
        self.shared.record(object, false);
    }

    /// Adds an object that is not of the population.
    pub fn add(&self, collection: &str, mut object: Value) {
        let mut store = self.shared.store();
        let key = 1_000_000 + store.version as u32;
        object["metadata"]["resourceVersion"] = (store.version + 1).to_string().into();
        store.record(collection, key, Content::Written(object.into()), false);
    }

    pub fn delete(&self, object: Object) {
        self.shared.record(object, true);
    }

    /// Ends every watch with a 410, and waits until the client has listed and watches again.
    pub async fn force_relist(&self) -> Result<()> {
        // A watch that has not begun could not be waited for.
        tokio::time::sleep(Duration::from_secs(1)).await;
        {
            let mut store = self.shared.store();
            store.version += 1;
            store.compacted = store.version;
        }
        self.shared.changed.notify_waiters();
        self.deliver().await
    }

    /// Waits until every change so far has been sent, and then a moment for it to be read.
    pub async fn deliver(&self) -> Result<()> {
        let version = self.shared.store().version;
        eventually("the watches", async || Ok(self.shared.store().has_delivered(version).then_some(()))).await?;
        tokio::time::sleep(Duration::from_millis(1500)).await;
        Ok(())
    }

    /// The cluster's collections that have been watched.
    pub async fn watched(&self) -> Result<BTreeSet<String>> {
        self.deliver().await?;
        Ok(self.shared.store().watched().into_iter().filter(|name| name != "clusterdiagnoses").collect())
    }

    pub fn status_writes(&self) -> Vec<(Timestamp, Arc<Value>)> {
        self.shared.store().status_writes.clone()
    }

    pub fn lease_writes(&self) -> Vec<Timestamp> {
        self.shared.store().lease_writes.clone()
    }
}

async fn renew_leases(shared: Arc<Shared>) {
    loop {
        tokio::time::sleep(Duration::from_secs(10)).await;
        shared.population.objects(Sort::NodeLease).for_each(|lease| shared.record(lease, false));
    }
}

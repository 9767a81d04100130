//! All simulated nodes of a cluster: adds and removes them, and hands each scheduled pod to a worker.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU16, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use futures::StreamExt;
use k8s_openapi::api::core::v1::{self as core, Pod};
use k8s_openapi::jiff::Timestamp;
use kube::runtime::watcher::{self, Event};
use kube::{Api, ResourceExt};
use tokio::sync::watch;

use super::heartbeat::Heartbeat;
use super::logs::{self, Logs};
use super::process::Handle;
use super::seed::{Generators, seed};
use super::{Node, NodeConfig, Tables, locked, pod};
use crate::cluster::FIRST_NODE;
use crate::credentials::Credentials;
use crate::image::BuiltImage;
use crate::shell::Shell;
use crate::wait::secs;

/// Something that fails the test: a gap in the tables, or misbehaviour of a pod that runs for real.
#[derive(Clone, Debug)]
pub struct Objection {
    pub namespace: String,
    pub text: String,
    pub time: Timestamp,
}

pub struct Fleet {
    /// Entries made here hold in every namespace.
    pub tables: Tables,
    pub(super) client: kube::Client,
    pub(super) shell: Shell,
    pub(super) credentials: Credentials,
    pub(super) image: (&'static str, BuiltImage),
    pub(super) log_folder: PathBuf,
    pub(super) logs: Logs,
    pub(super) api_port: AtomicU16,
    /// The real process of each pod that has had one, by the pod's name.
    pub(super) processes: Mutex<HashMap<String, Handle>>,
    kubernetes: String,
    nodes: Mutex<HashMap<String, Arc<Node>>>,
    objections: Mutex<Vec<Objection>>,
    serial: AtomicU32,
}

const API_PORT: u16 = 6443;

impl Fleet {
    pub(crate) async fn start(
        client: &kube::Client,
        shell: &Shell,
        credentials: &Credentials,
        image: (&'static str, BuiltImage),
        kubernetes: &str,
        log_folder: &Path,
    ) -> Result<Arc<Self>> {
        let fleet = Arc::new(Self {
            tables: Tables::default(),
            client: client.clone(),
            shell: shell.clone(),
            credentials: credentials.clone(),
            image,
            log_folder: log_folder.to_owned(),
            logs: Logs::default(),
            api_port: API_PORT.into(),
            processes: Mutex::default(),
            kubernetes: kubernetes.to_owned(),
            nodes: Mutex::default(),
            objections: Mutex::default(),
            serial: AtomicU32::new(0),
        });
        logs::serve(fleet.logs.clone(), credentials.acceptor("server")?).await?;
        tokio::spawn(fleet.clone().dispatch());
        Ok(fleet)
    }

    /// Registers a node. After a scenario that runs alone, every node but the first is removed.
    pub async fn add(&self, mut config: NodeConfig) -> Result<Arc<Node>> {
        if config.kubelet.is_empty() {
            config.kubelet = format!("v{}", self.kubernetes);
        }
        let node = Arc::new(Node::new(&self.client, config, self.address([198, 18, 1, 0])));
        locked(&self.nodes).insert(node.name.clone(), node.clone());
        Heartbeat::register(&self.client, &node).await.with_context(|| format!("register node {}", node.name))?;
        Ok(node)
    }

    pub fn node(&self, name: &str) -> Result<Arc<Node>> {
        locked(&self.nodes).get(name).cloned().with_context(|| format!("no simulated node is named {name}"))
    }

    /// Switches the node off and deletes its object, as a cloud does.
    pub async fn remove(&self, name: &str) -> Result<()> {
        locked(&self.node(name)?.state).removed = true;
        locked(&self.nodes).remove(name);
        Api::<core::Node>::all(self.client.clone()).delete_opt(name, &Default::default()).await?;
        Ok(())
    }

    /// Real pods that start from now on reach the API server through this port of [`crate::sandbox::HOST`], where a
    /// scenario serves a proxy.
    pub fn route_api_through(&self, port: u16) {
        self.api_port.store(port, Ordering::Relaxed);
    }

    /// The latest real process of an operator's pod.
    pub fn process(&self, pod: &str) -> Result<Handle> {
        locked(&self.processes).get(pod).cloned().with_context(|| format!("pod {pod} has had no real process"))
    }

    pub(crate) fn objections(&self) -> Vec<Objection> {
        locked(&self.objections).clone()
    }

    pub(crate) async fn restore(&self) -> Result<()> {
        self.route_api_through(API_PORT);
        let added: Vec<_> = locked(&self.nodes).keys().filter(|name| *name != FIRST_NODE).cloned().collect();
        for name in added {
            self.remove(&name).await?;
        }
        match self.node(FIRST_NODE) {
            Ok(first) => first.repair(),
            Err(_) => drop(self.add(NodeConfig::named(FIRST_NODE)).await?),
        }
        Ok(())
    }

    pub(super) fn object(&self, namespace: &str, text: String) {
        locked(&self.objections).push(Objection { namespace: namespace.to_owned(), text, time: Timestamp::now() });
    }

    pub(super) fn next_serial(&self) -> u32 {
        self.serial.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// An unused address above `base`. Nodes and pods draw on one count, which stays below the Service range.
    pub(super) fn address(&self, base: [u8; 4]) -> String {
        std::net::Ipv4Addr::from(u32::from_be_bytes(base) + self.next_serial() % 32_000).to_string()
    }

    async fn dispatch(self: Arc<Self>) {
        let mut workers: HashMap<String, watch::Sender<Pod>> = HashMap::new();
        let mut generators = Generators::new(seed());
        let mut listed = HashSet::new();
        let scheduled = watcher::Config::default().fields("spec.nodeName!=");
        let mut events = watcher::watcher(Api::<Pod>::all(self.client.clone()), scheduled).boxed();
        while let Some(event) = events.next().await {
            match event {
                Ok(Event::Apply(pod) | Event::InitApply(pod)) => {
                    let uid = pod.uid().unwrap_or_default();
                    listed.insert(uid.clone());
                    if let Some(worker) = workers.get(&uid) {
                        worker.send_replace(pod);
                    } else {
                        let rng = generators.next_for(&pod);
                        let (sender, updates) = watch::channel(pod);
                        workers.insert(uid, sender);
                        tokio::spawn(pod::work(self.clone(), updates, rng));
                    }
                }
                Ok(Event::Delete(pod)) => drop(workers.remove(&pod.uid().unwrap_or_default())),
                Ok(Event::Init) => listed.clear(),
                Ok(Event::InitDone) => workers.retain(|uid, _| listed.contains(uid)),
                Err(_) => tokio::time::sleep(secs(1)).await,
            }
        }
    }
}

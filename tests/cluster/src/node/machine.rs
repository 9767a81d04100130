//! One node's state, which scenarios change and its pods and heartbeat read.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::time::Instant;

use serde_json::json;
use tokio::sync::mpsc;

use super::events::{self, Kind, Note};
use super::{Fault, NodeConfig, Pressure, locked};

pub struct Node {
    pub name: String,
    pub ip: String,
    pub(super) state: Mutex<State>,
    events: mpsc::UnboundedSender<Note>,
}

pub(super) struct State {
    pub config: NodeConfig,
    pub faults: Vec<Fault>,
    pub boots: u32,
    pub kubelet_starts: u32,
    pub removed: bool,
    pub images: HashSet<String>,
    /// What each admitted pod requests, by UID and resource.
    pub allocated: HashMap<String, HashMap<&'static str, u64>>,
    pub last_eviction: Option<Instant>,
}

impl Node {
    pub(super) fn new(client: &kube::Client, config: NodeConfig, ip: String) -> Self {
        let (name, events) =
            (config.name.clone(), events::recorder(client.clone(), config.name.clone(), config.minor()));
        let state = State {
            config,
            faults: Vec::new(),
            boots: 0,
            kubelet_starts: 0,
            removed: false,
            images: HashSet::new(),
            allocated: HashMap::new(),
            last_eviction: None,
        };
        Self { name, ip, state: Mutex::new(state), events }
    }

    pub fn inject(&self, fault: Fault) {
        locked(&self.state).faults.push(fault);
    }

    /// Ends every fault. Pressure ends at once, without a kubelet's five minutes of lingering.
    pub fn repair(&self) {
        locked(&self.state).faults.clear();
    }

    /// Restarts the kubelet with another configuration, as an upgrade does. Its pods keep running.
    pub fn reconfigure(&self, change: impl FnOnce(&mut NodeConfig)) {
        let mut state = locked(&self.state);
        change(&mut state.config);
        state.kubelet_starts += 1;
    }

    /// Every pod loses its containers and its sandbox, once.
    pub fn reboot(&self) {
        let mut state = locked(&self.state);
        state.boots += 1;
        state.kubelet_starts += 1;
    }

    pub fn config(&self) -> NodeConfig {
        locked(&self.state).config.clone()
    }

    pub(super) fn minor(&self) -> u32 {
        locked(&self.state).config.minor()
    }

    pub(super) fn has(&self, fault: &Fault) -> bool {
        locked(&self.state).faults.contains(fault)
    }

    pub(super) fn find_fault<T>(&self, pick: impl FnMut(&Fault) -> Option<T>) -> Option<T> {
        locked(&self.state).faults.iter().find_map(pick)
    }

    pub(super) fn pressure(&self) -> Option<Pressure> {
        Pressure::ALL.into_iter().find(|pressure| self.has(&Fault::Pressure(*pressure)))
    }

    pub(super) fn is_silent(&self) -> bool {
        let removed = locked(&self.state).removed;
        removed || self.has(&Fault::Silent)
    }

    /// Whether pod statuses have stopped changing.
    pub(super) fn is_frozen(&self) -> bool {
        self.is_silent() || self.has(&Fault::RuntimeDown) || self.has(&Fault::PlegUnhealthy)
    }

    pub(super) fn record(&self, note: Note) {
        if !self.is_silent() {
            self.events.send(note).ok();
        }
    }

    /// An Event on the Node, whose name a kubelet gives as its UID.
    pub(super) fn event(&self, kind: Kind, reason: &str, message: &str) {
        let object = json!({"kind": "Node", "name": self.name, "uid": self.name});
        self.record(Note { object, kind, reason: reason.to_owned(), message: message.to_owned() });
    }
}

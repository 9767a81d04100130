//! What the replay server holds: each collection's objects, and the log of changes that its watches follow.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

use crate::population::{Object, Population, Sort};

#[derive(Clone)]
pub enum Content {
    Generated(Object),
    /// An object that the operator wrote: its Lease or its diagnosis.
    Written(Arc<Value>),
}

#[derive(Clone)]
pub struct Entry {
    pub version: u64,
    pub content: Content,
}

#[derive(Default)]
pub struct Collection {
    pub objects: BTreeMap<u32, Entry>,
    pub log: Vec<(&'static str, Entry)>,
    /// The version up to which a watch has been sent everything.
    pub delivered: Option<u64>,
}

pub struct Store {
    pub version: u64,
    /// Watches from before this version get a 410.
    pub compacted: u64,
    /// By plural, or by `namespace/plural` for what is asked for in one namespace.
    collections: HashMap<String, Collection>,
    pub status_writes: Vec<(Timestamp, Arc<Value>)>,
    /// When the operator took or renewed its Lease.
    pub lease_writes: Vec<Timestamp>,
}

impl Store {
    pub fn new(population: &Population) -> Self {
        let mut store = Self {
            version: 1,
            compacted: 0,
            collections: HashMap::new(),
            status_writes: Vec::new(),
            lease_writes: Vec::new(),
        };
        for object in Sort::ALL.into_iter().flat_map(|sort| population.objects(sort)) {
            let entry = Entry { version: 1, content: Content::Generated(object) };
            store.collection(object.sort.resource().plural).objects.insert(object.index, entry);
        }
        store
    }

    pub fn collection(&mut self, name: &str) -> &mut Collection {
        self.collections.entry(name.to_owned()).or_default()
    }

    pub fn record(&mut self, collection: &str, key: u32, content: Content, deleted: bool) {
        self.version += 1;
        let entry = Entry { version: self.version, content };
        let Collection { objects, log, .. } = self.collection(collection);
        let change = if deleted {
            objects.remove(&key);
            "DELETED"
        } else {
            objects.insert(key, entry.clone()).map_or("ADDED", |_| "MODIFIED")
        };
        log.push((change, entry));
    }

    /// The key and the content of an object that was written.
    pub fn find(&mut self, collection: &str, name: &str) -> Option<(u32, Arc<Value>)> {
        self.collection(collection).objects.iter().find_map(|(key, entry)| match &entry.content {
            Content::Written(object) if object["metadata"]["name"] == name => Some((*key, object.clone())),
            _ => None,
        })
    }

    pub fn watched(&self) -> BTreeSet<String> {
        self.collections
            .iter()
            .filter(|(_, collection)| collection.delivered.is_some())
            .map(|(name, _)| name.clone())
            .collect()
    }

    /// Whether every collection that has ever been watched has been sent up to `version`.
    pub fn has_delivered(&self, version: u64) -> bool {
        self.collections.values().filter_map(|collection| collection.delivered).all(|sent| sent >= version)
    }
}

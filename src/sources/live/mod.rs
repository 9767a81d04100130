//! Fills the model from an API server: for ever with [`Live`], or once with [`read`].
//!
//! Both list through `list`, which streams each item through `wire` and `apply` into the model, and both have their
//! requests sent by `requester`. `watcher` keeps one kind current by a watch, and `freshness` says how well that goes.

mod apply;
mod backoff;
mod client;
mod error;
mod fetch;
mod freshness;
mod health;
mod list;
mod once;
mod requester;
mod shared;
mod watcher;
mod wire;

#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, PoisonError};

pub use backoff::Backoff;
pub use client::connect;
pub use error::Error;
pub use fetch::innermost;
pub use freshness::Freshness;
pub use health::{Health, KindHealth};
use kube::Client;
pub use once::{ReadOptions, Reading, read};
use shared::SharedState;
use tokio::task::JoinSet;

use crate::model::{Catalog, Model, Need, Request, Resource, Urgency};

/// A model that watches and requests keep current, until the last clone is dropped.
#[derive(Clone)]
pub struct Live {
    shared: Arc<SharedState>,
    tasks: Arc<Mutex<JoinSet<()>>>,
}

impl Live {
    /// Spawns its tasks on the current runtime. That should have one thread, for names are interned per thread.
    pub fn start(client: Client, catalog: &Catalog) -> Self {
        let shared = Arc::new(SharedState::new(client, catalog.clone()));
        let mut tasks = JoinSet::new();
        tasks.spawn(shared.clone().tick());
        tasks.spawn(shared.clone().refresh_version());
        tasks.spawn(shared.clone().refresh_answers());
        let live = Self { shared, tasks: Arc::new(Mutex::new(tasks)) };
        catalog.watched().for_each(|resource| live.watch(resource.clone()));
        live
    }

    /// Adds a resource to the model's catalog, and lists and watches it from now on, unless that is being done already.
    pub fn watch(&self, resource: Resource) {
        if self.shared.begin_tracking(&resource) {
            let mut tasks = self.tasks.lock().unwrap_or_else(PoisonError::into_inner);
            tasks.spawn(watcher::run(self.shared.clone(), resource));
        }
    }

    /// `use_model` must not call back into this `Live`.
    pub fn with_model<T>(&self, use_model: impl FnOnce(&mut Model) -> T) -> T {
        use_model(&mut self.shared.state().model)
    }

    /// Returns once anything has changed, since it last returned, that may matter to a diagnosis or to
    /// [`Self::synced`] and [`Self::requests_pending`]. It is for one waiter, and safe to cancel.
    pub async fn changed(&self) {
        self.shared.changed.notified().await;
    }

    /// Sets everything that is to be asked. Answers are refreshed by urgency, and forgotten when no longer needed.
    pub fn set_needs(&self, mut needs: Vec<Need>) {
        needs.retain(|need| !matches!(need.request, Request::KubeletConfig { .. }));
        let mut schedule = self.shared.requester.schedule();
        if schedule.set_needs(needs) {
            self.shared.state().model.retain_answers(|request| schedule.contains(request));
        }
        self.shared.requester.wake();
    }

    /// Whether every kind has finished its first list, or has failed it for good while the server answers.
    pub fn synced(&self) -> bool {
        let state = self.shared.state();
        state.version_asked && state.kinds.values().all(|kind| kind.status.freshness != Freshness::Starting)
    }

    /// Whether a request of at least this urgency has no answer yet, and may soon get one.
    pub fn requests_pending(&self, urgency: Urgency) -> bool {
        self.shared.requester.schedule().awaits(urgency)
    }

    pub fn health(&self) -> Health {
        let (requests, inconclusive_requests) = self.shared.requester.schedule().counts();
        Health {
            kinds: self.shared.state().kinds.values().map(shared::KindState::health).collect(),
            requests,
            inconclusive_requests,
        }
    }
}

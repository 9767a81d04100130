//! What the tasks of a [`super::Live`] share, and the three tasks that serve all kinds.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use k8s_openapi::jiff::Timestamp;
use kube::Client;
use tokio::{sync::Notify, time::sleep};

use super::{
    backoff::{Backoff, jittered},
    freshness::{Freshness, SyncStatus},
    health::KindHealth,
    list::{self, Collection},
    requester::{Requester, Schedule},
};
use crate::model::{Catalog, Coverage, Model, Origin, Resource, Time};
use crate::text::Kind;

const VERSION_TIMEOUT: Duration = Duration::from_secs(10);
/// Control planes are upgraded under a running operator.
const VERSION_REFRESH: Duration = Duration::from_secs(5 * 60);

pub(super) struct SharedState {
    client: Client,
    namespace: Option<String>,
    state: Mutex<State>,
    last_health: Mutex<Vec<KindHealth>>,
    pub requester: Requester,
    pub changed: Notify,
    /// A list has ended, well or not.
    pub list_ended: Notify,
    /// A CRD has changed, so that an optional kind may now be served.
    pub crds_changed: Notify,
}

pub(super) struct State {
    pub model: Model,
    pub kinds: BTreeMap<Kind, KindState>,
    pub version_asked: bool,
    now: Time,
}

pub(super) struct KindState {
    resource: Resource,
    pub status: SyncStatus,
    pub listing: bool,
    pub lists: u64,
    pub errors: u64,
    pub changes: u64,
    confirmed: Option<Time>,
}

impl KindState {
    fn new(resource: Resource) -> Self {
        let status = SyncStatus::default();
        Self { resource, status, listing: false, lists: 0, errors: 0, changes: 0, confirmed: None }
    }

    pub(super) fn health(&self) -> KindHealth {
        let Self { errors, changes, confirmed, .. } = *self;
        let (freshness, relists) = (self.status.freshness, self.lists.saturating_sub(1));
        KindHealth { resource: self.resource.clone(), freshness, confirmed, relists, errors, changes }
    }
}

impl SharedState {
    pub(super) fn new(client: Client, catalog: Catalog, namespace: Option<String>) -> Self {
        let (mut model, now) = (Model::new(Origin::Watch, catalog), Timestamp::now().into());
        model.tidy(now);
        Self {
            requester: Requester::new(client.clone(), Schedule::refreshing()),
            client,
            namespace,
            state: Mutex::new(State { model, kinds: BTreeMap::new(), version_asked: false, now }),
            last_health: Mutex::default(),
            changed: Notify::new(),
            list_ended: Notify::new(),
            crds_changed: Notify::new(),
        }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn health_of_kinds(&self) -> Vec<KindHealth> {
        let mut last = self.last_health.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(state) = self.state.try_lock() {
            *last = state.kinds.values().map(KindState::health).collect();
        }
        last.clone()
    }

    pub(super) fn collection<'a>(&'a self, resource: &'a Resource) -> Collection<'a> {
        let is_custom = resource.kind.resource().is_none();
        Collection {
            closes_connection: is_custom,
            ..Collection::new(&self.client, resource, self.namespace.as_deref())
        }
    }

    /// Enters a resource in the model's catalog and in `kinds`. Gives false where it is being tracked already.
    pub(super) fn begin_tracking(&self, resource: &Resource) -> bool {
        let State { model, kinds, .. } = &mut *self.state();
        if kinds.contains_key(&resource.kind) {
            return false;
        }
        model.watch(resource.clone());
        kinds.insert(resource.kind.clone(), KindState::new(resource.clone()));
        true
    }

    pub(super) fn end_tracking(&self, kind: &Kind, forget_objects: bool) {
        let State { model, kinds, .. } = &mut *self.state();
        kinds.remove(kind);
        if forget_objects {
            model.unwatch(kind);
            self.changed.notify_one();
        }
    }

    /// Changes the model, and wakes the rules if `change` returns true.
    pub(super) fn change(&self, change: impl FnOnce(&mut Model) -> bool) {
        if change(&mut self.state().model) {
            self.changed.notify_one();
        }
    }

    /// Changes the state of one kind, and updates the model's coverage to match.
    pub(super) fn track<T>(&self, resource: &Resource, change: impl FnOnce(&mut KindState) -> T) -> T {
        let State { model, kinds, now, .. } = &mut *self.state();
        let kind = kinds.entry(resource.kind.clone()).or_insert_with(|| KindState::new(resource.clone()));
        let (before, confirmations) = (kind.status.freshness, kind.status.confirmations);
        let result = change(kind);
        if kind.status.confirmations != confirmations {
            kind.confirmed = Some(*now);
        }
        let freshness = kind.status.freshness;
        if freshness != before {
            let coverage = match freshness {
                Freshness::Starting => Coverage::Pending,
                Freshness::Current => self.collection(resource).coverage(),
                Freshness::Stale => Coverage::Stale,
                Freshness::Unserved => Coverage::Unserved,
                Freshness::Forbidden => Coverage::Forbidden,
                Freshness::Failed => {
                    Coverage::Failed(kind.status.last_failure().map(ToString::to_string).unwrap_or_default())
                }
            };
            model.set_coverage(&resource.kind, coverage);
            self.changed.notify_one();
            if before != Freshness::Starting {
                tracing::info!(resource = resource.qualified_plural(), "now {freshness:?}, was {before:?}");
            }
        }
        result
    }

    pub(super) async fn tick(self: Arc<Self>) {
        loop {
            sleep(Duration::from_secs(1)).await;
            let now = Timestamp::now().into();
            self.state().now = now;
            self.change(|model| model.tidy(now));
            self.health_of_kinds();
            let failing: Vec<Resource> = (self.state().kinds.values())
                .filter(|kind| kind.status.last_failure().is_some())
                .map(|kind| kind.resource.clone())
                .collect();
            for resource in &failing {
                self.track(resource, |kind| kind.status.age());
            }
        }
    }

    pub(super) async fn refresh_version(self: Arc<Self>) {
        let mut backoff = Backoff::default();
        loop {
            let answer = list::server_version(&self.client, VERSION_TIMEOUT).await;
            self.change(|model| {
                let known = model.server_version();
                if let Ok((version, _)) = &answer {
                    model.set_server_version(version);
                }
                model.server_version() != known
            });
            if !std::mem::replace(&mut self.state().version_asked, true) {
                self.changed.notify_one();
            }
            match answer {
                Ok(_) => {
                    backoff.reset();
                    sleep(jittered(VERSION_REFRESH)).await;
                }
                Err(failure) => sleep(backoff.next(failure.retry_after())).await,
            }
        }
    }

    pub(super) async fn refresh_answers(self: Arc<Self>) {
        // No answer means that the request was given up on. That wakes the rules too, since they may be waiting for it.
        self.requester
            .run(|request, answer| self.change(|model| answer.is_none_or(|answer| model.answer(request, answer))))
            .await;
    }
}

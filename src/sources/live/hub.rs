//! What the tasks of a [`super::Live`] share, and the three that belong to no one kind.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use k8s_openapi::jiff::Timestamp;
use kube::Client;
use tokio::{sync::Notify, time::sleep};

use super::{
    backoff::{Backoff, about},
    freshness::{Freshness, Standing},
    health::KindHealth,
    list::{self, Collection},
    probes::{Prober, Schedule},
};
use crate::model::{Catalog, Coverage, Kind, Model, Origin, Resource, Time};

const VERSION_PATIENCE: Duration = Duration::from_secs(10);
/// Control planes are upgraded under a running operator.
const VERSION_REFRESH: Duration = Duration::from_secs(5 * 60);

pub(super) struct Hub {
    client: Client,
    state: Mutex<State>,
    pub prober: Prober,
    pub changed: Notify,
    /// A list has ended, well or not.
    pub list_ended: Notify,
    /// A CRD has changed, so that an optional kind may now be served.
    pub definitions_changed: Notify,
}

pub(super) struct State {
    pub model: Model,
    pub kinds: BTreeMap<Kind, Tracked>,
    pub version_asked: bool,
    now: Time,
}

pub(super) struct Tracked {
    resource: Resource,
    pub standing: Standing,
    pub listing: bool,
    pub lists: u64,
    pub errors: u64,
    pub changes: u64,
    confirmed: Option<Time>,
}

impl Tracked {
    fn new(resource: Resource) -> Self {
        let standing = Standing::default();
        Self { resource, standing, listing: false, lists: 0, errors: 0, changes: 0, confirmed: None }
    }

    pub(super) fn health(&self) -> KindHealth {
        let Self { errors, changes, confirmed, .. } = *self;
        let (freshness, relists) = (self.standing.freshness, self.lists.saturating_sub(1));
        KindHealth { resource: self.resource.clone(), freshness, confirmed, relists, errors, changes }
    }
}

impl Hub {
    pub(super) fn new(client: Client, catalog: Catalog) -> Self {
        let (mut model, now) = (Model::new(Origin::Watch, catalog), Timestamp::now().into());
        model.tidy(now);
        Self {
            prober: Prober::new(client.clone(), Schedule::refreshing()),
            client,
            state: Mutex::new(State { model, kinds: BTreeMap::new(), version_asked: false, now }),
            changed: Notify::new(),
            list_ended: Notify::new(),
            definitions_changed: Notify::new(),
        }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn collection<'a>(&'a self, resource: &'a Resource) -> Collection<'a> {
        Collection { client: &self.client, resource, namespace: resource.only_namespace() }
    }

    /// Enters a resource in the model's catalog and in `kinds`. False where it is being tracked already.
    pub(super) fn begin_tracking(&self, resource: &Resource) -> bool {
        let State { model, kinds, .. } = &mut *self.state();
        if kinds.contains_key(&resource.kind) {
            return false;
        }
        model.watch(resource.clone());
        kinds.insert(resource.kind.clone(), Tracked::new(resource.clone()));
        true
    }

    /// Changes the model. `change` says whether that may matter to a diagnosis.
    pub(super) fn change(&self, change: impl FnOnce(&mut Model) -> bool) {
        if change(&mut self.state().model) {
            self.changed.notify_one();
        }
    }

    /// Changes the record of one kind, and tells the model what follows for its coverage.
    pub(super) fn track<T>(&self, resource: &Resource, change: impl FnOnce(&mut Tracked) -> T) -> T {
        let State { model, kinds, now, .. } = &mut *self.state();
        let tracked = kinds.entry(resource.kind.clone()).or_insert_with(|| Tracked::new(resource.clone()));
        let (before, confirmations) = (tracked.standing.freshness, tracked.standing.confirmations);
        let result = change(tracked);
        if tracked.standing.confirmations != confirmations {
            tracked.confirmed = Some(*now);
        }
        let freshness = tracked.standing.freshness;
        if freshness != before {
            let coverage = match freshness {
                Freshness::Starting => Coverage::Pending,
                Freshness::Current => self.collection(resource).coverage(),
                Freshness::Stale => Coverage::Stale,
                Freshness::Unserved => Coverage::Unserved,
                Freshness::Forbidden => Coverage::Forbidden,
                Freshness::Failed => {
                    Coverage::Failed(tracked.standing.trouble().map(|it| it.to_string()).unwrap_or_default())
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

    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            sleep(Duration::from_secs(1)).await;
            let now = Timestamp::now().into();
            self.state().now = now;
            self.change(|model| model.tidy(now));
            let failing: Vec<Resource> = (self.state().kinds.values())
                .filter(|tracked| tracked.standing.trouble().is_some())
                .map(|tracked| tracked.resource.clone())
                .collect();
            failing.iter().for_each(|resource| self.track(resource, |tracked| tracked.standing.age()));
        }
    }

    pub(super) async fn keep_version(self: Arc<Self>) {
        let mut backoff = Backoff::default();
        loop {
            let answer = list::server_version(&self.client, VERSION_PATIENCE).await;
            self.change(|model| {
                let known = model.server_version();
                answer.iter().for_each(|(version, _)| model.set_server_version(version));
                model.server_version() != known
            });
            if !std::mem::replace(&mut self.state().version_asked, true) {
                self.changed.notify_one();
            }
            match answer {
                Ok(_) => {
                    backoff.reset();
                    sleep(about(VERSION_REFRESH)).await;
                }
                Err(failure) => sleep(backoff.next(failure.retry_after())).await,
            }
        }
    }

    pub(super) async fn keep_answers(self: Arc<Self>) {
        // With no answer a wish is given up on, and whoever waits for it must hear of that too.
        self.prober
            .run(|probe, answer| self.change(|model| answer.is_none_or(|answer| model.answer(probe, answer))))
            .await;
    }
}

//! Keeps one kind current: lists it, watches it from there, and lists again only when the watch cannot be resumed.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    apply::{self, Identity, Relist},
    backoff::{Backoff, jittered},
    fetch::{Failure, JSON, get},
    freshness::Freshness,
    list::{Collection, ListError, Position},
    shared::{KindState, SharedState},
    wire::{LineSplitter, Malformed, Piece, WatchEvent},
};
use crate::model::Resource;
use crate::sources::api_path::escape;
use crate::text::Kind;

const PAGE_TIMEOUT: Duration = Duration::from_secs(30);
/// This applies after a time-out. It is just over the minute that an API server gives itself.
const LONG_PAGE_TIMEOUT: Duration = Duration::from_secs(65);

/// The server is asked to end each watch after this long, which shows that it is still there.
const WATCH: Duration = Duration::from_secs(60);
/// A watch after a failure is this short, so that an idle kind is confirmed as current without waiting a minute.
const SHORT_WATCH: Duration = Duration::from_secs(2);
/// How long past its requested end a silent watch is waited for.
const OVERDUE: Duration = Duration::from_secs(5);
/// A watch that ends sooner than this has not worked.
const SHORTEST_WATCH: Duration = Duration::from_secs(1);

/// A watch that had to wait this long for data has caught up with its server. During a flood of events it never waits.
const CAUGHT_UP: Duration = Duration::from_millis(10);
/// It then lets the next events gather, since a wake-up for each costs more CPU time than the event does.
const BATCH_DELAY: Duration = Duration::from_millis(200);

/// How often discovery is asked for a kind that is not served.
const REDISCOVER_EVERY: Duration = Duration::from_secs(5 * 60);

const UNREADABLE_EVENT: Malformed = Malformed("holds an event that cannot be read");

pub(super) async fn run(shared: Arc<SharedState>, resource: Resource) {
    let collection = shared.collection(&resource);
    let mut watcher = Watcher { shared: &shared, collection, backoff: Backoff::default(), time_limit: PAGE_TIMEOUT };
    loop {
        let pod_lists = watcher.wait_for_pods().await;
        let Some(mut position) = watcher.list().await else { continue };
        // The model soon drops an Event about a pod that it lacks, so Events follow each list of pods.
        while watcher.watch(&mut position).await && pod_lists.is_none_or(|lists| lists == watcher.pod_lists()) {}
    }
}

struct Watcher<'a> {
    shared: &'a SharedState,
    collection: Collection<'a>,
    backoff: Backoff,
    time_limit: Duration,
}

impl<'a> Watcher<'a> {
    fn kind(&self) -> &'a Kind {
        &self.collection.resource.kind
    }

    fn track<T>(&self, change: impl FnOnce(&mut KindState) -> T) -> T {
        self.shared.track(self.collection.resource, change)
    }

    fn pod_lists(&self) -> u64 {
        self.shared.state().kinds.get(&Kind::POD).map_or(0, |pods| pods.lists)
    }

    /// For Events, waits until the pods are listed, and gives how often they have been. None for any other kind.
    async fn wait_for_pods(&self) -> Option<u64> {
        if *self.kind() != Kind::EVENT {
            return None;
        }
        let unready = |pods: &KindState| pods.listing || pods.status.freshness == Freshness::Starting;
        loop {
            let ended = self.shared.list_ended.notified();
            if !self.shared.state().kinds.get(&Kind::POD).is_some_and(unready) {
                return Some(self.pod_lists());
            }
            ended.await;
        }
    }

    /// Makes one attempt at a list. After a failure it returns only when the next is due.
    async fn list(&mut self) -> Option<Position> {
        let (shared, mut relist) = (self.shared, Relist::new(self.kind()));
        self.track(|kind| kind.listing = true);
        let listed =
            self.collection.list(self.time_limit, |_, piece| shared.change(|model| relist.take(model, piece))).await;
        let was_listed = self.track(|kind| {
            kind.listing = false;
            kind.status.is_listed()
        });
        let outcome = match listed {
            Ok(position) => Ok(Some(position)),
            // A built-in resource cannot go away. The 404 comes from a server that is starting, or from a proxy.
            Err(ListError::Unserved) if was_listed && !self.collection.resource.is_optional() => {
                Err(Failure::refused(Some(404), b"", None))
            }
            Err(ListError::Unserved) => Ok(None),
            Err(ListError::Failed(failure)) => Err(failure),
        };
        match outcome {
            Ok(position) => {
                // Only the first list resets it, or a watch that keeps failing would cause lists with no pause.
                if !was_listed && position.is_some() {
                    self.backoff.reset();
                }
                shared.change(|model| {
                    relist.finish(model);
                    true
                });
                self.track(|kind| {
                    kind.lists += u64::from(position.is_some());
                    if position.is_some() { kind.status.confirm() } else { kind.status.mark_unserved() }
                });
                shared.list_ended.notify_waiters();
                self.notify_if_crds();
                if position.is_none() {
                    self.until_served().await;
                }
                position
            }
            Err(failure) => {
                if matches!(failure, Failure::TimedOut(_)) {
                    self.time_limit = LONG_PAGE_TIMEOUT;
                }
                let pause = self.fail("list", failure);
                shared.list_ended.notify_waiters();
                sleep(pause).await;
                None
            }
        }
    }

    fn notify_if_crds(&self) {
        if *self.kind() == Kind::CRD {
            self.shared.crds_changed.notify_waiters();
        }
    }

    async fn until_served(&mut self) {
        let mut changed = self.shared.crds_changed.notified();
        loop {
            let _ = timeout(jittered(REDISCOVER_EVERY), changed).await;
            changed = self.shared.crds_changed.notified();
            // Discovery lags behind a new CRD, and CRDs come in bursts.
            sleep(Duration::from_secs(3)).await;
            if self.collection.is_served(PAGE_TIMEOUT).await == Ok(true) {
                return sleep(self.backoff.next(None)).await;
            }
        }
    }

    /// Runs one watch, and the pause after it. Says whether the next can go on from `position`.
    async fn watch(&mut self, position: &mut Position) -> bool {
        let began = Instant::now();
        let ended = self.stream(position).await;
        let failure = match ended {
            Ok(()) if began.elapsed() >= SHORTEST_WATCH => {
                self.track(|kind| kind.status.confirm());
                self.backoff.reset();
                return true;
            }
            Ok(()) => Malformed("ended at once").into(),
            Err(failure) => failure,
        };
        if began.elapsed() >= WATCH / 2 && !matches!(failure, Failure::TimedOut(_)) {
            self.backoff.reset();
        }
        if failure.code() == Some(410) {
            // This is routine where there are no bookmarks, as for Events. It is trouble only if the pauses grow long.
            self.track(|kind| kind.status.fail(failure, false));
            sleep(self.backoff.next(None)).await;
            self.track(|kind| kind.status.forget_failure());
            return false;
        }
        let resumable = match &failure {
            // The version is no longer served, or etcd was restored to an earlier state.
            Failure::Refused { code, message, .. } => *code != 404 && !message.contains("Too large resource version"),
            Failure::Malformed(malformed) => *malformed != UNREADABLE_EVENT,
            _ => true,
        };
        sleep(self.fail("watch", failure)).await;
        resumable
    }

    async fn stream(&self, position: &mut Position) -> Result<(), Failure> {
        let lasts = if self.track(|kind| kind.status.last_failure().is_some()) { SHORT_WATCH } else { WATCH };
        let path = format!(
            "{}?watch=true&allowWatchBookmarks=true&timeoutSeconds={}&resourceVersion={}",
            self.collection.path(&position.version),
            lasts.as_secs(),
            escape(&position.resource_version),
        );
        let mut reply = get(self.collection.client, &path, JSON, lasts + OVERDUE).await?.success().await?;
        let mut lines = LineSplitter::default();
        let mut waiting_since = Instant::now();
        while let Some(bytes) = reply.chunk().await? {
            let caught_up = waiting_since.elapsed() >= CAUGHT_UP;
            lines.feed(&bytes, |piece| self.take(piece, position))?;
            if caught_up {
                sleep(BATCH_DELAY).await;
            }
            reply.renew_deadline();
            waiting_since = Instant::now();
        }
        Ok(())
    }

    fn take(&self, piece: Piece<'_>, position: &mut Position) -> Result<(), Failure> {
        // Which object changed is unknown, so the kind must be listed again.
        let Piece::Whole(line) = piece else { return Err(UNREADABLE_EVENT.into()) };
        let event = WatchEvent::parse(line).ok_or(UNREADABLE_EVENT)?;
        let mut reached = String::new();
        match event {
            WatchEvent::Applied(json) => self.shared.change(|model| {
                let taken = apply::take(model, self.kind(), Piece::Whole(json));
                reached = taken.resource_version;
                taken.matters
            }),
            WatchEvent::Deleted(json) => {
                let identity = Identity::of(json).ok_or(UNREADABLE_EVENT)?;
                self.shared.change(|model| apply::remove(model, &identity.key(self.kind())));
                reached = identity.resource_version;
            }
            WatchEvent::Bookmark(json) => reached = Identity::of(json).unwrap_or_default().resource_version,
            WatchEvent::Error(status) => return Err(Failure::refused(None, status, None)),
        }
        if reached.is_empty() {
            return Err(UNREADABLE_EVENT.into());
        }
        position.resource_version = reached;
        let is_change = !matches!(event, WatchEvent::Bookmark(_));
        self.track(|kind| {
            kind.changes += u64::from(is_change);
            kind.status.confirm();
        });
        if is_change {
            self.notify_if_crds();
        }
        Ok(())
    }

    /// Records a failure, and gives the pause that it calls for.
    fn fail(&mut self, step: &str, failure: Failure) -> Duration {
        let pause = match failure.code() {
            Some(403) if !self.track(|kind| kind.status.freshness == Freshness::Current) => {
                2 * self.backoff.next(Some(Duration::from_secs(2)))
            }
            _ => self.backoff.next(failure.retry_after()),
        };
        let others_answer = self.shared.state().kinds.values().any(|other| other.status.answers());
        self.track(|kind| {
            if kind.status.last_failure().map(Failure::code) != Some(failure.code()) {
                tracing::warn!("{step} {}: {failure}", self.collection.resource.qualified_plural());
            }
            kind.errors += 1;
            kind.status.fail(failure, others_answer);
        });
        pause
    }
}

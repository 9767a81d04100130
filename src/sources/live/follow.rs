//! Keeps one kind current: lists it, watches it from there, and lists again only when the server has lost its place.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout};

use super::{
    backoff::{Backoff, about},
    freshness::Freshness,
    hub::{Hub, Tracked},
    intake::{self, Identity, Sweep},
    list::{Collection, Position, Unlisted},
    request::{Failure, JSON, get},
    wire::{LineSplitter, Malformed, Piece, WatchEvent},
};
use crate::model::{Kind, Resource, api_path::escape};

const PAGE_PATIENCE: Duration = Duration::from_secs(30);
/// After a time-out: just over the minute that an API server gives itself.
const LONG_PAGE_PATIENCE: Duration = Duration::from_secs(65);

/// The server is asked to end each watch after this long, which shows that it is still there.
const WATCH: Duration = Duration::from_secs(60);
/// After trouble, so that an idle kind need not wait a minute for that proof.
const SHORT_WATCH: Duration = Duration::from_secs(2);
/// How much longer than that a watch may be silent.
const OVERDUE: Duration = Duration::from_secs(5);
/// A watch that ends sooner than this has not worked.
const AT_ONCE: Duration = Duration::from_secs(1);

/// A watch that waits this long, which is more than a round trip, has caught up with its server. A flood never does.
const CAUGHT_UP: Duration = Duration::from_millis(10);
/// It then lets the next events gather: together they take far less CPU time than each with a wake-up of its own.
const GATHER: Duration = Duration::from_millis(200);

/// How often discovery is asked for a kind that is not served.
const LOOK_AGAIN: Duration = Duration::from_secs(5 * 60);

const UNREADABLE_EVENT: Malformed = Malformed("holds an event that cannot be read");

pub(super) async fn follow(hub: Arc<Hub>, resource: Resource) {
    let collection = hub.collection(&resource);
    let mut follower = Follower { hub: &hub, collection, backoff: Backoff::default(), patience: PAGE_PATIENCE };
    loop {
        let pod_lists = follower.subjects_are_known().await;
        let Some(mut position) = follower.list().await else { continue };
        // The model soon drops an Event about a pod that it lacks, so Events follow each list of pods.
        while follower.watch(&mut position).await && pod_lists.is_none_or(|lists| lists == follower.pod_lists()) {}
    }
}

struct Follower<'a> {
    hub: &'a Hub,
    collection: Collection<'a>,
    backoff: Backoff,
    patience: Duration,
}

impl<'a> Follower<'a> {
    fn kind(&self) -> &'a Kind {
        &self.collection.resource.kind
    }

    fn track<T>(&self, change: impl FnOnce(&mut Tracked) -> T) -> T {
        self.hub.track(self.collection.resource, change)
    }

    fn pod_lists(&self) -> u64 {
        self.hub.state().kinds.get(&Kind::POD).map_or(0, |pods| pods.lists)
    }

    /// Makes Events wait for the pods. Gives how often those had been listed by then.
    async fn subjects_are_known(&self) -> Option<u64> {
        if *self.kind() != Kind::EVENT {
            return None;
        }
        let unready = |pods: &Tracked| pods.listing || pods.standing.freshness == Freshness::Starting;
        loop {
            let ended = self.hub.list_ended.notified();
            if !self.hub.state().kinds.get(&Kind::POD).is_some_and(unready) {
                return Some(self.pod_lists());
            }
            ended.await;
        }
    }

    /// One attempt. After a failure it returns only when the next is due.
    async fn list(&mut self) -> Option<Position> {
        let (hub, mut sweep) = (self.hub, Sweep::new(self.kind()));
        self.track(|tracked| tracked.listing = true);
        let listed = self.collection.list(self.patience, |_, piece| hub.change(|model| sweep.take(model, piece))).await;
        let was_listed = self.track(|tracked| {
            tracked.listing = false;
            tracked.standing.is_listed()
        });
        let outcome = match listed {
            Ok(position) => Ok(Some(position)),
            // A built-in resource does not go away; a server that is starting, or a proxy, only says so.
            Err(Unlisted::Unserved) if was_listed && !self.collection.resource.is_optional() => {
                Err(Failure::refused(Some(404), b"", None))
            }
            Err(Unlisted::Unserved) => Ok(None),
            Err(Unlisted::Failed(failure)) => Err(failure),
        };
        match outcome {
            Ok(position) => {
                // Not after a relist, or watches that keep failing would bring one list after another.
                if !was_listed && position.is_some() {
                    self.backoff.reset();
                }
                hub.change(|model| {
                    sweep.finish(model);
                    true
                });
                self.track(|tracked| {
                    tracked.lists += u64::from(position.is_some());
                    if position.is_some() { tracked.standing.confirm() } else { tracked.standing.unserve() }
                });
                hub.list_ended.notify_waiters();
                self.announce_definitions();
                if position.is_none() {
                    self.until_served().await;
                }
                position
            }
            Err(failure) => {
                if matches!(failure, Failure::TimedOut(_)) {
                    self.patience = LONG_PAGE_PATIENCE;
                }
                let pause = self.fail("list", failure);
                hub.list_ended.notify_waiters();
                sleep(pause).await;
                None
            }
        }
    }

    fn announce_definitions(&self) {
        if *self.kind() == Kind::CRD {
            self.hub.definitions_changed.notify_waiters();
        }
    }

    async fn until_served(&mut self) {
        let mut changed = self.hub.definitions_changed.notified();
        loop {
            let _ = timeout(about(LOOK_AGAIN), changed).await;
            changed = self.hub.definitions_changed.notified();
            // Discovery lags behind a new CRD, and CRDs come in bursts.
            sleep(Duration::from_secs(3)).await;
            if self.collection.is_served(PAGE_PATIENCE).await == Ok(true) {
                return sleep(self.backoff.next(None)).await;
            }
        }
    }

    /// One watch, and the pause after it. Says whether the next can go on from `position`.
    async fn watch(&mut self, position: &mut Position) -> bool {
        let began = Instant::now();
        let ended = self.stream(position).await;
        let failure = match ended {
            Ok(()) if began.elapsed() >= AT_ONCE => {
                self.track(|tracked| tracked.standing.confirm());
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
            // Routine where there are no bookmarks, as for Events. It is trouble only if the pauses grow long.
            self.track(|tracked| tracked.standing.fail(failure, false));
            sleep(self.backoff.next(None)).await;
            self.track(|tracked| tracked.standing.excuse());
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
        let lasts = if self.track(|tracked| tracked.standing.trouble().is_some()) { SHORT_WATCH } else { WATCH };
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
                sleep(GATHER).await;
            }
            reply.renew_deadline();
            waiting_since = Instant::now();
        }
        Ok(())
    }

    fn take(&self, piece: Piece<'_>, position: &mut Position) -> Result<(), Failure> {
        // What it was about is unknown, so only a list can make up for it.
        let Piece::Whole(line) = piece else { return Err(UNREADABLE_EVENT.into()) };
        let event = WatchEvent::parse(line).ok_or(UNREADABLE_EVENT)?;
        let mut reached = String::new();
        match event {
            WatchEvent::Applied(json) => self.hub.change(|model| {
                let taken = intake::take(model, self.kind(), Piece::Whole(json));
                reached = taken.resource_version;
                taken.matters
            }),
            WatchEvent::Deleted(json) => {
                let identity = Identity::of(json).ok_or(UNREADABLE_EVENT)?;
                self.hub.change(|model| intake::remove(model, &identity.key(self.kind())));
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
        self.track(|tracked| {
            tracked.changes += u64::from(is_change);
            tracked.standing.confirm();
        });
        if is_change {
            self.announce_definitions();
        }
        Ok(())
    }

    /// Records a failure, and gives the pause that it calls for.
    fn fail(&mut self, step: &str, failure: Failure) -> Duration {
        let pause = match failure.code() {
            Some(403) if !self.track(|tracked| tracked.standing.freshness == Freshness::Current) => {
                2 * self.backoff.next(Some(Duration::from_secs(2)))
            }
            _ => self.backoff.next(failure.retry_after()),
        };
        let others_answer = self.hub.state().kinds.values().any(|other| other.standing.answers());
        self.track(|tracked| {
            if tracked.standing.trouble().map(Failure::code) != Some(failure.code()) {
                tracing::warn!("{step} {}: {failure}", self.collection.resource.qualified_plural());
            }
            tracked.errors += 1;
            tracked.standing.fail(failure, others_answer);
        });
        pause
    }
}

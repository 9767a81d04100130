//! Elects the one replica that writes, by compare-and-swap on a Lease.
//!
//! No replica trusts another's clock: a Lease has expired once it has not changed for its duration, timed here.

use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::MicroTime;
use k8s_openapi::jiff::Timestamp;
use kube::Api;
use kube::api::PostParams;
use tokio::time::{Instant, sleep};

use super::owner;
use super::request::{self, Failure, send_by};
use super::state::{Role, State};
use crate::text::Text;

const LEASE_SECONDS: u16 = 15;
/// How long a renewal allows writes. The rest of the Lease's duration is for requests in flight.
const TERM: Duration = Duration::from_secs(10);
const RENEW_EVERY: Duration = Duration::from_secs(2);
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// This is short enough for a second try within the term.
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Elector<'a> {
    state: &'a State,
    leases: Api<Lease>,
    identity: String,
    /// The Lease as this replica last wrote it, which saves a read per renewal.
    held: Option<Lease>,
    has_led: bool,
    /// Another holder's Lease, and since when it has looked like this.
    seen: Option<(LeaseSpec, Instant)>,
}

impl<'a> Elector<'a> {
    pub fn new(state: &'a State, client: kube::Client) -> Self {
        let random = || format!("kube-diagnose-{:016x}", fastrand::u64(..));
        let identity = state.options.identity.clone().unwrap_or_else(random);
        Self { state, leases: Api::default_namespaced(client), identity, held: None, has_led: false, seen: None }
    }

    pub async fn campaign(&mut self) -> Infallible {
        let mut backoff = request::backoff();
        loop {
            let attempt = self.attempt().await;
            let failure = attempt.as_ref().err().filter(|failure| failure.code.is_none_or(|code| code >= 500));
            self.state.set_write_error(failure.map(|failure| Text::new(&failure.to_string())));
            let pause = match attempt {
                Ok(()) => {
                    backoff.reset();
                    if self.held.is_some() { RENEW_EVERY } else { CHECK_EVERY }
                }
                Err(failure) if failure.is_conflict() => CHECK_EVERY,
                Err(failure) => {
                    tracing::warn!("{failure}");
                    if self.state.role() == Role::Unelected {
                        // A term runs out silently. This makes the log say so.
                        self.state.set_role(Role::Unelected);
                    }
                    backoff.next(failure.retry_after)
                }
            };
            sleep(pause).await;
        }
    }

    async fn attempt(&mut self) -> Result<(), Failure> {
        let lease = match self.held.take() {
            Some(held) => Some(held),
            None => self.read(Instant::now() + TIMEOUT).await?,
        };
        if lease.as_ref().and_then(|lease| lease.spec.as_ref()).is_some_and(|spec| self.is_held_by_another(spec)) {
            self.state.set_role(Role::Standby);
            return Ok(());
        }
        // The term counts from before the request: others may have started their count before its answer arrives.
        let began = Instant::now();
        let was_ours = lease.as_ref().and_then(|lease| lease.spec.as_ref()).is_some_and(|spec| self.is_ours(spec));
        match self.claim(lease, began + TIMEOUT).await {
            Ok(lease) => {
                if self.has_led && !was_ours {
                    self.state.interruptions.fetch_add(1, Ordering::Relaxed);
                }
                (self.held, self.has_led) = (Some(lease), true);
                self.state.set_role(Role::Leader { until: began + TERM });
                Ok(())
            }
            Err(failure) => {
                if !failure.is_conflict() && self.state.role() == Role::Standby {
                    self.state.set_role(Role::Unelected);
                }
                Err(failure)
            }
        }
    }

    async fn read(&self, deadline: Instant) -> Result<Option<Lease>, Failure> {
        send_by(deadline, "read the Lease", self.leases.get_opt(&self.state.options.lease)).await
    }

    fn is_ours(&self, spec: &LeaseSpec) -> bool {
        spec.holder_identity.as_ref() == Some(&self.identity)
    }

    fn is_held_by_another(&mut self, spec: &LeaseSpec) -> bool {
        if self.is_ours(spec) || spec.holder_identity.as_deref().unwrap_or_default().is_empty() {
            return false;
        }
        self.seen.take_if(|(seen, _)| seen != spec);
        let (_, since) = self.seen.get_or_insert_with(|| (spec.clone(), Instant::now()));
        let seconds = spec.lease_duration_seconds.and_then(|seconds| seconds.try_into().ok()).unwrap_or(LEASE_SECONDS);
        since.elapsed() < Duration::from_secs(seconds.into())
    }

    /// Creates the Lease, or replaces the version that was read.
    async fn claim(&self, lease: Option<Lease>, deadline: Instant) -> Result<Lease, Failure> {
        let (name, params) = (&self.state.options.lease, PostParams::default());
        let exists = lease.is_some();
        let mut lease = lease.unwrap_or_default();
        let now = MicroTime(Timestamp::now());
        let spec = lease.spec.get_or_insert_default();
        if !self.is_ours(spec) {
            spec.holder_identity = Some(self.identity.clone());
            spec.acquire_time = Some(now.clone());
            spec.lease_transitions = Some(spec.lease_transitions.map_or(0, |count| count.saturating_add(1)));
        }
        spec.renew_time = Some(now);
        spec.lease_duration_seconds = Some(LEASE_SECONDS.into());
        if exists {
            return send_by(deadline, "write the Lease", self.leases.replace(name, &params, &lease)).await;
        }
        lease.metadata.name = Some(name.clone());
        lease.metadata.owner_references =
            owner::references(self.leases.clone().into_client(), &self.state.options).await?;
        send_by(deadline, "create the Lease", self.leases.create(&params, &lease)).await
    }

    /// Frees the Lease, so that a successor need not wait for it to expire.
    pub async fn resign(self) {
        let was_standby = self.state.role() == Role::Standby;
        self.state.set_role(Role::Standby);
        if !was_standby && let Err(failure) = self.release(Instant::now() + TIMEOUT).await {
            tracing::warn!("{failure}");
        }
    }

    async fn release(&self, deadline: Instant) -> Result<(), Failure> {
        // Read again: a renewal may have been cut short after the server took it.
        let Some(mut lease) = self.read(deadline).await? else { return Ok(()) };
        let Some(spec) = lease.spec.as_mut().filter(|spec| self.is_ours(spec)) else { return Ok(()) };
        spec.holder_identity = None;
        let (name, params) = (&self.state.options.lease, PostParams::default());
        send_by(deadline, "free the Lease", self.leases.replace(name, &params, &lease)).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::fake_server::{FakeServer, Reach};
    use super::*;

    const PATH: &str = "/apis/coordination.k8s.io/v1/namespaces/default/leases/kube-diagnose";

    fn elector(state: &State) -> Elector<'_> {
        Elector::new(state, state.client.clone())
    }

    /// Lets the replicas campaign, and checks ten times a second that at most one may write.
    async fn campaign(seconds: u32, electors: &mut [&mut Elector<'_>]) {
        let states: Vec<_> = electors.iter().map(|elector| elector.state).collect();
        let check = async {
            for _ in 0..seconds * 10 {
                sleep(Duration::from_millis(100)).await;
                assert!(states.iter().filter_map(|state| state.write_deadline()).count() <= 1);
            }
        };
        tokio::select! {
            _ = futures::future::join_all(electors.iter_mut().map(|elector| elector.campaign())) => {}
            () = check => {}
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_leader_that_is_cut_off_stops_before_the_other_starts() {
        let server = FakeServer::default();
        let ((a, reach), (b, _)) = (server.replica(&[]), server.replica(&[]));
        let (mut first, mut second) = (elector(&a), elector(&b));
        campaign(1, &mut [&mut first]).await;
        campaign(60, &mut [&mut first, &mut second]).await;
        assert!(a.is_leader() && b.role() == Role::Standby);

        reach.send_replace(Reach::Silent);
        campaign(10, &mut [&mut first, &mut second]).await;
        assert_eq!((a.role(), b.role()), (Role::Unelected, Role::Standby));
        campaign(8, &mut [&mut first, &mut second]).await;
        assert!(b.is_leader());

        reach.send_replace(Reach::Whole);
        campaign(5, &mut [&mut first, &mut second]).await;
        assert!(a.role() == Role::Standby && b.is_leader());
    }

    #[tokio::test(start_paused = true)]
    async fn of_two_that_race_for_an_expired_lease_one_wins() {
        let server = FakeServer::default();
        let spec = json!({"holderIdentity": "gone", "renewTime": "2999-01-01T00:00:00.000000Z"});
        server.put(PATH, json!({"metadata": {"name": "kube-diagnose"}, "spec": spec}));
        let ((a, _), (b, _)) = (server.replica(&[]), server.replica(&[]));
        campaign(18, &mut [&mut elector(&a), &mut elector(&b)]).await;
        assert!(a.is_leader() != b.is_leader());
        assert!(server.log().iter().any(|request| request.code == 409), "they did not race");
    }

    #[tokio::test(start_paused = true)]
    async fn a_leader_learns_that_another_came_and_went_while_it_was_cut_off() {
        let server = FakeServer::default();
        let ((a, _), (b, _)) = (server.replica(&[]), server.replica(&[]));
        let (mut first, mut second) = (elector(&a), elector(&b));
        campaign(5, &mut [&mut first]).await;
        assert_eq!(a.interruptions.load(Ordering::Relaxed), 0);
        campaign(20, &mut [&mut second]).await;
        second.resign().await;
        campaign(5, &mut [&mut first]).await;
        assert!(a.is_leader() && a.interruptions.load(Ordering::Relaxed) == 1);
    }

    #[tokio::test(start_paused = true)]
    async fn resigning_hands_over_at_once() {
        let server = FakeServer::default();
        let ((a, _), (b, _)) = (server.replica(&[]), server.replica(&[]));
        let mut first = elector(&a);
        campaign(1, &mut [&mut first]).await;
        first.resign().await;
        campaign(1, &mut [&mut elector(&b)]).await;
        assert!(a.role() == Role::Standby && b.is_leader());
    }

    #[tokio::test(start_paused = true)]
    async fn a_cluster_that_takes_no_writes_is_still_reported_on() {
        let (state, reach) = FakeServer::default().replica(&[]);
        reach.send_replace(Reach::ReadOnly);
        campaign(1, &mut [&mut elector(&state)]).await;
        assert_eq!(state.role(), Role::Unelected);
    }
}

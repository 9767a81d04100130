//! Asks the API server what the rules wish to know: at most five requests a second, none waiting for another.

mod ask;
mod schedule;

use std::sync::{Mutex, MutexGuard, PoisonError};

use futures::{StreamExt, stream::FuturesUnordered};
use kube::Client;
pub(super) use schedule::Schedule;
use schedule::{Next, Request};
use tokio::{
    sync::Notify,
    time::{Instant, sleep_until},
};

use crate::model::{Answer, Probe};

pub(super) struct Prober {
    client: Client,
    schedule: Mutex<Schedule>,
    wished: Notify,
}

enum Done {
    Probe(Probe, ask::Outcome),
    Control { sent: Instant, healthy: bool },
}

impl Prober {
    pub(super) fn new(client: Client, schedule: Schedule) -> Self {
        Self { client, schedule: Mutex::new(schedule), wished: Notify::new() }
    }

    pub(super) fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// To be called when the schedule has new wishes.
    pub(super) fn wake(&self) {
        self.wished.notify_one();
    }

    /// Runs for ever. `settle` gets each answer, or none for a wish that is no longer worth waiting for.
    pub(super) async fn run(&self, mut settle: impl FnMut(Probe, Option<Answer>)) {
        // The rate and the time-out bound how many there are.
        let mut running = FuturesUnordered::new();
        loop {
            let next = self.schedule().next(Instant::now());
            let wake_at = match next {
                Next::Send(request) => {
                    running.push(self.send(request));
                    continue;
                }
                Next::WaitUntil(time) => Some(time),
                Next::Nothing => None,
            };
            let done = tokio::select! {
                Some(done) = running.next() => done,
                () = self.wished.notified() => continue,
                () = sleep_until(wake_at.unwrap_or_else(Instant::now)), if wake_at.is_some() => continue,
            };
            let settled = match done {
                Done::Probe(probe, outcome) => {
                    self.schedule().record(probe, outcome, Instant::now()).into_iter().collect()
                }
                Done::Control { sent, healthy } => self.schedule().record_control(sent, healthy, Instant::now()),
            };
            settled.into_iter().for_each(|(probe, answer)| settle(probe, answer));
        }
    }

    async fn send(&self, request: Request) -> Done {
        match request {
            Request::Probe(probe) => {
                let outcome = ask::ask(&self.client, &probe).await;
                Done::Probe(probe, outcome)
            }
            Request::Control => Done::Control { sent: Instant::now(), healthy: ask::is_healthy(&self.client).await },
        }
    }
}

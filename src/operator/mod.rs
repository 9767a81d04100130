//! The operator: keeps every ClusterDiagnosis current, and reports through its status, Events and metrics.
//!
//! `passes` decides when to diagnose, and `term` does so and leaves verdicts in the shared `state`. `controller` is
//! woken to write them, while `election` says that this replica may.
//! The election and the endpoints run on the `side_thread`. Only a wrong configuration ends
//! the process: every request is retried.

mod controller;
mod counters;
mod default_diagnosis;
mod election;
mod error;
mod events;
mod finding_series;
mod http;
mod limits;
mod logging;
mod metrics;
mod notifications;
mod options;
mod owner;
mod pace;
mod passes;
mod request;
mod side_thread;
mod state;
mod stored;
mod term;
mod writer;

#[cfg(test)]
mod fake_server;
#[cfg(test)]
mod generated;

use std::sync::Arc;

pub use error::Error;
pub use options::Options;

use self::side_thread::SideThread;
use self::state::State;
use crate::model::Catalog;
use crate::sources::live::{self, Live};

/// Runs until SIGTERM or SIGINT. Installs the process's log subscriber.
pub async fn run(config: kube::Config, options: Options) -> Result<(), Error> {
    logging::install(&options);
    let stop = stop_signal().map_err(Error::Signals)?;
    let listener = http::listen(&options.listen).await?;
    let client = connect(config.clone())?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), listen = options.listen, "starting");

    let live = Live::start(client.clone(), Catalog::built_in(), None);
    let state = Arc::new(State::new(client, options));
    let (mut announcer, notices) = events::channel(&state);
    let webhook = notifications::Webhook::from_environment()?;
    let (to_webhook, changes) = tokio::sync::mpsc::channel(notifications::QUEUE);
    announcer.to_webhook = webhook.is_some().then_some(to_webhook);
    let mut side_thread = SideThread::start(&state, &live, listener, move || connect(config))?;
    let result = tokio::select! {
        () = stop => Ok(()),
        error = side_thread.failure() => Err(error),
        error = default_diagnosis::maintain(&state) => Err(error),
        never = state.show_signs_of_life() => match never {},
        never = controller::run(&state) => match never {},
        never = passes::run(&state, &live, announcer) => match never {},
        never = events::send(&state, &live, notices) => match never {},
        never = notifications::send(&state, webhook, changes) => match never {},
    };
    // The writers have been dropped, so a successor can start at once.
    side_thread.stop().await;
    result
}

fn connect(config: kube::Config) -> Result<kube::Client, Error> {
    live::connect(config).map_err(|error| Error::Connect(error.to_string()))
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

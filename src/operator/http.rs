//! Serves /metrics, /healthz and /readyz.

use std::sync::Arc;

use axum::extract::State as Shared;
use axum::routing::get;
use http::StatusCode;
use http::header::CONTENT_TYPE;
use tokio::net::TcpListener;

use super::state::State;
use super::{error::Error, metrics};
use crate::sources::live::Live;

pub(super) async fn listen(address: &str) -> Result<TcpListener, Error> {
    let bound = if address.starts_with(':') {
        // Both families where the host has IPv6, since a pod's address may be of either.
        match TcpListener::bind(format!("[::]{address}")).await {
            Ok(listener) => Ok(listener),
            Err(_) => TcpListener::bind(format!("0.0.0.0{address}")).await,
        }
    } else {
        TcpListener::bind(address).await
    };
    bound.map_err(|cause| Error::Listen { address: address.to_owned(), cause })
}

pub(super) async fn serve(listener: TcpListener, state: &Arc<State>, live: &Live) -> Error {
    let registry = Arc::new(metrics::registry(state, live));
    let format = [(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
    let routes = axum::Router::new()
        .route("/metrics", get(move || std::future::ready((format, metrics::text(&registry)))))
        // All tasks share one thread, so an answer shows that none of them is stuck in a computation.
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .with_state(state.clone());
    let cause = axum::serve(listener, routes).await.err().unwrap_or_else(|| std::io::Error::other("the server ended"));
    Error::Listen { address: state.options.listen.clone(), cause }
}

async fn ready(Shared(state): Shared<Arc<State>>) -> (StatusCode, String) {
    match state.unready_because() {
        Some(reason) => (StatusCode::SERVICE_UNAVAILABLE, format!("{reason}\n")),
        None => (StatusCode::OK, "ok\n".to_owned()),
    }
}

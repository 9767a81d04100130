//! Serves /metrics, /healthz and /readyz.

use std::convert::Infallible;
use std::time::Duration;

use bytes::Bytes;
use futures::StreamExt;
use futures::stream::{self, FuturesUnordered};
use http::header::CONTENT_TYPE;
use http::{Request, Response, StatusCode};
use http_body_util::StreamBody;
use hyper::body::{Body, Frame};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::error::Error;
use super::metrics;
use super::state::State;

/// A connection carries one request, and is closed after this long, so that a stalled reader keeps no memory.
const CONNECTION_LIMIT: Duration = Duration::from_secs(30);
/// A connection holds no more of its answer than about this many bytes, and the piece that comes next.
const BUFFER: usize = 16 << 10;

pub(super) async fn listen(address: &str) -> Result<TcpListener, Error> {
    let bound = if address.starts_with(':') {
        // It listens on both families where the host has IPv6, since a pod's address may be of either.
        match TcpListener::bind(format!("[::]{address}")).await {
            Ok(listener) => Ok(listener),
            Err(_) => TcpListener::bind(format!("0.0.0.0{address}")).await,
        }
    } else {
        TcpListener::bind(address).await
    };
    bound.map_err(|cause| Error::Listen { address: address.to_owned(), cause })
}

pub(super) async fn serve(listener: TcpListener, state: &State, registry: &Registry) -> Infallible {
    let service = service_fn(|request: Request<_>| std::future::ready(answer(request.uri().path(), state, registry)));
    let mut connections = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(_) = connections.next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => {
                    let mut settings = http1::Builder::new();
                    settings.keep_alive(false).max_buf_size(BUFFER);
                    let served = settings.serve_connection(TokioIo::new(stream), service);
                    connections.push(timeout(CONNECTION_LIMIT, served));
                }
                // This happens when the process has too many open files.
                Err(_) => sleep(Duration::from_millis(100)).await,
            },
        }
    }
}

fn answer(
    path: &str,
    state: &State,
    registry: &Registry,
) -> http::Result<Response<impl Body<Data = Bytes, Error = Infallible> + use<>>> {
    let ok_unless = |problem: Option<&str>| match problem {
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, format!("{problem}\n")),
        None => (StatusCode::OK, "ok\n".to_owned()),
    };
    let metrics = (path == "/metrics").then(|| metrics::text(state, registry));
    let (status, text) = match path {
        "/metrics" => (StatusCode::OK, String::new()),
        "/healthz" => ok_unless(state.is_stuck().then_some("the diagnosis has been stuck for minutes")),
        "/readyz" => ok_unless(state.unready_because()),
        _ => (StatusCode::NOT_FOUND, String::new()),
    };
    let version = if metrics.is_some() { " version=0.0.4;" } else { "" };
    let pieces = stream::iter(std::iter::once(text).chain(metrics.into_iter().flatten()));
    Response::builder()
        .status(status)
        .header(CONTENT_TYPE, format!("text/plain;{version} charset=utf-8"))
        .body(StreamBody::new(pieces.map(|piece| Ok(Frame::data(piece.into())))))
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::super::fake_server::FakeServer;
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_idle_connection_is_closed() {
        let (listener, registry) = (listen("127.0.0.1:0").await.unwrap(), Registry::default());
        let (state, _) = FakeServer::default().replica(&[]);
        let mut idle = tokio::net::TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        // Short steps, so that the held clock does not outrun the socket.
        let patience = async {
            for _ in 0..3000 {
                sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::select! {
            never = serve(listener, &state, &registry) => match never {},
            read = idle.read_u8() => assert_eq!(read.unwrap_err().kind(), std::io::ErrorKind::UnexpectedEof),
            () = patience => panic!("it is still open"),
        }
    }

    #[tokio::test(start_paused = true)]
    async fn health_fails_once_the_main_thread_has_been_stuck_for_minutes() {
        let ((state, _), registry) = (FakeServer::default().replica(&[]), Registry::default());
        let health = || answer("/healthz", &state, &registry).unwrap().status();
        timeout(Duration::from_secs(3600), state.show_signs_of_life()).await.unwrap_err();
        sleep(Duration::from_secs(60)).await;
        assert_eq!(health(), StatusCode::OK);
        sleep(Duration::from_secs(120)).await;
        assert_eq!(health(), StatusCode::SERVICE_UNAVAILABLE);
    }
}

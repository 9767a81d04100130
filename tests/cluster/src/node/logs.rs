//! Serves `pods/log` for every node (`server/server.go`, `kubelet_pods.go`).

use std::collections::HashMap;
use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use http::{Response, StatusCode, Uri};
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use super::locked;

pub const PORT: u16 = 10250;

#[derive(Clone)]
pub enum Log {
    Text(String),
    File(PathBuf),
}

/// A container's logs, as of its pod's last status.
#[derive(Clone)]
pub struct ContainerLogs {
    /// Or the reason why it waits.
    pub current: Result<Log, String>,
    pub previous: Option<Log>,
}

/// By `NAMESPACE/POD/CONTAINER`.
pub type Logs = Arc<Mutex<HashMap<String, ContainerLogs>>>;

pub async fn serve(logs: Logs, tls: TlsAcceptor) -> Result<()> {
    // Every address of the sandbox, since each node has its own.
    let listener = TcpListener::bind(("0.0.0.0", PORT)).await?;
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (logs, tls) = (logs.clone(), tls.clone());
            let service = hyper::service::service_fn(move |request| {
                let (status, body) =
                    answer(&logs, request.uri()).map_or_else(|refusal| refusal, |log| (StatusCode::OK, log));
                let mut response = Response::new(body);
                *response.status_mut() = status;
                std::future::ready(Ok::<_, Infallible>(response))
            });
            tokio::spawn(async move {
                let stream = TokioIo::new(tls.accept(stream).await.ok()?);
                hyper::server::conn::http1::Builder::new().serve_connection(stream, service).await.ok()
            });
        }
    });
    Ok(())
}

fn answer(logs: &Logs, uri: &Uri) -> Result<String, (StatusCode, String)> {
    let key = uri.path().strip_prefix("/containerLogs/").unwrap_or_default();
    let (Some(found), [_, pod, container]) = (locked(logs).get(key).cloned(), &key.split('/').collect::<Vec<_>>()[..])
    else {
        return Err((StatusCode::NOT_FOUND, "404 page not found".to_owned()));
    };
    let parameter = |name: &str| uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let subject = format!("container \"{container}\" in pod \"{pod}\"");
    let log = match parameter("previous") {
        Some("true") => found.previous.ok_or(format!("previous terminated {subject} not found")),
        _ => found.current.map_err(|reason| match reason.as_str() {
            "ErrImagePull" => format!("{subject} is waiting to start: image can't be pulled"),
            "ImagePullBackOff" => format!("{subject} is waiting to start: trying and failing to pull image"),
            _ => format!("{subject} is waiting to start: {reason}"),
        }),
    };
    let text = match log.map_err(|refusal| (StatusCode::BAD_REQUEST, refusal))? {
        Log::Text(text) => text,
        Log::File(path) => String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned(),
    };
    let number = |name| parameter(name).and_then(|value| value.parse().ok()).unwrap_or(usize::MAX);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut tail = lines[lines.len().saturating_sub(number("tailLines"))..].concat();
    tail.truncate(tail.floor_char_boundary(number("limitBytes")));
    Ok(tail)
}

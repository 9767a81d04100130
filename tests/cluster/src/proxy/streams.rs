//! A proxy between the controller manager and the API server, which resets one API group's HTTP/2 streams.
//!
//! That is how a Go client sees a handler that panics: `stream error: stream ID 7; INTERNAL_ERROR`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use http::{Request, Response, Version, header};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use serde_json::json;
use tokio::net::TcpListener;

use crate::cluster::Cluster;
use crate::sandbox::HOST;

/// Starts the proxy, and gives a kubeconfig for it. Whoever uses that is the administrator.
pub async fn break_group(cluster: &Cluster, group: &str) -> Result<PathBuf> {
    let credentials = &cluster.control_plane()?.credentials;
    let (listener, tls) = (TcpListener::bind((HOST, 0)).await?, credentials.acceptor_offering("server", &["h2"])?);
    let server = json!({
        "server": format!("https://{}", listener.local_addr()?),
        "certificate-authority": credentials.file("ca.crt"),
    });
    let kubeconfig = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "it",
        "clusters": [{"name": "it", "cluster": server}],
        "users": [{"name": "it", "user": {"token": "unchecked"}}],
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
    });
    let file = credentials.file(&format!("kubeconfig-{group}"));
    std::fs::write(&file, kubeconfig.to_string())?;

    let (upstream, group) = (cluster.client.clone(), group.to_owned());
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            let (upstream, group, tls) = (upstream.clone(), group.clone(), tls.clone());
            let service = hyper::service::service_fn(move |request| relay(upstream.clone(), group.clone(), request));
            tokio::spawn(async move {
                let socket = TokioIo::new(tls.accept(socket).await.ok()?);
                let mut server = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
                // Each watch is a stream, and so is each reset.
                server.max_concurrent_streams(None).max_local_error_reset_streams(None);
                server.serve_connection(socket, service).await.ok()
            });
        }
    });
    Ok(file)
}

/// Whether the path is that of a resource in the group. Its discovery is not.
pub fn is_resource_of(group: &str, path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["", "apis", own, _version, _, ..] if own == group)
}

/// An error resets the stream.
async fn relay(
    upstream: kube::Client,
    group: String,
    request: Request<Incoming>,
) -> Result<Response<kube::client::Body>> {
    ensure!(!is_resource_of(&group, request.uri().path()), "broken on purpose");
    let (mut head, body) = request.into_parts();
    head.uri = head.uri.path_and_query().map_or("/", |target| target.as_str()).parse()?;
    head.version = Version::HTTP_11;
    head.headers.remove(header::AUTHORIZATION);
    head.headers.remove(header::ACCEPT_ENCODING);
    Ok(upstream.send(Request::from_parts(head, body.collect().await?.to_bytes().into())).await?)
}

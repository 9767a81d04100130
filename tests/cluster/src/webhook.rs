//! An admission webhook that allows everything, for the pods behind a Service.

use anyhow::Result;
use http::{Request, Response, header};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::cluster::Cluster;
use crate::shell::quoted;

pub struct Webhook {
    /// The Service's `targetPort`. Every pod's address answers on it, so the Service's endpoints decide.
    pub port: u16,
    pub ca_bundle: String,
}

impl Webhook {
    /// `host` is `SERVICE.NAMESPACE.svc`.
    pub async fn serve(cluster: &Cluster, host: &str) -> Result<Self> {
        let credentials = &cluster.control_plane()?.credentials;
        credentials.issue(host, "/CN=webhook", &format!("DNS:{host}")).await?;
        let encode = format!("openssl base64 -A -in {}", quoted(credentials.file("ca.crt")));
        let (listener, tls) = (TcpListener::bind(("0.0.0.0", 0)).await?, credentials.acceptor(host)?);
        let webhook = Self { port: listener.local_addr()?.port(), ca_bundle: cluster.shell.run(&encode).await? };
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let tls = tls.clone();
                tokio::spawn(async move {
                    let (socket, service) =
                        (TokioIo::new(tls.accept(socket).await.ok()?), hyper::service::service_fn(allow));
                    hyper::server::conn::http1::Builder::new().serve_connection(socket, service).await.ok()
                });
            }
        });
        Ok(webhook)
    }
}

async fn allow(request: Request<Incoming>) -> Result<Response<String>> {
    let review: Value = serde_json::from_slice(&request.into_body().collect().await?.to_bytes())?;
    let verdict = json!({"uid": review["request"]["uid"], "allowed": true});
    let answer = json!({"apiVersion": review["apiVersion"], "kind": review["kind"], "response": verdict});
    Ok(Response::builder().header(header::CONTENT_TYPE, "application/json").body(answer.to_string())?)
}

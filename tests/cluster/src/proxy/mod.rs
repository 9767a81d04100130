//! A proxy in front of the real API server that fails as a scenario tells it to. Credentials pass through it.

pub mod streams;
mod watches;

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use bytes::Bytes;
use http::{Method, Request, Response, header};
use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use self::watches::{Order, Watch};
use crate::cluster::Cluster;
use crate::sandbox::HOST;

type Body = BoxBody<Bytes, Infallible>;
type Policy = Arc<dyn Fn(&Call) -> Treatment + Send + Sync>;
type Rewrite = Arc<dyn Fn(&str, &mut Value) + Send + Sync>;

/// One request, as it arrived.
#[derive(Clone, Debug)]
pub struct Call {
    pub at: Instant,
    pub method: Method,
    pub path: String,
    pub query: String,
    /// The `resourceVersion` of the object that it carries.
    pub version: Option<String>,
}

impl Call {
    /// The path's last part, which for a list or a watch is the resource.
    pub fn resource(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn is_watch(&self) -> bool {
        self.parameter("watch").is_some()
    }

    pub fn lists(&self, resource: &str) -> bool {
        self.method == Method::GET && self.resource() == resource && !self.is_watch()
    }

    pub fn writes_status(&self) -> bool {
        self.method != Method::GET && self.resource() == "status"
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Treatment {
    Forward,
    Delay(Duration),
    /// Answers with this HTTP status, as the API server would.
    Refuse(u16),
    /// Never answers.
    Swallow,
    /// Closes the connection, as the API server does when a handler panics.
    Break,
}

#[derive(Clone)]
pub struct Proxy {
    pub port: u16,
    upstream: kube::Client,
    diagnoses: String,
    settings: Arc<Mutex<Settings>>,
}

#[derive(Default)]
struct Settings {
    policy: Option<Policy>,
    rewrite: Option<Rewrite>,
    calls: Vec<Call>,
    watches: Vec<Watch>,
    /// By resource, an order that came while no watch was open, and is kept for the next one.
    owed: HashMap<String, Order>,
}

impl Proxy {
    /// Its client sees only the diagnoses that the label selector (URL-encoded) matches, so that several operators
    /// can share a cluster.
    pub async fn start(cluster: &Cluster, diagnoses: &str) -> Result<Self> {
        let credentials = &cluster.control_plane()?.credentials;
        let mut anonymous = kube::Config::new(format!("https://{HOST}:6443").parse()?);
        anonymous.root_cert_file = Some(credentials.file("ca.crt"));
        anonymous.default_retry = false;
        anonymous.disable_compression = true;
        let (listener, tls) = (TcpListener::bind((HOST, 0)).await?, credentials.acceptor("server")?);
        let proxy = Self {
            port: listener.local_addr()?.port(),
            upstream: anonymous.try_into()?,
            diagnoses: diagnoses.to_owned(),
            settings: Arc::default(),
        };
        let served = proxy.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let (proxy, tls) = (served.clone(), tls.clone());
                tokio::spawn(async move {
                    let service = hyper::service::service_fn(|request| proxy.clone().answer(request));
                    let socket = TokioIo::new(tls.accept(socket).await.ok()?);
                    hyper::server::conn::http1::Builder::new().serve_connection(socket, service).await.ok()
                });
            }
        });
        Ok(proxy)
    }

    /// Decides on each request from now on. Open watches carry on.
    pub fn treat(&self, policy: impl Fn(&Call) -> Treatment + Send + Sync + 'static) {
        self.settings().policy = Some(Arc::new(policy));
    }

    pub fn heal(&self) {
        self.settings().policy = None;
    }

    /// Changes each object that is listed or watched from now on. The function is also given the resource.
    pub fn rewrite(&self, rewrite: impl Fn(&str, &mut Value) + Send + Sync + 'static) {
        self.settings().rewrite = Some(Arc::new(rewrite));
    }

    pub fn calls_since(&self, since: Instant) -> Vec<Call> {
        self.settings().calls.iter().filter(|call| call.at >= since).cloned().collect()
    }

    fn settings(&self) -> MutexGuard<'_, Settings> {
        self.settings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An error closes the connection, as a dead server does.
    async fn answer(self, request: Request<Incoming>) -> Result<Response<Body>> {
        let (mut head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes();
        let object: Value = serde_json::from_slice(&body).unwrap_or_default();
        let call = Call {
            at: Instant::now(),
            method: head.method.clone(),
            path: head.uri.path().to_owned(),
            query: head.uri.query().unwrap_or_default().to_owned(),
            version: object["metadata"]["resourceVersion"].as_str().map(str::to_owned),
        };
        self.settings().calls.push(call.clone());
        let policy = self.settings().policy.clone();
        match policy.map_or(Treatment::Forward, |policy| policy(&call)) {
            Treatment::Forward => {}
            Treatment::Delay(delay) => tokio::time::sleep(delay).await,
            Treatment::Refuse(code) => {
                let response = Response::builder().status(code).header(header::RETRY_AFTER, "1");
                return Ok(response.body(Full::from(status(code).to_string()).boxed())?);
            }
            Treatment::Swallow => std::future::pending().await,
            Treatment::Break => anyhow::bail!("broken on purpose"),
        }

        if call.resource() == "clusterdiagnoses" {
            head.uri = format!("{}?{}&labelSelector={}", call.path, call.query, self.diagnoses).parse()?;
        }
        head.headers.remove(header::ACCEPT_ENCODING);
        head.headers.remove(header::HOST);
        let (mut head, body) = self.upstream.send(Request::from_parts(head, body.into())).await?.into_parts();
        head.headers.remove(header::CONTENT_LENGTH);
        head.headers.remove(header::TRANSFER_ENCODING);
        let body = if call.is_watch() && head.status.is_success() {
            self.relay(&call, body)
        } else {
            Full::new(self.rewritten_list(call.resource(), body.collect_bytes().await?)).boxed()
        };
        Ok(Response::from_parts(head, body))
    }

    fn rewritten_list(&self, resource: &str, body: Bytes) -> Bytes {
        let Some(rewrite) = self.settings().rewrite.clone() else { return body };
        let mut list: Value = serde_json::from_slice(&body).unwrap_or_default();
        let Some(Value::Array(items)) = list.get_mut("items") else { return body };
        items.iter_mut().for_each(|item| rewrite(resource, item));
        list.to_string().into()
    }
}

fn status(code: u16) -> Value {
    let reason = match code {
        410 => "Expired",
        429 => "TooManyRequests",
        503 => "ServiceUnavailable",
        _ => "InternalError",
    };
    json!({
        "apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": reason,
    })
}

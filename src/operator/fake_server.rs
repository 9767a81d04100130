//! Stands in for the API server in tests of timing, which need a paused clock: it stores objects and checks versions.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use http::Method;
use k8s_openapi::jiff::Timestamp;
use kube::client::Body;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::Instant;

use super::options::Options;
use super::state::State;
use crate::api::Finding;
use crate::diagnosis::{Change, News};
use crate::model::Time;

#[derive(Clone, Default)]
pub(super) struct FakeServer(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    objects: BTreeMap<String, Value>,
    version: u64,
    log: Vec<Request>,
}

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub method: Method,
    pub path: String,
    pub body: Value,
    pub code: u16,
    pub at: Instant,
}

/// What one replica gets from the server.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Whole,
    ReadOnly,
    /// The CRD is that of 0.1.0.
    WithoutMemory,
    Silent,
}

impl FakeServer {
    pub fn replica(&self, flags: &[&str]) -> (Arc<State>, watch::Sender<Reach>) {
        let reach = watch::Sender::new(Reach::Whole);
        let options = Options { identity: None, ..Options::parse(flags).unwrap() };
        (Arc::new(State::new(self.clone().client(reach.clone()), options, true)), reach)
    }

    pub fn client(self, reach: watch::Sender<Reach>) -> kube::Client {
        kube::Client::new(tower::service_fn(move |request| self.clone().serve(request, *reach.borrow())), "default")
    }

    pub fn put(&self, path: &str, object: Value) -> Value {
        self.0.lock().unwrap().store(path, object)
    }

    pub fn get(&self, path: &str) -> Value {
        self.0.lock().unwrap().objects[path].clone()
    }

    pub fn log(&self) -> Vec<Request> {
        self.0.lock().unwrap().log.clone()
    }

    async fn serve(self, request: http::Request<Body>, reach: Reach) -> Result<http::Response<Body>, Infallible> {
        if reach == Reach::Silent {
            std::future::pending::<()>().await;
        }
        // Some latency, so that replicas can race.
        tokio::time::sleep(Duration::from_millis(10)).await;
        let (head, body) = request.into_parts();
        let body: Value = serde_json::from_slice(&body.collect_bytes().await.unwrap()).unwrap_or_default();
        let (method, path) = (head.method, head.uri.path().to_owned());
        let mut contents = self.0.lock().unwrap();
        let answer = match reach {
            Reach::ReadOnly if method != Method::GET => Err((500, "InternalError")),
            Reach::WithoutMemory => {
                let mut pruned = body.clone();
                pruned["status"]["memory"].take();
                contents.answer(&method, &path, pruned)
            }
            _ => contents.answer(&method, &path, body.clone()),
        };
        let (code, answer) = match answer {
            Ok(object) => (200, object),
            Err((code, reason)) => (code, json!({"status": "Failure", "code": code, "reason": reason})),
        };
        contents.log.push(Request { method, path, body, code, at: Instant::now() });
        Ok(http::Response::builder().status(code).body(answer.to_string().into_bytes().into()).unwrap())
    }
}

impl Contents {
    fn answer(&mut self, method: &Method, path: &str, body: Value) -> Result<Value, (u16, &'static str)> {
        let path = match *method {
            Method::POST => format!("{path}/{}", body["metadata"]["name"].as_str().unwrap()),
            _ => path.trim_end_matches("/status").to_owned(),
        };
        let version = |object: &Value| object["metadata"]["resourceVersion"].clone();
        match (method, self.objects.get(&path)) {
            (&Method::POST, Some(_)) => Err((409, "AlreadyExists")),
            (&Method::POST | &Method::PATCH, _) => Ok(self.store(&path, body)),
            (_, None) => Err((404, "NotFound")),
            (&Method::GET, Some(object)) => Ok(object.clone()),
            (_, Some(object)) if version(object) != version(&body) => Err((409, "Conflict")),
            (_, Some(_)) => Ok(self.store(&path, body)),
        }
    }

    fn store(&mut self, path: &str, mut object: Value) -> Value {
        self.version += 1;
        object["metadata"]["resourceVersion"] = self.version.to_string().into();
        self.objects.insert(path.to_owned(), object.clone());
        object
    }
}

/// That a finding opens or ends then.
pub(super) fn news(finding: &Finding, change: Change, at: Time) -> News {
    let headline = json!({
        "id": finding.id, "rule": finding.rule, "severity": finding.severity, "confidence": finding.confidence,
        "culprit": finding.culprit, "first_seen": finding.first_seen, "affected": 1, "summary": finding.summary,
        "step": finding.remediations.first(),
    });
    let earlier = change.is_end().then(|| json!({"severity": finding.severity, "highest": finding.severity}));
    serde_json::from_value(json!({"change": change, "at": at, "headline": headline, "earlier": earlier})).unwrap()
}

/// A finding on Deployment `shop/web-NUMBER`, first seen this many seconds from now.
pub(super) fn finding(number: u32, first_seen: i64) -> Finding {
    let first_seen = Timestamp::from_second(Timestamp::now().as_second() + first_seen).unwrap();
    let finding = json!({
        "id": format!("f-{number:012x}"), "rule": "mount-failed", "severity": "warning", "confidence": "likely",
        "summary": "a volume does not mount", "firstSeen": first_seen.to_string(),
        "culprit": {
            "apiVersion": "apps/v1", "kind": "Deployment", "namespace": "shop", "name": format!("web-{number}"),
        },
        "affected": {"count": 1, "namespaces": ["shop"]},
    });
    serde_json::from_value(finding).unwrap()
}

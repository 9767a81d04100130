//! As much of the Kubernetes API as the operator and the baselines use.

use std::{collections::HashMap, convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes},
    extract::State,
    http::{Method, StatusCode, Uri},
    response::{IntoResponse, Response},
};
use futures::{StreamExt, stream};
use k8s_openapi::jiff::Timestamp;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::{
    Shared,
    store::{Content, Entry},
};

/// Objects in one write to a socket.
const BATCH: usize = 16;

pub async fn respond(State(shared): State<Arc<Shared>>, method: Method, uri: Uri, body: Bytes) -> Response {
    let query: HashMap<_, _> =
        uri.query().unwrap_or_default().split('&').filter_map(|pair| pair.split_once('=')).collect();
    let number = |name| query.get(name).and_then(|value| value.parse::<u64>().ok());
    let segments: Vec<_> = uri.path().split('/').skip(1).collect();
    let (collection, rest) = match segments[..] {
        ["version"] => {
            return json!({"major": "1", "minor": "34", "gitVersion": "v1.34.3"}).to_string().into_response();
        }
        ["readyz"] => return "readyz check passed".into_response(),
        ["apis", "gateway.networking.k8s.io", ..] => return absent(),
        ["api", _, "namespaces", namespace, plural, ref rest @ ..]
        | ["apis", _, _, "namespaces", namespace, plural, ref rest @ ..] => (format!("{namespace}/{plural}"), rest),
        ["api", _, plural, ref rest @ ..] | ["apis", _, _, plural, ref rest @ ..] => (plural.to_owned(), rest),
        _ => return absent(),
    };
    match (method, rest) {
        (Method::GET, []) if query.contains_key("watch") => {
            let lasts = Duration::from_secs(number("timeoutSeconds").unwrap_or(3600));
            watch(shared, collection, number("resourceVersion").unwrap_or_default(), Instant::now() + lasts)
        }
        (Method::GET, []) => list(shared, &collection, number("continue"), number("limit").unwrap_or(u64::MAX)),
        (Method::GET, [name, ..]) => {
            shared.store().find(&collection, name).map_or_else(absent, |(_, object)| object.to_string().into_response())
        }
        _ => match serde_json::from_slice(&body) {
            Ok(object) => write(&shared, &collection, object),
            Err(_) => StatusCode::BAD_REQUEST.into_response(),
        },
    }
}

fn status(code: u16, reason: &str) -> Value {
    json!({"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": code, "reason": reason,
        "message": reason})
}

fn absent() -> Response {
    (StatusCode::NOT_FOUND, status(404, "NotFound").to_string()).into_response()
}

/// A continue token is the list's version and the next key.
fn list(shared: Arc<Shared>, collection: &str, token: Option<u64>, limit: u64) -> Response {
    let mut store = shared.store();
    let (version, first) = token.map_or((store.version, 0), |token| (token >> 32, token as u32));
    let mut rest = store.collection(collection).objects.range(first..);
    let page: Vec<Entry> = rest.by_ref().take(limit as usize).map(|(_, entry)| entry.clone()).collect();
    let next = rest.next().map(|(key, _)| (version << 32 | u64::from(*key)).to_string()).unwrap_or_default();
    drop(store);

    let metadata = json!({"resourceVersion": version.to_string(), "continue": next});
    let head = format!(r#"{{"kind":"List","apiVersion":"v1","metadata":{metadata},"items":["#);
    let items = stream::iter(page).enumerate().map(move |(place, entry)| {
        let item = match entry.content {
            Content::Generated(object) => shared.population.item(object, entry.version),
            Content::Written(object) => object.to_string(),
        };
        if place == 0 { item } else { format!(",{item}") }
    });
    let parts = stream::iter([head]).chain(items).chain(stream::iter(["]}\n".to_owned()]));
    Body::from_stream(parts.chunks(BATCH).map(|parts| Ok::<_, Infallible>(parts.concat()))).into_response()
}

fn watch(shared: Arc<Shared>, collection: String, from: u64, until: Instant) -> Response {
    let events = stream::unfold(Some((shared, collection, from)), move |open| async move {
        let (shared, collection, from) = open?;
        let (lines, next) = next_events(&shared, &collection, from, until).await;
        Some((Ok::<_, Infallible>(lines), next.map(|from| (shared, collection, from))))
    });
    Body::from_stream(events).into_response()
}

/// Waits for events. Gives them, and the version to go on from unless the watch is over.
async fn next_events(shared: &Shared, name: &str, mut from: u64, until: Instant) -> (String, Option<u64>) {
    let line =
        |change: &str, object: &dyn std::fmt::Display| format!("{{\"type\":\"{change}\",\"object\":{object}}}\n");
    loop {
        let changed = shared.changed.notified();
        let batch: Vec<_> = {
            let mut store = shared.store();
            if from < store.compacted && name != "clusterdiagnoses" {
                return (line("ERROR", &status(410, "Expired")), None);
            }
            let version = store.version;
            let collection = store.collection(name);
            let unsent = &collection.log[collection.log.partition_point(|(_, entry)| entry.version <= from)..];
            if unsent.is_empty() {
                from = version;
            }
            collection.delivered = Some(from);
            unsent.iter().take(BATCH).cloned().collect()
        };
        if let Some((_, last)) = batch.last() {
            let lines = batch.iter().map(|(change, entry)| match &entry.content {
                Content::Generated(object) => line(change, &shared.population.typed(*object, entry.version)),
                Content::Written(object) => line(change, object),
            });
            return (lines.collect(), Some(last.version));
        }
        if timeout_at(until, changed).await.is_err() {
            let object = json!({"kind": "", "apiVersion": "", "metadata": {"resourceVersion": from.to_string()}});
            return (line("BOOKMARK", &object), None);
        }
    }
}

/// Any write replaces the top-level fields that it has. There is one writer, so nothing conflicts.
fn write(shared: &Shared, collection: &str, mut object: Value) -> Response {
    if collection.ends_with("/events") {
        return object.to_string().into_response();
    }
    let mut store = shared.store();
    let has_status = object.get("status").is_some();
    let name = object["metadata"]["name"].as_str().unwrap_or_default().to_owned();
    let (key, old) = store.find(collection, &name).unwrap_or_else(|| (store.version as u32, Arc::default()));
    for (field, value) in old.as_object().into_iter().flatten() {
        if object.get(field).is_none() {
            object[field] = value.clone();
        }
    }
    object["metadata"]["uid"] = name.into();
    object["metadata"]["generation"] = 1.into();
    object["metadata"]["resourceVersion"] = (store.version + 1).to_string().into();
    let object = Arc::new(object);
    store.record(collection, key, Content::Written(object.clone()), false);
    if collection.ends_with("/leases") {
        store.lease_writes.push(Timestamp::now());
    }
    if has_status {
        store.status_writes.push((Timestamp::now(), object.clone()));
    }
    shared.changed.notify_waiters();
    object.to_string().into_response()
}

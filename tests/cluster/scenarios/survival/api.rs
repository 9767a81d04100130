//! Plain requests to the API server, for setting up and polling. So many kubectl processes would take both cores.
//!
//! `$NS` stands for the scenario's namespace. What is made here goes with that namespace, or with the cluster.

use http::Method;
use testbed::prelude::*;

async fn send(t: &Test, method: Method, path: &str, body: String) -> Result<Value> {
    let request = http::Request::builder().method(&method).uri(t.expand(path));
    let request = request.header(http::header::CONTENT_TYPE, "application/json").body(t.expand(&body).into())?;
    t.client.request(request).await.with_context(|| format!("{method} {path}"))
}

pub async fn get(t: &Test, path: &str) -> Result<Value> {
    send(t, Method::GET, path, String::new()).await
}

pub async fn create(t: &Test, collection: &str, object: &Value) -> Result<Value> {
    send(t, Method::POST, collection, object.to_string()).await
}

//! Tells one webhook when findings open and end. Its address is a credential, so no log line or error holds it.

mod message;

use std::convert::Infallible;
use std::time::Duration;

use bytes::Bytes;
use http::{Request, Uri};
use http_body_util::Full;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
pub(super) use message::Change;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::error::Error;
use super::state::State;
use crate::sources::live::proxy::{Connector, connector, proxy_for, public_tls};

const VARIABLE: &str = "KUBE_DIAGNOSE_WEBHOOK_URL";
/// Changes beyond this many that wait are dropped and counted.
pub(super) const QUEUE: usize = 10_000;
/// Changes are gathered for this long, and more than `STORM` of them become one digest.
const GATHER: Duration = Duration::from_secs(5);
const STORM: usize = 4;
/// After a digest, the rest of its storm is gathered for this long.
const LULL: Duration = Duration::from_secs(55);
const TIMEOUT: Duration = Duration::from_secs(10);
const PAUSES: [u64; 4] = [0, 2, 10, 30];

pub(super) struct Webhook {
    address: Uri,
    client: Client<HttpsConnector<Connector>, Full<Bytes>>,
}

impl Webhook {
    /// None where notifications are off.
    pub fn from_environment() -> Result<Option<Self>, Error> {
        let variable = |name: &str| std::env::var(name).ok();
        variable(VARIABLE).filter(|text| !text.trim().is_empty()).map(|text| Self::new(&text, variable)).transpose()
    }

    /// `variable` gives the settings for a proxy.
    fn new(text: &str, variable: fn(&str) -> Option<String>) -> Result<Self, Error> {
        let is_web = |address: &Uri| matches!(address.scheme_str(), Some("http" | "https"));
        let address =
            text.trim().parse().ok().filter(is_web).ok_or(Error::Webhook("it is not an http:// or https:// URL"))?;
        let proxy = proxy_for(&address, variable);
        let tcp = connector(&address, proxy.as_ref(), Some(TIMEOUT / 2)).map_err(Error::Webhook)?;
        let tls = HttpsConnectorBuilder::new().with_tls_config(public_tls()).https_or_http().enable_http1();
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(tls.wrap_connector(tcp));
        Ok(Self { address, client })
    }

    /// Tries again only where the message is known not to have arrived, so that none is repeated.
    async fn post(&self, body: String) -> Result<(), String> {
        let mut failure = String::new();
        for pause in PAUSES {
            sleep(Duration::from_secs(pause)).await;
            let request = Request::post(&self.address).header("content-type", "application/json");
            let request = request.body(Full::from(body.clone())).map_err(|_| "its address is not valid")?;
            failure =
                match timeout(TIMEOUT, self.client.request(request)).await.map(|it| it.map(|answer| answer.status())) {
                    Ok(Ok(status)) if status.is_success() => return Ok(()),
                    Ok(Ok(status)) if [429, 502, 503].contains(&status.as_u16()) => format!("it answers {status}"),
                    Ok(Ok(status)) => return Err(format!("it answers {status}")),
                    Ok(Err(error)) if error.is_connect() => "no connection, or its certificate is not trusted".into(),
                    Ok(Err(_)) | Err(_) => return Err("it does not answer".into()),
                };
        }
        Err(failure)
    }
}

pub(super) async fn send(state: &State, webhook: Option<Webhook>, mut queue: mpsc::Receiver<Change>) -> Infallible {
    while let Some((webhook, first)) = webhook.as_ref().zip(queue.recv().await) {
        sleep(GATHER).await;
        let changes: Vec<Change> = [first].into_iter().chain(std::iter::from_fn(|| queue.try_recv().ok())).collect();
        let is_storm = changes.len() > STORM;
        for part in changes.chunks(if is_storm { changes.len() } else { 1 }) {
            let body = message::body(part, state.options.notify_format, &state.options.cluster_name);
            let sent =
                webhook.post(body.to_string()).await.inspect_err(|cause| tracing::warn!("notify the webhook: {cause}"));
            state.counters.count_notification(if sent.is_ok() { "ok" } else { "error" });
        }
        if is_storm {
            sleep(LULL).await;
        }
    }
    std::future::pending().await
}

#[cfg(test)]
mod tests {
    use super::super::fake_server::{FakeServer, finding};
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_dead_receiver_is_given_up_on_and_counted() {
        let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let webhook = Webhook::new(&format!("http://{closed}/hook"), |_| None).unwrap();
        let ((state, _), (changes, queue)) = (FakeServer::default().replica(&[]), mpsc::channel(QUEUE));
        for number in 0..2 {
            changes.try_send(Change { finding: finding(number, 0).into(), opens: true }).ok().unwrap();
        }
        timeout(Duration::from_secs(300), send(&state, Some(webhook), queue)).await.unwrap_err();

        let mut registry = prometheus_client::registry::Registry::default();
        state.counters.register(&mut registry);
        let metrics: String = super::super::metrics::text(&state, &registry).collect();
        assert!(metrics.contains(r#"notifications_total{result="error"} 2"#), "{metrics}");
    }
}

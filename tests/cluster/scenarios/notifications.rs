//! The operator's webhook, against a local receiver.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Empty};
use hyper_util::rt::TokioIo;
use kube::ResourceExt;
use testbed::monitoring::http_get;
use testbed::prelude::*;
use testbed::sandbox::HOST;
use tokio::net::TcpListener;

use crate::lines::{follow_guide, says};

type Texts = Arc<Mutex<Vec<String>>>;

/// The receiver takes a message with this text, and never answers.
const UNANSWERED: &str = "[ended]";

async fn receive(listener: TcpListener, texts: Texts) {
    while let Ok((stream, _)) = listener.accept().await {
        let texts = texts.clone();
        let service = hyper::service::service_fn(move |request: http::Request<hyper::body::Incoming>| {
            let texts = texts.clone();
            async move {
                let body = request.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
                let text = serde_json::from_slice::<Value>(&body).unwrap_or_default()["text"].to_string();
                let hangs = text.contains(UNANSWERED);
                texts.lock().map(|mut texts| texts.push(text)).ok();
                if hangs {
                    std::future::pending::<()>().await;
                }
                Ok::<_, Infallible>(http::Response::new(Empty::<bytes::Bytes>::new()))
            }
        });
        tokio::spawn(hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

/// Pods that each want a node of another kind, so that each is a finding.
async fn add_homeless(t: &Test, numbers: std::ops::Range<u32>) -> Result<()> {
    let pod = |n| Workload::new("Pod", &format!("p{n}")).pod(&format!("nodeSelector: {{pool: p{n}}}")).manifest();
    t.apply(&numbers.map(pod).collect::<Result<Vec<_>>>()?.join("\n---\n")).await
}

/// Adds a standby and ends the leader. Returns the metrics address of the one that then leads.
async fn change_the_leader(t: &Test) -> Result<String> {
    let holder = || t.sh("kubectl -n kube-diagnose get lease kube-diagnose -o jsonpath='{.spec.holderIdentity}'");
    let old = t.operator_pods().await?.pop().context("no operator")?.name_any();
    eventually(secs(30), || async { (holder().await? == old).then_some(()).context("it does not lead") }).await?;
    t.sh(&format!("kubectl -n {RELEASE} scale deployment/{RELEASE} --replicas=2")).await?;
    t.rolled_out(&format!("-n {RELEASE} deployment/{RELEASE}")).await?;
    t.sh(&format!("kubectl -n {RELEASE} annotate pod {old} controller.kubernetes.io/pod-deletion-cost=-1")).await?;
    t.sh(&format!("kubectl -n {RELEASE} scale deployment/{RELEASE} --replicas=1")).await?;
    eventually(secs(30), || async {
        let new = holder().await?;
        ensure!(!new.is_empty() && new != old, "{old} still leads");
        t.sh(&format!("kubectl -n {RELEASE} get pod {new} -o jsonpath='{{.status.podIP}}:8080'")).await
    })
    .await
}

pub async fn each_change_is_told_once_and_a_storm_is_one_digest(t: Test) -> Result<()> {
    let (listener, texts) = (TcpListener::bind((HOST, 0)).await?, Texts::default());
    let address = format!("http://{}/hooks/t0ps3cret", listener.local_addr()?);
    tokio::spawn(receive(listener, texts.clone()));
    let told = async |wanted: &[&str]| {
        let texts = texts.lock().ok().context("the receiver panicked")?.clone();
        let own: Vec<_> = texts.iter().filter(|text| text.contains(t.namespace())).collect();
        ensure!(
            own.len() == wanted.len() && own.iter().zip(wanted).all(|(text, words)| text.contains(words)),
            "{own:#?}"
        );
        Ok(())
    };
    if t.diagnosis().await.is_err() {
        t.install("").await?;
    }
    follow_guide(&t, "alert-a-team", &[("$WEBHOOK_URL", &address)]).await?;
    add_homeless(&t, 0..1).await?;
    let opened = "prod: [opened] warning pod-unschedulable";
    let expected = [opened, "[ended]", "findings opened and"];
    eventually(secs(60), || told(&expected[..1])).await?;

    let pod = t.operator_pods().await?.pop().context("no operator")?.name_any();
    let log = std::fs::read_to_string(t.fleet()?.process(&pod)?.log)?;
    ensure!(log.contains("a finding opened") && !log.contains("t0ps3cret"), "{log}");
    t.sh(&format!("kubectl -n {RELEASE} delete pod {pod} && kubectl -n {RELEASE} rollout status deployment/{RELEASE}"))
        .await?;
    let leader = change_the_leader(&t).await?;
    t.kubectl("delete pod p0").await?;
    eventually(secs(60), || told(&expected[..2])).await?;

    // The receiver has not answered that one. The diagnosis goes on, and so do later messages.
    add_homeless(&t, 1..111).await?;
    eventually(secs(60), || told(&expected)).await?;
    let metrics = http_get(&leader, "/metrics").await?;
    ensure!(metrics.contains(r#"notifications_total{result="error"} 1"#), "{metrics}");
    let omitted = eventually(secs(30), || async {
        ensure!(t.diagnosis().await?["status"]["counts"]["warning"] == 110, "not all are found");
        let (all, stored) = (t.attempt("kubectl diagnose -n $NS -o json", "").await?.stdout, t.findings().await?);
        let mut all = Finding::all_in(&serde_json::from_str(&all)?).into_iter();
        all.find(|it| stored.iter().all(|other| other.id() != it.id())).context("none is omitted")
    });
    let id = omitted.await?.id().to_owned();
    says(&t, &format!("kubectl diagnose show {id}"), 1, &[&id, "diagnosed just now"]).await?;
    says(&t, "kubectl diagnose history -n $NS", 0, &["resolved after"]).await
}

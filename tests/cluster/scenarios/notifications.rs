//! The operator's webhook, against a local receiver.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use http_body_util::{BodyExt, Empty};
use hyper_util::rt::TokioIo;
use kube::ResourceExt;
use testbed::CHART;
use testbed::monitoring::http_get;
use testbed::prelude::*;
use testbed::sandbox::HOST;
use testbed::shell::quoted;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;

use crate::lines::{follow_guide, says};

type Texts = Arc<Mutex<Vec<String>>>;

/// What a program prints, in a form that redaction cannot know for a secret.
const WORDS: &str = "zq7marker";

/// Serves one connection. Of all the messages that tell of an end, it refuses the first try with a 500.
async fn receive(stream: impl AsyncRead + AsyncWrite + Unpin, texts: Texts) {
    static HAS_REFUSED: AtomicBool = AtomicBool::new(false);
    let service = hyper::service::service_fn(|request: http::Request<hyper::body::Incoming>| async {
        let body = request.collect().await.map(|body| body.to_bytes()).unwrap_or_default();
        let text = serde_json::from_slice::<Value>(&body).unwrap_or_default()["text"].to_string();
        let mut answer = http::Response::new(Empty::<bytes::Bytes>::new());
        if text.contains("[ended] critical") && !HAS_REFUSED.swap(true, Ordering::Relaxed) {
            *answer.status_mut() = http::StatusCode::INTERNAL_SERVER_ERROR;
        } else {
            texts.lock().map(|mut texts| texts.push(text)).ok();
        }
        Ok::<_, Infallible>(answer)
    });
    hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(stream), service).await.ok();
}

/// Starts a receiver, and gives its address. With `is_private`, only the cluster's own CA vouches for it.
async fn start_receiver(t: &Test, texts: &Texts, is_private: bool) -> Result<String> {
    let (listener, texts) = (TcpListener::bind((HOST, 0)).await?, texts.clone());
    let (address, tls) = (listener.local_addr()?, t.control_plane()?.credentials.acceptor("server")?);
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            if !is_private {
                receive(stream, texts.clone()).await;
            } else if let Ok(stream) = tls.accept(stream).await {
                receive(stream, texts.clone()).await;
            }
        }
    });
    Ok(format!("{}://{address}/hooks/t0ps3cret", if is_private { "https" } else { "http" }))
}

/// Replaces the operator by an upgrade, after which it notifies this address and trusts the cluster's CA.
async fn upgrade_to_notify(t: &Test, address: &str) -> Result<()> {
    let authority = quoted(t.control_plane()?.credentials.file("ca.crt"));
    t.sh(&format!(
        "kubectl -n {RELEASE} create secret generic private --from-literal=url={address} --from-file={authority}"
    ))
    .await?;
    let values = "notifications.secretName=private,notifications.caKey=ca.crt";
    t.sh(&format!("helm upgrade {RELEASE} {CHART} -n {RELEASE} --reuse-values --wait --set {values}")).await.map(drop)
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
    eventually(secs(30), || async {
        ensure!(holder().await? == old, "{old} does not lead");
        Ok(())
    })
    .await?;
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
    let texts = Texts::default();
    let told = async |wanted: &[&str]| {
        let texts = texts.lock().ok().context("the receiver panicked")?.clone();
        let own: Vec<_> = texts.iter().filter(|text| text.contains(t.namespace())).collect();
        let times = |words: &str| own.iter().filter(|text| text.contains(words)).count();
        ensure!(own.len() == wanted.len() && wanted.iter().all(|words| times(words) == 1), "{own:#?}");
        ensure!(times(WORDS) == 0, "a program's words have reached chat: {own:#?}");
        Ok(())
    };
    let expected = [
        "prod: [opened] warning container-crashing",
        "[opened] warning resource-failing",
        "[escalated] critical container-crashing",
        "[ended] critical container-crashing",
        "findings opened and",
    ];
    if t.diagnosis().await.is_err() {
        t.install("").await?;
    }
    follow_guide(&t, "alert-a-team", &[("$WEBHOOK_URL", &start_receiver(&t, &texts, false).await?)]).await?;
    t.tables().command("serve", Program::exits(1).termination_message(&format!("panic: bad config {WORDS}")));
    Workload::deployment("web", 1).container("command: [serve]").apply(&t).await?;
    crate::custom_resources::install(&t, &["Store"]).await?;
    t.apply("{apiVersion: $NS.example.com/v1, kind: Store, metadata: {name: main}, status: {phase: Degraded}}").await?;
    let verdicts = ["container-crashing Deployment/$NS/web", "resource-failing Store/$NS/main"];
    let before = t.expect_all(&verdicts).await?;
    before[0].must_mention(WORDS)?;

    // The operator stops while the later finding is listed and not yet told.
    let pod = t.operator_pods().await?.pop().context("no operator")?.name_any();
    let log = std::fs::read_to_string(t.fleet()?.process(&pod)?.log)?;
    ensure!(log.contains("a finding opened") && !log.contains("t0ps3cret") && !log.contains(WORDS), "{log}");
    t.sh(&format!("kubectl -n {RELEASE} delete pod {pod}")).await?;
    upgrade_to_notify(&t, &start_receiver(&t, &texts, true).await?).await?;
    eventually(secs(60), || told(&expected[..2])).await?;
    let leader = change_the_leader(&t).await?;

    let set_rule = |settings: Value| {
        let spec = json!({"spec": {"rules": {"container-crashing": settings}}});
        format!("patch clusterdiagnosis cluster --type=merge -p '{spec}'")
    };
    t.kubectl(&set_rule(json!({"severity": "critical"}))).await?;
    eventually(secs(60), || told(&expected[..3])).await?;
    let after = t.expect_all(&verdicts).await?;
    ensure!(before.iter().zip(&after).all(|(a, b)| a["firstSeen"] == b["firstSeen"]), "{before:?} became {after:?}");
    t.kubectl("delete deployment web").await?;
    eventually(secs(60), || told(&expected[..4])).await?;
    t.kubectl(&set_rule(Value::Null)).await?;
    let reasons = t.kubectl("get events -o jsonpath='{.items[*].reason}'").await?;
    let counts = ["FindingOpened", "FindingEscalated", "FindingEnded"].map(|reason| reasons.matches(reason).count());
    ensure!(counts == [2, 1, 1], "the Events are {reasons}");

    add_homeless(&t, 1..110).await?;
    eventually(secs(60), || told(&expected)).await?;
    let metrics = http_get(&leader, "/metrics").await?;
    for counted in [r#"notifications_total{result="retried"} 1"#, r#"notifications_total{result="error"} 0"#] {
        ensure!(metrics.contains(counted), "{metrics}");
    }
    let omitted = eventually(secs(30), || async {
        ensure!(t.diagnosis().await?["status"]["counts"]["warning"] == 110, "not all are found");
        let (all, stored) = (t.attempt("kubectl diagnose -n $NS -o json", "").await?.stdout, t.findings().await?);
        let mut all = Finding::all_in(&serde_json::from_str(&all)?).into_iter();
        all.find(|finding| stored.iter().all(|other| other.id() != finding.id())).context("none is omitted")
    });
    let id = omitted.await?.id().to_owned();
    says(&t, &format!("kubectl diagnose show {id}"), 1, &[&id, "diagnosed just now"]).await?;
    says(&t, "kubectl diagnose history -n $NS", 0, &["resolved after"]).await
}

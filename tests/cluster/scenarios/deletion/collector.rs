//! Faults that reach the garbage collector, or the whole controller manager.

use testbed::prelude::*;
use testbed::proxy::{Treatment, streams};

use super::objects::{WIDGETS, define_widgets, definition, widget};
use super::releases::Releases;

const STALLED: &str = "collector is stalled";
const COMPLAINT: &str = "timed out waiting for dependency graph builder sync";

async fn replica_set(t: &Test) -> Result<()> {
    Workload::new("ReplicaSet", "web").spec("replicas: 2").apply(t).await?;
    t.wait("--for=jsonpath='{.status.readyReplicas}'=2 replicaset/web").await
}

fn is_right_about_the_collector(finding: &Finding, stalls: bool) -> Result<()> {
    let has_orphans = finding.must_affect("Pod", "web-").is_ok();
    ensure!(finding.mentions(STALLED) == stalls && has_orphans == stalls, "wrong about the collector: {finding:?}");
    if stalls { finding.must_have("severity", "critical") } else { finding.must_mention("keeps running") }
}

pub async fn conversion_webhook_is_dead(t: Test) -> Result<()> {
    let (releases, stalls) = (Releases::of(&t).await?, t.minor().await? <= 31);
    define_widgets(&t, &["v1", "v2"]).await?;
    for namespace in ["$NS-a", "$NS-b"] {
        t.sh(&format!("kubectl create namespace {namespace}")).await?;
        widget(&t, namespace, "stored", &[]).await?;
    }
    let service = json!({"service": {"namespace": "$NS", "name": "convert"}});
    let webhook =
        json!({"strategy": "Webhook", "webhook": {"conversionReviewVersions": ["v1"], "clientConfig": service}});
    t.sh(&format!("kubectl patch crd {WIDGETS} --type=merge -p '{}'", json!({"spec": {"conversion": webhook}})))
        .await?;

    // Nothing is stuck yet.
    let verdict = &format!("conversion-webhook-down CustomResourceDefinition/{WIDGETS}");
    let (early, ()) =
        tokio::try_join!(releases.expect(verdict, |finding| finding.must_not_mention(STALLED)), replica_set(&t))?;
    ensure!(early.mentions("next restart") == stalls, "a wrong warning about the collector in {early:?}");
    if stalls {
        t.control_plane()?.restart(Component::ControllerManager, &[]).await?;
    }

    t.sh("kubectl delete --wait=false -n $NS namespace/$NS-a namespace/$NS-b replicaset/web").await?;
    if !stalls {
        t.wait("--for=delete pods --selector=app=web").await?;
    }
    let tells_all = |finding: &Finding| {
        finding.must_affect("Namespace", &t.expand("$NS-a"))?;
        finding.must_affect("Namespace", &t.expand("$NS-b"))?;
        finding.must_have("severity", "critical")?;
        is_right_about_the_collector(finding, stalls)
    };
    let finding = releases.allowing(&[verdict], releases.expect(verdict, tells_all)).await?;
    ensure!(finding.id() == early.id(), "it was {early:?}");

    t.sh(finding.last_resort()?).await?;
    let collected = t.wait("--for=delete pods --selector=app=web");
    releases.allowing(&[verdict], collected).await?;
    releases.clears(&[verdict], "namespace/$NS-a namespace/$NS-b").await
}

/// Runs a pod whose log is the real controller manager's, once that has complained since its last start.
async fn serve_the_log_as_a_pods(t: &Test) -> Result<()> {
    let log = t.control_plane()?.log(Component::ControllerManager);
    eventually(secs(90), || async {
        let text = String::from_utf8_lossy(&std::fs::read(&log)?).into_owned();
        ensure!(text.rfind(COMPLAINT) > text.rfind("Golang settings"), "the controller manager has not complained");
        Ok(())
    })
    .await?;
    t.fleet()?.tables.command("kube-controller-manager", Program::runs().logs_from(log));
    t.apply(&format!(
        "
apiVersion: v1
kind: Pod
metadata:
  name: kube-controller-manager-node-1
  namespace: kube-system
  labels: {{component: kube-controller-manager}}
spec:
  nodeName: node-1
  containers: [{{name: kube-controller-manager, image: '{BUSYBOX}', command: [kube-controller-manager]}}]"
    ))
    .await
}

/// The API server panics on three resources, so no namespace can finish and, up to 1.31, the collector never syncs.
pub async fn streams_break(t: Test) -> Result<()> {
    const GROUP: &str = "monitoring.coreos.com";
    const BROKEN: [(&str, &str); 3] =
        [("alertmanagers", "Alertmanager"), ("prometheuses", "Prometheus"), ("servicemonitors", "ServiceMonitor")];
    let (releases, control_plane, stalls) = (Releases::of(&t).await?, t.control_plane()?, t.minor().await? <= 31);
    // The narrow release is refused before any handler could panic.
    releases
        .wide_proxy
        .treat(|call| if streams::is_resource_of(GROUP, &call.path) { Treatment::Break } else { Treatment::Forward });
    let broken_way = format!("--kubeconfig={}", streams::break_group(&t, GROUP).await?.display());
    control_plane.stop(Component::ControllerManager).await?;
    let definitions = BROKEN.map(|(plural, kind)| definition(GROUP, plural, kind, &["v1"]).to_string());
    t.apply(&definitions.join("\n---\n")).await?;
    t.wait("--for=condition=Established crds --all").await?;
    t.sh("kubectl create namespace $NS-monitoring").await?;
    control_plane.restart(Component::ControllerManager, &[&broken_way]).await?;
    replica_set(&t).await?;
    t.sh("kubectl delete --wait=false -n $NS namespace/$NS-monitoring replicaset/web").await?;
    if !stalls {
        t.wait("--for=delete pods --selector=app=web").await?;
    }

    let verdict = "resource-unlistable CustomResourceDefinition/alertmanagers.monitoring.coreos.com";
    let tells_all = |finding: &Finding| {
        BROKEN.iter().try_for_each(|(plural, _)| finding.must_mention(plural))?;
        ["INTERNAL_ERROR", "will not help"].iter().try_for_each(|text| finding.must_mention(text))?;
        finding.must_affect("Namespace", &t.expand("$NS-monitoring"))?;
        is_right_about_the_collector(finding, stalls)
    };
    releases.expect(verdict, tells_all).await?;
    releases.only_narrow_is_blind_to("alertmanagers.monitoring.coreos.com").await?;

    if stalls {
        // So far it had no log, as on a managed cluster.
        serve_the_log_as_a_pods(&t).await?;
        releases.wide.expect_that(verdict, |finding| finding.must_mention(COMPLAINT)).await?;
        releases.only_narrow_is_blind_to("pods/log").await?;
    }

    releases.wide_proxy.heal();
    control_plane.restore().await?;
    releases.clears(&[verdict], "namespace/$NS-monitoring").await
}

pub async fn controller_manager_stops(t: Test) -> Result<()> {
    let (releases, control_plane) = (Releases::of(&t).await?, t.control_plane()?);
    // Until now it has had no Lease, as on k3s, and that was no finding.
    releases.gone().await?;
    control_plane.restart(Component::ControllerManager, &["--leader-elect=true"]).await?;
    t.sh("kubectl create namespace $NS-held").await?;
    replica_set(&t).await?;
    control_plane.stop(Component::ControllerManager).await?;
    t.sh("kubectl delete --wait=false -n $NS namespace/$NS-held replicaset/web").await?;

    let verdict = "control-plane-down Lease/kube-system/kube-controller-manager";
    let tells_all = |finding: &Finding| {
        finding.must_affect("Namespace", &t.expand("$NS-held"))?;
        finding.must_affect("Pod", "web-")?;
        finding.must_have("severity", "critical")
    };
    releases.expect(verdict, tells_all).await?;

    // Its successor would wait for the Lease to run out.
    t.sh("kubectl -n kube-system delete lease kube-controller-manager").await?;
    control_plane.restore().await?;
    releases.clears(&[verdict], "namespace/$NS-held").await
}

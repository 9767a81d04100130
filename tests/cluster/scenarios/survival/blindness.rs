//! Part of what the operator reads is forbidden, garbled or wrongly dated.

use k8s_openapi::jiff::{SignedDuration, Timestamp};
use testbed::prelude::*;

use super::rig::*;
use crate::lines::says;

/// Waits until a blind spot names the resource for this reason, and returns the diagnosis.
async fn blind_to(rig: &Rig<'_>, resource: &str, reason: &str) -> Result<Value> {
    eventually(PATIENCE, || async {
        let diagnosis = rig.diagnosis().await?;
        let spots = &diagnosis["status"]["blindSpots"];
        let named =
            spots.as_array().into_iter().flatten().any(|spot| spot["resource"] == resource && spot["reason"] == reason);
        ensure!(named, "{resource} is not {reason} in {spots}");
        Ok(diagnosis)
    })
    .await
}

pub async fn a_forbidden_kind_is_named(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({})).await?;
    rig.grant_all_but("nodes").await?;
    let operator = rig.start().await?;
    let healthy = condition(&blind_to(&rig, "nodes", "Forbidden").await?, "Healthy").clone();
    ensure!(healthy["status"] == "Unknown", "without nodes: {healthy}");
    operator.shows("healthy", 0.0).await?;
    let verdict = break_one(&t, "a").await?;
    eventually(PATIENCE, || async {
        let found = verdicts(&t, &rig.diagnosis().await?);
        ensure!(found == [verdict.as_str()], "without nodes, found {found:?}");
        Ok(())
    })
    .await?;
    operator.terminate().await?;

    rig.grant_all_but("cronjobs").await?;
    let operator = rig.start().await?;
    blind_to(&rig, "cronjobs.batch", "Forbidden").await?;
    rig.expect(PATIENCE, &[&verdict]).await?;
    mend(&t, "a").await?;
    eventually(PATIENCE, || operator.shows("healthy", 1.0)).await
}

pub async fn an_undecodable_object_is_named(t: Test) -> Result<()> {
    const SECRET: &str = "in-the-environment";
    let rig = Rig::new(&t, json!({})).await?;
    rig.add_diagnosis("$NS-garbled", &json!({})).await?;
    Workload::new("Pod", "garbled").container(&format!("env: [{{name: A, value: {SECRET}}}]")).apply(&t).await?;
    let proxy = rig.proxy().await?;
    proxy.rewrite(|resource, object| {
        if object["metadata"]["name"].as_str().is_some_and(|name| name.ends_with("garbled")) {
            object["spec"][if resource == "pods" { "volumes" } else { "unhealthyAt" }] = SECRET.into();
        }
    });
    let operator = rig.start_behind(proxy, &[]).await?;

    let verdict = break_one(&t, "a").await?;
    blind_to(&rig, "pods", "Undecodable").await?;
    rig.expect(PATIENCE, &[&verdict]).await?;
    let garbled = diagnosis_named(&t, &format!("{}-garbled", t.namespace())).await?;
    let said = [&condition(&garbled, "Ready")["reason"], &condition(&garbled, "Healthy")["status"]];
    ensure!(said == ["InvalidSpec", "Unknown"], "{garbled:#}");
    let told = std::fs::read_to_string(&operator.log)? + &rig.diagnosis().await?.to_string();
    ensure!(!told.contains(SECRET), "it quotes the object: {told}");
    Ok(())
}

/// Moves every time in a value, but for those in `metadata`, which the API server sets.
fn shift(value: &mut Value, by: SignedDuration) {
    match value {
        Value::String(text) => {
            if let Ok(time) = text.parse::<Timestamp>() {
                *text = (time + by).to_string();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| shift(item, by)),
        Value::Object(fields) => {
            fields.iter_mut().filter(|(name, _)| *name != "metadata").for_each(|(_, field)| shift(field, by))
        }
        _ => {}
    }
}

pub async fn wrong_node_clocks_raise_nothing(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({"gracePeriod": "30s"})).await?;
    let (proxy, namespace) = (rig.proxy().await?, t.namespace().to_owned());
    // The pods named `ahead-…` are on a node whose clock is five minutes ahead; every other node's is as far behind.
    proxy.rewrite(move |resource, object| {
        let ours = object["metadata"]["namespace"] == *namespace;
        let ahead = object["metadata"]["name"].as_str().is_some_and(|name| name.starts_with("ahead-"));
        if resource == "nodes" || ours && (resource == "pods" || object["source"]["component"] == "kubelet") {
            shift(object, SignedDuration::from_mins(if ahead { 5 } else { -5 }));
        }
    });
    let _operator = rig.start_behind(proxy, &[]).await?;
    let history = History::record(&t, t.namespace());

    let lasting = break_one(&t, "ahead").await?;
    break_one(&t, "brief").await?;
    // Older than the grace period by the time that its brief fault begins, so its creation time is no help.
    t.tables().command("prepare", Program::exits(0).after(secs(32)));
    Workload::new("Pod", "late")
        .pod(&format!("initContainers: [{{name: init, image: '{BUSYBOX}', command: [prepare]}}]"))
        .container("envFrom: [{configMapRef: {name: late}}]")
        .apply(&t)
        .await?;
    sleep(secs(8)).await;
    mend(&t, "brief").await?;
    let reason = "{.status.containerStatuses[0].state.waiting.reason}";
    t.wait(&format!("pod/late --for=jsonpath='{reason}'=CreateContainerConfigError")).await?;
    sleep(secs(5)).await;
    t.kubectl("create configmap late").await?;
    t.wait("pod/late --for=condition=Ready").await?;

    rig.expect(PATIENCE, &[&lasting]).await?;
    for version in history.versions()? {
        let found = verdicts(&t, &version);
        ensure!(found.iter().all(|verdict| *verdict == lasting), "a false finding: {found:?}");
    }
    Ok(())
}

pub async fn a_right_that_is_revoked_is_named(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({})).await?;
    let operator = rig.start().await?;
    rig.expect(PATIENCE, &[]).await?;
    rig.grant_all_but("pods").await?;
    // An open watch outlives its permission, until the server ends it.
    let question = "kubectl auth can-i watch pods --all-namespaces --as=system:serviceaccount:$NS:operator";
    eventually(PATIENCE, || says(&t, question, 1, &["no"])).await?;
    operator.proxy.end_watches().await;
    eventually(PATIENCE, || async {
        let diagnosis = rig.diagnosis().await?;
        let mut spots = diagnosis["status"]["blindSpots"].as_array().into_iter().flatten();
        ensure!(spots.any(|spot| spot["resource"] == "pods" && spot["reason"] == "Forbidden"), "{diagnosis:#}");
        ensure!(condition(&diagnosis, "Healthy")["status"] == "Unknown", "{diagnosis:#}");
        Ok(())
    })
    .await?;
    operator.shows("stale", 1.0).await
}

//! More faults, longer messages and more Events than any report could hold. The proxy injects them.

use std::time::Instant;

use testbed::prelude::*;
use testbed::proxy::Proxy;

use super::rig::*;

fn wrote_at_most_every_two_seconds(operator: &Operator, since: Instant) -> Result<()> {
    let writes: Vec<_> = operator.proxy.calls_since(since).into_iter().filter(|call| call.writes_status()).collect();
    let closest = writes.windows(2).map(|pair| pair[1].at - pair[0].at).min().context("fewer than two writes")?;
    ensure!(closest >= secs(2), "two of {} status writes came {closest:?} apart", writes.len());
    Ok(())
}

/// A real pod named `original` that lacks a host path, and its real Event, as JSON to make copies of.
async fn template(t: &Test) -> Result<[Value; 2]> {
    t.tables().host_path("/srv/original", HostPath::Socket);
    Workload::new("Pod", "original")
        .pod("volumes: [{name: data, hostPath: {path: /srv/original, type: Directory}}]")
        .container("volumeMounts: [{name: data, mountPath: /data}]")
        .apply(t)
        .await?;
    let event = eventually(PATIENCE, || async {
        let events = super::api::get(t, "/api/v1/namespaces/$NS/events?fieldSelector=reason%3DFailedMount").await?;
        let mut events = events["items"].as_array().into_iter().flatten();
        events
            .find(|event| event["message"].to_string().contains("hostPath"))
            .cloned()
            .context("the mount has not failed")
    });
    let mut event = event.await?;
    // The items of a list lack these.
    (event["apiVersion"], event["kind"]) = ("v1".into(), "Event".into());
    Ok([t.get("pod original").await?, event])
}

/// Makes numbered copies of an object.
struct Stencil(String);

impl Stencil {
    const NUMBER: char = '¤';

    /// Of the original pod, or of an Event about it: each copy is, or is about, a pod of its own.
    fn of_other_pods(original: &Value) -> Result<Self> {
        let renamed = original.to_string().replace("original", &format!("copy-{}", Self::NUMBER));
        let mut object: Value = serde_json::from_str(&renamed)?;
        if let Some(uid) = object.pointer_mut("/involvedObject/uid") {
            *uid = Self::uid("Pod");
        }
        Ok(Self::new(object))
    }

    /// Of an Event: each copy is about the original pod, and its message has a new ending.
    fn of_other_words(event: &Value, padding: &str) -> Self {
        let mut event = event.clone();
        event["metadata"]["name"] = format!("original.{}", Self::NUMBER).into();
        event["message"] =
            format!("{} {} {padding}", event["message"].as_str().unwrap_or_default(), Self::NUMBER).into();
        Self::new(event)
    }

    fn new(mut object: Value) -> Self {
        object["metadata"]["uid"] = Self::uid(object["kind"].as_str().unwrap_or_default());
        object["metadata"]["resourceVersion"] = Proxy::VERSION.to_string().into();
        Self(object.to_string())
    }

    fn uid(kind: &str) -> Value {
        format!("{}-0000-4000-8000-{:012}", Self::NUMBER, u8::from(kind == "Event")).into()
    }

    fn copy(&self, number: u32) -> String {
        self.0.replace(Self::NUMBER, &format!("{number:08}"))
    }
}

pub async fn five_thousand_faults_keep_true_counts(t: Test) -> Result<()> {
    const COPIES: usize = 5100;
    let began = Instant::now();
    let rig = Rig::new(&t, json!({"rules": {"config-source-missing": {"severity": "critical"}}})).await?;
    let operator = rig.start().await?;
    // The worst finding is the oldest, so it would be the first to go if only age counted.
    let worst = rig.first_finding("a").await?;
    let [pod, event] = template(&t).await?;
    let (pod, event) = (Stencil::of_other_pods(&pod)?, Stencil::of_other_pods(&event)?);
    for number in 0..COPIES as u32 {
        operator.proxy.inject("pods", pod.copy(number)).await?;
        operator.proxy.inject("events", event.copy(number)).await?;
    }

    let diagnosis = eventually(PATIENCE, || async {
        let diagnosis = rig.diagnosis().await?;
        let counts = &diagnosis["status"]["counts"];
        ensure!(counts["critical"] == 1 && counts["warning"] == COPIES + 1, "{counts}");
        Ok(diagnosis)
    })
    .await?;
    let (listed, status) = (Finding::all_in(&diagnosis), &diagnosis["status"]);
    ensure!(listed.first().is_some_and(|first| first.id() == worst.id()), "the worst is not first");
    ensure!((50..=100).contains(&listed.len()) && status.to_string().len() <= 256 << 10, "{} listed", listed.len());
    ensure!(status["counts"]["omitted"] == COPIES + 2 - listed.len(), "{}", status["counts"]);
    let metrics = operator.metrics().await?;
    ensure!(metrics.matches("\nkube_diagnose_finding{").count() == 5000, "not 5,000 series");
    ensure!(sample(&metrics, "findings_unexported") == Some((COPIES + 2 - 5000) as f64), "the rest are not counted");
    let peak = operator.mebibytes("VmHWM")?;
    t.note(&format!("peak resident memory: {peak:.1} MiB"));
    ensure!(peak < 128.0, "{peak} MiB is above half the chart's limit");
    wrote_at_most_every_two_seconds(&operator, began)
}

pub async fn an_event_storm_hides_no_fault(t: Test) -> Result<()> {
    const EVENTS: u32 = 100_000;
    let began = Instant::now();
    let rig = Rig::new(&t, json!({})).await?;
    let operator = rig.start().await?;
    let [_, real] = template(&t).await?;
    let old = format!("hostpath-check-failed Pod/{}/original", t.namespace());
    rig.expect(PATIENCE, &[&old]).await?;
    let calm = operator.mebibytes("VmRSS")?;

    // Nine in ten are about pods that nobody has seen, and the rest about the real one. Twenty have 1 MB of text.
    let (stranger, reworded) = (Stencil::of_other_pods(&real)?, Stencil::of_other_words(&real, ""));
    let huge = Stencil::of_other_words(&real, &"x ".repeat(500_000));
    let start = Instant::now();
    let storm = async {
        for number in 0..EVENTS {
            let stencil = match number {
                _ if number % 5000 == 0 => &huge,
                _ if number % 10 == 0 => &reworded,
                _ => &stranger,
            };
            operator.proxy.inject("events", stencil.copy(number)).await?;
            if number % 100 == 0 {
                sleep((secs(58) * number / EVENTS).saturating_sub(start.elapsed())).await;
            }
        }
        eventually(PATIENCE, || async {
            let taken = sample(&operator.metrics().await?, r#"watch_changes_total{resource="events"}"#);
            ensure!(taken >= Some(EVENTS.into()), "it has read {taken:?} Events");
            Ok(start.elapsed())
        })
        .await
    };
    let fresh_fault = async {
        sleep(secs(10)).await;
        rig.expect(PATIENCE, &[&break_one(&t, "fresh").await?, &old]).await?;
        anyhow::Ok(start.elapsed())
    };
    let (lasted, found) = tokio::try_join!(storm, fresh_fault)?;
    let added = operator.mebibytes("VmHWM")? - calm;
    t.note(&format!("{EVENTS} Events in {lasted:.0?} added {added:.1} MiB to {calm:.1}; found after {found:.0?}"));
    ensure!(found < lasted, "the fault was found only after the storm");
    ensure!(added <= 16.0, "the storm added {added:.1} MiB");
    let size = rig.diagnosis().await?["status"].to_string().len();
    ensure!(size < 32 << 10, "two findings take {size} bytes");
    wrote_at_most_every_two_seconds(&operator, began)
}

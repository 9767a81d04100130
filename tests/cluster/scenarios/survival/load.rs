//! More faults, longer messages and more Events than any report could hold. The proxy injects them.

use std::cell::Cell;
use std::time::{Duration, Instant};

use k8s_openapi::jiff::Timestamp;
use testbed::prelude::*;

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
        let events = t.get("events --field-selector reason=FailedMount,involvedObject.name=original").await?;
        events["items"].get(0).cloned().context("the mount has not failed")
    });
    let event = event.await?;
    Ok([t.get("pod original").await?, event])
}

fn copy(template: &Value, number: usize) -> Result<Value> {
    let mut copy: Value = serde_json::from_str(&template.to_string().replace("original", &format!("copy-{number}")))?;
    for (field, series) in [("/metadata/uid", template["kind"] == "Event"), ("/involvedObject/uid", false)] {
        if let Some(uid) = copy.pointer_mut(field) {
            *uid = format!("{number:08x}-0000-4000-8000-{:012}", u8::from(series)).into();
        }
    }
    Ok(copy)
}

pub async fn five_thousand_faults_keep_true_counts(t: Test) -> Result<()> {
    const COPIES: usize = 5100;
    let began = Instant::now();
    let rig = Rig::new(&t, json!({"rules": {"config-source-missing": {"severity": "critical"}}})).await?;
    let operator = rig.start().await?;
    // The worst finding is the oldest, so it would be the first to go if only age counted.
    let worst = rig.first_finding("a").await?;
    let [pod, event] = template(&t).await?;
    for number in 0..COPIES {
        operator.proxy.inject("pods", copy(&pod, number)?).await?;
        operator.proxy.inject("events", copy(&event, number)?).await?;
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
    ensure!(peak < 256.0, "{peak} MiB is above the chart's limit");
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
    let calm = operator.mebibytes("RssAnon")?;

    let (peak, start) = (Cell::new(calm), Instant::now());
    let storm = async {
        for number in 0..EVENTS {
            // Nine in ten are about pods that nobody has seen, and the rest about the real one, each with new text.
            let mut event = copy(&real, number as usize)?;
            if number % 10 == 0 {
                let padding = if number % 5000 == 0 { "x ".repeat(500_000) } else { number.to_string() };
                event["involvedObject"] = real["involvedObject"].clone();
                event["message"] = format!("{} {padding}", real["message"].as_str().unwrap_or_default()).into();
            }
            event["lastTimestamp"] = format!("{:.0}", Timestamp::now()).into();
            operator.proxy.inject("events", event).await?;
            if number % 100 == 0 {
                peak.set(peak.get().max(operator.mebibytes("RssAnon")?));
                sleep((Duration::from_secs(60) * number / EVENTS).saturating_sub(start.elapsed())).await;
            }
        }
        anyhow::Ok(start.elapsed())
    };
    let fresh_fault = async {
        sleep(secs(20)).await;
        rig.expect(PATIENCE, &[&break_one(&t, "fresh").await?, &old]).await?;
        anyhow::Ok(start.elapsed())
    };
    let (lasted, found) = tokio::try_join!(storm, fresh_fault)?;
    let added = peak.get() - calm;
    t.note(&format!("{EVENTS} Events in {lasted:.0?} added {added:.1} MiB to {calm:.1}; found after {found:.0?}"));
    ensure!(found < lasted, "the fault was found only after the storm");
    ensure!(added <= 16.0, "the storm added {added:.1} MiB");
    let size = rig.diagnosis().await?["status"].to_string().len();
    ensure!(size < 32 << 10, "two findings take {size} bytes");
    wrote_at_most_every_two_seconds(&operator, began)
}

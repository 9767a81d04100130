//! The Events that the chart's operator writes, and what never gets into them.

use testbed::prelude::*;

use super::rig::*;

/// Fails unless the operator's Events in the scenario's namespace are these, each `TYPE REASON`, in alphabetical order.
pub async fn announced(t: &Test, wanted: &[&str]) -> Result<()> {
    let events = super::api::get(t, "/apis/events.k8s.io/v1/namespaces/$NS/events").await?;
    let ours = events["items"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|event| event["reportingController"] == "kube-diagnose");
    let ours = ours.filter(|event| event["reason"] != "AffectedByFinding");
    let mut found: Vec<_> =
        ours.map(|event| format!("{} {}", event["type"], event["reason"]).replace('"', "")).collect();
    found.sort();
    ensure!(found == wanted, "expected the Events {wanted:?}, found {found:?}");
    Ok(())
}

/// A Deployment `web` whose postStart hook runs this line, prints that, and fails.
pub async fn break_hook(t: &Test, line: &str, output: &str) -> Result<String> {
    t.tables().command(&format!("sh -c {line}"), Program::exits(3).prints(output));
    let hook = json!({"lifecycle": {"postStart": {"exec": {"command": ["sh", "-c", line]}}}});
    Workload::deployment("web", 1).container(&hook.to_string()).apply(t).await?;
    Ok(format!("poststart-hook-failed Deployment/{}/web", t.namespace()))
}

pub async fn the_culprit_gets_an_event_at_each_end(t: Test) -> Result<()> {
    let _running = CHART_POD.read().await;
    installed(&t).await?;
    let finding = t.expect(&break_hook(&t, "warm-cache", "no cache").await?).await?;
    eventually(PATIENCE, || announced(&t, &["Warning FindingOpened"])).await?;
    let described = t.kubectl("describe deployment web").await?;
    ensure!(described.contains(&format!("kubectl diagnose show {}", finding.id())), "{described}");

    crate::hooks::remove_hook(&t).await?;
    eventually(PATIENCE, || announced(&t, &["Normal FindingEnded", "Warning FindingOpened"])).await
}

pub async fn credentials_are_redacted_everywhere(t: Test) -> Result<()> {
    const SECRET: &str = "c0rrecth0rse";
    let _running = CHART_POD.read().await;
    installed(&t).await?;
    let rig = Rig::new(&t, json!({"evidence": {"freeText": true}})).await?;
    let terse = rig.start_behind(rig.proxy().await?, &["--no-free-text"]).await?;
    let line = format!("PGPASSWORD={SECRET} migrate --token {SECRET} postgres://app:{SECRET}@db/shop");
    let key = format!("-----BEGIN PRIVATE KEY-----\n{SECRET}\n-----END PRIVATE KEY-----");
    let output = format!("schema is locked: api_key={SECRET} Authorization: Bearer {SECRET}\n{key}");
    let verdict = break_hook(&t, &line, &output).await?;
    eventually(PATIENCE, || async { t.expect(&verdict).await?.must_mention("schema is locked") }).await?;
    eventually(PATIENCE, || announced(&t, &["Warning FindingOpened"])).await?;

    let events = t.get("events.events.k8s.io --field-selector reason=FindingOpened").await?;
    ensure!(events.to_string().contains("poststart-hook-failed"), "these are not the operator's Events: {events}");
    let log = std::fs::read_to_string(t.fleet()?.process(&chart_pod(&t).await?.0)?.log)?;
    ensure!(log.contains("wrote the status"), "this is not the operator's log: {log}");
    for (place, text) in [("status", t.diagnosis().await?.to_string()), ("Events", events.to_string()), ("log", log)] {
        ensure!(!text.contains(SECRET), "the credential is in the {place}: {text}");
    }

    // The operator's switch wins over the diagnosis' own.
    let finding = rig.expect(PATIENCE, &[&verdict]).await?.remove(0);
    ensure!(!finding.mentions("schema is locked") && !finding.mentions("migrate"), "{finding:?}");
    terse.terminate().await
}

//! Over every case in tests/cases: leaving programs' words out of a snapshot changes no diagnosis.

use std::path::Path;

use crate::api::Finding;
use crate::generated::case_files;
use crate::service::{self, Input, Kubeconfig, Source};

fn source(path: &Path) -> Source {
    let input = Input::Dumps { paths: vec![path.into()], now: "2026-06-01T12:00:00Z".parse().ok() };
    Source { input, kubeconfig: Kubeconfig::default(), namespace: None, ignore_spec: false, spec: None }
}

async fn snapshot_of(path: &Path, with_output: bool) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    service::snapshot(&source(path), with_output, &|_| {}, file.as_file()).await.unwrap().objects.unwrap();
    file
}

/// All of each finding but the texts that quote.
async fn diagnosis_of(path: &Path) -> Vec<String> {
    let loaded = service::load(&source(path), &|_| {}).await.unwrap();
    let findings = service::check(&loaded, None, &Default::default()).unwrap().status.findings;
    let outline = |Finding { id, rule, severity, confidence, culprit, affected, remediations, .. }: &Finding| {
        format!("{id} {rule} {severity:?} {confidence:?} {culprit:?} {} {remediations:?}", affected.count)
    };
    findings.iter().map(|finding| outline(finding)).collect()
}

#[tokio::test]
async fn every_case_gives_the_same_findings_and_steps_without_its_output() {
    let (mut differing, mut compared) = (Vec::new(), 0);
    for case in case_files() {
        let whole = snapshot_of(&case, true).await;
        let plain = snapshot_of(whole.path(), false).await;
        // What was understood must also survive a second snapshot, which no longer has the words.
        let again = snapshot_of(plain.path(), false).await;
        let (expected, found) = (diagnosis_of(whole.path()).await, diagnosis_of(again.path()).await);
        if found != expected {
            differing.push(format!("{}:\n{expected:#?}\n{found:#?}", case.display()));
        }
        compared += expected.len();
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
    assert!(compared > 250, "only {compared} findings were compared");
}

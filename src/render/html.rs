//! A diagnosis as one page that needs no network. Its only script makes commands copy with a click.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::escape::html;
use super::shown::{self, Shown};
use super::{notes, overview, timeline, words};
use crate::api::Remediation;
use crate::service::{Answer, Step};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

pub(super) fn render(answers: &[Answer], program: &str) -> String {
    let digest = BASE64_STANDARD.encode(Sha256::digest(SCRIPT));
    let body = join(answers.iter().enumerate(), |(number, answer)| section(answer, number, program));
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>Kubernetes diagnosis</title>
<style>{STYLE}</style>
{body}<script>{SCRIPT}</script>
</html>
"#
    )
}

fn join<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect()
}

/// A heading and its content, or nothing where there is no content.
fn part(level: u8, title: &str, tag: &str, content: String) -> String {
    let name = tag.split(' ').next().unwrap_or_default();
    if content.is_empty() {
        content
    } else {
        format!("<h{level}>{}</h{level}>\n<{tag}>{content}</{name}>\n", html(title))
    }
}

fn section(answer: &Answer, number: usize, program: &str) -> String {
    let findings = shown::all(answer);
    let anchor = |index: usize| format!("f{number}-{index}");
    let rows = join(findings.iter().enumerate(), |(index, shown)| {
        let severity = shown.finding.severity.as_str();
        let [label, _, culprit, affects, age, _, summary] = overview::cells(shown, answer.now).map(|cell| html(&cell));
        format!(
            "<li class=\"{severity}\"><b class=\"tag\">{label}</b> <a href=\"#{}\">{culprit}</a> <small>{age}, affects {affects}</small><br>{summary}</li>\n",
            anchor(index)
        )
    });
    let events = if answer.status.history.is_empty() { Vec::new() } else { timeline::rows(&answer.status) };
    let events =
        join(events, |row| format!("<li>{}</li>\n", join(row, |cell| format!("<span>{}</span> ", html(&cell)))));
    [
        format!(
            "<main>\n<h1>{}</h1>\n<p><small>{}</small></p>\n",
            html(&words::headline(answer)),
            html(&words::place_and_time(answer))
        ),
        part(2, "Overview", "ol class=\"overview\"", rows),
        part(2, "Notes", "ul", join(notes::all(answer, program), |note| format!("<li>{}</li>\n", html(&note)))),
        part(2, "Time line", "ol class=\"timeline\"", events),
        join(findings.iter().enumerate(), |(index, shown)| article(answer, shown, &anchor(index))),
        "</main>\n".into(),
    ]
    .concat()
}

fn article(answer: &Answer, shown: &Shown, anchor: &str) -> String {
    let (finding, label) = (shown.finding, shown.label());
    let severity = finding.severity.as_str();
    let facts = [
        ("Object to fix", Some(words::culprit(&finding.culprit))),
        ("Field", finding.field.clone()),
        ("Managed by", finding.managed_by.clone()),
        ("Runbook", finding.runbook.clone()),
        ("Rule", Some(format!("{}, {}", finding.rule, finding.confidence.as_str()))),
        ("Finding", Some(format!("{}, {}", finding.id, words::since(finding, answer.now)))),
        ("New", shown.outlook()),
    ];
    let facts = join(facts, |(label, value)| join(value, |value| format!("<dt>{label}</dt><dd>{}</dd>", html(&value))));
    let step = |kind: &str, namespace: &Option<String>, name: &str, state: &str| Step {
        object: words::object(kind, namespace.as_deref(), name),
        state: state.into(),
    };
    let item = |it: Step| format!("<li><b>{}</b> <span>{}</span></li>", html(&it.object), html(&it.state));
    let chain = join(finding.chain.iter().map(|it| step(&it.kind, &it.namespace, &it.name, &it.symptom)), item);
    let sample =
        join(finding.affected.sample.iter().map(|it| step(&it.kind, &it.namespace, &it.name, &it.symptom)), item);
    let evidence =
        join(&finding.evidence, |it| format!("<small>{}</small><pre>{}</pre>\n", html(&it.source), html(&it.message)));
    [
        format!("<article id=\"{anchor}\" class=\"{severity}\">\n<h2><b class=\"tag\">{label}</b> {}</h2>\n<dl>{facts}</dl>\n", html(&finding.summary)),
        part(3, "From the cause to what it breaks", "ol class=\"chain\"", chain),
        part(3, &format!("Affects {}", words::extent(&finding.affected)), "ul", sample),
        part(3, "Evidence", "div", evidence),
        part(3, "What to do", "ol", join(&finding.remediations, remediation)),
        "</article>\n".into(),
    ]
    .concat()
}

fn remediation(Remediation { description, command, risk }: &Remediation) -> String {
    let command = join(command, |command| format!("<pre class=\"command\">{}</pre>", html(command)));
    format!("<li class=\"{0}\"><b class=\"tag\">{0}</b> {1}{command}</li>\n", risk.as_str(), html(description))
}

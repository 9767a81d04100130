//! A diagnosis in Markdown, for a ticket.

use super::escape::{self, backticks, code, markdown};
use super::shown::{self, Shown};
use super::{notes, overview, timeline, words};
use crate::api::ChainLink;
use crate::model::Time;
use crate::service::{Answer, Step, Topic};

pub(super) fn render(answer: &Answer, program: &str) -> String {
    let mut blocks = vec![
        "# Kubernetes diagnosis".to_owned(),
        format!("**{}** {}.", markdown(&words::headline(answer)), markdown(&words::place_and_time(answer))),
    ];
    let shown = shown::all(answer);
    if answer.topic == Topic::History {
        blocks.push(table(&timeline::HEADINGS, timeline::rows(&answer.status)));
    } else if shown.len() > 1 {
        let rows = shown.iter().map(|it| overview::cells(it, answer.now).into());
        blocks.push(table(&overview::HEADINGS, rows.collect()));
    }
    for (index, each) in shown.iter().enumerate() {
        finding(&mut blocks, each, answer.now);
        if let Some(steps) = words::chain(answer, index) {
            let item = |step: &Step| format!("{}: {}", code(&step.object), markdown(&step.state));
            blocks.extend(["### The way to it".to_owned(), list(steps.iter().map(item))]);
        }
    }
    let notes = notes::all(answer, program);
    if !notes.is_empty() {
        blocks.extend(["## Notes".to_owned(), list(notes.iter().map(|note| markdown(note)))]);
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// Text from the cluster never starts a line, where it could be read as a heading or a list.
fn finding(blocks: &mut Vec<String>, shown: &Shown, now: Time) {
    let finding = shown.finding;
    blocks.push(format!("## {}: {}", shown.label(), markdown(&finding.summary)));
    let facts = [
        ("Object to fix", Some(code(&words::culprit(&finding.culprit)))),
        ("Field", finding.field.as_deref().map(code)),
        ("Managed by", finding.managed_by.as_deref().map(markdown)),
        ("Runbook", finding.runbook.as_deref().map(code)),
        ("Rule", Some(format!("{}, {}", code(&finding.rule), finding.confidence.as_str()))),
        ("Finding", Some(format!("{}, {}", code(&finding.id), words::since(finding, now)))),
        ("New", shown.outlook()),
    ];
    blocks.push(list(facts.into_iter().filter_map(|(label, value)| Some(format!("**{label}:** {}", value?)))));

    if finding.chain.len() > 2 {
        let link = |it: &ChainLink| {
            format!("{}: {}", code(&words::object(&it.kind, it.namespace.as_deref(), &it.name)), markdown(&it.symptom))
        };
        blocks.extend(["### Chain".to_owned(), list(finding.chain.iter().map(link))]);
    }
    if finding.affected.count > 0 {
        blocks.push(format!("### Affects {}", markdown(&words::extent(&finding.affected))));
        let sample = finding.affected.sample.iter().map(|each| {
            let object = words::object(&each.kind, each.namespace.as_deref(), &each.name);
            format!("{}: {}", code(&object), markdown(&each.symptom))
        });
        blocks.push(list(sample.chain(words::unlisted(&finding.affected).map(|more| format!("and {more} more")))));
    }
    if !finding.evidence.is_empty() {
        blocks.push("### Evidence".to_owned());
    }
    for each in &finding.evidence {
        blocks.push(format!("From {}:", markdown(&each.source)));
        blocks.push(fenced("text", &escape::lines(&each.message).collect::<Vec<_>>().join("\n")));
    }
    if !finding.remediations.is_empty() {
        blocks.push("### What to do".to_owned());
    }
    for (index, step) in finding.remediations.iter().enumerate() {
        blocks.push(format!("**{}. {}:** {}", index + 1, step.risk.as_str(), markdown(&step.description)));
        blocks.extend(step.command.as_deref().map(|command| fenced("sh", &escape::line(command))));
    }
}

fn table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    // A bar ends a cell even inside a code span.
    let cell = |text: &String| markdown(&text.replace('|', "¦"));
    let lines = rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" | "));
    let head = [headings.join(" | "), vec!["---"; headings.len()].join(" | ")];
    head.into_iter().chain(lines).map(|line| format!("| {line} |")).collect::<Vec<_>>().join("\n")
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}

fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{text}\n{fence}")
}

//! A diagnosis for a terminal, laid out like a compiler's error: the cause, what it affects, the evidence, the
//! commands.

use anstyle::Style;

use super::page::{BLUE, BOLD, CYAN, DIM, GREEN, PLAIN, Page, RED, YELLOW};
use super::shown::{self, Shown};
use super::{escape, notes, overview, words};
use crate::api::{Affected, Evidence, Remediation, Risk, Severity};
use crate::model::Time;
use crate::service::{Answer, Step};

pub(super) fn render(answer: &Answer, is_wide: bool, width: usize, program: &str) -> String {
    let (mut page, status, shown) = (Page::new(width), &answer.status, shown::all(answer));
    for (index, each) in shown.iter().enumerate().filter(|_| !is_wide) {
        page.gap();
        chain(&mut page, &words::chain(answer, index).unwrap_or_default());
        page.gap();
        finding(&mut page, each, answer.now);
    }
    if is_wide {
        overview::wide(&mut page, &shown, answer.now);
    }
    page.gap();
    for note in &notes::all(answer, program) {
        page.wrap("", "      ", &[(BOLD, "note: "), (PLAIN, note)]);
    }
    if shown.len() > 3 && !is_wide {
        page.gap();
        overview::short(&mut page, &shown, answer.now, width);
        page.gap();
    }
    let style = match status.findings.first() {
        Some(worst) => colour(worst.severity),
        None if answer.conclusive && status.pending.is_empty() => GREEN,
        None => YELLOW,
    };
    page.wrap("", "", &[(style, &words::headline(answer)), (PLAIN, &format!(" {}.", words::place_and_time(answer)))]);
    // The worst finding is printed first and may have scrolled out of view, so it is named again.
    if let [worst, .., least] = status.findings.as_slice()
        && worst.severity > least.severity
    {
        let rule = format!(" ({}).", worst.rule);
        page.wrap("", "", &[(PLAIN, "Start with "), (BOLD, &words::culprit(&worst.culprit)), (PLAIN, &rule)]);
    }
    page.finish()
}

/// The findings alone, which is what the stored outputs of tests/cases hold.
#[cfg(test)]
pub fn findings(answer: &Answer, width: usize) -> String {
    let mut page = Page::new(width);
    for each in &shown::all(answer) {
        page.gap();
        finding(&mut page, each, answer.now);
    }
    page.finish()
}

fn chain(page: &mut Page, steps: &[Step]) {
    for (depth, step) in steps.iter().enumerate() {
        let margin = "   ".repeat(depth.saturating_sub(1).min(6));
        let (first, later) = if depth == 0 { ("", "  ") } else { ("└─ ", "     ") };
        let spans = [(BOLD, step.object.as_str()), (PLAIN, ": "), (PLAIN, &step.state)];
        page.wrap(&format!("{margin}{BLUE}{first}{BLUE:#}"), &format!("{margin}{later}"), &spans);
    }
}

fn colour(severity: Severity) -> Style {
    match severity {
        Severity::Critical => RED,
        Severity::Warning => YELLOW,
        Severity::Info => BLUE,
    }
}

fn finding(page: &mut Page, shown: &Shown, now: Time) {
    let finding = shown.finding;
    let title = format!("{}[{}]", shown.label(), finding.rule);
    page.wrap("", "    ", &[(colour(finding.severity), &title), (BOLD, ": "), (BOLD, &finding.summary)]);
    page.wrap(&format!("  {BLUE}-->{BLUE:#} "), "      ", &[(BOLD, &words::culprit(&finding.culprit))]);
    for (label, value) in [("field ", &finding.field), ("managed by ", &finding.managed_by)] {
        if let Some(value) = value {
            page.wrap("      ", "        ", &[(DIM, label), (PLAIN, value)]);
        }
    }
    let facts = format!("{}, {}, {}", finding.confidence.as_str(), words::since(finding, now), finding.id);
    page.wrap("      ", "      ", &[(DIM, &facts)]);
    if let Some(outlook) = shown.outlook() {
        page.wrap("      ", "      ", &[(YELLOW, "new: "), (PLAIN, &outlook)]);
    }
    if let Some(runbook) = &finding.runbook {
        page.verbatim(&format!("      {DIM}runbook{DIM:#} "), PLAIN, runbook);
    }
    // A shorter chain says no more than the culprit and what it affects.
    if finding.chain.len() > 2 {
        page.gap();
        page.wrap("  ", "  ", &[(BLUE, "chain")]);
        for (place, link) in finding.chain.iter().enumerate() {
            let object = words::object(&link.kind, link.namespace.as_deref(), &link.name);
            let arrow = format!("  {BLUE}{}{BLUE:#} ", if place == 0 { " " } else { "→" });
            page.wrap(&arrow, "      ", &[(PLAIN, &object), (DIM, ": "), (DIM, &link.symptom)]);
        }
    }
    affected(page, &finding.affected);
    evidence(page, &finding.evidence);
    for (index, step) in finding.remediations.iter().enumerate() {
        page.gap();
        remediation(page, index + 1, step);
    }
}

fn affected(page: &mut Page, affected: &Affected) {
    if affected.count == 0 {
        return;
    }
    page.gap();
    page.wrap("  ", "    ", &[(BLUE, "affects "), (PLAIN, &words::extent(affected))]);
    // Objects of one kind with the same symptom, such as replicas, share a branch of the tree.
    let mut branches: Vec<(Vec<String>, &str, &str)> = Vec::new();
    for each in &affected.sample {
        let name = words::object(&each.kind, each.namespace.as_deref(), &each.name);
        match branches.iter_mut().find(|(_, kind, symptom)| *kind == each.kind && *symptom == each.symptom) {
            Some((names, kind, _)) => names.push(name.trim_start_matches(*kind).trim_start().to_owned()),
            None => branches.push((vec![name], &each.kind, &each.symptom)),
        }
    }
    branches.extend(words::unlisted(affected).map(|more| (vec![format!("and {more} more")], "", "")));
    for (index, (names, _, symptom)) in branches.iter().enumerate() {
        let (fork, stem) = if index + 1 == branches.len() { ("└─", " ") } else { ("├─", "│") };
        let symptom = if symptom.is_empty() { String::new() } else { format!(": {symptom}") };
        let (first, later) = (format!("  {BLUE}{fork}{BLUE:#} "), format!("  {BLUE}{stem}{BLUE:#}    "));
        page.wrap(&first, &later, &[(PLAIN, &names.join(", ")), (DIM, &symptom)]);
    }
}

fn evidence(page: &mut Page, evidence: &[Evidence]) {
    if evidence.is_empty() {
        return;
    }
    page.gap();
    page.wrap("  ", "  ", &[(BLUE, "evidence")]);
    let (bar, inset) = (format!("  {BLUE}│{BLUE:#} "), format!("  {BLUE}│{BLUE:#}   "));
    for each in evidence {
        page.wrap(&bar, &bar, &[(DIM, &each.source)]);
        for line in escape::lines(&each.message).filter(|line| !line.is_empty()) {
            page.wrap(&inset, &inset, &[(PLAIN, &line)]);
        }
    }
}

fn remediation(page: &mut Page, number: usize, step: &Remediation) {
    let style = match step.risk {
        Risk::Safe => GREEN,
        Risk::Disruptive => YELLOW,
        Risk::Destructive => RED,
    };
    let label = format!("{number}. [{}] ", step.risk.as_str());
    page.wrap("  ", "     ", &[(style, &label), (PLAIN, &step.description)]);
    if let Some(command) = &step.command {
        page.verbatim("       ", CYAN, command);
    }
}

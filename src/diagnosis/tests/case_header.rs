//! The comment lines at the top of a case, which say what its diagnosis must be. tests/cases/README.md describes them.

use std::sync::Arc;

use crate::api::{Finding, Severity};

/// `RULE KIND[/NAMESPACE]/NAME`.
pub fn verdict(Finding { rule, culprit, .. }: &Finding) -> String {
    let namespace = culprit.namespace.as_ref().map_or(String::new(), |namespace| format!("{namespace}/"));
    format!("{rule} {}/{namespace}{}", culprit.kind, culprit.name)
}

/// The parts of one line, between its bars.
type Alternatives = Vec<String>;

#[derive(Debug, Default)]
pub struct Header {
    expect: Vec<Alternatives>,
    info: Vec<Alternatives>,
    mention: Vec<Alternatives>,
    never: Vec<String>,
    pub quiet: Vec<String>,
}

impl Header {
    /// Every comment that starts a line of `list` belongs to the header, so that a mistyped one cannot go unchecked.
    pub fn parse(list: &str) -> Result<Self, String> {
        let (mut header, mut healthy) = (Self::default(), false);
        for line in list.lines().filter(|line| line.starts_with('#')) {
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            match key {
                "# source" | "# story" => {}
                "# expect" if value.trim() == "healthy" => healthy = true,
                "# expect" => header.expect.push(verdicts(value)?),
                "# info" => header.info.push(verdicts(value)?),
                "# mention" => header.mention.push(split(value, '|')?),
                "# never" => header.never.extend(split(value, '|')?),
                "# quiet" => header.quiet.extend(split(value, ',')?),
                _ => return Err(format!("unknown header line {line:?}")),
            }
        }
        if healthy != header.expect.is_empty() {
            return Err("it needs either `# expect: healthy` or an `# expect:` line for each finding".into());
        }
        Ok(header)
    }

    /// Says how the findings differ from what the header asks for, if they do.
    pub fn judge(&self, findings: &[Arc<Finding>]) -> Result<(), String> {
        for (expected, info) in [(&self.expect, false), (&self.info, true)] {
            let of_this_severity = findings.iter().filter(|finding| (finding.severity == Severity::Info) == info);
            let found: Vec<String> = of_this_severity.map(|finding| verdict(finding)).collect();
            if !pair_up(expected, &found) {
                let expected: Vec<String> = expected.iter().map(|line| line.join(" | ")).collect();
                return Err(format!("expected {expected:?}{}, found {found:?}", if info { " at info" } else { "" }));
            }
        }
        if let Some(finding) = findings.iter().find(|finding| self.quiet.contains(&finding.rule)) {
            return Err(format!("{} must stay quiet", finding.rule));
        }
        let advice = advice(findings).to_lowercase();
        // A quotation mark may be written as in JSON.
        let says = |words: &String| advice.contains(&words.replace("\\\"", "\"").to_lowercase());
        if let Some(line) = self.mention.iter().find(|line| !line.iter().any(says)) {
            return Err(format!("does not mention {}", line.join(" | ")));
        }
        self.never.iter().find(|words| says(words)).map_or(Ok(()), |words| Err(format!("must not say {words}")))
    }
}

fn split(value: &str, separator: char) -> Result<Vec<String>, String> {
    let parts: Vec<String> = value.split(separator).map(|part| part.trim().to_owned()).collect();
    if parts.iter().any(String::is_empty) { Err(format!("{value:?} has an empty part")) } else { Ok(parts) }
}

fn verdicts(value: &str) -> Result<Alternatives, String> {
    let normalise = |verdict: &String| match verdict.split_whitespace().collect::<Vec<_>>()[..] {
        [rule, culprit] if culprit.contains('/') => Ok(format!("{rule} {culprit}")),
        _ => Err(format!("{verdict:?} is not RULE KIND[/NAMESPACE]/NAME")),
    };
    split(value, '|')?.iter().map(normalise).collect()
}

/// Whether each line can be given a finding of its own, with no finding left over.
fn pair_up(lines: &[Alternatives], found: &[String]) -> bool {
    let Some((line, other_lines)) = lines.split_first() else { return found.is_empty() };
    found.iter().enumerate().any(|(index, verdict)| {
        let by_any_rule = verdict.split_once(' ').map(|(_, culprit)| format!("? {culprit}"));
        let fits = line.iter().any(|expected| expected == verdict || Some(expected) == by_any_rule.as_ref());
        fits && pair_up(other_lines, &[&found[..index], &found[index + 1..]].concat())
    })
}

/// The summaries and the remediations, a line each.
fn advice(findings: &[Arc<Finding>]) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for finding in findings {
        lines.push(&finding.summary);
        for step in &finding.remediations {
            lines.push(&step.description);
            lines.extend(step.command.as_deref());
        }
    }
    lines.join("\n")
}

mod tests {
    use serde_json::json;

    use super::*;

    fn finding(rule: &str, severity: &str, name: &str) -> Finding {
        let finding = json!({
            "id": "f-0", "rule": rule, "severity": severity, "confidence": "confirmed", "summary": "The Disk is full",
            "culprit": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": name},
            "evidence": [{"source": "Event", "message": "only in evidence"}],
            "remediations": [{
                "description": "Free some space.", "command": r#"kubectl patch -p {"a":1}"#, "risk": "safe",
            }],
            "firstSeen": "2026-06-01T12:00:00Z",
        });
        serde_json::from_value(finding).unwrap()
    }

    /// The lines of `header` are separated by `; `.
    fn judge(header: &str, findings: &[Finding]) -> Result<(), String> {
        let findings: Vec<_> = findings.iter().cloned().map(Arc::new).collect();
        Header::parse(&format!("# {}\nkind: List\n", header.replace("; ", "\n# ")))?.judge(&findings)
    }

    #[track_caller]
    fn assert_fails(header: &str, findings: &[Finding], words: &str) {
        let outcome = judge(header, findings);
        assert!(outcome.as_ref().is_err_and(|why| why.contains(words)), "{header}: {outcome:?}");
    }

    #[test]
    fn a_verdict_may_have_alternatives_and_leave_the_rule_open() {
        let found = [finding("full", "warning", "a")];
        for right in ["full Pod/shop/a", "? Pod/shop/a", "slow Pod/shop/a | full Pod/shop/a", "? Node/n|? Pod/shop/a"] {
            assert_eq!(judge(&format!("expect: {right}"), &found), Ok(()));
        }
        for wrong in ["healthy", "slow Pod/shop/a", "? Pod/shop/b", "? Pod/a", "slow Pod/shop/a | full Pod/shop/b"] {
            assert_fails(&format!("expect: {wrong}"), &found, r#"found ["full Pod/shop/a"]"#);
        }
    }

    #[test]
    fn each_line_takes_one_finding_and_each_finding_one_line() {
        let found = [finding("full", "critical", "a"), finding("slow", "warning", "b")];
        assert_eq!(judge("expect: ? Pod/shop/a | ? Pod/shop/b; expect: full Pod/shop/a", &found), Ok(()));
        assert_fails("expect: ? Pod/shop/a | ? Pod/shop/b", &found, "expected");
        assert_fails("expect: ? Pod/shop/a; expect: full Pod/shop/a", &found, "expected");
        assert_fails("expect: ? Pod/shop/a", &[found[0].clone(), found[0].clone()], "expected");
        assert_fails("expect: ? Pod/shop/a", &[], "found []");
        assert_eq!(judge("expect: healthy", &[]), Ok(()));
    }

    #[test]
    fn findings_at_info_are_stated_apart() {
        let found = [finding("full", "info", "a")];
        assert_eq!(judge("expect: healthy; info: full Pod/shop/a", &found), Ok(()));
        assert_fails("expect: healthy", &found, "at info");
        assert_fails("expect: full Pod/shop/a", &found, "found []");
    }

    #[test]
    fn mention_and_never_search_summaries_and_remediations_in_any_letter_case() {
        let found = [finding("full", "warning", "a")];
        let line = |key: &str, words: &str| format!("expect: ? Pod/shop/a; {key}: {words}");
        for said in ["disk IS full", "absent | some space", "kubectl patch", r#"a":1"#, r#"a\":1"#] {
            assert_eq!(judge(&line("mention", said), &found), Ok(()));
            assert_fails(&line("never", said), &found, "must not say");
        }
        for unsaid in ["absent | missing", "only in evidence"] {
            assert_eq!(judge(&line("never", unsaid), &found), Ok(()));
            assert_fails(&line("mention", unsaid), &found, "does not mention");
        }
        assert_fails(&line("mention", "disk; mention: absent"), &found, "does not mention absent");
    }

    #[test]
    fn a_quiet_rule_may_not_fill_an_open_verdict() {
        let found = [finding("full", "warning", "a")];
        assert_eq!(judge("expect: ? Pod/shop/a; quiet: slow, late", &found), Ok(()));
        assert_fails("expect: ? Pod/shop/a; quiet: slow, full", &found, "full must stay quiet");
    }

    #[test]
    fn a_header_that_would_check_less_than_it_seems_to_is_refused() {
        for (header, why) in [
            ("expect: healthy; nevr: delete", "unknown header line"),
            ("expect: healthy; Never: delete", "unknown header line"),
            ("expect: healthy; a remark", "unknown header line"),
            ("expect: healthy\nitems: []\n#never: delete", "unknown header line"),
            ("expect: healthy; mention: disk |", "empty part"),
            ("expect: healthy; never", "empty part"),
            ("expect: Pod/shop/a", "is not RULE KIND"),
            ("story: no verdict", "it needs either"),
            ("expect: healthy; expect: ? Pod/shop/a", "it needs either"),
        ] {
            assert_fails(header, &[], why);
        }
    }
}

//! Each output format of one fixed diagnosis. Its second finding holds the escapes and markup that must have no effect.

use anstream::adapter::strip_str;
use textwrap::core::display_width;

use super::Format;
use crate::api::{ClusterDiagnosis, Spec};
use crate::service::{Answer, Kubeconfig, Step, Subject};
use crate::text::{Kind, Ref};

fn answer() -> Answer {
    Answer {
        topic: crate::service::Topic::Health,
        name: "cluster".into(),
        spec: Spec::default(),
        status: serde_saphyr::from_str(include_str!("findings.yaml")).unwrap(),
        subject: None,
        conclusive: true,
        place: "context prod".into(),
        now: "2026-06-01T12:00:00Z".parse().unwrap(),
        notes: Vec::new(),
        kubeconfig: Kubeconfig::default(),
    }
}

fn render(answer: &Answer, format: Format, width: usize) -> String {
    super::answer(answer, format, width, "kube-diagnose").unwrap()
}

fn plain(answer: &Answer, format: Format, width: usize) -> String {
    strip_str(&render(answer, format, width)).to_string()
}

#[test]
fn each_form() {
    for (name, format) in [
        ("table", Format::Table),
        ("wide", Format::Wide),
        ("markdown", Format::Markdown),
        ("json", Format::Json),
        ("yaml", Format::Yaml),
    ] {
        insta::assert_snapshot!(name, plain(&answer(), format, 80));
    }
}

#[test]
fn the_way_to_a_cause() {
    let mut answer = answer();
    answer.status.findings.truncate(1);
    let first = std::sync::Arc::make_mut(&mut answer.status.findings[0]);
    first.evidence.clear();
    first.remediations.clear();
    let steps = [("Service shop/web", "has no ready endpoints"), ("Deployment shop/web", "cannot create pods")];
    let steps = steps.map(|(object, state)| Step { object: object.into(), state: state.into() });
    answer.subject = Some(Subject { object: Ref::new(Kind::SERVICE, "shop", "web"), chains: vec![steps.into()] });
    insta::assert_snapshot!("why-table", plain(&answer, Format::Table, 80));
    insta::assert_snapshot!("why-markdown", plain(&answer, Format::Markdown, 80));
}

#[test]
fn every_line_fits_but_commands_and_those_stay_whole() {
    let answer = answer();
    let command = answer.status.findings[0].remediations[1].command.as_deref().unwrap();
    for width in 40..=80 {
        let text = plain(&answer, Format::Table, width);
        assert!(text.lines().any(|line| line.trim_start() == command), "{text}");
        for line in text.lines().filter(|line| !line.trim_start().starts_with("kubectl ")) {
            assert!(display_width(line) <= width, "over {width}: {line}");
        }
    }
}

#[test]
fn the_only_escapes_are_our_own_colours() {
    let colour = regex_lite::Regex::new("\u{1b}\\[(0|1|2|3[1-6])m").unwrap();
    for format in [Format::Table, Format::Markdown, Format::Json, Format::Yaml] {
        let text = render(&answer(), format, 80);
        let text = if format == Format::Table { colour.replace_all(&text, "").into_owned() } else { text };
        assert!(!text.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'), "{text:?}");
    }
}

#[test]
fn json_and_yaml_read_back_as_the_same_status() {
    let answer = answer();
    let json: ClusterDiagnosis = serde_json::from_str(&render(&answer, Format::Json, 80)).unwrap();
    let yaml: ClusterDiagnosis = serde_saphyr::from_str(&render(&answer, Format::Yaml, 80)).unwrap();
    let status = serde_json::from_str(&crate::text::visible(&serde_json::to_string(&answer.status).unwrap())).unwrap();
    assert_eq!((&json.status, &yaml.status), (&status, &status));
}

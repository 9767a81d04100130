//! What the fuzzer in `fuzz/` does with each input. It panics where the program has a bug.

use crate::knowledge::{ApiError, NodeError, Obstacle, Signal, counted, hook_output};
use crate::model::quantity;
use crate::render::{self, Format};
use crate::service::{self, Loaded};
use crate::sources::dump;
use crate::text::{Kind, Text, Version};

/// One for each parser behind an Event.
const EVENTS: &[(Kind, &str)] = &[
    (Kind::POD, "FailedMount"),
    (Kind::POD, "FailedCreatePodSandBox"),
    (Kind::POD, "InspectFailed"),
    (Kind::POD, "Failed"),
    (Kind::POD, "FailedToRetrieveImagePullSecret"),
    (Kind::POD, "FailedPostStartHook"),
    (Kind::POD, "Unhealthy"),
    (Kind::POD, "Killing"),
    (Kind::REPLICA_SET, "FailedCreate"),
];

/// Diagnoses the input as a dump. A short one that is no dump goes to every parser of messages.
pub fn exercise(input: &[u8]) {
    if let Ok(dump) = dump::read_bytes("input", input) {
        let Ok(answer) = service::check(&Loaded::from_dump(dump, "input".into(), None), Some(0), &Default::default())
        else {
            return;
        };
        for format in [Format::Table, Format::Markdown, Format::Html, Format::Yaml, Format::Json] {
            let text = render::answer(&answer, format, 80, "kube-diagnose").unwrap_or_default();
            let is_ours = |c: char| c == '\n' || c == '\u{1b}' && format == Format::Table;
            assert!(!text.is_empty() && !text.contains(|c: char| c.is_control() && !is_ours(c)), "{text:?}");
        }
    } else if input.len() <= 1024 {
        parse_message(&String::from_utf8_lossy(input));
    }
}

fn parse_message(message: &str) {
    let signals: Vec<_> = EVENTS.iter().map(|(kind, reason)| Signal::parse(kind, reason, true, message)).collect();
    let lists = (ApiError::parse_all(message), Obstacle::parse_all(message), counted(message));
    let others = (NodeError::parse("False", message), hook_output(message), quantity(message), Version::parse(message));
    std::hint::black_box((signals, lists, others));
    assert!(Text::new(message).len() <= 1000);
}

#[test]
fn the_seeds_and_past_crashes_pass() {
    let inputs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/seeds")).unwrap();
    assert!(inputs.map(|file| exercise(&std::fs::read(file.unwrap().path()).unwrap())).count() > 0);
}

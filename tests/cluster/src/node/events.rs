//! Records Events as client-go does (`tools/record/events_cache.go`): counted, combined and rate-limited.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::Event;
use k8s_openapi::jiff::Timestamp;
use kube::api::{Api, Patch};
use serde_json::{Value, json};
use tokio::sync::mpsc;

const COMBINE_FROM: usize = 10;
const COMBINE_WITHIN: Duration = Duration::from_secs(600);
const BURST: f64 = 25.0;
const REFILL: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Normal,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Note {
    /// The `involvedObject`.
    pub object: Value,
    pub kind: Kind,
    pub reason: String,
    pub message: String,
}

/// One Event object, as far as it has been counted.
#[derive(Clone, Debug)]
struct Series {
    name: String,
    first: String,
    count: u32,
    message: String,
}

#[derive(Default)]
struct Correlator {
    /// Newer kubelets give Normal and Warning Events a budget each.
    budget_per_kind: bool,
    similar: HashMap<String, (HashSet<String>, Instant)>,
    series: HashMap<String, Series>,
    budgets: HashMap<String, (f64, Instant)>,
}

impl Correlator {
    /// The Event to write, unless the spam filter drops it. A dropped one is still counted.
    fn observe(&mut self, note: &Note, now: Instant) -> Option<Series> {
        let object = note.object["uid"].to_string();
        let group = format!("{object} {:?} {}", note.kind, note.reason);
        let (messages, last) = self.similar.entry(group.clone()).or_insert((HashSet::new(), now));
        if now - std::mem::replace(last, now) > COMBINE_WITHIN {
            messages.clear();
        }
        messages.insert(note.message.clone());
        let (key, message) = match messages.len() < COMBINE_FROM {
            true => (format!("{group} {} {}", note.object["fieldPath"], note.message), note.message.clone()),
            false => (group, format!("(combined from similar events): {}", note.message)),
        };
        let series = self.series.entry(key).or_insert_with(|| Series {
            name: format!(
                "{}.{:x}",
                note.object["name"].as_str().unwrap_or_default(),
                Timestamp::now().as_nanosecond()
            ),
            first: super::now(),
            count: 0,
            message: String::new(),
        });
        series.count += 1;
        series.message = message;

        let payer = if self.budget_per_kind { format!("{object} {:?}", note.kind) } else { object };
        let (tokens, last) = self.budgets.entry(payer).or_insert((BURST, now));
        *tokens = BURST.min(*tokens + (now - std::mem::replace(last, now)).div_duration_f64(REFILL));
        (*tokens >= 1.0).then(|| {
            *tokens -= 1.0;
            series.clone()
        })
    }
}

/// Starts a node's recorder, which ends when the sender is dropped.
pub fn recorder(client: kube::Client, node: String, minor: u32) -> mpsc::UnboundedSender<Note> {
    let (sender, mut notes) = mpsc::unbounded_channel::<Note>();
    tokio::spawn(async move {
        let mut correlator = Correlator { budget_per_kind: minor >= 33, ..Correlator::default() };
        while let Some(note) = notes.recv().await {
            if let Some(series) = correlator.observe(&note, Instant::now()) {
                // A kubelet too loses the Events that the server refuses, such as those in a terminating namespace.
                write(&client, &node, &note, series).await.ok();
            }
        }
    });
    sender
}

async fn write(client: &kube::Client, node: &str, note: &Note, series: Series) -> anyhow::Result<()> {
    let api = Api::<Event>::namespaced(client.clone(), note.object["namespace"].as_str().unwrap_or("default"));
    let Series { name, first, count, message } = series;
    let repeat = Patch::Strategic(json!({"count": count, "lastTimestamp": super::now(), "message": message}));
    if count > 1 && api.patch(&name, &Default::default(), &repeat).await.is_ok() {
        return Ok(());
    }
    let event = serde_json::from_value(json!({
        "metadata": {"name": name}, "involvedObject": note.object,
        "type": format!("{:?}", note.kind), "reason": note.reason, "message": message,
        "count": count, "firstTimestamp": first, "lastTimestamp": super::now(),
        "source": {"component": "kubelet", "host": node}, "reportingComponent": "kubelet", "reportingInstance": node,
    }))?;
    api.create(&Default::default(), &event).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warning(reason: &str, message: &str) -> Note {
        Note {
            object: json!({"uid": "u", "name": "p"}),
            kind: Kind::Warning,
            reason: reason.into(),
            message: message.into(),
        }
    }

    #[test]
    fn the_tenth_distinct_message_is_combined() {
        let (mut correlator, now) = (Correlator::default(), Instant::now());
        let seen: Vec<_> =
            (1..=11).map(|n| correlator.observe(&warning("Failed", &n.to_string()), now).unwrap()).collect();
        assert_eq!(seen[8].message, "9");
        assert_eq!(seen[9].message, "(combined from similar events): 10");
        assert_eq!((&seen[10].name, seen[10].count), (&seen[9].name, 2));
    }

    #[test]
    fn a_burst_drops_other_reasons_too_and_the_count_jumps() {
        let (mut correlator, now) = (Correlator::default(), Instant::now());
        assert_eq!((0..30).filter_map(|_| correlator.observe(&warning("BackOff", "a"), now)).count(), 25);
        assert!(correlator.observe(&warning("FailedMount", "b"), now).is_none());
        assert_eq!(correlator.observe(&warning("BackOff", "a"), now + REFILL).unwrap().count, 31);
    }
}

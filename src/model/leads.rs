//! What Events and passing states said about each object. A lead outlives its Event, and ends when its object recovers or goes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::messages::between;
use super::meta::Metadata;
use super::text::readable_part;
use super::{
    Deletion, HOUR, HookError, HookStage, Kind, MINUTE, Name, Pod, PullError, Ref, Signal, Text, Time, Uid,
    is_pull_reason,
};

const PER_OBJECT: usize = 16;
/// How long a lead waits for its object to show trouble: watches race.
const PATIENCE: u32 = 2 * MINUTE;
/// How long a lead that outlives its subject is kept: as long as its Event would be.
pub const EVENT_MEMORY: u32 = HOUR;

#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    pub signal: Signal,
    pub reason: Name,
    /// Empty where it is about the whole object, or the Event does not say.
    pub container: Name,
    pub uid: Uid,
    pub first: Time,
    pub last: Time,
    pub count: u32,
    pub text: Text,
    /// Read from the pod's status, where it showed only for a moment.
    pub captured: bool,
}

/// An Event of either API.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Event {
    metadata: Metadata,
    #[serde(alias = "regarding")]
    involved_object: Subject,
    reason: Name,
    r#type: Name,
    #[serde(alias = "note")]
    message: Option<String>,
    #[serde(alias = "deprecatedCount")]
    count: Option<u32>,
    #[serde(alias = "deprecatedFirstTimestamp")]
    first_timestamp: Option<Time>,
    #[serde(alias = "deprecatedLastTimestamp")]
    last_timestamp: Option<Time>,
    event_time: Option<Time>,
    series: Option<Series>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Subject {
    api_version: Name,
    kind: Name,
    namespace: Name,
    name: Name,
    #[serde(deserialize_with = "Uid::read")]
    uid: Uid,
    field_path: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Series {
    count: Option<u32>,
    last_observed_time: Option<Time>,
}

/// When an Event was last seen, and its lead if it gives one.
pub(super) struct Sighting {
    pub at: Time,
    pub lead: Option<(Ref, Lead)>,
}

impl Sighting {
    pub fn read(json: &str) -> serde_json::Result<(Metadata, Self)> {
        let event: Event = serde_json::from_str(json)?;
        let series = event.series.unwrap_or_default();
        let began = event.first_timestamp.or(event.event_time).or(event.metadata.creation_timestamp);
        let last = series.last_observed_time.or(event.last_timestamp).or(began).unwrap_or_default();
        let message = event.message.unwrap_or_default();
        let message = readable_part(message.strip_prefix("(combined from similar events): ").unwrap_or(&message));
        let subject = event.involved_object;
        let kind = Kind::named(&subject.api_version, &subject.kind);
        let lead = Signal::parse(&kind, &event.reason, event.r#type == "Warning", &message).map(|signal| {
            let in_message =
                || between(&message, "for Container \"", "\"").or(message.strip_prefix("Started container "));
            let lead = Lead {
                reason: event.reason,
                container: between(&subject.field_path, "{", "}").or_else(in_message).unwrap_or_default().into(),
                // Kubelets put the node's name where its UID belongs.
                uid: if kind == Kind::NODE { Uid::default() } else { subject.uid },
                first: began.unwrap_or(last).min(last),
                last,
                count: series.count.or(event.count).unwrap_or(1),
                text: if signal.is_quoted() { Text::new(&message) } else { Text::default() },
                captured: false,
                signal,
            };
            let namespace = match kind.resource() {
                Some(resource) if !resource.namespaced => Name::EMPTY,
                Some(_) => subject.namespace.nonempty().unwrap_or(&event.metadata.namespace).clone(),
                None => subject.namespace,
            };
            (Ref { kind, namespace, name: subject.name }, lead)
        });
        Ok((event.metadata, Self { at: last, lead }))
    }
}

/// What a pod's status says now, and will soon overwrite.
pub(super) fn fleeting(pod: &Pod) -> impl Iterator<Item = Lead> {
    pod.statuses().filter_map(|(container, status)| {
        let outlasts = |sleep| sleep >= pod.grace_seconds && pod.grace_seconds > 0;
        let stopping = pod
            .deletion()
            .filter(|_| container.hook(HookStage::PreStop).and_then(|hook| hook.sleep_seconds()).is_some_and(outlasts));
        let (signal, text) = match status.waiting() {
            Some(waiting) if waiting.reason.starts_with("PostStartHookError") => {
                let text =
                    if waiting.message.is_empty() { Text::new(&waiting.reason) } else { waiting.message.clone() };
                (Signal::Hook(HookStage::PostStart, HookError::parse(&text)), text)
            }
            Some(waiting) if is_pull_reason(&waiting.reason) => {
                (Signal::Pull(PullError::parse(&waiting.message)), waiting.message.clone())
            }
            None if stopping.is_some() && status.running_since().is_some() => {
                (Signal::Hook(HookStage::PreStop, HookError::OutlastsGrace), Text::default())
            }
            _ => return None,
        };
        let deleted = stopping.map(Deletion::requested);
        let at = deleted.or(status.exit().and_then(|exit| exit.finished_at)).unwrap_or(pod.created);
        let (container, reason) = (container.name.clone(), Name::EMPTY);
        Some(Lead { signal, reason, container, uid: pod.uid, first: at, last: at, count: 1, text, captured: true })
    })
}

#[derive(Default)]
struct Trail {
    leads: Vec<Lead>,
    /// When the latest lead came, by our own clock.
    touched: Time,
    /// Its object showed no trouble when last looked at.
    loose: bool,
}

#[derive(Default)]
pub(super) struct Leads {
    trails: BTreeMap<Ref, Trail>,
    /// Bytes of leads for objects with no trouble. An Event storm can grow only these, so only these are bounded.
    loose_bytes: usize,
}

impl Trail {
    fn bytes(&self) -> usize {
        256 + self.leads.iter().map(|lead| 2 * size_of::<Lead>() + lead.text.len()).sum::<usize>()
    }
}

impl Leads {
    pub fn of(&self, object: &Ref) -> &[Lead] {
        self.trails.get(object).map_or(&[], |trail| &trail.leads)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Ref, &Lead)> {
        self.trails.iter().flat_map(|(object, trail)| trail.leads.iter().map(move |lead| (object, lead)))
    }

    /// Merges the lead with its repeats, to the same end in whatever order they come.
    pub fn note(&mut self, object: Ref, lead: Lead, troubled: bool, now: Time) {
        let trail = self.trails.entry(object).or_default();
        self.loose_bytes -= if trail.loose { trail.bytes() } else { 0 };
        let identity = |lead: &Lead| (lead.uid, lead.container.clone(), lead.reason.clone(), lead.signal.clone());
        match trail.leads.iter_mut().find(|known| identity(known) == identity(&lead)) {
            Some(known) => {
                if (lead.last, &lead.text) > (known.last, &known.text) {
                    (known.last, known.text) = (lead.last, lead.text);
                }
                known.first = known.first.min(lead.first);
                known.count = known.count.max(lead.count);
            }
            None => {
                trail.leads.reserve_exact(1);
                trail.leads.push(lead);
            }
        }
        trail.leads.sort_by_key(|lead| std::cmp::Reverse((lead.last, identity(lead))));
        trail.leads.truncate(PER_OBJECT);
        (trail.touched, trail.loose) = (now, !troubled);
        self.loose_bytes += if trail.loose { trail.bytes() } else { 0 };
    }

    pub fn loose_bytes(&self) -> usize {
        self.loose_bytes
    }

    /// Drops the leads of objects that have recovered or gone, and the oldest loose ones beyond `budget` bytes.
    pub fn prune(&mut self, now: Time, budget: usize, troubled: impl Fn(&Ref) -> bool) {
        self.loose_bytes = 0;
        self.trails.retain(|object, trail| {
            trail.loose = !troubled(object);
            if trail.loose && now.after(trail.touched) > PATIENCE {
                let remembered = now.after(trail.touched) <= EVENT_MEMORY;
                trail.leads.retain(|lead| remembered && lead.signal.outlives_its_subject());
            }
            if trail.loose && !trail.leads.is_empty() {
                self.loose_bytes += trail.bytes();
            }
            !trail.leads.is_empty()
        });
        if self.loose_bytes <= budget {
            return;
        }
        let loose = self.trails.iter().filter(|(_, trail)| trail.loose);
        let mut loose: Vec<_> = loose.map(|(object, trail)| (trail.touched, object.clone(), trail.bytes())).collect();
        loose.sort();
        for (_, object, bytes) in loose {
            if self.loose_bytes <= budget {
                break;
            }
            self.trails.remove(&object);
            self.loose_bytes -= bytes;
        }
    }
}

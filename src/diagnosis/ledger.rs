//! What one diagnosis remembers from pass to pass: when each fault was noticed, and what has been reported.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::{Entry, Fold, Policy};
use crate::api::{Finding, Status};
use crate::model::{MINUTE, Origin, Ref, Time};
use crate::rules::{ALL, Account, Doubt, Fault, View};

/// A node's clock may be five minutes off. A fault that claims to be older than this on arrival really is.
const MOST_SKEW: u32 = 6 * MINUTE;
/// Symptoms outlast their fix while controllers back off, so what a cause explained may not open for this long after it.
const AFTERMATH: u32 = MINUTE;
/// How long a finding waits, either way, for a probe's first answer.
const PROBE_PATIENCE: u32 = 30;

struct Open {
    entry: Entry,
    /// The last pass that found it; None where it was resumed from a stored status.
    found: Option<Time>,
}

#[derive(Default)]
pub struct Ledger {
    started: Option<Time>,
    hasher: DefaultHashBuilder,
    /// By a digest of its first symptom, since when each present fault counts.
    noticed: HashMap<u64, Time>,
    open: BTreeMap<String, Open>,
    /// When each cause last lay under another.
    absorbed: HashMap<String, Time>,
}

impl Ledger {
    /// Takes over the findings that an earlier run stored, with their `firstSeen` and captured evidence.
    pub fn resume(status: &Status) -> Self {
        let open = |finding: &Finding| Open {
            entry: Entry { finding: finding.clone(), annotated: false, lacks_capture: false },
            found: None,
        };
        Self {
            open: status.findings.iter().map(|finding| (finding.id.clone(), open(finding))).collect(),
            ..Self::default()
        }
    }

    pub(super) fn is_open(&self, id: &str) -> bool {
        self.open.contains_key(id)
    }

    pub(super) fn blames(&self, id: &str, culprit: &Ref) -> bool {
        self.open.get(id).map(|open| &open.entry.finding.culprit).is_some_and(|blamed| {
            culprit.name == *blamed.name && culprit.namespace == blamed.namespace.as_deref().unwrap_or_default()
        })
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.open.values().map(|open| &open.entry)
    }

    /// Since when each fault counts. One that a watch sees begin is timed by our own clock, since a node's may be off.
    pub(super) fn date(&mut self, view: &View, faults: &[&Fault]) -> Vec<Time> {
        let now = view.now;
        if view.origin() != Origin::Watch {
            return faults
                .iter()
                .map(|fault| if fault.exactly_dated { fault.since } else { fault.since.min(now) })
                .collect();
        }
        let was_there_first = self.started.is_none();
        self.started.get_or_insert(now);
        let mut noticed = HashMap::with_capacity(faults.len());
        let dates = faults.iter().map(|fault| {
            if fault.exactly_dated {
                return fault.since;
            }
            let key = self.hasher.hash_one(fault.explains.first().ok_or(&fault.culprit));
            let claimed = fault.since.min(now);
            let trusted = was_there_first || now.after(claimed) > MOST_SKEW;
            let date = self.noticed.get(&key).copied().unwrap_or(if trusted { claimed } else { now });
            noticed.entry(key).and_modify(|known: &mut Time| *known = date.min(*known)).or_insert(date);
            date
        });
        let dates = dates.collect();
        self.noticed = noticed;
        dates
    }

    /// Makes this pass's findings the open ones.
    pub(super) fn track(&mut self, view: &View, fold: &Fold, policy: &Policy, found: Vec<Entry>) {
        let now = view.now;
        let rule_of = |finding: &Finding| ALL.iter().position(|rule| rule.id == finding.rule);
        self.absorbed.retain(|_, last| !view.reached(last.plus(AFTERMATH)));
        let mut before = std::mem::take(&mut self.open);
        for mut entry in found {
            match before.remove(&entry.finding.id) {
                Some(earlier) => carry_over(earlier.entry.finding, &mut entry, policy),
                None if self.absorbed.contains_key(&entry.finding.id) => continue,
                None => {}
            }
            self.open.insert(entry.finding.id.clone(), Open { entry, found: Some(now) });
        }
        for id in fold.absorbed() {
            before.remove(id);
            self.absorbed.insert(id.into(), now);
        }
        for (id, mut open) in before {
            let last_found = *open.found.get_or_insert(now);
            let held = match rule_of(&open.entry.finding)
                .filter(|rule| policy.is_enabled(*rule))
                .and_then(|rule| view.doubt_of(rule))
            {
                Some(Doubt::Stale) => true,
                Some(Doubt::Unanswered) => !view.reached(last_found.plus(PROBE_PATIENCE)),
                None => false,
            };
            if held {
                self.open.insert(id, open);
            }
        }
    }
}

/// Keeps of an earlier finding what this pass cannot know.
fn carry_over(earlier: Finding, entry: &mut Entry, policy: &Policy) {
    let finding = &mut entry.finding;
    finding.first_seen = earlier.first_seen;
    let captured = earlier.evidence.iter().any(|evidence| evidence.source.ends_with(Account::CAPTURED));
    if captured && entry.lacks_capture && policy.allows_free_text() {
        (finding.summary, finding.evidence, finding.remediations) =
            (earlier.summary, earlier.evidence, earlier.remediations);
    }
}

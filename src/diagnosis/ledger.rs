//! What one diagnosis remembers from pass to pass: when each fault was noticed, and what has been reported.

use std::collections::{BTreeMap, BinaryHeap};
use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashMap};

use super::finding::{Length, tell};
use super::policy::is_silenced;
use super::report::{MOST_FINDINGS, rank};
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
/// How many seconds a change may wait for a pass.
pub const LONGEST_LAG: u32 = 5;
/// A watched cluster's findings are told whole only where they rank this high, since a status lists no more than half.
const MOST_WHOLE: usize = 2 * MOST_FINDINGS;

struct Open {
    entry: Entry,
    /// The last pass that found it; None where it was resumed from a stored status.
    found: Option<Time>,
}

#[derive(Default)]
pub struct Ledger {
    last_pass: Option<Time>,
    hasher: DefaultHashBuilder,
    /// Since when each present fault counts, sorted by a digest of its first symptom. Bytes need no padding.
    noticed: Vec<([u8; 8], Time)>,
    open: BTreeMap<String, Open>,
    /// When each cause last lay under another.
    absorbed: HashMap<String, Time>,
}

impl Ledger {
    /// Takes over the findings that an earlier run stored, with their `firstSeen` and captured evidence.
    pub fn resume(status: &Status) -> Self {
        let open = |finding: &Finding| Open {
            entry: Entry { finding: finding.clone().into(), annotated: false, lacks_capture: false },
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
    pub(super) fn date<'f, 'v: 'f>(
        &mut self,
        view: &View,
        faults: impl Iterator<Item = &'f Fault<'v>> + Clone,
    ) -> Vec<Time> {
        let now = view.now;
        let claimed = |fault: &Fault| if fault.exactly_dated { fault.since } else { fault.since.min(now) };
        if view.origin() != Origin::Watch {
            return faults.map(claimed).collect();
        }
        let last_pass = self.last_pass.replace(now);
        let trusted = |since: Time| {
            let just_begun = |last: Time| since.plus(1) >= last.max(now.minus(LONGEST_LAG));
            last_pass.is_none_or(just_begun) || now.after(since) > MOST_SKEW
        };
        let key = |fault: &Fault| self.hasher.hash_one(fault.symptoms().next().ok_or(&fault.culprit)).to_ne_bytes();
        let order = |(key, _): &([u8; 8], Time)| u64::from_ne_bytes(*key);
        let date = |fault: &Fault| {
            let place = self.noticed.binary_search_by_key(&u64::from_ne_bytes(key(fault)), order);
            let anew = || Some(claimed(fault)).filter(|since| trusted(*since)).unwrap_or(now);
            place.ok().and_then(|place| self.noticed.get(place)).map_or_else(anew, |(_, known)| *known)
        };
        let mut dates = Vec::with_capacity(faults.clone().count());
        dates.extend(faults.clone().map(|fault| if fault.exactly_dated { fault.since } else { date(fault) }));
        self.noticed.clear();
        self.noticed.shrink_to(2 * dates.len());
        self.noticed.reserve_exact(dates.len());
        let undated = faults.zip(&dates).filter(|(fault, _)| !fault.exactly_dated);
        self.noticed.extend(undated.map(|(fault, date)| (key(fault), *date)));
        // Of faults with one symptom, the earliest counts.
        self.noticed.sort_unstable_by_key(|noticed| (order(noticed), noticed.1));
        self.noticed.dedup_by_key(|(key, _)| *key);
        dates
    }

    /// Makes the fold's findings the open ones.
    pub(super) fn track(&mut self, view: &View, fold: &Fold, policy: &Policy) {
        let now = view.now;
        let rule_of = |finding: &Finding| ALL.iter().position(|rule| rule.id == finding.rule);
        self.absorbed.retain(|_, last| !view.reached(last.plus(AFTERMATH)));
        let mut before = std::mem::take(&mut self.open);
        let mut best = BinaryHeap::new();
        for tree in fold.trees() {
            let earlier = before.get(tree.id).map(|open| &open.entry.finding);
            if earlier.is_none() && self.absorbed.contains_key(tree.id) {
                continue;
            }
            let told = |length| tell(view, &tree, policy, length).map(|entry| carry_over(earlier, entry, policy));
            let crowded = view.origin() == Origin::Watch && best.len() >= MOST_WHOLE;
            let Some(mut entry) = told(if crowded { Length::Brief } else { Length::Whole }) else { continue };
            let place = (rank(&entry.finding), tree.id);
            if !is_silenced(view, policy.spec, &entry) && (!crowded || best.peek() > Some(&place)) {
                best.push(place);
                if crowded {
                    best.pop();
                    entry = told(Length::Whole).unwrap_or(entry);
                }
            }
            before.remove(tree.id);
            self.open.insert(tree.id.into(), Open { entry, found: Some(now) });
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

/// Keeps of an earlier finding what this pass cannot know, and the very same copy where nothing has changed.
fn carry_over(earlier: Option<&Arc<Finding>>, mut entry: Entry, policy: &Policy) -> Entry {
    let Some(earlier) = earlier else { return entry };
    let finding = Arc::make_mut(&mut entry.finding);
    finding.first_seen = earlier.first_seen.clone();
    let captured = earlier.evidence.iter().any(|evidence| evidence.source.ends_with(Account::CAPTURED));
    if captured && entry.lacks_capture && policy.allows_free_text() {
        let Finding { summary, evidence, remediations, .. } = Finding::clone(earlier);
        (finding.summary, finding.evidence, finding.remediations) = (summary, evidence, remediations);
    }
    if entry.finding == *earlier {
        entry.finding = earlier.clone();
    }
    entry
}

//! What one diagnosis remembers from pass to pass: what has been reported, and what lay under it.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::sync::Arc;

use super::entry::{Entry, Length};
use super::finding;
use super::graph::Graph;
use super::history::History;
use super::outcome::Outcome;
use super::policy::{Policy, is_silenced};
use super::report::{MOST_FINDINGS, Report, rank};
use crate::analysis::{Doubt, Timer};
use crate::api::{Evidence, Finding, Status};
use crate::model::{Kind, MINUTE, Name, Origin, Ref, Shared, Time};

/// Symptoms outlast their fix while controllers back off. So when a cause ends, the faults that were under it wait this
/// long before they become findings.
const AFTERMATH: u32 = MINUTE;
/// How long a finding stays open while its rule waits for the first answer to a request.
const ANSWER_PATIENCE: u32 = 30;
/// The operator writes out only this many findings in full. A status lists half as many; the rest are only counted.
const MOST_WHOLE: usize = 2 * MOST_FINDINGS;

struct Open {
    entry: Entry,
    /// The last pass that found it; None where it was resumed from a stored status.
    found: Option<Time>,
}

#[derive(Default)]
pub struct Ledger {
    /// By ID.
    open: BTreeMap<Name, Open>,
    /// When each cause last lay under another. Most diagnoses agree on that.
    absorbed: Shared<BTreeMap<Name, Time>>,
    history: History,
}

impl Ledger {
    /// Takes over the findings that an earlier run stored, with their `firstSeen` and captured evidence.
    pub fn resume(status: &Status) -> Self {
        let open = |finding: &Arc<Finding>| Open {
            entry: Entry {
                finding: finding.clone(),
                length: Length::Whole,
                annotated: false,
                lacks_log: false,
                has_capture: None,
                lacks_capture: false,
                namespaces: None,
            },
            found: None,
        };
        Self {
            open: status.findings.iter().map(|finding| (Name::new(&finding.id), open(finding))).collect(),
            history: History::resume(status),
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

    /// Notes which findings have ended since the last report, and gives the report the history.
    pub(super) fn record_history(&mut self, report: &mut Report, now: Time) {
        let reason = |id: &str| match (self.open.contains_key(id), self.absorbed.contains_key(id)) {
            (true, _) => "Silenced",
            (_, true) => "Superseded",
            _ => "Resolved",
        };
        self.history.record(&report.findings, reason, report.allows_free_text, now);
        report.history.clone_from(&self.history.ended);
    }

    /// While the cluster cannot be read, the findings stay as they were. Only the API server's own fault may be added,
    /// since that is often why.
    pub(super) fn track_control_plane(
        &mut self,
        outcome: &Outcome,
        policy: &Policy,
        fold: impl FnOnce(&Self) -> Graph,
    ) {
        let api_server = Ref::global(Kind::API_SERVICE, "v1.");
        if outcome.faults.iter().all(|fault| *fault.culprit() != api_server) {
            return;
        }
        let graph = fold(self);
        for tree in graph.trees(&outcome.faults).filter(|tree| tree.own.iter().any(|it| *it.culprit() == api_server)) {
            let Some(entry) = finding::write(outcome, &tree, policy, Length::Whole) else { continue };
            let entry = carry_over(self.open.get(tree.id).map(|open| &open.entry), entry, policy);
            self.open.insert(tree.id.into(), Open { entry, found: Some(outcome.view.now) });
        }
    }

    /// Makes the graph's root causes the open findings.
    pub(super) fn track(&mut self, outcome: &Outcome, graph: &Graph, policy: &Policy, timer: &mut Timer) {
        let (now, watching) = (outcome.view.now, outcome.view.model.origin() == Origin::Watch);
        let mut absorbed = BTreeMap::clone(&self.absorbed);
        absorbed.retain(|_, last| !timer.reached(last.plus(AFTERMATH), now));
        let mut before = std::mem::take(&mut self.open);
        let mut best = BinaryHeap::new();
        for tree in graph.trees(&outcome.faults) {
            let earlier = before.get(tree.id).map(|open| &open.entry);
            if earlier.is_none() && absorbed.contains_key(tree.id) {
                continue;
            }
            let write = |length| Some(carry_over(earlier, finding::write(outcome, &tree, policy, length)?, policy));
            let crowded = watching && best.len() >= MOST_WHOLE;
            let Some(mut entry) = write(if crowded { Length::Brief } else { Length::Whole }) else { continue };
            let place = (rank(&entry.finding), tree.id);
            if !is_silenced(policy.spec, &entry, now) && (!crowded || best.peek() > Some(&place)) {
                best.push(place);
                if crowded {
                    best.pop();
                    entry = write(Length::Whole).unwrap_or(entry);
                }
            }
            if watching {
                entry.share_with_other_diagnoses(earlier);
            }
            before.remove(tree.id);
            self.open.insert(tree.id.into(), Open { entry, found: Some(now) });
        }
        for id in &graph.merged {
            if let Some((id, _)) = before.remove_entry(id.as_str()) {
                absorbed.insert(id, now);
            }
        }
        for id in graph.absorbed() {
            before.remove(id);
            absorbed.insert(id.into(), now);
        }
        self.absorbed = absorbed.into();
        for (id, mut open) in before {
            let last_found = *open.found.get_or_insert(now);
            let rule = policy.enabled_rule(&open.entry.finding.rule);
            let stays_open = match rule.and_then(|rule| outcome.doubt_of(rule, &open.entry.culprit())) {
                Some(Doubt::Stale) => true,
                Some(Doubt::Unanswered) => !timer.reached(last_found.plus(ANSWER_PATIENCE), now),
                None => false,
            };
            if stays_open {
                self.open.insert(id, open);
            }
        }
    }

    /// Rewrites the open findings of these namespaces from a graph of theirs alone. Gives None, and changes nothing,
    /// where a finding would open, end or change its rank, or where one reaches from these namespaces into another.
    pub(super) fn refresh(
        &mut self,
        outcome: &Outcome,
        graph: &Graph,
        policy: &Policy,
        namespaces: &BTreeSet<Name>,
    ) -> Option<()> {
        let mut fresh = Vec::new();
        for tree in graph.trees(&outcome.faults) {
            let earlier = self.open.get(tree.id).map(|open| &open.entry);
            if earlier.is_none() && self.absorbed.contains_key(tree.id) {
                continue;
            }
            let written = finding::write(outcome, &tree, policy, earlier.map_or(Length::Brief, |it| it.length));
            let Some(entry) = written.filter(|entry| entry.touches(namespaces)) else { continue };
            let mut entry = carry_over(earlier, entry, policy);
            let standing = |it: &Entry| (rank(&it.finding), it.annotated, it.only_namespace().map(str::to_owned));
            (entry.only_namespace().is_some() && standing(&entry) == standing(earlier?)).then_some(())?;
            entry.share_with_other_diagnoses(earlier);
            fresh.push((tree.id, entry));
        }
        (fresh.len() == self.entries().filter(|entry| entry.touches(namespaces)).count()).then_some(())?;
        for (id, entry) in fresh {
            self.open.insert(id.into(), Open { entry, found: Some(outcome.view.now) });
        }
        Some(())
    }
}

/// Keeps of an earlier finding what this pass cannot know, and the very same copy where nothing has changed.
fn carry_over(earlier: Option<&Entry>, mut entry: Entry, policy: &Policy) -> Entry {
    let Some(earlier) = earlier else { return entry };
    let finding = Arc::make_mut(&mut entry.finding);
    finding.first_seen = earlier.finding.first_seen.clone();
    // A stored status does not say whether it holds a captured error. It does if it has other words and other evidence.
    let is_lost = |old: &Evidence| !finding.evidence.contains(old);
    let says_more = || earlier.finding.summary != finding.summary && earlier.finding.evidence.iter().any(is_lost);
    let knew_more = earlier.has_capture.unwrap_or_else(says_more);
    if knew_more && entry.lacks_capture && policy.allows_free_text() {
        let Finding { summary, evidence, remediations, .. } = Finding::clone(&earlier.finding);
        (finding.summary, finding.evidence, finding.remediations) = (summary, evidence, remediations);
        entry.has_capture = earlier.has_capture;
    }
    if entry.finding == earlier.finding {
        entry.finding = earlier.finding.clone();
    }
    entry
}

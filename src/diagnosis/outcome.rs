//! One run of the rules: the faults that they found, and what they still need.

use std::collections::BTreeSet;

use super::logs::log_requests;
use crate::analysis::{Analysis, Doubt, Needs, Timer, View};
use crate::cause::{Fault, Faults};
use crate::model::{Need, Ref, Time, Urgency};
use crate::rules::Registry;

/// It depends on no spec, so every diagnosis of a pass reads the same one.
pub struct Outcome<'v, 'm> {
    pub registry: &'v Registry,
    pub view: &'v View<'m>,
    /// Every fault that the model shows, however young.
    pub faults: Faults<'v>,
    /// When each fault began: what it claims itself, unless [`super::Dates`] has corrected that.
    pub(super) since: Vec<Time>,
    /// What to ask the API server, answered or not, the most urgent first. The answers reach the next run.
    pub requests: Vec<Need>,
    /// When time alone changes what a rule finds.
    pub timer: Timer,
    /// For each rule, in the registry's order: its doubt, and the objects that it could not judge.
    doubts: Vec<(Option<Doubt>, BTreeSet<Ref>)>,
}

impl<'v, 'm> Outcome<'v, 'm> {
    pub fn new(registry: &'v Registry, Analysis { view, failures, timer }: &'v Analysis<'m>) -> Self {
        let (mut faults, mut doubts) = (Faults::default(), Vec::new());
        let mut all = Needs { timer: *timer, ..Needs::default() };
        for (place, rule) in registry.rules().iter().enumerate() {
            let (found, mut needs) = view.recording(|| (rule.find)(view, failures));
            faults.add(place, found);
            doubts.push((needs.doubt, std::mem::take(&mut needs.unjudged)));
            all.add(needs, view.now);
        }
        let (logs, needs) = view.recording(|| log_requests(view, &faults));
        all.add(needs, view.now);
        logs.into_iter().for_each(|request| all.request(request, Urgency::Detail));
        let mut requests: Vec<Need> =
            all.requests.into_iter().map(|(request, urgency)| Need { urgency, request }).collect();
        requests.sort_by_key(|need| need.urgency);
        let claimed = |fault: &Fault| if fault.pattern.exactly_dated { fault.since } else { fault.since.min(view.now) };
        let mut since = Vec::with_capacity(faults.iter().count());
        since.extend(faults.iter().map(claimed));
        Self { registry, view, faults, since, requests, timer: all.timer, doubts }
    }

    pub fn rule_id(&self, fault: &Fault) -> &'v str {
        self.registry.rules().get(fault.rule()).map_or("", |rule| &rule.id)
    }

    /// Why the rule's silence about this culprit may not mean that its fault has ended.
    pub(super) fn doubt_of(&self, rule: usize, culprit: &Ref) -> Option<Doubt> {
        let (doubt, unjudged) = self.doubts.get(rule)?;
        if unjudged.contains(culprit) { Some(Doubt::Stale) } else { *doubt }
    }
}

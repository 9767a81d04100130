//! Decides where the same fault of many workloads is one cause, such as a registry that is down.

use std::collections::BTreeSet;
use std::fmt::Write;

use hashbrown::HashMap;
use sha2::{Digest, Sha256};

use super::ledger::Ledger;
use super::outcome::Outcome;
use super::policy::{Policy, has_expired, is_annotated, matches};
use crate::cause::{CauseKey, Fault};
use crate::text::{Name, Ref};

/// Fewer workloads than this keep findings of their own.
const FEWEST: usize = 5;

/// `f-` and 12 hex digits. It must stay the same in every release.
pub fn id_of(rule: &str, key: CauseKey) -> String {
    let key = match key {
        CauseKey::Group(_, group) => [rule, group].join("\n"),
        CauseKey::Culprit(_, Ref { kind, namespace, name }) => {
            [rule, kind.group(), kind.name(), namespace, name].join("\n")
        }
    };
    Sha256::digest(key).iter().take(6).fold(String::from("f-"), |mut id, byte| {
        let _ = write!(id, "{byte:02x}");
        id
    })
}

/// The members of each group, by its rule and what they have in common.
pub struct Groups<'f>(HashMap<(usize, &'f Name), BTreeSet<&'f Ref>>);

impl<'f> Groups<'f> {
    /// A group that has been reported lasts until its last member ends.
    pub fn find(outcome: &'f Outcome, policy: &Policy, ledger: &Ledger) -> Self {
        let mut all: HashMap<_, BTreeSet<_>> = HashMap::new();
        for fault in outcome.faults.iter() {
            if let Some(common) = &fault.pattern.common {
                all.entry((fault.rule(), common)).or_default().insert(fault.culprit());
            }
        }
        all.retain(|&(place, common), members| {
            let rule = outcome.registry.rules().get(place).map_or("", |rule| &rule.id);
            let is_large = members.len() >= FEWEST || ledger.is_open(&id_of(rule, CauseKey::Group(place, common)));
            // A member that is out of scope, or has a silence of its own, stays a finding of its own.
            members.retain(|member| {
                is_large && policy.covers(outcome.view, member) && !has_own_silence(outcome, policy, rule, member)
            });
            members.len() >= FEWEST
                || !members.is_empty() && ledger.is_open(&id_of(rule, CauseKey::Group(place, common)))
        });
        Self(all)
    }

    /// None where the fault is in no group.
    pub fn key_of(&self, fault: &'f Fault) -> Option<CauseKey<'f>> {
        let common = fault.pattern.common.as_ref()?;
        self.0.get(&(fault.rule(), common))?.contains(fault.culprit()).then_some(CauseKey::Group(fault.rule(), common))
    }

    /// The IDs that the members would have by themselves.
    pub fn member_ids(&self, outcome: &Outcome) -> Vec<String> {
        let members =
            self.0.iter().flat_map(|((place, _), members)| members.iter().map(move |member| (*place, *member)));
        members
            .filter_map(|(place, member)| {
                Some(id_of(&outcome.registry.rules().get(place)?.id, CauseKey::Culprit(place, member)))
            })
            .collect()
    }
}

fn has_own_silence(outcome: &Outcome, policy: &Policy, rule: &str, member: &Ref) -> bool {
    let mut current = policy.spec.silences.iter().filter(|silence| !has_expired(silence, outcome.view.now)).peekable();
    let by_spec = current.peek().is_some() && {
        let id = id_of(rule, CauseKey::Culprit(0, member));
        current.any(|silence| matches(silence, [&id, rule, &member.namespace, member.kind.name(), &member.name]))
    };
    by_spec || is_annotated(outcome.view, member, rule)
}

//! Keeps the results of the checks that use `now` up to date, from the fields that were kept for them.

use std::collections::BTreeSet;

use super::coverage::Origin;
use super::model::Model;
use crate::model::{Checks, Custom, Facts, MINUTE, TimedCheck};
use crate::text::{Kind, Ref};

/// How often a watched cluster's objects are judged again, in seconds.
const JUDGE_EVERY: u32 = MINUTE;
/// How much may be kept for these checks in all. That is room for a timestamp of each of 200,000 objects.
const MOST_BYTES: usize = 32 << 20;

/// How many bytes the object keeps for these checks.
pub(super) fn bytes_in(facts: &Facts) -> usize {
    let inputs = facts.verdict().into_iter().flat_map(|verdict| &verdict.timed).flat_map(|timed| &timed.input);
    inputs.map(|input| size_of::<TimedCheck>() + input.len()).sum()
}

/// The facts with this change to their timed checks. None where it changes nothing.
fn changed(facts: &Facts, change: impl FnOnce(&mut Vec<TimedCheck>)) -> Option<Facts> {
    let verdict = facts.verdict()?;
    let mut timed = verdict.timed.to_vec();
    change(&mut timed);
    (*timed != *verdict.timed).then(|| facts.with_verdict(Custom { timed: timed.into(), ..verdict.clone() }))
}

impl Model {
    /// Judges an object as it arrives. A dump or a single read leaves that to [`Model::tidy`], which brings the time.
    pub(super) fn with_timed_results(&self, key: &Ref, facts: Facts) -> Facts {
        let needed = bytes_in(&facts);
        if needed == 0 {
            return facts;
        }
        let freed = self.objects.get(key).map_or(0, |old| bytes_in(&old.facts));
        let has_room = self.timed_bytes + needed <= MOST_BYTES + freed;
        let judge = |all: &mut Vec<TimedCheck>| {
            for timed in all {
                if !has_room {
                    let why = format!("the checks that use `now` read more than {} MB in all", MOST_BYTES >> 20);
                    *timed = TimedCheck::unknown(timed.check, &why);
                } else if self.origin == Origin::Watch {
                    self.checks.run_timed(timed, self.now);
                }
            }
        };
        changed(&facts, judge).unwrap_or(facts)
    }

    /// Judges every object again, if that is due. Says whether a result has changed.
    pub(super) fn run_timed_checks(&mut self) -> bool {
        let (now, checks) = (self.now, self.checks.clone());
        if self.origin == Origin::Watch && now.unix().abs_diff(self.timed_checks_ran.unix()) < JUDGE_EVERY.into() {
            return false;
        }
        self.timed_checks_ran = now;
        let mut has_changed = false;
        for kind in checks.timed().map(|(kind, _)| kind).collect::<BTreeSet<_>>() {
            has_changed |= self.change_timed(kind, |all| {
                for timed in all {
                    checks.run_timed(timed, now);
                }
            });
        }
        has_changed
    }

    /// Takes the checks whose results a snapshot has. One that uses `now` is Unknown on each object for which the
    /// snapshot has neither the fields that it reads nor a result for the time that is asked about.
    pub fn restore_checks(&mut self, checks: Checks, is_time_of_snapshot: bool) {
        for (kind, digest) in checks.timed() {
            self.change_timed(kind, |all| {
                all.retain(|timed| timed.check != digest || timed.input.is_some() || is_time_of_snapshot);
                if all.iter().all(|timed| timed.check != digest) {
                    all.push(TimedCheck::unknown(digest, "the snapshot lacks the fields to judge it at this time"));
                }
            });
        }
        self.checks = checks;
    }

    /// Changes the timed checks of every object of the kind. Says whether any object has changed.
    fn change_timed(&mut self, kind: &Kind, change: impl Fn(&mut Vec<TimedCheck>)) -> bool {
        let objects = self.range(kind, None);
        let changes: Vec<(Ref, Facts)> =
            objects.filter_map(|(key, object)| Some((key.clone(), changed(&object.facts, &change)?))).collect();
        let has_changed = !changes.is_empty();
        for (key, facts) in changes {
            let Some(object) = self.objects.get_mut(&key) else { continue };
            self.timed_bytes = self.timed_bytes + bytes_in(&facts) - bytes_in(&object.facts);
            object.facts = facts;
            self.update_suspect(&key);
        }
        has_changed
    }
}

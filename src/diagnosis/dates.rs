//! When each fault of a watched cluster began. One that begins while we watch is timed by our own clock, since a
//! node's may be off.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::outcome::Outcome;
use crate::cause::Fault;
use crate::model::{MINUTE, Origin, Time};

/// A node's clock may be five minutes off. So a timestamp that is older than this when we first see it is believed.
const MOST_SKEW: u32 = 6 * MINUTE;
/// How many seconds a change may wait for a pass.
pub const LONGEST_LAG: u32 = 5;

/// It depends on no spec, so one serves every diagnosis.
#[derive(Default)]
pub struct Dates {
    last_pass: Option<Time>,
    hasher: DefaultHashBuilder,
    /// Since when each present fault counts, sorted by a digest of its first symptom. With a `u64` for the
    /// digest, an entry would take 16 bytes and not 12.
    noticed: Vec<([u8; 8], Time)>,
}

impl Dates {
    /// Corrects the times that the faults claim, and remembers them for the next pass.
    pub fn apply<'v, 'm>(&mut self, mut outcome: Outcome<'v, 'm>) -> Outcome<'v, 'm> {
        let (model, now) = (outcome.view.model, outcome.view.now);
        if model.origin() != Origin::Watch {
            return outcome;
        }
        let last_pass = self.last_pass.replace(now);
        let is_believed = |since: Time| {
            let just_begun = |last: Time| since.plus(1) >= last.max(now.minus(LONGEST_LAG));
            last_pass.is_none_or(just_begun) || now.after(since) > MOST_SKEW
        };
        let key = |fault: &Fault| self.hasher.hash_one(fault.symptoms().next().ok_or(fault.culprit())).to_ne_bytes();
        let is_undated = |fault: &Fault| !fault.pattern.exactly_dated;
        for (fault, since) in outcome.faults.iter().zip(&mut outcome.since).filter(|(fault, _)| is_undated(fault)) {
            *since = match self.noticed.binary_search_by_key(&key(fault), |(key, _)| *key) {
                Ok(place) => self.noticed[place].1,
                Err(_) if is_believed(*since) => *since,
                Err(_) => now,
            };
        }
        let present = outcome.faults.iter().zip(&outcome.since).filter(|(fault, _)| is_undated(fault));
        let present = present.map(|(fault, since)| (key(fault), *since));
        if model.focus().is_some() {
            // Only a pass over the whole cluster can tell which faults have ended.
            let is_new = |(key, _): &(_, Time)| self.noticed.binary_search_by_key(key, |(key, _)| *key).is_err();
            let new: Vec<_> = present.filter(is_new).collect();
            self.noticed.reserve_exact(new.len());
            self.noticed.extend(new);
        } else {
            self.noticed.clear();
            self.noticed.shrink_to(2 * outcome.since.len());
            self.noticed.reserve_exact(outcome.since.len());
            self.noticed.extend(present);
        }
        // Of faults with one symptom, the earliest counts.
        self.noticed.sort_unstable();
        self.noticed.dedup_by_key(|(key, _)| *key);
        outcome
    }
}

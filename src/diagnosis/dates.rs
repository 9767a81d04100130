//! When each fault of a watched cluster began. One that begins while we watch is timed by our own clock, since a
//! node's may be off.

use std::cmp::Reverse;

use super::catch_up::CatchUp;
use super::outcome::{Outcome, WATCHING_PATIENCE};
use super::packed::{digest, pack, unpack};
use crate::analysis::Timer;
use crate::api::Status;
use crate::cause::Fault;
use crate::model::{Coverage, MINUTE, Origin, Resource, Time};

/// A node's clock may be five minutes off. So a timestamp that is older than this when we first see it is believed.
const MOST_SKEW: u32 = 6 * MINUTE;
/// How many seconds a change may wait for a pass.
pub const LONGEST_LAG: u32 = 5;
/// The dates' share of the 256 KiB that a status may take.
const MOST_BYTES: usize = 12 << 10;
/// Where the cluster does not date a fault, our own date is stored after this many seconds.
const UNDATED_STORED_AFTER: u32 = 5;
/// Where the cluster gives another date, ours is stored later. That is common while healthy pods start, and losing our
/// date then shifts a finding's by little.
const CORRECTED_STORED_AFTER: u32 = 30;
/// After a longer gap than this, a fault that is there again may well be a new one.
const LONGEST_GAP: u32 = 15 * MINUTE;

/// A digest of a fault's first symptom, and since when it counts. The digest is bytes, which need no padding.
type Date = ([u8; 8], Time);

/// The dates depend on no spec, so every diagnosis uses the same.
#[derive(Default)]
pub struct Dates {
    last_pass: Option<Time>,
    /// The date of each present fault, sorted by its key.
    noticed: Vec<Date>,
    /// The noticed dates that a successor could not work out, and that have lasted long enough to be stored.
    only_ours: Vec<Date>,
    /// The dates from a stored status whose faults have not been seen again yet, sorted by their keys.
    inherited: Vec<Date>,
    catch_up: CatchUp,
}

/// Which dates a status stores.
#[derive(Clone, Copy)]
pub enum Keep {
    /// The dates that a successor has no other way to know. A fault that soon passes costs no write.
    OnlyOurs,
    All,
}

impl Dates {
    pub fn resume(status: &Status, now: Time) -> Self {
        let is_recent = status.last_checked_time.as_ref().is_some_and(|time| now.after(time.into()) <= LONGEST_GAP);
        let stored: Vec<(u64, i64)> = match &status.memory {
            Some(memory) if is_recent => unpack(&memory.dates).unwrap_or_default(),
            _ => Vec::new(),
        };
        let mut inherited: Vec<Date> =
            stored.into_iter().map(|(key, since)| (key.to_le_bytes(), Time::from_unix(since))).collect();
        inherited.sort_unstable();
        Self { inherited, catch_up: CatchUp::begin(), ..Self::default() }
    }

    /// The text for `status.memory.dates`. The youngest come first, since their grace periods still run.
    pub fn pack(&self, keep: Keep) -> String {
        let own = match keep {
            Keep::OnlyOurs => &self.only_ours,
            Keep::All => &self.noticed,
        };
        let all = own.iter().chain(&self.inherited).map(|(key, since)| (u64::from_le_bytes(*key), since.unix()));
        let mut all: Vec<(u64, i64)> = all.collect();
        all.sort_unstable_by_key(|(key, since)| (Reverse(*since), *key));
        all.dedup();
        if all.is_empty() { String::new() } else { pack(all.len(), MOST_BYTES, |count| &all[..count]) }
    }

    /// Corrects the times that the faults claim, and remembers them for the next pass.
    pub fn apply<'v, 'm>(&mut self, mut outcome: Outcome<'v, 'm>) -> Outcome<'v, 'm> {
        let (model, now) = (outcome.view.model, outcome.view.now);
        if model.origin() != Origin::Watch {
            return outcome;
        }
        // Until all has been read, a fault that turns up need not have begun just now.
        let last_pass = if self.catch_up.is_under_way() { None } else { self.last_pass };
        self.last_pass = Some(now);
        let is_believed = |since: Time| {
            let has_just_begun = |last_pass: Time| since.plus(1) >= last_pass.max(now.minus(LONGEST_LAG));
            last_pass.is_none_or(has_just_begun) || now.after(since) > MOST_SKEW
        };
        let (mut present, mut only_ours) = (Vec::with_capacity(outcome.since.len()), Vec::new());
        let mut timer = outcome.timer;
        for (fault, since) in outcome.faults.iter().zip(&mut outcome.since) {
            if fault.pattern.exactly_dated {
                continue;
            }
            let key = key_of(fault);
            let known = look_up(&self.noticed, key).or_else(|| look_up(&self.inherited, key));
            *since = known.unwrap_or(if is_believed(*since) { *since } else { now });
            present.push((key, *since));
            let is_undated = fault.since >= now;
            let patience = if is_undated { UNDATED_STORED_AFTER } else { CORRECTED_STORED_AFTER };
            if (is_undated || *since != fault.since) && timer.reached(since.plus(patience), now) {
                only_ours.push((key, *since));
            }
        }
        // Of faults with one symptom, the earliest counts.
        present.sort_unstable();
        present.dedup_by_key(|(key, _)| *key);
        (self.noticed, self.only_ours) = (present, only_ours);

        self.forget_inherited(&outcome, &mut timer);
        outcome.timer = timer;
        outcome
    }

    /// Forgets each inherited date whose fault has been seen again, and the others once theirs have had time to show.
    fn forget_inherited(&mut self, outcome: &Outcome, timer: &mut Timer) {
        let (model, first_pass) = (outcome.view.model, self.catch_up.follow(outcome, timer));
        self.inherited.retain(|(key, _)| look_up(&self.noticed, *key).is_none());
        if self.inherited.is_empty() || self.catch_up.is_under_way() {
            return;
        }
        let has_failed = |resource: &Resource| matches!(model.coverage(&resource.kind), Some(Coverage::Failed(_)));
        let patience = if model.catalog().watched().any(has_failed) { LONGEST_GAP } else { WATCHING_PATIENCE };
        if timer.reached(first_pass.plus(patience), outcome.view.now) {
            self.inherited = Vec::new();
        }
    }
}

fn key_of(fault: &Fault) -> [u8; 8] {
    digest(fault.symptoms().next().ok_or(fault.culprit())).to_le_bytes()
}

fn look_up(dates: &[Date], key: [u8; 8]) -> Option<Time> {
    dates.binary_search_by_key(&key, |(key, _)| *key).ok().map(|place| dates[place].1)
}

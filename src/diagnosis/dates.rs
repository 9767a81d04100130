//! When each fault of a watched cluster began. One that begins while we watch is timed by our own clock, since a
//! node's may be off.

use std::cmp::Reverse;

use super::outcome::{Outcome, WATCHING_PATIENCE};
use super::packed::{digest, pack, unpack};
use crate::api::Status;
use crate::cause::Fault;
use crate::model::{Coverage, MINUTE, Origin, Resource, Time};

/// A node's clock may be five minutes off. So a timestamp that is older than this when we first see it is believed.
const MOST_SKEW: u32 = 6 * MINUTE;
/// How many seconds a change may wait for a pass.
pub const LONGEST_LAG: u32 = 5;
/// Of the 256 KiB that a status may take.
const MOST_BYTES: usize = 12 << 10;
/// After how many seconds our own date of a fault is stored: where the cluster gives none, and where it gives another.
/// The second is common while healthy pods start, and losing it shifts a date by little.
const UNDATED_STORED_AFTER: u32 = 5;
const CORRECTED_STORED_AFTER: u32 = 30;
/// After a longer gap than this, a fault that is there again may well be a new one.
const LONGEST_GAP: u32 = 15 * MINUTE;

/// A digest of a fault's first symptom, and since when it counts. With a `u64`, it would take 16 bytes and not 12.
type Date = ([u8; 8], Time);

/// It depends on no spec, so one serves every diagnosis.
#[derive(Default)]
pub struct Dates {
    last_pass: Option<Time>,
    /// Of each present fault, sorted.
    noticed: Vec<Date>,
    /// Those of them that a successor could not work out, and that have lasted long enough to be stored.
    only_ours: Vec<Date>,
    takeover: Option<Takeover>,
}

/// The dates from a stored status whose faults have not been seen again yet.
struct Takeover {
    first_pass: Option<Time>,
    /// Not all has been read yet, so a fault that turns up did not begin just now.
    is_catching_up: bool,
    dates: Vec<Date>,
}

/// Which dates a status stores.
#[derive(Clone, Copy)]
pub enum Keep {
    /// Those that a successor has no other way to know. A fault that soon passes costs no write.
    OnlyOurs,
    All,
}

impl Dates {
    pub fn resume(status: &Status, now: Time) -> Self {
        let is_recent = status.last_checked_time.as_ref().is_some_and(|time| now.after(time.into()) <= LONGEST_GAP);
        let stored: Option<Vec<(u64, i64)>> = status.memory.as_ref().and_then(|memory| unpack(&memory.dates));
        let stored = stored.into_iter().flatten().filter(|_| is_recent);
        let mut dates: Vec<Date> = stored.map(|(key, since)| (key.to_le_bytes(), Time::from_unix(since))).collect();
        dates.sort_unstable();
        Self { takeover: Some(Takeover { first_pass: None, is_catching_up: true, dates }), ..Self::default() }
    }

    /// The text for `status.memory.dates`. The youngest come first, since their grace periods still run.
    pub fn pack(&self, keep: Keep) -> String {
        let own = match keep {
            Keep::OnlyOurs => &self.only_ours,
            Keep::All => &self.noticed,
        };
        let unseen = self.takeover.iter().flat_map(|takeover| &takeover.dates);
        let all = own.iter().chain(unseen).map(|(key, since)| (u64::from_le_bytes(*key), since.unix()));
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
        let is_catching_up = self.takeover.as_ref().is_some_and(|takeover| takeover.is_catching_up);
        let last_pass = self.last_pass.replace(now).filter(|_| !is_catching_up);
        let is_believed = |since: Time| {
            let just_begun = |last: Time| since.plus(1) >= last.max(now.minus(LONGEST_LAG));
            last_pass.is_none_or(just_begun) || now.after(since) > MOST_SKEW
        };
        let inherited = self.takeover.as_ref().map_or(&[][..], |takeover| &takeover.dates);
        let (mut present, mut only_ours) = (Vec::with_capacity(outcome.since.len()), Vec::new());
        let mut timer = outcome.timer;
        for (fault, since) in outcome.faults.iter().zip(&mut outcome.since).filter(|(it, _)| !it.pattern.exactly_dated)
        {
            let key = key_of(fault);
            let known = look_up(&self.noticed, key).or_else(|| look_up(inherited, key));
            *since = known.unwrap_or(if is_believed(*since) { *since } else { now });
            present.push((key, *since));
            let patience = if fault.since >= now { UNDATED_STORED_AFTER } else { CORRECTED_STORED_AFTER };
            if (fault.since >= now || *since != fault.since) && timer.reached(since.plus(patience), now) {
                only_ours.push((key, *since));
            }
        }
        (self.noticed, self.only_ours) = (present, only_ours);
        // Of faults with one symptom, the earliest counts.
        self.noticed.sort_unstable();
        self.noticed.dedup_by_key(|(key, _)| *key);

        self.takeover.take_if(|takeover| {
            let first_pass = *takeover.first_pass.get_or_insert(now);
            takeover.dates.retain(|(key, _)| look_up(&self.noticed, *key).is_none());
            takeover.is_catching_up = is_catching_up && outcome.is_catching_up(first_pass, &mut timer);
            let has_failed = |resource: &Resource| matches!(model.coverage(&resource.kind), Some(Coverage::Failed(_)));
            let patience = if model.catalog().watched().any(has_failed) { LONGEST_GAP } else { WATCHING_PATIENCE };
            !takeover.is_catching_up && timer.reached(first_pass.plus(patience), now)
        });
        outcome.timer = timer;
        outcome
    }
}

fn key_of(fault: &Fault) -> [u8; 8] {
    digest(fault.symptoms().next().ok_or(fault.culprit())).to_le_bytes()
}

fn look_up(dates: &[Date], key: [u8; 8]) -> Option<Time> {
    dates.binary_search_by_key(&key, |(key, _)| *key).ok().map(|place| dates[place].1)
}

//! Keeps the victims of an ended cause from becoming findings while they back off or restart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::pods::recovery::{LONGEST_RECOVERY, recovering_until};
use crate::analysis::{Timer, View};
use crate::diagnosis::footing::{Victim, counts_as, subject};
use crate::diagnosis::graph::Tree;
use crate::model::{MINUTE, Time};
use crate::text::Name;

/// Symptoms outlast their fix by up to 45 s even where nothing is seen to back off.
const AFTERMATH: u32 = MINUTE;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Recovery {
    /// When each victim was last freed of a cause.
    pub cured: BTreeMap<Victim, Time>,
    /// By ID, the causes that are held back or within their grace periods, each with the victims that wait for it.
    pub held: BTreeMap<Name, Vec<Victim>>,
}

impl Recovery {
    pub fn free(&mut self, victims: impl IntoIterator<Item = Victim>, now: Time) {
        self.cured.extend(victims.into_iter().map(|victim| (victim, now)));
    }

    /// Frees the victims that a cause had before and no longer has. `still` is sorted.
    pub fn free_all_but(&mut self, before: &[Victim], still: &[Victim], now: Time) {
        self.free(before.iter().copied().filter(|victim| still.binary_search(victim).is_err()), now);
    }

    pub fn forget_the_recovered(&mut self, timer: &mut Timer, now: Time) {
        self.cured.retain(|_, cured| !timer.reached(cured.plus(LONGEST_RECOVERY), now));
    }

    /// Whether each of the cause's own faults is on a victim that may still recover. Sets the timer for the first that
    /// runs out of time.
    pub fn excuses(&self, view: &View, tree: &Tree, timer: &mut Timer) -> bool {
        if self.cured.is_empty() {
            return false;
        }
        for fault in &tree.own {
            let symptom = subject(fault);
            let cured = counts_as(view, &symptom.object).filter_map(|victim| self.cured.get(&victim)).max();
            let Some(&cured) = cured else { return false };
            let aftermath = (tree.since <= cured).then(|| cured.plus(AFTERMATH));
            let until = recovering_until(view, &symptom, tree.since, cured).max(aftermath);
            if until.is_none_or(|until| timer.reached(until, view.now)) {
                return false;
            }
        }
        true
    }
}

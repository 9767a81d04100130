//! A process that takes over from another has not yet read all that the other knew.

use super::outcome::Outcome;
use crate::analysis::Timer;
use crate::model::{MINUTE, Time};

/// At five requests a second, this is enough for the lists of 1,000 custom kinds and for every log.
pub(super) const LONGEST_CATCH_UP: u32 = 5 * MINUTE;

/// The default is that of a process which took nothing over.
#[derive(Default)]
pub(super) struct CatchUp {
    first_pass: Option<Time>,
    is_under_way: bool,
}

impl CatchUp {
    pub fn begin() -> Self {
        Self { first_pass: None, is_under_way: true }
    }

    /// Takes note of a pass, and gives the time of the first. Once it has caught up, it never falls behind again.
    pub fn follow(&mut self, outcome: &Outcome, timer: &mut Timer) -> Time {
        let now = outcome.view.now;
        let first_pass = *self.first_pass.get_or_insert(now);
        if self.is_under_way {
            self.is_under_way = outcome.awaits_reads() && !timer.reached(first_pass.plus(LONGEST_CATCH_UP), now);
        }
        first_pass
    }

    /// Whether lists or answers are still on their way.
    pub fn is_under_way(&self) -> bool {
        self.is_under_way
    }

    pub fn first_pass(&self) -> Option<Time> {
        self.first_pass
    }
}

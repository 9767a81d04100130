//! What a ledger knows of having been filled from a stored status, and how far it has caught up with its writer.

use crate::analysis::Timer;
use crate::diagnosis::catch_up::{CatchUp, LONGEST_CATCH_UP};
use crate::diagnosis::outcome::Outcome;
use crate::model::{Coverage, MINUTE, Time};
use crate::text::Kind;

/// A kind that stays out of sight for longer holds up only the findings that are known to rest on it.
const LONGEST_UNREAD: u32 = 15 * MINUTE;

#[derive(Default)]
pub(super) struct Takeover {
    /// When that status was made.
    pub stored_at: Time,
    /// Another release stored it.
    pub is_upgrade: bool,
    pub catch_up: CatchUp,
    /// The built-in kinds that its writer had read, and that have not been read since.
    pub unread: Vec<Kind>,
    /// How many findings that status had no room to name, and that may still be found again.
    pub forgotten: usize,
}

impl Takeover {
    pub fn follow(&mut self, outcome: &Outcome, timer: &mut Timer) {
        let (view, first_pass) = (outcome.view, self.catch_up.follow(outcome, timer));
        self.unread.retain(|kind| {
            // A starting API server refuses everyone for a moment. A refusal that lasts is meant.
            let is_refused = matches!(view.model.coverage(kind), Some(Coverage::Forbidden));
            let patience = if is_refused { LONGEST_CATCH_UP } else { LONGEST_UNREAD };
            !view.knows(kind) && !timer.reached(first_pass.plus(patience), view.now)
        });
    }

    /// Until when the writer of the status may have gone on watching. At rest, it writes every five minutes.
    pub fn watched_until(&self) -> Time {
        self.stored_at.plus(5 * MINUTE).min(self.catch_up.first_pass().unwrap_or(self.stored_at))
    }

    /// Whether the writer of the status knew something that may yet be read. Any stored finding may rest on that.
    pub fn is_behind(&self) -> bool {
        self.catch_up.is_under_way() || !self.unread.is_empty()
    }
}

//! The reasons of the Events that the operator writes.

pub const FINDING_OPENED: &str = "FindingOpened";
pub const FINDING_ESCALATED: &str = "FindingEscalated";
pub const FINDING_ENDED: &str = "FindingEnded";
pub const AFFECTED_BY_FINDING: &str = "AffectedByFinding";

/// Whether the operator wrote an Event with this reason. Such an Event is no evidence of anything.
pub fn is_ours(reason: &str) -> bool {
    [FINDING_OPENED, FINDING_ESCALATED, FINDING_ENDED, AFFECTED_BY_FINDING].contains(&reason)
}

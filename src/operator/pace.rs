//! Decides when the next pass may run: on time when a grace period ends. After a change, slow passes wait longer.

use std::time::Duration;

use k8s_openapi::jiff::Timestamp;

use crate::diagnosis::LONGEST_LAG;
use crate::model::Time;

/// The longest time between passes, when nothing changes and no timer is due. It bounds how late the heartbeat is.
pub(super) const MAX_GAP: Duration = Duration::from_secs(20);
/// A change waits this many times as long as a pass takes. No finding could open before its grace period anyway.
const WAIT_PER_PASS_TIME: u32 = 500;
/// A change that comes as a pass begins waits for that pass, for the rest after it, and for the next pass. It must show
/// within 15 s, so those three may take this long. What is left is for writing the status.
const LONGEST_WAIT_FOR_VERDICT: Duration = Duration::from_secs(12);

/// How long the latest passes took. The shortest tells their cost, since a busy node stretches some.
#[derive(Default)]
pub(super) struct Pace([Duration; 3]);

/// When the next pass runs. Each duration counts from the start of the last.
#[derive(Debug, PartialEq)]
pub(super) struct Next {
    /// No pass runs before this.
    pub rest: Duration,
    /// From then on, a change in the cluster starts a pass.
    pub changes: Duration,
    /// A pass runs then even if nothing has changed.
    pub timer: Duration,
}

impl Pace {
    /// Grace periods end on whole seconds, so each second of the clock has at most one pass, as early as can be.
    pub fn after(&mut self, began: Timestamp, took: Duration, wake_at: Option<Time>) -> Next {
        self.0 = [took, self.0[0], self.0[1]];
        let second = Time::from(began);
        let until = |time: Time| Duration::try_from(began.duration_until(time.into())).unwrap_or_default();
        let lag = (self.0.into_iter().min().unwrap_or_default() * WAIT_PER_PASS_TIME).as_secs().min(LONGEST_LAG.into());
        Next {
            rest: until(second.plus(1)).max(took + rest_after(took)),
            changes: until(second.plus(lag as u32)),
            timer: wake_at.map_or(MAX_GAP, until).min(MAX_GAP),
        }
    }
}

/// A pass holds up the watches and the writer, so they then get the thread for as long as it took. They get less where
/// a change would otherwise show too late, but never less than a quarter of that.
fn rest_after(took: Duration) -> Duration {
    LONGEST_WAIT_FOR_VERDICT.saturating_sub(2 * took).clamp(took / 4, took)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In milliseconds, after passes that took so long. The last began at 100.3 s.
    fn next(passes: &[u64], wake_at: Option<i64>) -> [u128; 3] {
        let (mut pace, began) = (Pace::default(), Timestamp::from_millisecond(100_300).unwrap());
        let all =
            passes.iter().map(|took| pace.after(began, Duration::from_millis(*took), wake_at.map(Time::from_unix)));
        let Next { rest, changes, timer } = all.collect::<Vec<_>>().pop().unwrap();
        [rest, changes.max(rest), timer].map(|wait| wait.as_millis())
    }

    #[test]
    fn a_cheap_pass_follows_a_change_in_the_next_second_even_on_a_busy_node() {
        assert_eq!(next(&[1, 1, 1], None), [700, 700, 20_000]);
        assert_eq!(next(&[1, 80, 80], None), [700, 700, 20_000]);
    }

    #[test]
    fn a_costly_pass_holds_changes_back_but_not_the_end_of_a_grace_period() {
        assert_eq!(next(&[6, 6, 6], Some(500)), [700, 2700, 20_000]);
        assert_eq!(next(&[80, 80, 80], Some(101)), [700, 4700, 700]);
    }

    #[test]
    fn a_slow_pass_leaves_half_of_the_thread() {
        assert_eq!(next(&[4000], Some(101))[0], 8000);
    }

    #[test]
    fn a_change_shows_within_15_seconds_though_a_pass_takes_6() {
        for took in (0..=6000).step_by(500) {
            let [_, next_pass, _] = next(&[took; 3], None);
            assert!(next_pass + u128::from(took) <= 13_500, "after a pass of {took} ms, the next is at {next_pass}");
        }
    }

    #[test]
    fn the_slowest_pass_still_leaves_time_for_the_watches() {
        assert_eq!(next(&[20_000], Some(101))[0], 25_000);
    }
}

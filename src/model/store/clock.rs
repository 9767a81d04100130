//! When a dump was taken, judging by the timestamps in it.

use crate::model::{MINUTE, Time};

/// A single Event that is this far ahead of everything else comes from a wrong clock.
const STRAY: u32 = 10 * MINUTE;

#[derive(Default)]
pub(super) struct DumpClock {
    /// The newest time in the objects, and in the Events that repeat a known fault.
    newest: Time,
    /// The times of the two newest other Events, the newest first. Any program may write an Event, with any clock.
    events: [Time; 2],
}

impl DumpClock {
    pub fn advance(&mut self, times: impl IntoIterator<Item = Option<Time>>) {
        self.newest = times.into_iter().flatten().fold(self.newest, Time::max);
    }

    pub fn note_event(&mut self, at: Time) {
        let [first, second] = self.events;
        self.events = [first.max(at), second.max(first.min(at))];
    }

    pub fn time(&self) -> Time {
        let [first, second] = self.events;
        let rest = self.newest.max(second);
        if first.after(rest) > STRAY && rest > Time::EPOCH { rest } else { rest.max(first) }
    }
}

#[test]
fn one_stray_event_does_not_move_the_clock_and_two_that_agree_do() {
    let noon: Time = "2026-06-01T12:00:00Z".parse().unwrap();
    let mut clock = DumpClock::default();
    clock.advance([Some(noon)]);
    clock.note_event(noon.plus(MINUTE));
    assert_eq!(clock.time(), noon.plus(MINUTE));
    clock.note_event(noon.plus(60 * MINUTE));
    assert_eq!(clock.time(), noon.plus(MINUTE));
    clock.note_event(noon.plus(59 * MINUTE));
    assert_eq!(clock.time(), noon.plus(60 * MINUTE));
}

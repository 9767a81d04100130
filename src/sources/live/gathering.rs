//! Lets a watch's events gather for a moment. Several at once take far less CPU time than each with its own wake-up.

use std::time::Duration;

use tokio::time::{Instant, sleep};

/// A watch that had to wait this long for its next bytes has read all that had come.
const DRAINED: Duration = Duration::from_millis(1);
const PAUSE: Duration = Duration::from_millis(25);
/// This much at once may have filled the socket's buffer, and then a pause would hold the server up.
const FLOOD: usize = 60 << 10;

pub(super) struct Gathering {
    waiting_since: Instant,
    /// Since the watch last had to wait.
    bytes: usize,
}

impl Gathering {
    pub fn new() -> Self {
        Self { waiting_since: Instant::now(), bytes: 0 }
    }

    /// Reads bytes that have just come, and pauses where they are part of a trickle.
    pub async fn around<T>(&mut self, bytes: usize, read: impl FnOnce() -> T) -> T {
        let trickles = self.waiting_since.elapsed() >= DRAINED && std::mem::take(&mut self.bytes) < FLOOD;
        self.bytes += bytes;
        let result = read();
        if trickles {
            sleep(PAUSE).await;
        }
        self.waiting_since = Instant::now();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pauses over ten bursts of eight chunks of this size, with a round trip before each burst.
    async fn pauses(chunk: usize) -> u128 {
        let (mut gathering, began, round_trip) = (Gathering::new(), Instant::now(), Duration::from_millis(2));
        for _ in 0..10 {
            sleep(round_trip).await;
            for _ in 0..8 {
                gathering.around(chunk, || ()).await;
            }
        }
        (began.elapsed() - 10 * round_trip).as_millis() / PAUSE.as_millis()
    }

    #[tokio::test(start_paused = true)]
    async fn a_trickle_gathers_and_a_flood_is_not_held_up() {
        assert_eq!((pauses(1 << 10).await, pauses(8 << 10).await), (10, 1));
    }
}

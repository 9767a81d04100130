//! The news that has not been delivered yet.
//!
//! It is stored in the same write as the findings that it comes from. So a successor either finds both, or finds
//! neither and makes the same news again. This file only decides what goes next: it sends nothing and reads no clock.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::api::{Culprit, Severity};
use crate::diagnosis::packed::{pack, unpack};
use crate::diagnosis::{Change, News};
use crate::model::{HOUR, MINUTE, Time};

/// Each queue holds this many items. What finds it full is dropped and counted.
const MOST_WAITING: usize = 10_000;
/// The outbox's share of the 256 KiB that a status may take.
const MOST_BYTES: usize = 32 << 10;
/// Of what is stored, only this many in each queue keep their words.
const MOST_WITH_WORDS: usize = 50;
/// The seconds between one try and the next. After the last, the message is dropped.
const PAUSES: [u32; 4] = [2, 10, 45, 120];
const LONGEST_RETRY_AFTER: u32 = HOUR;
/// How long a `Retry-After` holds up the other messages: it may have been meant for that one alone.
const LONGEST_COMMON_PAUSE: u32 = MINUTE;
/// News waits this long to be stored. Then it goes out anyway, for it may be that the cluster takes no writes.
const STORING_PATIENCE: u32 = 10;
/// Changes are gathered for this long, and more than `STORM` of them become one digest.
const GATHER: u32 = 5;
const STORM: usize = 4;
/// After a digest, the rest of its storm is gathered for this long.
const LULL: u32 = 55;

/// Names one waiting item. It is the outbox's version at the time when that was added.
pub(super) type Ticket = u64;

#[derive(Clone, Copy)]
pub(super) struct Channels {
    pub chat: bool,
    pub events: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Delivery {
    Done,
    /// The receiver may have said after how many seconds to try again.
    Failed(Option<u32>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    pub news: News,
    /// The affected workload that gets this Event, in place of the culprit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub workload: Option<Box<Culprit>>,
    tries: usize,
    not_before: Time,
    #[serde(skip)]
    pub ticket: Ticket,
}

#[derive(Default)]
pub(super) struct Outbox {
    chat: Vec<Item>,
    events: Vec<Item>,
    /// It rises with each change that must be stored. A delivered Event is none: the API server refuses a repeat.
    version: Ticket,
    stored_version: Ticket,
    chat_paused_until: Time,
    lull_until: Time,
}

/// How many items found their queues full.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Overflow {
    pub chat: usize,
    pub events: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredOutbox {
    chat: Vec<Item>,
    events: Vec<Item>,
}

impl Outbox {
    /// Forgets all that waits, and takes what `status.memory.untold` holds in its place.
    pub fn resume(&mut self, packed: &str, channels: Channels) {
        let StoredOutbox { mut chat, mut events } = unpack(packed).unwrap_or_default();
        if !channels.chat {
            chat.clear();
        }
        if !channels.events {
            events.clear();
        }
        let mut version = self.version;
        for item in chat.iter_mut().chain(&mut events) {
            version += 1;
            item.ticket = version;
        }
        *self = Self { chat, events, version, stored_version: version, ..Self::default() };
    }

    pub fn add(&mut self, mut news: Vec<News>, channels: Channels) -> Overflow {
        let mut overflow = Overflow::default();
        let ended: HashSet<&str> =
            news.iter().filter(|item| item.change.is_end()).map(|item| item.headline.id()).collect();
        self.events.retain(|item| item.workload.is_none() || !ended.contains(item.news.headline.id()));
        // The worst goes first, in case there is no room for all.
        news.sort_by_key(|news| Reverse(news.headline.severity()));
        for news in news {
            if channels.chat
                && let Some(news) = for_chat(&news)
            {
                let item = self.item(news, None);
                overflow.chat += usize::from(!push(&mut self.chat, item, MOST_WAITING));
            }
            if !channels.events {
                continue;
            }
            let on_culprit = self.item(news.clone(), None);
            overflow.events += usize::from(!push(&mut self.events, on_culprit, MOST_WAITING));
            if news.change.is_end() {
                continue;
            }
            for workload in news.headline.affected_workloads() {
                let on_workload = self.item(news.clone(), Some(workload.into()));
                // Half of the queue is kept for culprits.
                overflow.events += usize::from(!push(&mut self.events, on_workload, MOST_WAITING / 2));
            }
        }
        overflow
    }

    fn item(&mut self, news: News, workload: Option<Box<Culprit>>) -> Item {
        self.version += 1;
        Item { not_before: news.at, news, workload, tries: 0, ticket: self.version }
    }

    /// Drops the quotes of the news that was made before free text was turned off.
    pub fn forget_quotes(&mut self) {
        for item in self.chat.iter_mut().chain(&mut self.events) {
            item.news.headline.forget_quotes();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.chat.is_empty() && self.events.is_empty()
    }

    pub fn needs_storing(&self) -> bool {
        self.stored_version < self.version
    }

    /// Makes the delivered Events count as a change too.
    pub fn store_soon(&mut self) {
        self.version += 1;
    }

    /// The text for `status.memory.untold`, and the version to give to [`Self::mark_stored`] once it is written.
    pub fn pack(&self) -> (String, Ticket) {
        if self.is_empty() {
            return (String::new(), self.version);
        }
        let first = |items: &[Item], count| -> Vec<Item> {
            let mut items: Vec<Item> = items.iter().take(count).cloned().collect();
            for item in items.iter_mut().skip(MOST_WITH_WORDS) {
                item.news.headline = item.news.headline.without_words();
            }
            items
        };
        let with_first = |count| StoredOutbox { chat: first(&self.chat, count), events: first(&self.events, count) };
        (pack(self.chat.len().max(self.events.len()), MOST_BYTES, with_first), self.version)
    }

    pub fn mark_stored(&mut self, version: Ticket) {
        self.stored_version = self.stored_version.max(version);
    }

    /// The changes for the next notification: one, or all of a storm. A replica that does not lead leaves what is
    /// stored to the one that does.
    pub fn next_message(&self, now: Time, is_leader: bool) -> Option<Vec<Item>> {
        if now < self.chat_paused_until {
            return None;
        }
        // New messages go first, so that one which keeps being refused delays no other.
        for tries in 0..=PAUSES.len() {
            let may_go = |item: &Item| {
                item.tries == tries && self.is_due(item, now) && (is_leader || item.ticket > self.stored_version)
            };
            let mut due: Vec<&Item> = in_turn(self.chat.iter(), may_go).collect();
            let Some(first) = due.first() else { continue };
            let is_gathering = tries == 0 && now < first.news.at.plus(GATHER).max(self.lull_until);
            if is_gathering {
                continue;
            }
            if due.len() <= STORM {
                due.truncate(1);
            }
            return Some(due.into_iter().cloned().collect());
        }
        None
    }

    /// Says whether the message has been given up on.
    pub fn settle_message(&mut self, message: &[Item], delivery: Delivery, now: Time) -> bool {
        let is_first_try = message.iter().all(|item| item.tries == 0);
        if message.len() > 1 && is_first_try {
            self.lull_until = now.plus(LULL);
        }
        if is_first_try && let Delivery::Failed(Some(asked)) = delivery {
            self.chat_paused_until = after_at_least(asked.min(LONGEST_COMMON_PAUSE), now);
        }
        self.version += 1;
        settle(&mut self.chat, message, delivery, now)
    }

    /// Culprits come before the workloads that they affect, and then the worst first.
    pub fn next_event(&self, now: Time) -> Option<Item> {
        let on_culprits =
            in_turn(self.events.iter().filter(|item| item.workload.is_none()), |item| self.is_due(item, now));
        let mut seen = HashSet::new();
        let firsts = on_culprits.filter(|item| seen.insert(item.news.headline.id()));
        let on_workload = || self.events.iter().find(|item| item.workload.is_some() && self.is_due(item, now));
        firsts.min_by_key(|item| (item.tries, Reverse(item.news.headline.severity()))).or_else(on_workload).cloned()
    }

    /// Says whether the Event has been given up on.
    pub fn settle_event(&mut self, event: &Item, delivery: Delivery, now: Time) -> bool {
        settle(&mut self.events, std::slice::from_ref(event), delivery, now)
    }

    fn is_due(&self, item: &Item, now: Time) -> bool {
        let is_stored = item.ticket <= self.stored_version;
        item.not_before <= now && (is_stored || now >= item.news.at.plus(STORING_PATIENCE))
    }
}

/// Chat hears nothing of a mere risk. So for chat, a finding opens when it first becomes more than that.
fn for_chat(news: &News) -> Option<News> {
    let has_heard = news.earlier.as_ref().is_some_and(|told| told.highest > Severity::Info);
    if has_heard {
        Some(news.clone())
    } else if news.change.is_end() || news.headline.severity() == Severity::Info {
        None
    } else {
        Some(News { change: Change::Opened, ..news.clone() })
    }
}

/// Says whether there was room.
fn push(queue: &mut Vec<Item>, item: Item, room: usize) -> bool {
    let has_room = queue.len() < room;
    if has_room {
        queue.push(item);
    }
    has_room
}

/// The items that may go, and that have no earlier news of the same finding waiting before them.
fn in_turn<'i>(
    items: impl Iterator<Item = &'i Item>,
    may_go: impl Fn(&Item) -> bool,
) -> impl Iterator<Item = &'i Item> {
    let mut blocked = HashSet::new();
    items.filter(move |item| {
        let id = item.news.headline.id();
        if !may_go(item) {
            blocked.insert(id);
        }
        !blocked.contains(id)
    })
}

/// Says whether the items have been given up on.
fn settle(queue: &mut Vec<Item>, sent: &[Item], delivery: Delivery, now: Time) -> bool {
    let tickets: HashSet<Ticket> = sent.iter().map(|item| item.ticket).collect();
    let pause = sent.first().and_then(|item| PAUSES.get(item.tries));
    let (Delivery::Failed(asked), Some(pause)) = (delivery, pause) else {
        queue.retain(|item| !tickets.contains(&item.ticket));
        return delivery != Delivery::Done;
    };
    for item in queue.iter_mut().filter(|item| tickets.contains(&item.ticket)) {
        item.tries += 1;
        item.not_before = after_at_least(asked.unwrap_or_default().clamp(*pause, LONGEST_RETRY_AFTER), now);
    }
    false
}

/// `now` is a whole second, of which most may have passed.
fn after_at_least(seconds: u32, now: Time) -> Time {
    now.plus(seconds + 1)
}

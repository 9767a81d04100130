//! What a rule needs besides the model: answers from the API server, and another pass at a later time.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Request, Time, Urgency};
use crate::text::Ref;

/// Why a rule's silence may not mean that its fault has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// It waits for the first answer to a request.
    Unanswered,
    /// It asked about a kind whose watch is not current.
    Stale,
}

#[derive(Debug, Default, PartialEq)]
pub struct Needs {
    /// Answered requests are here too: an answer is kept, and asked for again, only while something needs it.
    pub requests: BTreeMap<Request, Urgency>,
    pub timer: Timer,
    pub doubt: Option<Doubt>,
    /// The objects that it could not judge. They leave its findings on other objects in no doubt.
    pub unjudged: BTreeSet<Ref>,
}

impl Needs {
    pub fn request(&mut self, request: Request, urgency: Urgency) {
        self.requests.entry(request).and_modify(|known| *known = urgency.min(*known)).or_insert(urgency);
    }

    pub fn add(&mut self, other: Self, now: Time) {
        for (request, urgency) in other.requests {
            self.request(request, urgency);
        }
        if let Some(moment) = other.timer.next() {
            self.timer.set_if_later(moment, now);
        }
        self.doubt = self.doubt.max(other.doubt);
        self.unjudged.extend(other.unjudged);
    }
}

/// The next moment at which time alone changes a result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timer(Option<Time>);

impl Timer {
    pub fn next(self) -> Option<Time> {
        self.0
    }

    /// Makes the timer go off at the moment, unless that has passed or the timer goes off sooner.
    pub fn set_if_later(&mut self, moment: Time, now: Time) {
        if now < moment && moment < self.0.unwrap_or(Time::NEVER) {
            self.0 = Some(moment);
        }
    }

    /// Whether the moment has come. If not, the timer is set for it.
    pub fn reached(&mut self, moment: Time, now: Time) -> bool {
        self.set_if_later(moment, now);
        moment <= now
    }
}

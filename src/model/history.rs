//! Each object's observations. An observation outlives its Event, and ends when its object recovers or goes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::num::NonZeroU16;

use hashbrown::HashMap;

use super::{HOUR, MINUTE, Observation, Time, Uid};
use crate::knowledge::Signal;
use crate::text::{Kind, Name, Ref};

const PER_OBJECT: usize = 16;
/// How long an observation waits for its object to show trouble: watches race.
const PATIENCE: u32 = 2 * MINUTE;
/// How long an observation that outlives its subject is kept: as long as its Event would be.
pub const EVENT_MEMORY: u32 = HOUR;

#[derive(Default)]
struct History {
    /// Newest first.
    observations: Box<[Observation]>,
    /// When the latest observation came, by our own clock.
    touched: Time,
    /// Its size in bytes, if it is spare: that is, if its object showed no trouble when last looked at.
    spare: Option<NonZeroU16>,
}

impl History {
    fn set_spare(&mut self, spare: bool) {
        let bytes = || 256 + self.observations.iter().map(|observation| 128 + observation.text.len()).sum::<usize>();
        self.spare = spare.then(bytes).and_then(|bytes| NonZeroU16::new(bytes.try_into().unwrap_or(u16::MAX)));
    }

    fn spare_bytes(&self) -> usize {
        self.spare.map_or(0, |bytes| bytes.get().into())
    }
}

#[derive(Default)]
pub(super) struct Histories {
    /// By kind and namespace and then by name, so that a history costs one word of key and not three.
    histories: HashMap<(Kind, Name), HashMap<Name, History>>,
    /// The objects with an observation that outlives them.
    lasting: BTreeSet<Ref>,
    /// Bytes of observations for objects with no trouble. An Event storm can grow only these, so only these are
    /// bounded.
    spare_bytes: usize,
}

fn place_of(object: &Ref) -> (Kind, Name) {
    (object.kind.clone(), object.namespace.clone())
}

fn identity(observation: &Observation) -> (Uid, &Name, &Name, &Signal) {
    (observation.uid, &observation.topic.container, &observation.topic.reason, &observation.topic.signal)
}

fn lasts(observation: &Observation) -> bool {
    observation.topic.signal.outlives_its_subject()
}

impl Histories {
    fn of(&self, object: &Ref) -> &[Observation] {
        let history = self.histories.get(&place_of(object)).and_then(|histories| histories.get(&object.name));
        history.map_or(&[], |history| &history.observations)
    }

    pub fn of_object(&self, object: &Ref, uid: Uid) -> impl Iterator<Item = &Observation> + Clone + use<'_> {
        self.of(object).iter().filter(move |observation| observation.uid.agrees_with(uid))
    }

    pub fn lasting(&self) -> impl Iterator<Item = (&Ref, &Observation)> {
        let observations = |object| {
            self.of(object)
                .iter()
                .filter(|observation| lasts(observation))
                .map(move |observation| (object, observation))
        };
        self.lasting.iter().flat_map(observations)
    }

    /// Merges the observation with its repeats, to the same end in whatever order they come.
    pub fn note(&mut self, object: Ref, observation: Observation, troubled: bool, now: Time) {
        self.lasting.extend(lasts(&observation).then(|| object.clone()));
        let history = self.histories.entry(place_of(&object)).or_default().entry(object.name).or_default();
        self.spare_bytes -= history.spare_bytes();
        let mut observations = std::mem::take(&mut history.observations).into_vec();
        match observations.iter_mut().find(|known| identity(known) == identity(&observation)) {
            Some(known) => {
                if (observation.last, &observation.text) > (known.last, &known.text) {
                    (known.last, known.text) = (observation.last, observation.text);
                    if known.topic.understood != observation.topic.understood {
                        known.topic = observation.topic;
                    }
                }
                known.first = known.first.min(observation.first);
                known.count = known.count.max(observation.count);
            }
            None => {
                observations.reserve_exact(1);
                observations.push(observation);
            }
        }
        observations.sort_by(|a, b| Reverse((a.last, identity(a))).cmp(&Reverse((b.last, identity(b)))));
        observations.truncate(PER_OBJECT);
        (history.observations, history.touched) = (observations.into(), now);
        history.set_spare(!troubled);
        self.spare_bytes += history.spare_bytes();
    }

    pub fn spare_bytes(&self) -> usize {
        self.spare_bytes
    }

    /// Drops the observations of objects that have recovered or gone, and the oldest spare ones beyond `budget` bytes.
    pub fn prune(&mut self, now: Time, budget: usize, troubled: impl Fn(&Ref) -> bool) {
        let crowded = self.spare_bytes > budget;
        self.retain(|object, history| {
            let age = now.after(history.touched);
            // Most are young and spare, and then it makes no difference whether their objects are troubled by now.
            if history.spare.is_some() && age <= PATIENCE && !crowded {
                return true;
            }
            let spare = !troubled(&object());
            if spare && age > PATIENCE {
                let observations = std::mem::take(&mut history.observations).into_iter();
                history.observations =
                    observations.filter(|observation| age <= EVENT_MEMORY && lasts(observation)).collect();
            }
            history.set_spare(spare);
            !history.observations.is_empty()
        });
        if crowded && self.spare_bytes > budget {
            self.evict(self.spare_bytes - budget);
        }
        let mut lasting = std::mem::take(&mut self.lasting);
        lasting.retain(|object| self.of(object).iter().any(lasts));
        self.lasting = lasting;
    }

    /// Drops at least this many bytes of spare histories, the oldest first.
    fn evict(&mut self, bytes: usize) {
        let mut spare = Vec::new();
        self.retain(|object, history| {
            spare.extend(history.spare.map(|_| (history.touched, object(), history.spare_bytes())));
            true
        });
        spare.sort();
        let mut freed = 0;
        let first_kept = spare.iter().find(|(.., own)| {
            freed += own;
            freed - own >= bytes
        });
        self.retain(|object, history| {
            history.spare.is_none()
                || first_kept.is_some_and(|(touched, first, _)| (history.touched, &object()) >= (*touched, first))
        });
    }

    /// Counts the spare bytes anew, too.
    fn retain(&mut self, mut keep: impl FnMut(&dyn Fn() -> Ref, &mut History) -> bool) {
        self.spare_bytes = 0;
        self.histories.retain(|(kind, namespace), histories| {
            histories.retain(|name, history| {
                let object = || Ref { kind: kind.clone(), namespace: namespace.clone(), name: name.clone() };
                let kept = keep(&object, history);
                self.spare_bytes += if kept { history.spare_bytes() } else { 0 };
                kept
            });
            histories.shrink_to(2 * histories.len());
            !histories.is_empty()
        });
    }
}
